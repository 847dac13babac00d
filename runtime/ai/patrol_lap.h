#pragma once

#include <functional>

#include "runtime/ai/nav_mesh.h"

namespace kiln {

/// A lap has a stop at each point, and on a paced path another at each inner point on the way back.
inline uint32_t stopCount(PathKind kind, uint32_t pointCount) {
    return kind == PathKind::Pace && pointCount > 2 ? 2 * pointCount - 2 : pointCount;
}
inline uint32_t pointOfStop(uint32_t stop, uint32_t pointCount) {
    return stop < pointCount ? stop : 2 * pointCount - 2 - stop;
}

/// One lap of a patrol as a lone guard walks it, worked out for tools. A roam's points are taken in order.
class PatrolLap {
public:
    struct Leg {
        uint32_t from = 0; ///< Points of the path.
        uint32_t to = 0;
        Route route;
    };

    struct Pose {
        glm::vec3 position{0};
        float heading = 0;
    };

    /// There must be a point. `findRoute` calls NavMesh::route or AirSpace::route.
    PatrolLap(PathKind kind, std::span<const PathPoint> points,
              const std::function<Route(glm::vec3 from, glm::vec3 to)>& findRoute);

    /// The first leaves the first point.
    std::span<const Leg> legs() const { return legs_; }
    float length() const;
    /// With the waits. A guard's `speed` is its speed, or flySpeed, times its patrolSpeed, and above 0.
    float seconds(float speed) const;
    /// `seconds` after it left the first point.
    Pose poseAt(float seconds, float speed) const;
    /// The time of the lap at which a guard is nearest to this place.
    float secondsNearest(glm::vec3 place, float speed) const;

private:
    std::vector<PathPoint> points_;
    std::vector<Leg> legs_;
};

} // namespace kiln
