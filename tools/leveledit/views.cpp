#include "tools/leveledit/views.h"

#include <imgui_internal.h>

#include "runtime/core/transform_math.h"
#include "tools/editor/ui_context.h"
#include "tools/leveledit/shape_handles.h"

namespace kiln::leveledit {
namespace {

/// From so far off, the view from above has almost no perspective.
constexpr float kAboveStandOff = 8;
/// It must hold about as much ground as the slanting view does.
constexpr float kAboveWidening = 1.6F;

glm::quat headingOf(const OrbitCamera& camera) {
    return {glm::radians(glm::vec3(-camera.degrees.y, camera.degrees.x, 0))};
}

void fly(OrbitCamera& camera, glm::vec2 look, float seconds) {
    const ImGuiIO& io = ImGui::GetIO();
    glm::vec3 eye = camera.target + headingOf(camera) * glm::vec3(0, 0, camera.distance);
    camera.orbit(look * 0.5F);
    const auto axis = [&](int more, int less) { return float(io.KeysDown[more]) - float(io.KeysDown[less]); };
    const float pace =
        std::max(camera.distance * 0.6F, 6.0F) * (io.KeyShift ? 3.0F : 1.0F) * std::min(seconds, 0.25F);
    eye +=
        (headingOf(camera) * glm::vec3(axis('D', 'A'), 0, axis('S', 'W')) + glm::vec3(0, axis('E', 'Q'), 0)) *
        pace;
    camera.target = eye - headingOf(camera) * glm::vec3(0, 0, camera.distance);
}

/// After flying, the point that the camera turns about would be in the air or under the ground.
void settleTarget(OrbitCamera& camera, const Scene& scene) {
    const glm::vec3 back = headingOf(camera) * glm::vec3(0, 0, 1);
    const glm::vec3 eye = camera.target + back * camera.distance;
    const std::optional<Landing> ground = pickGround(scene, {eye, -back});
    if (!ground || glm::distance(eye, ground->point) > 4 * camera.distance + 100) return;
    camera.distance = std::max(glm::distance(eye, ground->point), 1.0F);
    camera.target = eye - back * camera.distance;
}

void zoomToPointer(OrbitCamera& camera, const Sketch& sketch, const Scene& scene) {
    const float before = camera.distance;
    camera.zoom(ImGui::GetIO().MouseWheel);
    camera.distance = std::clamp(camera.distance, 0.5F, 1e5F);
    const std::optional<Landing> ground = pickGround(scene, sketch.pointerRay());
    if (ground && glm::distance(ground->point, camera.target) < 3 * before)
        camera.target = glm::mix(ground->point, camera.target, camera.distance / before);
}

} // namespace

OrbitCamera cameraLookingAlong(glm::vec3 eye, glm::vec3 ahead, float distance, float fieldOfView) {
    const glm::vec2 radians(std::atan2(-ahead.x, -ahead.z), std::asin(std::clamp(-ahead.y, -1.0F, 1.0F)));
    return {glm::degrees(radians), eye + ahead * distance, distance, fieldOfView};
}

Pointer steerCamera(OrbitCamera& camera, const Sketch& sketch, const Scene& scene, bool isFromAbove,
                    float seconds) {
    const ImGuiIO& io = ImGui::GetIO();
    const Viewport& viewport = sketch.viewport;
    ImGui::SetCursorScreenPos(toIm(viewport.corner()));
    ImGui::InvisibleButton("view", toIm(viewport.size()), ImGuiButtonFlags_MouseButtonMask_);
    markControl(isFromAbove ? "view from above" : "viewport");
    const bool isLeft = ImGui::GetCurrentContext()->ActiveIdMouseButton == 0 && !io.KeyAlt;
    const Pointer pointer{toGlm(io.MousePos),
                          ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem),
                          ImGui::IsItemActivated() && isLeft, ImGui::IsItemActive() && isLeft,
                          ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0)};
    if (pointer.isOver && io.MouseWheel != 0) zoomToPointer(camera, sketch, scene);
    if (ImGui::IsItemDeactivated() && !isFromAbove && !ImGui::IsMouseReleased(0)) settleTarget(camera, scene);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || isLeft) return pointer;
    const glm::vec2 moved = toGlm(io.MouseDelta);
    if (isFromAbove) {
        camera.target -= glm::vec3(moved.x, 0, moved.y) * viewport.emAt(camera.target) / ui::em(1);
        camera.target.y = scene.ground.heightAt(camera.target).value_or(camera.target.y);
    } else if (io.MouseDown[1]) {
        fly(camera, moved, seconds);
    } else {
        io.KeyShift ? camera.pan(moved, viewport.size().y) : camera.orbit(moved);
    }
    return pointer;
}

