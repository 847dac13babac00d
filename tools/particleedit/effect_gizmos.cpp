#include "tools/particleedit/effect_gizmos.h"

#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/particleconv/convert_effect.h"

namespace kiln {
namespace {

constexpr ImU32 kShapeColor = IM_COL32(255, 220, 120, 200);
constexpr ImU32 kForceColor = IM_COL32(110, 220, 255, 220);

class Gizmo {
public:
    Gizmo(Viewport& viewport, const glm::mat4& toWorld, FormObject& object, Document& document)
        : viewport_(viewport),
          toWorld_(toWorld),
          object_(object),
          document_(document),
          centre_(transformPoint(toWorld, vector("position"))) {}

    void drawEmitter() {
        const glm::mat3 axes =
            glm::mat3(toWorld_) * glm::mat3_cast(glm::quat(glm::radians(vector("rotation"))));
        const std::string shape = word("shape");
        const float radius = vector("radius").x;
        if (shape == "sphere" || shape == "cone" || shape == "ring")
            drawRadius(axes[1], normalizeOr(axes[0] - axes[2], axes[0]), kShapeColor);
        for (int axis = 0; axis < 3 && shape == "sphere"; axis += 2)
            viewport_.circle(centre_, axes[axis], radius, kShapeColor);
        if (shape == "cone") drawCone(axes, radius);
        if (shape == "box") drawBox(axes);
        drawPosition();
    }

    void drawForce() {
        const std::string kind = word("kind");
        const glm::vec3 direction = normalizeOr(glm::mat3(toWorld_) * vector("direction"), {0, -1, 0});
        const bool hasCentre = kind == "vortex" || kind == "attractor";
        if (!hasCentre) centre_ = toWorld_[3];
        const float reach = viewport_.emAt(centre_) * 7;
        if (kind == "gravity" || kind == "wind" || kind == "vortex") drawDirection(direction, reach);
        if (kind == "noise") viewport_.circle(centre_, {0, 1, 0}, vector("scale").x / 2, kForceColor);
        if (!hasCentre) return;
        const glm::vec3 axis = kind == "vortex" ? direction : glm::vec3(0, 1, 0);
        drawRadius(axis, glm::normalize(anyPerpendicular(axis) + glm::cross(axis, anyPerpendicular(axis))),
                   kForceColor);
        for (int other = 0; other < 3 && kind == "attractor"; other += 2)
            viewport_.circle(centre_, glm::mat3(1)[other], vector("radius").x, kForceColor);
        drawPosition();
    }

private:
    std::string word(const std::string& field) const {
        return lowercase(trim(object_.value(field).value.value_or("")));
    }

    glm::vec3 vector(const std::string& field) const {
        const std::vector<double> numbers = numbersOf(effectClasses(), word(field), 3);
        return {numbers[0], numbers[1], numbers[2]};
    }

    void change(const std::string& field, glm::vec3 by) {
        if (by == glm::vec3(0)) return;
        const SourceField& described = *findDescribed(object_.type().fields, field);
        std::vector<double> numbers(wordCount(described.type));
        for (size_t part = 0; part < numbers.size(); ++part)
            numbers[part] = std::clamp(std::round((vector(field) + by)[int(part)] * 1000.0) / 1000,
                                       described.least, described.most);
        document_.nameStep("dragging " + described.label);
        object_.set(field, Stored{"", formatNumbers(numbers)});
        object_.writeTo(document_);
    }

    void drawPosition() { change("position", viewport_.moveHandles("Position", centre_, toWorld_)); }

    void drawRadius(glm::vec3 axis, glm::vec3 outward, ImU32 color) {
        const float radius = vector("radius").x;
        viewport_.circle(centre_, axis, radius, color);
        change("radius", glm::vec3(viewport_.handle("Radius", centre_ + outward * radius, outward, color)));
    }

    void drawCone(const glm::mat3& axes, float radius) {
        const float angle = glm::radians(vector("coneAngle").x);
        const float length = viewport_.emAt(centre_) * 7;
        const auto slant = [&](glm::vec3 outward) {
            return axes[1] * std::cos(angle) + outward * std::sin(angle);
        };
        viewport_.circle(centre_ + axes[1] * std::cos(angle) * length, axes[1],
                         radius + std::sin(angle) * length, kShapeColor);
        for (const glm::vec3 outward : {axes[0], -axes[0], axes[2], -axes[2]})
            viewport_.line(centre_ + outward * radius, centre_ + outward * radius + slant(outward) * length,
                           kShapeColor);
        const float slid =
            viewport_.handle("Cone angle", centre_ + axes[0] * radius + slant(axes[0]) * length,
                             glm::cross(slant(axes[0]), axes[2]), kShapeColor);
        change("coneAngle", glm::vec3(glm::degrees(slid / length)));
    }

    void drawBox(const glm::mat3& axes) {
        const Bounds box{-vector("boxSize") / 2.0F, vector("boxSize") / 2.0F};
        glm::vec3 grown(0);
        for (int axis = 0; axis < 3; ++axis) {
            for (int corner = 0; corner < 8; ++corner) {
                if (!(corner >> axis & 1))
                    viewport_.line(centre_ + axes * boxCorner(box, corner),
                                   centre_ + axes * boxCorner(box, corner | 1 << axis), kShapeColor);
            }
            grown[axis] =
                2 * viewport_.handle(fmt::format("Size along {}", "XYZ"[axis]),
                                     centre_ + axes[axis] * box.min[axis], -axes[axis], kShapeColor);
        }
        change("boxSize", grown);
    }

    /// Two knobs beside the arrow's tip swing it.
    void drawDirection(glm::vec3 direction, float reach) {
        const glm::vec3 tip = centre_ + direction * reach;
        const glm::mat3 seen = glm::transpose(glm::mat3(viewport_.view().worldToView));
        const glm::vec3 side = normalizeOr(glm::cross(direction, seen[2]), seen[0]);
        viewport_.line(centre_, tip, kForceColor);
        for (const float sign : {-1.0F, 1.0F})
            viewport_.line(tip, tip + (side * sign * 0.06F - direction * 0.15F) * reach, kForceColor);
        const float slid = viewport_.handle("Direction", tip, side, kForceColor);
        if (slid != 0)
            change("direction",
                   glm::transpose(glm::mat3(toWorld_)) * glm::normalize(direction + side * slid / reach) -
                       vector("direction"));
    }

    Viewport& viewport_;
    glm::mat4 toWorld_;
    FormObject& object_;
    Document& document_;
    glm::vec3 centre_;
};

} // namespace

void drawEffectGizmo(Viewport& viewport, const glm::mat4& effectToWorld, FormObject& object,
                     Document& document) {
    if (object.type().name == "Emitter") Gizmo(viewport, effectToWorld, object, document).drawEmitter();
    if (object.type().name == "Force") Gizmo(viewport, effectToWorld, object, document).drawForce();
}

} // namespace kiln
