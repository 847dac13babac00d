#include "runtime/input/random_input.h"

namespace kiln {

Actions RandomInput::take(const InputView& input) {
    // The mean number of steps that each lasts.
    constexpr uint32_t kPress = 10;
    constexpr uint32_t kRest = 70;
    constexpr uint32_t kPush = 45;
    constexpr uint32_t kTurn = 30;
    // In the units of Actions: about 130 degrees a second, and 35 degrees.
    constexpr int kFastestTurn = 400;
    constexpr int kSteepestPitch = 6400;

    for (const InputAction& action : input.actions) {
        if (action.firstValue == kNone) continue;
        if (action.kind == ActionKind::Button) {
            const bool isDown = held_.isDown(action.firstValue);
            if (happensEvery(isDown ? kPress : kRest)) held_.set(action.firstValue, float(!isDown));
        } else if (happensEvery(kPush)) {
            glm::vec2 push{random_.between(-1.5F, 1.5F), random_.between(-1.5F, 1.5F)};
            push = happensEvery(5) ? glm::vec2(0) : push / std::max(glm::length(push), 1.0F);
            for (uint32_t part = 0; part < valueCount(action.kind); ++part)
                held_.set(action.firstValue + part, push[int(part)]);
        }
    }
    const auto anyTurn = [&] { return int(random_.below(2 * kFastestTurn + 1)) - kFastestTurn; };
    if (happensEvery(kTurn)) turning_ = {anyTurn(), anyTurn() / 3};
    held_.heading = int16_t(held_.heading + turning_.x);
    held_.pitch = int16_t(std::clamp(held_.pitch + turning_.y, -kSteepestPitch, kSteepestPitch));
    return held_;
}

} // namespace kiln
