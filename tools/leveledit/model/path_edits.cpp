#include "tools/leveledit/model/path_edits.h"

#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

constexpr float kFlyingHeight = 4;
constexpr float kTimedSpeed = 2;

float secondsBetween(glm::vec3 from, glm::vec3 to) {
    return std::max(std::round(glm::distance(from, to) / kTimedSpeed * 10) / 10, 0.5F);
}

void setTimeOfNewPoint(Scene& scene, const PlacedPath& old, std::span<const XmlNode::Ptr> nodes, size_t index,
                       glm::vec3 place) {
    const std::vector<PathPoint>& points = old.points;
    float time = 0;
    if (index > 0 && index == points.size())
        time = points.back().seconds + secondsBetween(points.back().position, place);
    if (index > 0 && index < points.size()) time = (points[index - 1].seconds + points[index].seconds) / 2;
    scene.document.set(*nodes[index], "time", numberText(time));
    for (size_t later = 0; index == 0 && later < points.size(); ++later)
        scene.document.set(*nodes[later + 1], "time",
                           numberText(points[later].seconds + secondsBetween(place, points[0].position)));
}

} // namespace

Thing addPath(Scene& scene, PathUse use, const Landing& landing) {
    constexpr const char* kStems[] = {"patrol", "flight", "track"};
    Document& document = scene.document;
    if (use == PathUse::Patrol) obtainNavigation(scene, landing.point);
    const XmlNode::Ptr path = document.add(document.root(), "path");
    document.set(*path, "id", newId(scene, kStems[size_t(use)]));
    document.set(*path, "kind", use == PathUse::Timed ? "timed" : "pace");
    if (use == PathUse::Timed) document.set(*path, "repeat", "bounce");
    if (use == PathUse::Air) document.set(*path, "walker", "none");
    if (landing.isOnTerrain) document.set(*path, "ground", "true");
    scene.update();
    return insertPoint(scene, path, 0, landing);
}

Thing insertPoint(Scene& scene, const XmlNode::Ptr& path, size_t index, const Landing& landing) {
    const PlacedPath old = scene.itemOf(path.get())->paths[0];
    std::vector<XmlNode::Ptr> nodes = childrenNamed(*path, "point");
    const size_t child = index < nodes.size() ? nodes[index]->index() : SIZE_MAX;
    nodes.insert(nodes.begin() + ptrdiff_t(index), scene.document.add(*path, "point", child));
    scene.update();
    Thing point{path, uint32_t(index + 1)};
    landThing(scene, point, landing);
    scene.update();
    if (old.settings.kind == PathKind::Timed || old.walker == "none") {
        float lift = old.walker == "none" ? kFlyingHeight : 0;
        if (!old.points.empty()) {
            const glm::vec3 neighbour = old.points[std::max<size_t>(index, 1) - 1].position;
            lift = neighbour.y - (landing.isOnTerrain
                                      ? scene.ground.heightAt(neighbour).value_or(landing.point.y)
                                      : landing.point.y);
        }
        moveThing(scene, point, landing.point + glm::vec3(0, std::max(lift, 0.0F), 0), false);
    }
    if (old.settings.kind == PathKind::Timed) setTimeOfNewPoint(scene, old, nodes, index, landing.point);
    scene.update();
    return point;
}

void reversePath(Scene& scene, const XmlNode::Ptr& path) {
    const PlacedPath& placed = scene.itemOf(path.get())->paths[0];
    const std::vector<XmlNode::Ptr> nodes = childrenNamed(*path, "point");
    for (size_t index = 0; index < nodes.size(); ++index) {
        scene.document.move(*nodes[index], 0);
        if (placed.settings.kind != PathKind::Timed) continue;
        const PathPoint& point = placed.points[index];
        scene.document.set(
            *nodes[index], "time",
            numberText(placed.points.back().seconds + placed.points[0].seconds - point.seconds));
        // It held that of the point before, which now comes after.
        if ((point.flags & kPointHasRotation) != 0 && !nodes[index]->find("rotation"))
            scene.document.set(*nodes[index], "rotation", rotationText(point.rotation));
    }
    scene.update();
}

void closePath(Scene& scene, const XmlNode::Ptr& path) {
    const PlacedPath& placed = scene.itemOf(path.get())->paths[0];
    if (placed.settings.kind != PathKind::Timed) return setPathKind(scene, path, PathKind::Cycle);
    scene.document.set(*path, "repeat", std::nullopt);
    if (placed.points.size() > 1 && placed.points[0].position != placed.points.back().position) {
        const PathPoint& last = placed.points.back();
        scene.document.set(
            *scene.document.addCopy(*path, *firstChildNamed(*path, "point")), "time",
            numberText(last.seconds + secondsBetween(last.position, placed.points[0].position)));
    }
    scene.update();
}

void setPathKind(Scene& scene, const XmlNode::Ptr& path, PathKind kind) {
    Document& document = scene.document;
    const PlacedPath& placed = scene.itemOf(path.get())->paths[0];
    document.set(*path, "kind", kPathKindNames[size_t(kind)]);
    if ((kind == PathKind::Timed) == (placed.settings.kind == PathKind::Timed)) return scene.update();
    for (const char* attribute : {"walker", "repeat", "smooth"}) document.set(*path, attribute, std::nullopt);
    const std::vector<XmlNode::Ptr> nodes = childrenNamed(*path, "point");
    float time = 0;
    for (size_t index = 0; index < nodes.size(); ++index) {
        for (const char* attribute : {"wait", "facing", "time", "rotation"})
            document.set(*nodes[index], attribute, std::nullopt);
        if (index > 0)
            time += secondsBetween(placed.points[index - 1].position, placed.points[index].position);
        if (kind == PathKind::Timed) document.set(*nodes[index], "time", numberText(time));
    }
    scene.update();
}

std::vector<const LoadedModel*> modelsOfFollowers(const Scene& scene, const XmlNode& path) {
    std::vector<const LoadedModel*> models;
    for (const Item* follower : scene.referrersOf(path.get("id"))) {
        for (const Link& link : follower->links) {
            const LoadedModel* model = follower->parts[link.part].model;
            if (link.target == path.get("id") && model != nullptr && model->view) models.push_back(model);
        }
    }
    return models;
}

void leaveTimeForAction(Scene& scene, XmlNode& point) {
    if (point.find("wait")) return;
    float longest = 0;
    for (const LoadedModel* model : modelsOfFollowers(scene, *point.parent)) {
        const uint32_t clip = findByName(model->view->clips, trim(point.get("action")));
        if (clip != kNone) longest = std::max(longest, model->view->duration(model->view->clips[clip]));
    }
    if (longest > 0) scene.document.set(point, "wait", numberText(std::ceil(longest * 10) / 10));
}

bool toggleFollower(Scene& scene, const XmlNode::Ptr& path, const Thing& thing) {
    // In a group, such as a camp, it is the clicked part that walks.
    const Thing whole{thing.node};
    const Thing& follower =
        scene.typeOf(whole) == scene.catalog().classes().findType("Group") ? thing : whole;
    const std::optional<Scene::Value> present = scene.value(follower, "path");
    if (!present) throw InputError({}, "'{}' cannot follow a path; click an entity", scene.idOf(thing));
    const bool gains = present->text != path->get("id");
    setValue(scene, follower, "path", gains ? path->get("id") : "");
    scene.update();
    return gains;
}

} // namespace kiln::leveledit
