#include "runtime/render/mirror_view.h"

#include "runtime/core/transform_math.h"

namespace kiln {

const MirrorFace* chooseMirror(std::span<const MirrorFace> mirrors, glm::vec3 eye) {
    const MirrorFace* best = nullptr;
    float largest = 0;
    for (const MirrorFace& mirror : mirrors) {
        const Bounds& box = mirror.bounds;
        const float size =
            glm::distance(box.min, box.max) / (glm::distance(eye, glm::clamp(eye, box.min, box.max)) + 1);
        if (size > largest && glm::dot(mirror.plane, glm::vec4(eye, 1)) > 0.02F)
            std::tie(best, largest) = std::pair(&mirror, size);
    }
    return best;
}

View mirroredView(const View& view, glm::vec4 plane) {
    const glm::mat4 reflect = glm::mat4(1) - 2.0F * glm::outerProduct(glm::vec4(glm::vec3(plane), 0), plane);
    View mirrored{transformPoint(reflect, view.eye),
                  toMatrix({.scale = {-1, 1, 1}}) * view.worldToView * reflect, view.projection};
    // The plane becomes the near plane, scaled so that the far one just clears the view's furthest corner.
    const glm::vec4 seen = (plane - glm::vec4(0, 0, 0, 0.01F)) * glm::inverse(mirrored.worldToView);
    const glm::vec4 corner =
        glm::inverse(view.projection) * glm::vec4(seen.x < 0 ? -1 : 1, seen.y < 0 ? -1 : 1, 1, 1);
    const float scale = 2 / std::max(glm::dot(seen, corner), 1e-3F);
    for (int column = 0; column < 4; ++column)
        mirrored.projection[column][2] = seen[column] * scale - view.projection[column][3];
    return mirrored;
}

} // namespace kiln
