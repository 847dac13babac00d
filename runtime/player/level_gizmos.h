#pragma once

#include "runtime/player/level_motion.h"
#include "runtime/render/environment.h"
#include "runtime/render/overlay.h"

// What a level has besides surfaces. Only what is near the eye is added, so that large levels stay quick.
namespace kiln {

void addWireBox(Overlay& overlay, const glm::mat4& matrix, const Bounds& box, glm::vec4 color);

struct LevelGizmos {
    /// Each entity's place, direction and id, and the extent of triggers and lights.
    void addEntities(const LevelMotion& motion) const;
    void addPaths() const;
    void addRooms() const;
    void addNavmesh(const Walker& walker) const;
    void addCollision() const;

    const LevelView& level;
    Overlay& overlay;
    View view;
    glm::vec2 picture;
    float reach; ///< What counts as near.
};

} // namespace kiln