OrbitCamera Views::cameraFor(bool isFromAbove) const {
    OrbitCamera camera = bench_.camera;
    if (isFromAbove)
        return {{0, 90},
                camera.target,
                camera.distance * kAboveStandOff * kAboveWidening,
                2 * std::atan(std::tan(camera.fieldOfView / 2) / kAboveStandOff)};
    if (!bench_.lookingThrough) return camera;
    const auto placeOf = [&](const Thing& thing) {
        const auto actor = std::ranges::find(bench_.patrols.actors(), thing, &Patrols::Actor::thing);
        return actor != bench_.patrols.actors().end() ? Patrols::placeAt(*actor, bench_.time)
                                                      : toTransform(bench_.scene.toWorld(thing));
    };
    const Transform place = placeOf(*bench_.lookingThrough);
    glm::vec3 ahead = place.rotation * glm::vec3(0, 0, 1);
    if (const std::optional<Thing> target = bench_.scene.find(
            bench_.scene.value(*bench_.lookingThrough, "target").value_or(Scene::Value()).text))
        ahead = normalizeOr(placeOf(*target).translation - place.translation, ahead);
    const float degrees =
        std::clamp(bench_.scene.number(*bench_.lookingThrough, "fieldOfView", 50), 1.0F, 170.0F);
    return cameraLookingAlong(place.translation, ahead, 5, glm::radians(degrees));
}

void Views::drawHint(const Viewport& viewport) const {
    std::string hint;
    if (bench_.tool == Tool::Path)
        hint =
            bench_.selectedPath()
                ? "Click the ground to go on, a guard to assign him, or the first point to close. Enter ends."
                : "Click the ground to start a path, or a point to go on from it.";
    if (bench_.lookingThrough)
        hint = "Looking through " + bench_.scene.idOf(*bench_.lookingThrough) + ". Esc ends.";
    if (bench_.held)
        hint = "Put " + bench_.held->name + " on the ground, or with Shift on a model. Esc ends.";
    if (bench_.request) hint = bench_.request->prompt + " Esc ends.";
    if (hint.empty()) return;
    const glm::vec2 corner = viewport.corner() + ui::em(0.6F);
    const float width = viewport.size().x - ui::em(1.2F);
    ImGui::GetWindowDrawList()->AddRectFilled(
        toIm(corner - ui::em(0.25F)),
        toIm(corner + toGlm(ImGui::CalcTextSize(hint.c_str(), nullptr, false, width)) + ui::em(0.25F)),
        IM_COL32(16, 18, 22, 210), 4);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, toIm(corner), ui::kCaution, hint.c_str(), nullptr, width);
}

void Views::drawView(Viewport& viewport, bool isFromAbove, float seconds) {
    viewport.camera = cameraFor(isFromAbove);
    bench_.patrols.update(bench_.scene, bench_.bake.latest());
    viewport.draw(
        bench_.scene.bounds(), [&](const Frame& frame, const View& view) { renderer.render(frame, view); },
        renderer.version());
    const Sketch sketch{viewport};
    const std::vector<Spot> spots =
        bench_.lookingThrough && !isFromAbove ? std::vector<Spot>() : drawMarks(bench_, sketch);
    if (!bench_.request && !bench_.held && !bench_.lookingThrough) {
        drawShapeHandles(bench_, sketch);
        // A path's points and gaps are small, so they win over the gizmo's long lines.
        const Spot* spot = ImGui::IsAnyItemActive() ? nullptr : spotUnder(spots, toGlm(ImGui::GetMousePos()));
        const bool isOnPath = spot != nullptr && spot->thing.node == bench_.selectedPath() &&
                              (spot->gap || !bench_.isSelected(spot->thing));
        if (!isOnPath && (spot == nullptr || !spot->prefabPoint)) gizmo_.draw(sketch);
    }
    const Pointer pointer = steerCamera(bench_.camera, sketch, bench_.scene, isFromAbove, seconds);
    if (pointer.isOver || pointer.isHeld) {
        bench_.cursor = pickGround(bench_.scene, sketch.pointerRay());
        hasPointer_ = true;
    }
    if (bench_.tool == Tool::Terrain && !bench_.held && !bench_.request) {
        terrainTool.use(pointer, sketch, seconds);
    } else {
        pointerTool.use(pointer, sketch, spots);
    }
    if (!isFromAbove || !showsPerspective) drawHint(viewport);
}

void Views::cancelDragOnEscape() {
    if (!ImGui::IsMouseDown(0) || ImGui::IsMouseClicked(0)) stateBeforeDrag_ = bench_.scene.document.state();
    if (!ImGui::IsMouseDown(0) || !ImGui::IsAnyItemActive() || !ImGui::IsKeyPressed(kUiEscape, false)) return;
    ImGui::ClearActiveID();
    if (bench_.scene.document.state() != stateBeforeDrag_) bench_.scene.document.undo();
    bench_.catchUp();
}

void Views::draw(float seconds) {
    constexpr ImGuiWindowFlags kFlags = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    cancelDragOnEscape();
    hasPointer_ = false;
    if (showsPerspective) {
        ImGui::BeginChild("perspective", {showsAbove ? ImGui::GetContentRegionAvail().x / 2 : 0, 0}, false,
                          kFlags);
        drawView(perspective_, false, seconds);
        ImGui::EndChild();
        ImGui::SameLine(0, ui::em(0.2F));
    }
    if (showsAbove) {
        ImGui::BeginChild("above", {0, 0}, false, kFlags);
        drawView(above_, true, seconds);
        ImGui::EndChild();
    }
    if (!hasPointer_) bench_.cursor.reset();
}

} // namespace kiln::leveledit
