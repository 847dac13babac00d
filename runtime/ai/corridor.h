#pragma once

#include "runtime/ai/nav_mesh.h"

namespace kiln {

/// A jump or a ladder, in the direction that it is taken.
struct Crossing {
    glm::vec3 from{0};
    glm::vec3 to{0};
    uint32_t kind = 0; ///< kNavJump or kNavLadder; 0 for none.
};

/// The polygons between a walker and its goal. Unlike Detour's own corridor it is plain data, so it can be
/// saved.
struct Corridor {
    static constexpr uint32_t kMostPolygons = 96;

    struct Corners {
        std::array<glm::vec3, 4> points;
        uint32_t count = 0;
        bool firstIsLink = false;
        bool firstIsEnd = false;
    };

    NavPlace place() const { return {count > 0 ? polygons[0] : 0, position}; }
    void standAt(const NavPlace& place);
    /// Takes the way that the navmesh's search, begun at `from`, has found.
    WayEnd takeWay(NavMesh& mesh, const NavPlace& from);
    /// Does nothing, and returns false, unless a short straight walk is the best way.
    bool takeStraightWay(const NavMesh& mesh, glm::vec3 goal);

    /// Follows the walker to where it has moved. Returns false if that is not along the navmesh.
    bool follow(const NavMesh& mesh, glm::vec3 feet);
    /// The next turns, leaving out any within `passed` metres.
    Corners corners(const NavMesh& mesh, float passed) const;
    /// Cuts out a turn that the walker can see past.
    void shorten(const NavMesh& mesh);
    /// Moves to the far end of the first link.
    Crossing enterLink(const NavMesh& mesh);
    /// The length of the straight lines to the end, or at least to the last of `next`.
    float distanceLeft(const Corners& next) const;

    uint32_t count = 0;
    glm::vec3 position{0};
    glm::vec3 end{0};
    std::array<uint32_t, kMostPolygons> polygons{};

private:
    void replaceFront(size_t dropped, std::span<const uint32_t> added);
};

} // namespace kiln
