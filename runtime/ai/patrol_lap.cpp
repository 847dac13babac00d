#include "runtime/ai/patrol_lap.h"

#include "runtime/core/exact_math.h"

namespace kiln {

PatrolLap::PatrolLap(PathKind kind, std::span<const PathPoint> points,
                     const std::function<Route(glm::vec3, glm::vec3)>& findRoute)
    : points_(points.begin(), points.end()) {
    const auto count = uint32_t(points.size());
    const uint32_t stops = stopCount(kind, count);
    for (uint32_t stop = 0; stop < stops; ++stop) {
        const uint32_t from = pointOfStop(stop, count);
        const uint32_t to = pointOfStop((stop + 1) % stops, count);
        legs_.push_back({from, to, findRoute(points[from].position, points[to].position)});
    }
}

float PatrolLap::length() const {
    float sum = 0;
    for (const Leg& leg : legs_) sum += leg.route.length();
    return sum;
}

float PatrolLap::seconds(float speed) const {
    float sum = length() / speed;
    for (const Leg& leg : legs_) sum += points_[leg.to].seconds;
    return sum;
}

PatrolLap::Pose PatrolLap::poseAt(float seconds, float speed) const {
    const float lap = this->seconds(speed);
    float left = lap > 0 ? seconds - lap * std::floor(seconds / lap) : 0;
    Pose pose{points_[0].position};
    for (const Leg& leg : legs_) {
        for (size_t corner = 1; corner < leg.route.corners.size(); ++corner) {
            const glm::vec3 line = leg.route.corners[corner] - leg.route.corners[corner - 1];
            const float takes = glm::length(line) / speed;
            if (takes == 0) continue;
            pose = {leg.route.corners[corner - 1] + line * std::min(left / takes, 1.0F),
                    exact::headingOf(line)};
            if (left < takes) return pose;
            left -= takes;
        }
        const PathPoint& point = points_[leg.to];
        if (point.flags & kPointHasRotation) pose.heading = exact::headingOf(point.rotation);
        if (left <= point.seconds) break;
        left -= point.seconds;
    }
    return pose;
}

float PatrolLap::secondsNearest(glm::vec3 place, float speed) const {
    float nearest = INFINITY;
    float best = 0;
    float time = 0;
    for (const Leg& leg : legs_) {
        for (size_t corner = 1; corner < leg.route.corners.size(); ++corner) {
            const glm::vec3 from = leg.route.corners[corner - 1];
            const glm::vec3 to = leg.route.corners[corner];
            const glm::vec3 point = nearestOnLine(from, to, place);
            // The way back over the same ground must not win by rounding.
            if (glm::distance(point, place) < nearest - 0.01F) {
                nearest = glm::distance(point, place);
                best = time + glm::distance(from, point) / speed;
            }
            time += glm::distance(from, to) / speed;
        }
        time += points_[leg.to].seconds;
    }
    return best > 0 ? best : -points_[0].seconds;
}

} // namespace kiln
