#include "tools/leveledit/shape_handles.h"

#include <imgui_internal.h>

#include "runtime/core/transform_math.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

constexpr ImU32 kShapeColor = IM_COL32(120, 240, 215, 255);
constexpr ImU32 kSolidColor = IM_COL32(170, 255, 120, 255);
constexpr ImU32 kRangeColor = IM_COL32(255, 225, 120, 255);

class ShapeHandles {
public:
    ShapeHandles(Workbench& bench, const Sketch& sketch)
        : bench_(bench), scene_(bench.scene), sketch_(sketch) {}

    void run() {
        if (scene_.itemOf(thing_)->kind == Item::Kind::Box) return drawCorners();
        if (scene_.typeOf(thing_) == kNone) return;
        drawSize();
        drawCollision();
        drawEnd();
        const std::string kind = scene_.value(thing_, "kind").value_or(Scene::Value()).text;
        for (const char* field : {"outerRadius", "innerRadius", "radius"}) {
            if (kind != "directional" && scene_.number(thing_, field) >= 0.5F) drawRadius(field);
        }
        if (kind == "spot" && scene_.value(thing_, "outerAngle")) drawSpot();
        if (scene_.value(thing_, "sightRange") && scene_.value(thing_, "sightAngle")) drawSight();
    }

private:
    float snapped(float metres) const {
        return std::round(bench_.snapping.apply(metres, bench_.snapping.metres) * 100) / 100;
    }

    void change(const std::string& field, float value) {
        const SourceField& described = *scene_.catalog().fieldOf(scene_.typeOf(thing_), field);
        bench_.edit("changing " + field, [&] {
            setValue(scene_, thing_, field,
                     numberText(float(std::clamp<double>(value, described.least, described.most))));
        });
    }

    static std::string faceName(const std::string& name, int face) {
        return fmt::format("{} {}{}", name, face % 2 == 1 ? '+' : '-', "XYZ"[face / 2]);
    }

