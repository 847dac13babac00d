#include "tools/leveledit/model/placing_edits.h"

#include "runtime/core/transform_math.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

XmlNode& pointNodeOf(const Thing& thing) {
    return *childrenNamed(*thing.node, "point")[thing.part - 1];
}

std::optional<float> liftAt(const Scene& scene, glm::vec3 point, bool isOnGround, std::optional<float> kept) {
    const std::optional<float> height = isOnGround ? scene.ground.heightAt(point) : std::nullopt;
    if (isOnGround && kept) return kept;
    return height ? std::optional(point.y - *height) : std::nullopt;
}

void movePoint(Scene& scene, const Thing& thing, glm::vec3 to, bool followsGround) {
    XmlNode& point = pointNodeOf(thing);
    const bool isOnGround = flagOf(point, "ground").value_or(flagOf(*thing.node, "ground").value_or(false));
    const glm::vec3 before = vectorOf(point, "position").value_or(glm::vec3(0));
    to.y =
        liftAt(scene, to, isOnGround, followsGround ? std::optional(before.y) : std::nullopt).value_or(to.y);
    setIfChanged(scene.document, point, "position", vectorText(to), vectorText(before), "");
}

void writePosition(Scene& scene, const Thing& thing, glm::vec3 local) {
    const Item& item = *scene.itemOf(thing);
    if (vectorText(local) == vectorText(item.parts[thing.part].local.translation)) return;
    scene.document.set(obtainValues(scene, thing), "position", vectorText(local));
}

} // namespace

glm::vec3 localPosition(const glm::mat4& parent, glm::vec3 world, std::optional<float> lift) {
    glm::vec3 local = transformPoint(glm::inverse(parent), world);
    if (!lift) return local;
    const glm::mat2 across(parent[0].x, parent[0].z, parent[2].x, parent[2].z);
    if (std::abs(glm::determinant(across)) < 1e-6F) return {local.x, *lift, local.z};
    const glm::vec3 rest = world - transformPoint(parent, {0, *lift, 0});
    const glm::vec2 flat = glm::inverse(across) * glm::vec2(rest.x, rest.z);
    return {flat.x, *lift, flat.y};
}

XmlNode& obtainValues(Scene& scene, const Thing& thing) {
    if (thing.part == 0) return *thing.node;
    const Item& item = *scene.itemOf(thing);
    if (item.kind == Item::Kind::Path) return pointNodeOf(thing);
    const std::string& path = item.blueprint->parts[thing.part].path;
    for (const XmlNode::Ptr& override : childrenNamed(*thing.node, "override")) {
        if (override->get("entity") == path) return *override;
    }
    XmlNode& override = *scene.document.add(*thing.node, "override");
    scene.document.set(override, "entity", path);
    return override;
}

void setValue(Scene& scene, const Thing& thing, const std::string& field, const std::string& text) {
    FormObject values = scene.catalog().forms().valuesOf(obtainValues(scene, thing));
    values.set(field, Stored{field, text});
    values.writeTo(scene.document);
}

glm::quat rotationOf(const Scene& scene, const Thing& thing) {
    const Item& item = *scene.itemOf(thing);
    if (item.kind != Item::Kind::Entity) return toTransform(scene.toWorld(thing)).rotation;
    return toTransform(scene.parentToWorld(thing)).rotation * item.parts[thing.part].local.rotation;
}

std::vector<Thing> outermostOf(const Scene& scene, std::span<const Thing> things) {
    const std::set<Thing> all(things.begin(), things.end());
    const auto parentOf = [&](const Thing& thing) -> std::optional<Thing> {
        const Item& item = *scene.itemOf(thing);
        if (thing.part > 0)
            return Thing{thing.node,
                         item.blueprint != nullptr ? item.blueprint->parts[thing.part].parent : 0};
        return item.parent.empty() ? std::nullopt : scene.find(item.parent);
    };
    std::vector<Thing> outermost;
    for (const Thing& thing : things) {
        std::set<Thing> passed{thing};
        std::optional<Thing> above = parentOf(thing);
        while (above && !all.contains(*above) && passed.insert(*above).second) above = parentOf(*above);
        if (!above || passed.contains(*above)) outermost.push_back(thing);
    }
    return outermost;
}

