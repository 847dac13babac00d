#include "tools/leveledit/gizmo.h"

#include "runtime/core/transform_math.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

constexpr float kGizmoEms = 5;

glm::vec3 unitAxis(int axis) {
    return glm::mat3(1)[axis];
}

float facingOf(const Sketch& sketch, glm::vec3 pivot, glm::vec3 direction) {
    return std::abs(glm::dot(normalizeOr(pivot - sketch.viewport.view().eye, {0, 1, 0}), direction));
}

} // namespace

bool Gizmo::follow(Sketch::Grip grip, float measure) {
    if (grip.isNew) {
        gesture_.emplace(bench_.scene, bench_.selection());
        startMeasure_ = measure;
    }
    return grip.isHeld && gesture_ && ImGui::IsMouseDragging(0, 2);
}

void Gizmo::drawArrow(const Sketch& sketch, glm::vec3 pivot, int axis) {
    if (facingOf(sketch, pivot, unitAxis(axis)) > 0.98F) return;
    const glm::vec3 em = unitAxis(axis) * sketch.viewport.emAt(pivot);
    const Sketch::Grip grip =
        sketch.grip(fmt::format("move {}", "XYZ"[axis]),
                    std::array{pivot + em * 1.3F, pivot + em * kGizmoEms}, kAxisColors[axis], false);
    sketch.arrow(pivot + em * kGizmoEms, pivot + em * (kGizmoEms + 0.7F), kAxisColors[axis]);
    const glm::vec3 origin = gesture_ ? gesture_->pivot() : pivot;
    const float measure = sketch.along(origin, unitAxis(axis));
    if (!follow(grip, measure)) return;
    // Heights snap by the distance moved, since the ground is seldom on the grid.
    const float from = axis == 1 ? 0 : origin[axis];
    const float by = bench_.snapping.apply(from + measure - startMeasure_, bench_.snapping.metres) - from;
    bench_.edit("moving", [&] { gesture_->move(unitAxis(axis) * by, axis != 1); });
    sketch.label(pivot, fmt::format("{:+.2f} m", by), IM_COL32_WHITE, 1.2F);
}

void Gizmo::drawRing(const Sketch& sketch, glm::vec3 pivot, int axis) {
    if (facingOf(sketch, pivot, unitAxis(axis)) < 0.1F) return;
    const glm::vec3 origin = gesture_ ? gesture_->pivot() : pivot;
    const float radius = sketch.viewport.emAt(origin) * kGizmoEms * (axis == 1 ? 1 : 0.75F);
    const Sketch::Grip grip =
        sketch.grip(fmt::format("turn {}", "XYZ"[axis]), Sketch::ring(origin, unitAxis(axis), radius),
                    kAxisColors[axis], false);
    const std::optional<glm::vec3> point = sketch.across(origin, unitAxis(axis));
    if (!point) return;
    const float measure =
        glm::degrees(std::atan2((*point - origin)[(axis + 2) % 3], (*point - origin)[(axis + 1) % 3]));
    if (!follow(grip, measure)) return;
    const float by = bench_.snapping.apply(
        std::round(std::remainder(measure - startMeasure_, 360.0F) * 10) / 10, bench_.snapping.degrees);
    bench_.edit("turning", [&] { gesture_->turn(glm::angleAxis(glm::radians(by), unitAxis(axis))); });
    sketch.line(origin, *point, IM_COL32_WHITE);
    sketch.label(origin, fmt::format("{:+.1f}°", by), IM_COL32_WHITE, 1.2F);
}

void Gizmo::drawScaler(const Sketch& sketch, glm::vec3 pivot, int axis) {
    const bool isEven = axis == 3;
    const glm::quat turn = bench_.selection().size() == 1 ? rotationOf(bench_.scene, bench_.selection()[0])
                                                          : Transform().rotation;
    const glm::vec3 origin = gesture_ ? gesture_->pivot() : pivot;
    const glm::vec3 direction =
        isEven ? glm::vec3(1, 0, 0) * glm::mat3(sketch.viewport.view().worldToView) : turn * unitAxis(axis);
    if (facingOf(sketch, origin, direction) > 0.98F) return;
    const float length = sketch.viewport.emAt(origin) * kGizmoEms;
    const Sketch::Grip grip =
        isEven ? sketch.grip("scale evenly", {&origin, 1}, IM_COL32_WHITE)
               : sketch.grip(fmt::format("scale {}", "XYZ"[axis]),
                             std::array{origin + direction * length * 0.25F, origin + direction * length},
                             kAxisColors[axis]);
    const float measure = sketch.along(origin, direction) / length;
    if (!follow(grip, measure)) return;
    const float by = std::max(
        bench_.snapping.apply(std::round((1 + measure - startMeasure_) * 100) / 100, bench_.snapping.factor),
        0.01F);
    bench_.edit("scaling", [&] {
        gesture_->scale(isEven ? glm::vec3(by) : glm::mix(glm::vec3(1), glm::vec3(by), unitAxis(axis)));
    });
    sketch.label(origin, "× " + numberText(by), IM_COL32_WHITE, 1.2F);
}

void Gizmo::draw(const Sketch& sketch) {
    if (!ImGui::IsAnyItemActive()) gesture_.reset();
    if (bench_.selection().empty() || bench_.tool == Tool::Terrain) return;
    const glm::vec3 pivot = Gesture::pivotOf(bench_.scene, bench_.selection());
    if (bench_.tool == Tool::Path) {
        const XmlNode::Ptr path = bench_.selectedPath();
        if (path && bench_.selection()[0].part > 0 &&
            (path->get("walker") == "none" || path->get("kind") == "timed"))
            drawArrow(sketch, pivot, 1);
        return;
    }
    if (bench_.tool == Tool::Scale) drawScaler(sketch, pivot, 3);
    for (const int axis : {1, 0, 2}) {
        if (bench_.tool == Tool::Move) drawArrow(sketch, pivot, axis);
        if (bench_.tool == Tool::Rotate) drawRing(sketch, pivot, axis);
        if (bench_.tool == Tool::Scale) drawScaler(sketch, pivot, axis);
    }
}

} // namespace kiln::leveledit
