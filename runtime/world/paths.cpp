#include "runtime/world/paths.h"

#include <algorithm>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

float timeOnPath(PathRepeat repeat, double duration, double seconds) {
    if (repeat == PathRepeat::Once || duration <= 0) return float(std::clamp(seconds, 0.0, duration));
    const double period = repeat == PathRepeat::Bounce ? 2 * duration : duration;
    const double within = seconds - period * std::floor(seconds / period);
    return float(within > duration ? period - within : within);
}

/// A point next to a pause, or at an open end, is passed at rest.
glm::vec3 velocityAt(const Path& path, std::span<const PathPoint> points, size_t index) {
    const size_t last = points.size() - 1;
    const bool isClosed = path.repeat == PathRepeat::Loop && points[0].position == points[last].position;
    if ((index == 0 || index == last) && !isClosed) return glm::vec3(0);
    const size_t before = index == 0 ? last - 1 : index - 1;
    const size_t after = index == last ? 1 : index + 1;
    const glm::vec3 here = points[index].position;
    if (points[before].position == here || points[after].position == here) return glm::vec3(0);
    const float span = points[before + 1].seconds - points[before].seconds + points[after].seconds -
                       points[after - 1].seconds;
    return (points[after].position - points[before].position) / span;
}

} // namespace

Transform sampleTimedPath(const Path& path, std::span<const PathPoint> points, double seconds) {
    const float time = timeOnPath(path.repeat, points.back().seconds, seconds);
    const auto next =
        size_t(std::ranges::upper_bound(points, time, {}, &PathPoint::seconds) - points.begin());
    const PathPoint& from = points[std::max<size_t>(next, 1) - 1];
    if (next == 0 || next == points.size()) return {from.rotation, from.position};

    const PathPoint& to = points[next];
    const float span = to.seconds - from.seconds;
    const float share = (time - from.seconds) / span;
    if (!(path.flags & kPathSmooth))
        return {nlerp(from.rotation, to.rotation, share), glm::mix(from.position, to.position, share)};
    const glm::vec3 bend =
        velocityAt(path, points, next - 1) * (1 - share) - velocityAt(path, points, next) * share;
    return {nlerp(from.rotation, to.rotation, share),
            glm::mix(from.position, to.position, share * share * (3 - 2 * share)) +
                bend * (span * share * (1 - share))};
}

void forEachPathLine(const Path& path, std::span<const PathPoint> points,
                     const std::function<void(glm::vec3, glm::vec3)>& visit) {
    const int pieces = path.flags & kPathSmooth ? 8 : 1;
    for (size_t index = 1; index < points.size(); ++index) {
        glm::vec3 from = points[index - 1].position;
        for (int piece = 1; piece < pieces; ++piece) {
            const float seconds =
                glm::mix(points[index - 1].seconds, points[index].seconds, float(piece) / float(pieces));
            const glm::vec3 to = sampleTimedPath(path, points, seconds).translation;
            visit(std::exchange(from, to), to);
        }
        visit(from, points[index].position);
    }
}

} // namespace kiln
