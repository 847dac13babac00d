#include "runtime/game/game_clock.h"

#include "runtime/world/system.h"

namespace kiln {

uint32_t GameClock::advance(double seconds) {
    constexpr double kLongestFrame = 0.1;
    if (isPaused) {
        elapsed_ = stepsOnce_ ? 1.0 / kStepsPerSecond : 0;
        return uint32_t(std::exchange(stepsOnce_, false));
    }
    elapsed_ = std::clamp(seconds, 0.0, kLongestFrame) * speed();
    owed_ += elapsed_ * kStepsPerSecond;
    const auto steps = uint32_t(owed_ + 1e-6);
    owed_ = std::max(owed_ - steps, 0.0);
    return steps;
}

} // namespace kiln
