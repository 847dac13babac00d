#include "runtime/player/debug_tools.h"

#include <fmt/format.h>

#include "runtime/game/entity_state.h"
#include "runtime/player/game_screens.h"

namespace kiln {
namespace {

using Answer = Result<std::string>;

struct DebugSwitch {
    const char* name;
    bool DebugSwitches::*flag;
    int key;
    const char* help;
};

constexpr DebugSwitch kDebugSwitches[] = {
    {"console", &DebugSwitches::console, kDeviceF1, "this window (F1 or `)"},
    {"log", &DebugSwitches::log, kDeviceF1 + 1, "the last lines of the log, while playing (F2)"},
    {"agents", &DebugSwitches::agents, kDeviceF1 + 2, "what agents see and think (F3)"},
    {"stats", &DebugSwitches::stats, kDeviceF1 + 3, "frame time by subsystem, draw calls and memory (F4)"},
    {"pointer", &DebugSwitches::inspect, kDeviceF1 + 5,
     "the state of the entity under the pointer; a click pins it (F6)"},
    {"colliders", &DebugSwitches::colliders, kDeviceF1 + 6,
     "collision shapes, characters, triggers and hit shapes (F7)"},
    {"lights", &DebugSwitches::lights, 0, "the reach of each light"},
    {"rooms", &DebugSwitches::rooms, 0, "rooms and cells"},
    {"paths", &DebugSwitches::paths, 0, "patrols, timed paths and the first navmesh"}};

template <class View, class Records>
std::vector<std::string> namesIn(const View& view, const Records& records) {
    std::vector<std::string> names;
    for (const auto& record : records) names.emplace_back(view.text(record.name));
    return names;
}

Answer answerTo(const Status& status, std::string done = "") {
    return status ? Answer(std::move(done)) : status.error();
}

} // namespace

DebugTools::DebugTools(GameClock& clock, GameScreens* screens) : clock_(clock), screens_(screens) {
    console.moreEntries = [this] { return entriesOfScripts(); };
    addSwitches();
    addClockCommands();
    addGameCommands();
    addEntityCommands();
    if (screens != nullptr) addScreenCommands();
}

void DebugTools::watch(Game& game) {
    pointedAt = pinned = kNone;
    systemNames_ = {
        {nullptr, "world"},         {&game.scripts, "scripts"},       {&game.agents, "agents"},
        {&game.physics, "physics"}, {&game.characters, "characters"}, {&game.animations, "animation"},
        {&game.joints, "physics"},  {&game.triggers, "triggers"},     {&game.hitShapes, "triggers"}};
    game.world.onLap = [this](const System* system) {
        const auto found =
            std::ranges::find(systemNames_, system, [](const auto& entry) { return entry.first; });
        profiler.lap(found != systemNames_.end() ? found->second : "world");
    };
}

void DebugTools::addSwitches() {
    for (const DebugSwitch& each : kDebugSwitches) {
        console.add({each.name, fmt::format("[on|off]: shows {}", each.help),
                     [this, &each](std::string_view word) -> Answer {
                         const std::optional<double> number =
                             word.empty() ? double(!(shown.*each.flag)) : numberOfWord(word);
                         if (!number)
                             return Error{
                                 fmt::format("'{}' is unknown here; write on, off or nothing", word)};
                         shown.*each.flag = *number != 0;
                         return std::string();
                     },
                     [] {
                         return std::vector<std::string>{"on", "off"};
                     }});
    }
}

void DebugTools::addClockCommands() {
    console.add(DevConsole::variable(
        "speed", "[0.01 to 100]: how fast the game runs", [this] { return clock_.watchingSpeed; },
        [this](double speed) -> Status {
            if (speed < 0.01 || speed > 100) return Error{"that is out of range; use 0.01 to 100"};
            return clock_.watchingSpeed = float(speed), Status();
        }));
    console.add({"pause", "stops the game with no menu, or lets it go on",
                 [this](std::string_view) { return isFrozen = !isFrozen, std::string(); }});
    console.add({"step", "pauses, and takes one step",
                 [this](std::string_view) { return isFrozen = true, clock_.stepOnce(), std::string(); }});
    console.add(
        {"quit", "ends the game", [this](std::string_view) { return wantsToQuit = true, std::string(); }});
    console.add({"trace", "[FILE]: starts a trace for Perfetto, or ends it and writes the file",
                 [this](std::string_view file) -> Answer {
                     if (profiler.isTracing()) return answerTo(profiler.endTrace(), "The trace is written");
                     const std::string path(file.empty() ? "trace.json" : takeCommandWord(file));
                     if (!path.ends_with(".json")) return Error{"a trace is JSON; end its name with .json"};
                     return answerTo(profiler.startTrace(path),
                                     fmt::format("Tracing to {}; type trace again to end", path));
                 }});
}

Answer DebugTools::sendToGame(std::string_view name, std::string_view arguments) {
    if (session_->isReplaying()) return Error{"nothing can change a replay; play the game instead"};
    if (session_->role() == Session::Role::Guest)
        return Error{"only the host's console can change a network game; ask the host"};
    const std::string line = fmt::format("{} {}", name, arguments);
    if (line.size() > kLongestTypedText)
        return Error{fmt::format("that is too long; keep to {} bytes", kLongestTypedText)};
    signals.push_back({.kind = SeatSignal::Kind::Command, .text = std::string_view(line)});
    return std::string();
}

void DebugTools::addGameCommands() {
    const auto saveOrQuick = [](std::string_view name) {
        return std::string(name.empty() ? "quick" : takeCommandWord(name));
    };
    // The session tells its listener how these went.
    console.add({"save", "[NAME]: saves the game", [=, this](std::string_view name) {
                     return session_->save(saveOrQuick(name)), std::string();
                 }});
    console.add(
        {"load", "[NAME]: loads a save",
         [=, this](std::string_view name) { return session_->load(saveOrQuick(name)), std::string(); },
         [this] {
             return std::vector(session_->game().facts().saves.begin(), session_->game().facts().saves.end());
         }});
    console.add({"level", "[NAME]: goes to a level, or starts this one again",
                 [this](std::string_view arguments) -> Answer {
                     const std::vector<std::string>& levels = session_->game().facts().levels;
                     std::string_view rest = arguments;
                     if (!arguments.empty() && std::ranges::count(levels, takeCommandWord(rest)) == 0)
                         return Error{fmt::format("there is no level '{}'; use one of '{}'", arguments,
                                                  fmt::join(levels, "', '"))};
                     return sendToGame("level", arguments);
                 },
                 [this] { return session_->game().facts().levels; }});
    console.add({"mail", "NAME [NUMBER]: shows a global mailbox, or sends to it",
                 [this](std::string_view arguments) -> Answer {
                     std::string_view value = arguments;
                     const std::string_view name = takeCommandWord(value);
                     if (name.empty() || (!value.empty() && !numberOfWord(value)))
                         return Error{"that is not understood; write mail NAME, or mail NAME NUMBER"};
                     return value.empty() ? fmt::format("{} is {:g}", name,
                                                        session_->game().mailboxes.read({kNone, name}))
                                          : sendToGame("mail", arguments);
                 },
                 [this] {
                     return namesIn(session_->game().world.level(), session_->game().world.level().mailboxes);
                 }});
}

Result<LiveEntity*> DebugTools::findEntity(std::string_view id) const {
    const World& world = session_->game().world;
    id = takeCommandWord(id);
    const auto awake =
        std::ranges::find(world.awake(), id, [&](const LiveEntity* entity) { return world.nameOf(*entity); });
    if (awake != world.awake().end()) return *awake;
    LiveEntity* found = id.empty() ? world.findSeated(1) : world.findKnown(world.level().findEntity(id));
    if (found == nullptr || found->has(kLiveDead))
        return Error{fmt::format("no entity '{}' is about; type entities for a list", id)};
    return found;
}

void DebugTools::addEntityCommands() {
    const auto listAwake = [this] {
        const World& world = session_->game().world;
        std::set<std::string> names;
        for (const LiveEntity* entity : world.awake()) names.emplace(world.nameOf(*entity));
        return std::vector(names.begin(), names.end());
    };
    console.add({"entities", "[TEXT]: lists those that are awake and have this in their id",
                 [=](std::string_view part) {
                     std::vector<std::string> names = listAwake();
                     std::erase_if(names, [&](const std::string& name) {
                         return name.find(part) == std::string::npos;
                     });
                     return names.empty() ? "none" : fmt::to_string(fmt::join(names, "  "));
                 }});
    console.add({"inspect", "[ID]: lists an entity's state and pins it; by default the player's",
                 [this](std::string_view id) -> Answer {
                     const Result<LiveEntity*> entity = findEntity(id);
                     if (!entity) return entity.error();
                     pinned = (*entity)->id;
                     std::vector<std::string> lines;
                     visitEntityState(session_->game(), **entity, true,
                                      [&](std::string_view name, std::string_view value) {
                                          lines.push_back(fmt::format("{}\t{}", name, value));
                                      });
                     return fmt::to_string(fmt::join(lines, "\n"));
                 },
                 listAwake});
}

void DebugTools::addScreenCommands() {
    console.add({"open", "SCREEN: shows a screen, as if a button had opened it",
                 [this](std::string_view name) -> Answer {
                     const UiView& ui = screens_->interface.ui();
                     if (findByName(ui.screens, name) == kNone)
                         return Error{fmt::format("there is no screen '{}'; use one of '{}'", name,
                                                  fmt::join(namesIn(ui, ui.screens), "', '"))};
                     return screens_->interface.open(name), std::string();
                 },
                 [this] { return namesIn(screens_->interface.ui(), screens_->interface.ui().screens); }});
    console.add({"close", "SCREEN: takes away what open has shown",
                 [this](std::string_view name) { return screens_->interface.close(name), std::string(); }});
    for (const auto& [name, help] : {std::pair("quality", "[1 to 3]: lowest, medium or high"),
                                     {"volume.master", "[0 to 1]: of all sound"}}) {
        console.add(DevConsole::variable(
            name, help, [this, setting = name] { return screens_->options.get(setting); },
            [this, setting = name](double number) {
                return screens_->options.set(setting, number), Status();
            }));
    }
}

std::vector<ConsoleEntry> DebugTools::entriesOfScripts() {
    std::vector<ConsoleEntry> entries;
    for (const ScriptCommands::Entry& entry : session_->game().commands.all()) {
        const std::string name(entry.name);
        const auto send = [this, name](double number) -> Status {
            const Answer sent = sendToGame(name, fmt::to_string(number));
            return sent ? Status() : sent.error();
        };
        entries.push_back(entry.isVariable ? DevConsole::variable(
                                                 name, "[NUMBER]: " + std::string(entry.help),
                                                 [this, name] {
                                                     return session_->game().mailboxes.read({kNone, name});
                                                 },
                                                 send)
                                           : ConsoleEntry{name, std::string(entry.help),
                                                          [this, name](std::string_view rest) {
                                                              return sendToGame(name, rest);
                                                          }});
    }
    return entries;
}

bool DebugTools::handleInConsole(const DeviceEvent& event) {
    if (event.kind == DeviceEvent::Kind::Letter) console.type(char32_t(event.code));
    if (event.kind == DeviceEvent::Kind::Wheel && event.amount.y != 0)
        console.press(event.amount.y > 0 ? MenuKey::PageUp : MenuKey::PageDown);
    if (const std::optional<MenuKey> key = menuKeyFor(event, true))
        *key == MenuKey::Back ? void(shown.console = false) : console.press(*key);
    return event.kind == DeviceEvent::Kind::Letter || event.kind == DeviceEvent::Kind::Wheel ||
           (event.down && event.kind != DeviceEvent::Kind::Focus);
}

bool DebugTools::handle(const DeviceEvent& event) {
    if (event.kind == DeviceEvent::Kind::Pointer) pointer = event.amount;
    if (event.kind == DeviceEvent::Kind::Letter && std::exchange(skipsLetter_, false)) return true;
    const bool isTyping = !shown.console && screens_ != nullptr && screens_->interface.isTyping(1);
    if (event.kind == DeviceEvent::Kind::Key) skipsLetter_ = event.down && event.code == '`' && !isTyping;
    for (const DebugSwitch& each : kDebugSwitches) {
        if (each.key == 0 ||
            !(event.isPressOf(each.key) || (each.key == kDeviceF1 && skipsLetter_ && event.isPressOf('`'))))
            continue;
        shown.*each.flag ^= true;
        if (each.flag == &DebugSwitches::inspect) pinned = kNone;
        return true;
    }
    if (shown.inspect && event.kind == DeviceEvent::Kind::Button && event.down)
        return pinned = pointedAt, true;
    return shown.console && handleInConsole(event);
}

} // namespace kiln
