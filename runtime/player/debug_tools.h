#pragma once

#include "runtime/game/game_clock.h"
#include "runtime/game/session.h"
#include "runtime/player/dev_console.h"
#include "runtime/player/device_event.h"
#include "runtime/player/profiler.h"

namespace kiln {

class GameScreens;

/// What shows on top of the game.
struct DebugSwitches {
    bool console = false;
    bool log = false;
    bool stats = false;
    bool inspect = false;
    bool colliders = false;
    bool lights = false;
    bool rooms = false;
    bool paths = false;
    bool agents = false;
};

/// The console's commands and keys, and what they have switched on. What would change the game becomes a
/// signal for its next step. It needs no GL.
class DebugTools {
public:
    /// `screens` may be null.
    DebugTools(GameClock& clock, GameScreens* screens);

    /// Before anything else.
    void use(Session& session) { session_ = &session; }
    /// Lets the profiler time its systems.
    void watch(Game& game);
    /// Returns whether it was meant for these tools, and so is not for the game.
    bool handle(const DeviceEvent& event);
    bool wantsPointer() const { return shown.console || shown.inspect; }

    DevConsole console;
    Profiler profiler;
    DebugSwitches shown;
    std::vector<SeatSignal> signals;
    std::optional<glm::vec2> pointer;
    EntityId pointedAt = kNone;
    EntityId pinned = kNone; ///< It stays inspected wherever the pointer goes.
    bool isFrozen = false;   ///< Paused, with no menu in the way.
    bool wantsToQuit = false;

private:
    void addSwitches();
    void addClockCommands();
    void addGameCommands();
    void addScreenCommands();
    void addEntityCommands();
    std::vector<ConsoleEntry> entriesOfScripts();
    Result<std::string> sendToGame(std::string_view name, std::string_view arguments);
    Result<LiveEntity*> findEntity(std::string_view id) const;
    bool handleInConsole(const DeviceEvent& event);

    GameClock& clock_;
    GameScreens* screens_;
    Session* session_ = nullptr;
    std::vector<std::pair<const System*, std::string_view>> systemNames_;
    bool skipsLetter_ = false;
};

} // namespace kiln
