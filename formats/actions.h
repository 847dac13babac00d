#pragma once

#include <array>
#include <glm/glm.hpp>

#include "formats/layout.h"

namespace kiln {

constexpr uint32_t kMaxActionValues = 46;
constexpr uint32_t kMaxSeats = 32;
/// A held button, or an axis at its end.
constexpr int16_t kFullAction = 32767;

/// The actions that characters obey have the same places in every game. A game's own come after them.
enum ActionValue : uint32_t { kMoveRight, kMoveForward, kJump, kRise, kFirstOwnAction };

/// What one player, agent or recording asks for in one step. It is all that a simulation takes from outside.
struct Actions {
    bool operator==(const Actions&) const = default;

    float get(uint32_t value) const { return float(values[value]) / kFullAction; }
    void set(uint32_t value, float share) {
        values[value] = int16_t(share > -1 ? glm::min(share, 1.0F) * kFullAction : -kFullAction);
    }
    bool isDown(uint32_t value) const { return values[value] > kFullAction / 2; }

    /// In radians: the heading from +Z round to +X, and the angle above the horizon. Moving counts from it.
    glm::vec2 look() const { return glm::vec2(heading, pitch) * kRadiansPerUnit; }
    void setLook(glm::vec2 radians) {
        heading = int16_t(int64_t(glm::round(radians.x / kRadiansPerUnit)));
        pitch = int16_t(int64_t(glm::round(radians.y / kRadiansPerUnit)));
    }

    static constexpr float kRadiansPerUnit = 3.14159265F / 32768;

    std::array<int16_t, kMaxActionValues> values{};
    int16_t heading = 0;
    int16_t pitch = 0;
};
KILN_ASSERT_LAYOUT(Actions, 96, values, 0, heading, 92, pitch, 94);

} // namespace kiln
