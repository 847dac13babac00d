#pragma once

#include "runtime/player/debug_tools.h"
#include "runtime/player/glfw_pads.h"
#include "runtime/player/network_screens.h"
#include "runtime/player/presenter.h"
#include "runtime/player/window.h"

namespace kiln {

/// Hands a window's events and the pads to the debugging tools, kiln-play's own keys, the screens or the
/// game, and pauses the clock when they say so.
class WindowInput {
public:
    /// `debugs` allows the console and single steps.
    WindowInput(Window& window, Presenter& presenter, Session& session, net::NetworkGame& network,
                GameClock& clock, DebugTools& debug, bool debugs)
        : window_(window),
          presenter_(presenter),
          session_(session),
          network_(network),
          clock_(clock),
          debug_(debug),
          debugs_(debugs) {}

    /// Once a frame. A replay has no `networkScreens`.
    void take(double seconds, NetworkScreens* networkScreens);

private:
    bool takeOwnKey(const DeviceEvent& event);
    void followPauseKey(Controls& controls);
    void followPause(Controls& controls);

    Window& window_;
    Presenter& presenter_;
    GameScreens& screens_ = presenter_.screens();
    Session& session_;
    net::NetworkGame& network_;
    GameClock& clock_;
    DebugTools& debug_;
    bool debugs_;
    GlfwPads pads_;
    bool wasPaused_ = false;
};

} // namespace kiln