void moveThing(Scene& scene, const Thing& thing, glm::vec3 to, bool followsGround) {
    const Item& item = *scene.itemOf(thing);
    if (item.kind == Item::Kind::Entity) {
        const Item::Part& part = item.parts[thing.part];
        const std::optional<float> kept =
            followsGround ? std::optional(part.local.translation.y) : std::nullopt;
        return writePosition(
            scene, thing,
            localPosition(scene.parentToWorld(thing), to, liftAt(scene, to, part.isOnGround, kept)));
    }
    if (thing.part > 0) return movePoint(scene, thing, to, followsGround);
    const glm::vec3 by = to - item.position();
    if (item.kind == Item::Kind::Box) {
        setIfChanged(scene.document, *thing.node, "min", vectorText(item.bounds.min + by),
                     vectorText(item.bounds.min), "");
        return setIfChanged(scene.document, *thing.node, "max", vectorText(item.bounds.max + by),
                            vectorText(item.bounds.max), "");
    }
    for (uint32_t point = 1; point <= item.paths[0].points.size(); ++point)
        movePoint(scene, {thing.node, point}, scene.positionOf({thing.node, point}) + by, followsGround);
}

void landThing(Scene& scene, const Thing& thing, const Landing& landing) {
    const Item& item = *scene.itemOf(thing);
    if (item.kind != Item::Kind::Entity && thing.part == 0)
        return moveThing(scene, thing, {landing.point.x, item.position().y, landing.point.z}, true);
    XmlNode& node = obtainValues(scene, thing);
    const bool inherited =
        (item.kind == Item::Kind::Path ? flagOf(*thing.node, "ground")
                                       : item.blueprint->parts[thing.part].placing.onGround)
            .value_or(false);
    const glm::vec3 local = localPosition(scene.parentToWorld(thing), landing.point,
                                          landing.isOnTerrain ? std::optional(0.0F) : std::nullopt);
    scene.document.set(node, "position", vectorText(local));
    setIfChanged(scene.document, node, "ground", fmt::to_string(landing.isOnTerrain),
                 fmt::to_string(flagOf(node, "ground").value_or(inherited)), fmt::to_string(inherited));
}

void turnThing(Scene& scene, const Thing& thing, glm::quat rotation) {
    const Item& item = *scene.itemOf(thing);
    if (item.kind == Item::Kind::Path && thing.part > 0) {
        const glm::vec3 ahead = rotation * glm::vec3(0, 0, 1);
        if (item.paths[0].settings.kind == PathKind::Timed)
            return scene.document.set(pointNodeOf(thing), "rotation", rotationText(rotation));
        return scene.document.set(pointNodeOf(thing), "facing",
                                  numberText(glm::degrees(std::atan2(ahead.x, ahead.z))));
    }
    if (item.kind != Item::Kind::Entity) return;
    const std::string text =
        rotationText(glm::conjugate(toTransform(scene.parentToWorld(thing)).rotation) * rotation);
    const std::string present = rotationText(item.parts[thing.part].local.rotation);
    if (text != present)
        setIfChanged(scene.document, obtainValues(scene, thing), "rotation", text, present,
                     rotationText(item.blueprint->parts[thing.part].placing.transform().rotation));
}

void scaleThing(Scene& scene, const Thing& thing, glm::vec3 scale) {
    const Item& item = *scene.itemOf(thing);
    if (item.kind != Item::Kind::Entity || scaleText(scale) == scaleText(item.parts[thing.part].local.scale))
        return;
    setIfChanged(scene.document, obtainValues(scene, thing), "scale", scaleText(scale), "",
                 scaleText(item.blueprint->parts[thing.part].placing.transform().scale));
}

void alignThings(Scene& scene, std::span<const Thing> things, int axis) {
    for (const Thing& thing : outermostOf(scene, things)) {
        glm::vec3 to = scene.positionOf(thing);
        to[axis] = scene.positionOf(things[0])[axis];
        moveThing(scene, thing, to, axis != 1);
    }
}

