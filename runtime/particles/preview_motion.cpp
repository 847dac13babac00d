#include "runtime/particles/preview_motion.h"

#include <numbers>

namespace kiln {
namespace {

float angleAt(double seconds, double period) {
    return float(glm::fract(seconds / period) * 2 * std::numbers::pi);
}

/// A lap every two seconds, with +Z ahead.
Transform onCircle(double seconds) {
    constexpr float kRadius = 1.5F;
    const float angle = angleAt(seconds, 2);
    return {.rotation = glm::angleAxis(angle, glm::vec3(0, 1, 0)),
            .translation = {-kRadius * std::cos(angle), 1 + 0.25F * std::sin(2 * angle),
                            kRadius * std::sin(angle)}};
}

/// A hand that cuts from side to side in a figure of eight, with the blade along +Y.
Transform inSwing(double seconds) {
    const float angle = angleAt(seconds, 1.6);
    return {.rotation = glm::angleAxis(0.55F * std::cos(angle), glm::vec3(1, 0, 0)) *
                        glm::angleAxis(1.9F * std::sin(angle), glm::vec3(0, 0, 1)),
            .translation = {0, 1, 0}};
}

} // namespace

Transform PreviewMotion::at(double seconds) const {
    if (path == PreviewPath::Still) return {};
    return path == PreviewPath::Circle ? onCircle(seconds) : inSwing(seconds);
}

} // namespace kiln
