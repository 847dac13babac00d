#include "tools/leveledit/model/patrols.h"

#include "runtime/core/transform_math.h"
#include "runtime/world/paths.h"
#include "tools/common/text.h"
#include "tools/leveledit/model/placing_edits.h"

namespace kiln::leveledit {
namespace {

bool isSamePath(const PlacedPath& a, const PlacedPath& b) {
    return a.settings.kind == b.settings.kind && a.walker == b.walker &&
           std::ranges::equal(std::as_bytes(std::span(a.points)), std::as_bytes(std::span(b.points)));
}

/// A route has corners only where it turns, and the ground rises and falls between them.
void layOnGround(Route& route, const NavMesh& mesh) {
    constexpr float kStride = 1.5F;
    std::vector<glm::vec3> corners;
    for (size_t index = 0; index < route.corners.size(); ++index) {
        const glm::vec3 from = route.corners[std::max<size_t>(index, 1) - 1];
        const int steps = int(glm::distance(from, route.corners[index]) / kStride);
        for (int step = 1; step < steps; ++step) {
            const glm::vec3 point = glm::mix(from, route.corners[index], float(step) / float(steps));
            const NavPlace below =
                mesh.nearest({point.x, corners.back().y, point.z}, {0.1F, 2 * kStride, 0.1F});
            corners.emplace_back(point.x, below ? below.point.y : point.y, point.z);
        }
        corners.push_back(route.corners[index]);
    }
    route.corners = std::move(corners);
}

} // namespace

float Patrols::Walk::seconds(float speed) const {
    if (lap) return lap->seconds(speed);
    return path.points.back().seconds * (path.settings.repeat == PathRepeat::Bounce ? 2.0F : 1.0F) /
           std::abs(speed);
}

Route Patrols::findRoute(const PlacedPath& path, glm::vec3 from, glm::vec3 to) {
    const LevelView* baked = level();
    if (equalsIgnoringCase(path.walker, "none") && baked != nullptr) {
        if (!air_) air_.emplace(*baked);
        return air_->empty() ? Route{{from, to}, isInPlainSight(from, to)} : air_->route(from, to);
    }
    if (baked == nullptr) return {{from, to}, true};
    const uint32_t walker = path.walker.empty() ? 0 : findByName(baked->walkers, path.walker);
    if (walker >= baked->walkers.size() || baked->walkers[walker].tiles.count == 0)
        return {{from, to}, false};
    NavMesh& mesh = navMeshes_.try_emplace(walker, *baked, walker).first->second;
    if (!mesh.standAt(from) || !mesh.standAt(to)) return {{from, to}, false};
    Route route = mesh.route(from, to);
    layOnGround(route, mesh);
    return route;
}

void Patrols::update(const Scene& scene, const std::shared_ptr<BakedLevel>& baked) {
    const bool isNewBake = baked && baked->view && baked != baked_;
    if (std::exchange(seenScene_, scene.revision()) == scene.revision() && !isNewBake) return;
    ++revision_;
    if (isNewBake) {
        walks_.clear();
        navMeshes_.clear();
        air_.reset();
        baked_ = baked;
    }
    std::map<std::string, Walk> old = std::exchange(walks_, {});
    std::vector<const Item*> items(scene.actors().begin(), scene.actors().end());
    std::ranges::sort(items, {}, &Item::id);
    for (const Item* item : items) {
        for (const PlacedPath& path : item->paths) {
            if (path.points.empty()) continue;
            Walk& walk = walks_[path.id] = {path, item->node};
            if (old.contains(path.id) && isSamePath(old[path.id].path, path)) walk.lap = old[path.id].lap;
            if (!walk.lap && path.settings.kind != PathKind::Timed)
                walk.lap.emplace(path.settings.kind, path.points,
                                 [&](glm::vec3 from, glm::vec3 to) { return findRoute(path, from, to); });
        }
    }
    actors_.clear();
    for (const Item* item : items) {
        for (uint32_t part = 0; item->kind == Item::Kind::Entity && part < item->parts.size(); ++part)
            addActor(scene, {item->node, part});
    }
}

void Patrols::addActor(const Scene& scene, const Thing& thing) {
    const Scene::Value named = scene.value(thing, "path").value_or(Scene::Value());
    auto walk = walks_.end();
    // An id is looked up in its prefab, and then outward.
    for (std::string scope = named.scope; !named.text.empty() && walk == walks_.end();) {
        walk = walks_.find(scope.empty() ? named.text : scope + "/" + named.text);
        if (scope.empty()) break;
        scope.erase(scope.rfind('/') == std::string::npos ? 0 : scope.rfind('/'));
    }
    Actor actor{.thing = thing,
                .rest = toTransform(scene.toWorld(thing)),
                .sightRange = scene.number(thing, "sightRange"),
                .sightAngle = glm::radians(scene.number(thing, "sightAngle")),
                .eyeHeight = kEyeHeight * scene.number(thing, "height", 1.75F)};
    if (walk == walks_.end() && actor.sightRange <= 0) return;
    if (walk != walks_.end()) {
        Walk& own = walk->second;
        actor.walk = &own;
        const float fullSpeed =
            scene.number(thing, scene.number(thing, "flies") != 0 ? "flySpeed" : "speed", 1.4F);
        actor.speed = std::max(
            own.lap ? fullSpeed * scene.number(thing, "patrolSpeed", 1) : scene.number(thing, "pathSpeed", 1),
            0.01F);
        if (own.lap) actor.start = own.lap->secondsNearest(actor.rest.translation, actor.speed);
        own.followers.push_back(actors_.size());
    }
    actors_.push_back(actor);
    // Those who share a patrol spread along it.
    for (size_t place = 1; actor.walk != nullptr && actor.walk->lap && place < actor.walk->followers.size();
         ++place) {
        const std::vector<size_t>& all = actor.walk->followers;
        Actor& other = actors_[all[place]];
        other.start = actors_[all[0]].start + lapSeconds(other) * float(place) / float(all.size());
    }
}

float Patrols::lapSeconds(const Actor& actor) {
    return actor.walk != nullptr ? actor.walk->seconds(actor.speed) : 0;
}

float Patrols::longestLap() const {
    float longest = 0;
    for (const Actor& actor : actors_) longest = std::max(longest, lapSeconds(actor));
    return longest;
}

Transform Patrols::placeAt(const Actor& actor, float seconds) {
    if (actor.walk == nullptr) return actor.rest;
    if (actor.walk->lap) {
        const PatrolLap::Pose pose = actor.walk->lap->poseAt(actor.start + seconds, actor.speed);
        return {glm::quat(glm::vec3(0, pose.heading, 0)), pose.position, actor.rest.scale};
    }
    const PlacedPath& path = actor.walk->path;
    const Transform place = sampleTimedPath(path.settings, path.points, seconds * actor.speed);
    return {(path.points[0].flags & kPointHasRotation) != 0 ? place.rotation : actor.rest.rotation,
            place.translation, actor.rest.scale};
}

SightCone Patrols::sightAt(const Actor& actor, float seconds) {
    const Transform place = placeAt(actor, seconds);
    const glm::vec3 ahead = place.rotation * glm::vec3(0, 0, 1);
    return {place.translation + glm::vec3(0, actor.eyeHeight, 0), std::atan2(ahead.x, ahead.z),
            actor.sightRange, actor.sightAngle};
}

bool Patrols::isInPlainSight(glm::vec3 eye, glm::vec3 point) const {
    return level() == nullptr || !castRay(*level(), {eye, point - eye, 1});
}

} // namespace kiln::leveledit