void spreadThings(Scene& scene, std::span<const Thing> things) {
    std::vector<Thing> row = outermostOf(scene, things);
    if (row.size() < 3) return;
    const auto sortFrom = [&](glm::vec3 end) {
        std::ranges::stable_sort(
            row, {}, [&](const Thing& thing) { return glm::distance(scene.positionOf(thing), end); });
    };
    sortFrom(scene.positionOf(row[0]));
    sortFrom(scene.positionOf(row.back()));
    for (size_t index = 1; index + 1 < row.size(); ++index)
        moveThing(scene, row[index],
                  glm::mix(scene.positionOf(row[0]), scene.positionOf(row.back()),
                           float(index) / float(row.size() - 1)),
                  true);
}

void writePlaceUnder(const Scene& scene, const Thing& thing, const glm::mat4& parentToWorld,
                     Document& document, XmlNode& node) {
    const Item& item = *scene.itemOf(thing);
    const Item::Part& part = item.parts[0];
    const Transform inherited = item.blueprint->parts[0].placing.transform();
    const Transform above = toTransform(parentToWorld);
    const glm::vec3 position =
        localPosition(parentToWorld, item.position(),
                      liftAt(scene, item.position(), part.isOnGround, part.local.translation.y));
    const glm::vec3 scale = toTransform(scene.parentToWorld(thing)).scale * part.local.scale / above.scale;
    setIfChanged(document, node, "position", vectorText(position), vectorText(part.local.translation), "");
    setIfChanged(document, node, "rotation",
                 rotationText(glm::conjugate(above.rotation) * rotationOf(scene, thing)),
                 rotationText(part.local.rotation), rotationText(inherited.rotation));
    setIfChanged(document, node, "scale", scaleText(scale), scaleText(part.local.scale),
                 scaleText(inherited.scale));
}

Gesture::Gesture(Scene& scene, std::span<const Thing> things)
    : scene_(scene), pivot_(pivotOf(scene, things)) {
    const auto add = [&](const Thing& thing, glm::vec3 scale) {
        starts_.push_back({thing, {rotationOf(scene, thing), scene.positionOf(thing), scale}});
    };
    for (const Thing& thing : outermostOf(scene, things)) {
        const Item& item = *scene.itemOf(thing);
        if (item.kind != Item::Kind::Path || thing.part > 0) {
            add(thing, item.kind == Item::Kind::Entity ? item.parts[thing.part].local.scale : glm::vec3(1));
            continue;
        }
        for (uint32_t point = 1; point <= item.paths[0].points.size(); ++point)
            add({thing.node, point}, glm::vec3(1));
    }
}

glm::vec3 Gesture::pivotOf(const Scene& scene, std::span<const Thing> things) {
    glm::dvec3 sum(0);
    for (const Thing& thing : things) sum += scene.positionOf(thing);
    return sum / double(things.size());
}

void Gesture::move(glm::vec3 by, bool followsGround) const {
    for (const auto& [thing, place] : starts_)
        moveThing(scene_, thing, place.translation + by, followsGround);
}

void Gesture::turn(glm::quat by) const {
    const bool staysLevel = (by * glm::vec3(0, 1, 0)).y > 0.9999F;
    for (const auto& [thing, place] : starts_) {
        if (starts_.size() > 1)
            moveThing(scene_, thing, pivot_ + by * (place.translation - pivot_), staysLevel);
        // Turning a whole path must not give each point a facing.
        const Item& item = *scene_.itemOf(thing);
        if (item.kind != Item::Kind::Path || starts_.size() == 1 ||
            (item.paths[0].points[thing.part - 1].flags & kPointHasRotation) != 0)
            turnThing(scene_, thing, by * place.rotation);
    }
}

void Gesture::scale(glm::vec3 by) const {
    for (const auto& [thing, place] : starts_) {
        if (starts_.size() > 1) moveThing(scene_, thing, pivot_ + by * (place.translation - pivot_), true);
        scaleThing(scene_, thing, place.scale * by);
    }
}

} // namespace kiln::leveledit
