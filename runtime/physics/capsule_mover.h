#pragma once

#include "runtime/physics/physics.h"

namespace kiln {

/// The geometry of a character's move: an upright capsule among the triangles around it.
class CapsuleMover {
public:
    struct Build {
        float radius = 0;
        float height = 0;
        float leastUp = 0; ///< The least y of the normal of ground that it can stand on.
    };

    explicit CapsuleMover(MemoryPool& memory) : faces_(&memory) {}

    void reset(const Build& build);
    void add(const Triangle& corners, EntityId entity);

    /// The deepest overlap, with its depth as the distance. The capsule starts `lift` above the feet, so that
    /// steps pass under it.
    std::optional<Contact> findOverlap(glm::vec3 feet, float lift) const;
    /// The highest ground between `above` over the feet and `below` under them. What it can stand on counts
    /// from a little way off, and what is too steep only right beneath.
    std::optional<Contact> findGround(glm::vec3 feet, float above, float below) const;
    bool canStandOn(glm::vec3 normal) const { return normal.y >= build_.leastUp; }

private:
    struct Face {
        Triangle corners;
        glm::vec3 normal; ///< Never downward.
        EntityId entity;
    };

    Build build_;
    std::pmr::vector<Face> faces_;
};

} // namespace kiln
