#include "runtime/world/path_followers.h"

#include "runtime/world/paths.h"

namespace kiln {

PathFollowers::PathFollowers(World& world, const Mailboxes& mailboxes)
    : PartSystem(fourCc("PATH"), world.capacity(), world.memory()), world_(world), mailboxes_(mailboxes) {}

const Path* PathFollowers::timedPathOf(const LiveEntity& entity) const {
    const uint32_t path = entity.get(path_);
    const std::span<const Path> paths = world_.level().paths;
    return path < paths.size() && paths[path].kind == PathKind::Timed && entity.has(kLiveMoves) ? &paths[path]
                                                                                                : nullptr;
}

double PathFollowers::time(const LiveEntity& entity) const {
    const PathFollower* follower = parts.find(entity);
    return follower != nullptr ? follower->seconds : 0;
}

void PathFollowers::setTime(LiveEntity& entity, double seconds) {
    const Path* path = timedPathOf(entity);
    if (path == nullptr) return;
    PathFollower& follower = parts.obtain(entity);
    follower.seconds = seconds;
    follower.isPlaced = false;
    put(follower, *path);
}

void PathFollowers::onWake(LiveEntity& entity) {
    if (parts.find(entity) == nullptr) setTime(entity, 0);
    parts.wake(entity);
}

void PathFollowers::onChange(LiveEntity& entity, uint32_t word) {
    if (word == path_.word) setTime(entity, 0);
}

void PathFollowers::step() {
    parts.forEachAwake([&](PathFollower& follower) {
        if (const Path* path = timedPathOf(*follower.entity)) advance(follower, *path);
    });
}

void PathFollowers::advance(PathFollower& follower, const Path& path) {
    const LiveEntity& entity = *follower.entity;
    const double duration = world_.level().pathPoints[path.points.first + path.points.count - 1].seconds;
    const double round = path.repeat == PathRepeat::Bounce ? 2 * duration : duration;
    double change = double(entity.get(speed_)) / kStepsPerSecond;
    if (entity.get(runWhile_) != kNone &&
        mailboxes_.read(mailboxes_.address(entity, entity.get(runWhile_))) == 0)
        change = path.repeat == PathRepeat::Once ? -change : 0;
    double next = follower.seconds + change;
    if (path.repeat == PathRepeat::Once || round == 0) next = std::clamp(next, 0.0, duration);
    if (next == follower.seconds) return;
    if (path.flags & kPathHasActions) postActions(entity, path, follower.seconds, next);
    if (path.repeat != PathRepeat::Once && (next < 0 || next >= round) && round > 0)
        next -= round * std::floor(next / round);
    follower.seconds = next;
    put(follower, path);
}

/// A point counts when it is arrived at, from either side.
void PathFollowers::postActions(const LiveEntity& entity, const Path& path, double from, double to) {
    const std::span<const PathPoint> points = slice(world_.level().pathPoints, path.points);
    const double duration = points.back().seconds;
    const double round = path.repeat == PathRepeat::Bounce ? 2 * duration : duration;
    const auto passes = [&](double moment) {
        if (path.repeat != PathRepeat::Once && round > 0) moment += round * std::round((to - moment) / round);
        return (from < moment && moment <= to) || (to <= moment && moment < from);
    };
    for (const PathPoint& point : points) {
        if (point.action.text.count > 0 &&
            (passes(point.seconds) || (path.repeat == PathRepeat::Bounce && passes(round - point.seconds))))
            world_.post({EventKind::Cue, entity.id, kNone, world_.level().text(point.action)});
    }
}

void PathFollowers::put(PathFollower& follower, const Path& path) {
    const std::span<const PathPoint> points = slice(world_.level().pathPoints, path.points);
    const Transform onPath = sampleTimedPath(path, points, follower.seconds);
    Transform place = follower.entity->place;
    place.translation = onPath.translation;
    if (points[0].flags & kPointHasRotation) place.rotation = onPath.rotation;
    // A loop whose ends are apart starts again with a jump.
    const bool wrapped = path.repeat == PathRepeat::Loop &&
                         follower.seconds < std::abs(follower.entity->get(speed_)) * kSimulationStep &&
                         points.front().position != points.back().position;
    if (std::exchange(follower.isPlaced, true) && !wrapped) return world_.place(*follower.entity, place);
    world_.teleport(*follower.entity, place);
}

void PathFollowers::save(const LiveEntity& entity, PlainWriter& out) {
    if (const PathFollower* follower = parts.find(entity)) out.write(follower->seconds);
}

void PathFollowers::load(LiveEntity& entity, PlainReader& in) {
    const auto seconds = in.read<double>();
    if (in.require(std::abs(seconds) < 1e12)) setTime(entity, seconds);
}

} // namespace kiln
