#include "runtime/player/window_input.h"

#include <fmt/format.h>

namespace kiln {
namespace {

constexpr int kSaveKey = kDeviceF1 + 4;
constexpr int kLoadKey = kDeviceF1 + 8;

} // namespace

/// Returns whether it was one of kiln-play's own.
bool WindowInput::takeOwnKey(const DeviceEvent& event) {
    Interface& interface = screens_.interface;
    const bool isInPlay = !interface.hasMenu(0) || interface.isOpen("pause");
    if (event.isPressOf(kSaveKey) && isInPlay) session_.save("quick");
    if (event.isPressOf(kLoadKey)) session_.load("quick");
    const bool isSteppingKey =
        event.kind == DeviceEvent::Kind::Letter && (event.code == '.' || event.code == ',');
    if (!isSteppingKey || !debugs_ || interface.isTyping(1) ||
        !(debug_.isFrozen || interface.isOpen("pause")))
        return false;
    if (event.code == ',') {
        clock_.watchingSpeed = clock_.watchingSpeed > 0.2F ? clock_.watchingSpeed / 2 : 1;
        return screens_.showNotice(fmt::format("Speed {:g}", clock_.watchingSpeed), false), true;
    }
    if (!std::exchange(debug_.isFrozen, true))
        screens_.showNotice("Period takes a step. Pause again to play on.", false);
    interface.closeMenus();
    clock_.stepOnce();
    return true;
}

void WindowInput::followPauseKey(Controls& controls) {
    if (!controls.takePause()) return;
    if (!std::exchange(debug_.isFrozen, false)) screens_.togglePause();
    controls.dropPresses();
}

void WindowInput::take(double seconds, NetworkScreens* networkScreens) {
    window_.holdPointer(presenter_.wantsMouse() && !clock_.isPaused && !session_.isReplaying() &&
                        !debug_.wantsPointer());
    window_.takeEvents(!window_.isHidden() ? 0 : network_.match() != nullptr ? kSimulationStep : 0.1);
    for (const DeviceEvent& event : window_.deviceEvents()) {
        const bool isOwn =
            !presenter_.controls().capturing() && ((debugs_ && debug_.handle(event)) || takeOwnKey(event));
        if (!isOwn) screens_.handle(event);
        if (!isOwn && networkScreens != nullptr) networkScreens->handle(event);
        followPauseKey(presenter_.controls());
    }
    Controls& controls = presenter_.controls();
    const bool wasCapturing = controls.capturing();
    pads_.poll(controls);
    screens_.router.followPads(controls, wasCapturing, float(seconds));
    followPauseKey(controls);
    const bool isUnattended = controls.takePadLoss() || window_.isHidden();
    if (isUnattended && !session_.isReplaying() && !screens_.interface.hasMenu(0)) screens_.togglePause();
    followPause(controls);
    controls.turnLooks(wasPaused_ || screens_.interface.hasMenu(0) ? 0 : float(seconds));
}

/// No player's own menu stops a network game.
void WindowInput::followPause(Controls& controls) {
    const bool isPaused =
        network_.holdsGame() ? clock_.isPaused : debug_.isFrozen || screens_.interface.pausesGame();
    if (std::exchange(wasPaused_, isPaused) && !isPaused) controls.dropPresses();
    if (network_.holdsGame()) return;
    clock_.isPaused = isPaused;
    // Only a step can answer them.
    if (isPaused && (screens_.hasSignals() || !debug_.signals.empty()) && !session_.isReplaying())
        clock_.stepOnce();
}

} // namespace kiln
