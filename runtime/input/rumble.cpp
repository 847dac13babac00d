#include "runtime/input/rumble.h"

#include <algorithm>

namespace kiln {
namespace {

glm::vec2 speedsOf(const RumbleKey& key) {
    return {key.strong, key.weak};
}

/// The highest from `start` until `end`, so that a long frame does not skip a short pulse.
glm::vec2 peakSpeeds(std::span<const RumbleKey> keys, float start, float end) {
    glm::vec2 peak(0);
    for (size_t index = 0; index < keys.size() && (keys[index].time < end || keys[index].time <= start);
         ++index) {
        const RumbleKey& key = keys[index];
        if (key.time >= start) {
            peak = glm::max(peak, speedsOf(key));
        } else if (index + 1 < keys.size() && keys[index + 1].time > start) {
            const RumbleKey& next = keys[index + 1];
            peak = glm::mix(speedsOf(key), speedsOf(next), (start - key.time) / (next.time - key.time));
        }
    }
    return peak;
}

} // namespace

bool Rumble::play(uint32_t seat, uint64_t nameHash, float strength) {
    const RumbleEffect* effect = input_.findRumble(nameHash);
    if (effect == nullptr || seat >= kLocalSeats) return false;
    const auto age = [](const Playing& each) {
        return each.keys.empty() ? 2 * kMaxRumbleSeconds : each.time;
    };
    *std::ranges::max_element(playing_[seat], {}, age) = {slice(input_.rumbleKeys, effect->keys), 0,
                                                          strength > 0 ? std::min(strength, 100.0F) : 0};
    return true;
}

MotorSpeeds Rumble::advance(uint32_t seat, float seconds) {
    glm::vec2 sum(0);
    for (Playing& effect : playing_[seat]) {
        if (effect.keys.empty()) continue;
        sum += peakSpeeds(effect.keys, effect.time, effect.time + seconds) * effect.strength;
        effect.time += seconds;
        if (effect.time > effect.keys.back().time) effect = {};
    }
    sum = glm::min(sum, 1.0F) * (strength_ > 0 ? std::min(strength_, 1.0F) : 0);
    return {sum.x, sum.y};
}

void Rumble::update(float seconds, const PadSeats& pads) {
    std::array<MotorSpeeds, kLocalSeats> wanted;
    for (uint32_t seat = 0; seat < kLocalSeats; ++seat) wanted[seat] = advance(seat, seconds);
    for (uint32_t index = 0; index < kMaxPads; ++index) {
        Pad& pad = pads_[index];
        const PadState& state = pads.state(index);
        if (pad.guid && (!state.connected || *pad.guid != state.guid)) {
            motors_.disconnect(index);
            pad = {};
        }
        // Finding a pad's motors takes time, which a game with no effects should not spend.
        if (!state.connected || input_.rumbles.empty()) continue;
        if (!pad.guid) motors_.connect(index, pad.guid.emplace(state.guid));
        const MotorSpeeds speeds = pads.seatOf(index) != kNone ? wanted[pads.seatOf(index)] : MotorSpeeds();
        if (speeds != MotorSpeeds() || pad.speeds != MotorSpeeds()) motors_.drive(index, speeds);
        pad.speeds = speeds;
    }
}

} // namespace kiln