    static bool isHeld(const std::string& name) {
        return std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5}, [&](int face) {
            return ImGui::GetID(faceName(name, face).c_str()) == ImGui::GetActiveID();
        });
    }

    /// A knob on each face. Returns the box when one has been dragged.
    std::optional<Bounds> dragFaces(const std::string& name, const glm::mat4& toWorld, const Bounds& box,
                                    ImU32 color) const {
        sketch_.box(toWorld, box, color);
        // On a box that looks small, the knobs would hide what they belong to.
        const Bounds seen = transformBounds(toWorld, box);
        if (glm::distance(seen.min, seen.max) < 5 * sketch_.viewport.emAt((seen.min + seen.max) / 2.0F) &&
            !isHeld(name))
            return std::nullopt;
        std::optional<Bounds> dragged;
        for (int face = 0; face < 6; ++face) {
            const int axis = face / 2;
            const bool isHigh = face % 2 == 1;
            glm::vec3 middle = (box.min + box.max) / 2.0F;
            middle[axis] = (isHigh ? box.max : box.min)[axis];
            const std::optional<glm::vec3> to =
                sketch_.slider(faceName(name, face), transformPoint(toWorld, middle),
                               normalizeOr(toWorld[axis], {0, 1, 0}), color);
            if (!to) continue;
            const float place = transformPoint(glm::inverse(toWorld), *to)[axis];
            dragged = box;
            if (isHigh) dragged->max[axis] = box.min[axis] + std::max(snapped(place - box.min[axis]), 0.05F);
            if (!isHigh) dragged->min[axis] = box.max[axis] - std::max(snapped(box.max[axis] - place), 0.05F);
        }
        return dragged;
    }

    void drawCorners() {
        const std::optional<Bounds> box =
            dragFaces("side", glm::mat4(1), scene_.itemOf(thing_)->bounds, kShapeColor);
        if (!box) return;
        bench_.edit("sizing the box", [&] {
            scene_.document.set(*thing_.node, "min", vectorText(box->min));
            scene_.document.set(*thing_.node, "max", vectorText(box->max));
        });
    }

    /// The opposite face stays, so the entity moves by half.
    void drawSize() {
        const std::optional<glm::vec3> size = scene_.vector(thing_, "size");
        const std::optional<Bounds> box =
            size ? dragFaces("size", toWorld_, {-*size / 2.0F, *size / 2.0F}, kShapeColor) : std::nullopt;
        if (!box) return;
        bench_.edit("changing size", [&] {
            moveThing(scene_, thing_, transformPoint(toWorld_, (box->min + box->max) / 2.0F), false);
            setValue(scene_, thing_, "size", vectorText(box->max - box->min));
        });
    }

    /// It lies around the origin, so both faces move.
    void drawCollision() {
        const std::string kind = scene_.value(thing_, "collision")->text;
        const glm::vec3 written = *scene_.vector(thing_, "collisionSize");
        const bool isPrimitive = kind == "box" || kind == "sphere" || kind == "capsule" || kind == "cylinder";
        if (kind == "none" || (written == glm::vec3(0) && (!isPrimitive || !bench_.overlays.collision)))
            return;
        const Bounds fitted = localBoundsOf(scene_.itemOf(thing_)->parts[thing_.part]);
        const Bounds before = written != glm::vec3(0) ? Bounds{-written / 2.0F, written / 2.0F} : fitted;
        if (isPrimitive && kind != "box") {
            const glm::vec3 half = (before.max - before.min) / 2.0F;
            sketch_.viewport.circle(transformPoint(toWorld_, before.min + half),
                                    normalizeOr(toWorld_[1], {0, 1, 0}),
                                    std::max(half.x, half.z) * largestScale(toWorld_), kSolidColor);
        }
        const std::optional<Bounds> box = dragFaces("collision", toWorld_, before, kSolidColor);
        if (!box) return;
        const glm::vec3 reach = glm::mix(glm::max(-box->min, box->max),
                                         glm::mix(box->max, -box->min, glm::notEqual(box->min, before.min)),
                                         glm::notEqual(box->max - box->min, before.max - before.min));
        bench_.edit("changing collisionSize", [&] {
            setValue(scene_, thing_, "collisionSize", vectorText(2.0F * glm::max(reach, 0.025F)));
        });
    }

    void drawEnd() {
        const std::optional<glm::vec3> end = scene_.vector(thing_, "end");
        if (!end) return;
        const glm::vec3 point = transformPoint(toWorld_, *end);
        const Sketch::Grip grip = sketch_.grip("end", {&point, 1}, kShapeColor);
        ui::tooltip("Drag its end over the ground and models");
        const std::optional<Landing> landing =
            grip.isHeld && ImGui::IsMouseDragging(0, 2)
                ? pickSurface(scene_, sketch_.pointerRay(),
                              [&](const Item& item) { return !bench_.isHidden(item); })
                : std::nullopt;
        if (landing)
            bench_.edit("moving its end", [&] {
                setValue(scene_, thing_, "end",
                         vectorText(transformPoint(glm::inverse(toWorld_), landing->point)));
            });
    }

    void drawRadius(const std::string& field) {
        const float radius = scene_.number(thing_, field);
        const glm::vec3 out = glm::normalize(glm::vec3(1, 0, 1));
        sketch_.viewport.circle(origin_, {0, 1, 0}, radius, kRangeColor);
        if (field == "outerRadius") sketch_.viewport.circle(origin_, {out.z, 0, -out.x}, radius, kRangeColor);
        if (const std::optional<glm::vec3> to =
                sketch_.slider(field, origin_ + out * radius, out, kRangeColor))
            change(field, std::max(snapped(glm::dot(*to - origin_, out)), 0.5F));
    }

    void drawSpot() {
        const float angle = glm::radians(scene_.number(thing_, "outerAngle"));
        const float range = scene_.number(thing_, "outerRadius");
        const std::vector<glm::vec3> rim =
            Sketch::ring(origin_ + ahead_ * range * std::cos(angle), ahead_, range * std::sin(angle));
        for (size_t index = 1; index < rim.size(); ++index) {
            sketch_.line(rim[index - 1], rim[index], kRangeColor);
            if (index % 12 == 0) sketch_.line(origin_, rim[index], kRangeColor);
        }
        const glm::vec3 side = anyPerpendicular(ahead_);
        dragAngle("outerAngle", origin_, ahead_, side, angle, range, 1);
    }

    void drawSight() {
        constexpr int kPieces = 24;
        const glm::vec3 eye = origin_ + glm::vec3(0, kEyeHeight * scene_.number(thing_, "height", 1.75F), 0);
        const glm::vec3 ahead = normalizeOr(ahead_ * glm::vec3(1, 0, 1), {0, 0, 1});
        const glm::vec3 side(ahead.z, 0, -ahead.x);
        const float range = scene_.number(thing_, "sightRange");
        const float half = glm::radians(scene_.number(thing_, "sightAngle")) / 2;
        glm::vec3 last = eye;
        for (int piece = 0; piece <= kPieces; ++piece) {
            const float angle = half * (2 * float(piece) / kPieces - 1);
            const glm::vec3 next = eye + (ahead * std::cos(angle) + side * std::sin(angle)) * range;
            sketch_.line(std::exchange(last, next), next, kRangeColor);
        }
        sketch_.line(last, eye, kRangeColor);
        if (const std::optional<glm::vec3> to =
                sketch_.slider("sightRange", eye + ahead * range, ahead, kRangeColor))
            change("sightRange", snapped(glm::dot(*to - eye, ahead)));
        dragAngle("sightAngle", eye, ahead, side, half, range, 2);
    }

    /// The field is `times` the angle from the axis.
    void dragAngle(const std::string& field, glm::vec3 apex, glm::vec3 axis, glm::vec3 side, float angle,
                   float range, float times) {
        const glm::vec3 point = apex + (axis * std::cos(angle) + side * std::sin(angle)) * range;
        const Sketch::Grip grip = sketch_.grip(field, {&point, 1}, kRangeColor);
        ui::tooltip(field);
        const std::optional<glm::vec3> to = grip.isHeld && ImGui::IsMouseDragging(0, 2)
                                                ? sketch_.across(apex, glm::cross(axis, side))
                                                : std::nullopt;
        if (to)
            change(field, bench_.snapping.apply(
                              std::round(times * glm::degrees(std::atan2(std::abs(glm::dot(*to - apex, side)),
                                                                         glm::dot(*to - apex, axis)))),
                              bench_.snapping.degrees));
    }

    Workbench& bench_;
    Scene& scene_;
    const Sketch& sketch_;
    Thing thing_ = bench_.selection()[0];
    glm::mat4 toWorld_ = scene_.toWorld(thing_);
    glm::vec3 origin_ = toWorld_[3];
    glm::vec3 ahead_ = normalizeOr(toWorld_[2], {0, 0, 1});
};

} // namespace

void drawShapeHandles(Workbench& bench, const Sketch& sketch) {
    if (bench.selection().size() == 1 && bench.tool < Tool::Path) ShapeHandles(bench, sketch).run();
}

} // namespace kiln::leveledit
