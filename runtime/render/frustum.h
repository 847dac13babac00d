#pragma once

#include <array>

#include "formats/mesh.h"

namespace kiln {

/// The four sides of a view. It has no near or far end.
class Frustum {
public:
    explicit Frustum(const glm::mat4& worldToClip) {
        const glm::mat4 rows = glm::transpose(worldToClip);
        planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    }

    bool touches(const Bounds& box) const {
        return std::ranges::all_of(planes_, [&](const glm::vec4& plane) {
            const glm::vec3 normal(plane);
            return glm::dot(glm::max(normal * box.min, normal * box.max), glm::vec3(1)) + plane.w >= 0;
        });
    }

private:
    std::array<glm::vec4, 4> planes_;
};

} // namespace kiln
