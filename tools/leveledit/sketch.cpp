#include "tools/leveledit/sketch.h"

#include <imgui_internal.h>

#include "runtime/core/transform_math.h"
#include "tools/editor/ui_context.h"

namespace kiln::leveledit {

void Sketch::box(const glm::mat4& toWorld, const Bounds& bounds, ImU32 color) const {
    for (int corner = 0; corner < 8; ++corner) {
        for (const int side : {1, 2, 4}) {
            if ((corner & side) == 0)
                line(transformPoint(toWorld, boxCorner(bounds, corner)),
                     transformPoint(toWorld, boxCorner(bounds, corner | side)), color);
        }
    }
}

void Sketch::arrow(glm::vec3 from, glm::vec3 to, ImU32 color, float ems) const {
    line(from, to, color, ems);
    const std::optional<glm::vec2> tip = viewport.toScreen(to);
    const std::optional<glm::vec2> before = viewport.toScreen(glm::mix(to, from, 0.05F));
    if (!tip || !before || *tip == *before) return;
    const glm::vec2 back = glm::normalize(*before - *tip) * ui::em(0.8F);
    const glm::vec2 side = glm::vec2(-back.y, back.x) * 0.4F;
    ImGui::GetWindowDrawList()->AddTriangleFilled(toIm(*tip), toIm(*tip + back + side),
                                                  toIm(*tip + back - side), color);
}

void Sketch::dot(glm::vec3 point, ImU32 color, float ems, const std::string& letters) const {
    const std::optional<glm::vec2> pixel = viewport.toScreen(point);
    if (!pixel) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(toIm(*pixel), ui::em(ems + 0.08F), IM_COL32(0, 0, 0, 170), 14);
    list.AddCircleFilled(toIm(*pixel), ui::em(ems), color, 14);
    list.AddText(toIm(glm::round(*pixel - toGlm(ImGui::CalcTextSize(letters.c_str())) / 2.0F)),
                 IM_COL32_BLACK, letters.c_str());
}

void Sketch::label(glm::vec3 point, const std::string& text, ImU32 color, float emsBelow) const {
    const std::optional<glm::vec2> pixel = viewport.toScreen(point);
    if (!pixel) return;
    const glm::vec2 size = toGlm(ImGui::CalcTextSize(text.c_str()));
    const glm::vec2 corner = glm::round(*pixel + glm::vec2(-size.x / 2, ui::em(emsBelow)));
    ImGui::GetWindowDrawList()->AddRectFilled(
        toIm(corner - glm::vec2(3, 1)), toIm(corner + size + glm::vec2(3, 1)), IM_COL32(16, 18, 22, 170), 3);
    ImGui::GetWindowDrawList()->AddText(toIm(corner), color, text.c_str());
}

std::vector<glm::vec3> Sketch::ring(glm::vec3 centre, glm::vec3 axis, float radius) {
    constexpr int kSides = 48;
    std::vector<glm::vec3> points;
    for (int side = 0; side <= kSides; ++side)
        points.push_back(centre +
                         glm::angleAxis((float(side) / kSides + 0.125F) * glm::two_pi<float>(), axis) *
                             anyPerpendicular(axis) * radius);
    return points;
}

Sketch::Grip Sketch::grip(const std::string& name, std::span<const glm::vec3> points, ImU32 color,
                          bool hasKnob) const {
    const std::optional<glm::vec2> end = viewport.toScreen(points.back());
    if (!end) return {};
    const glm::vec2 pointer = toGlm(ImGui::GetMousePos());
    const float reach = ui::em(0.55F);
    // Its button lies under the pointer whenever that is near the line.
    glm::vec2 place = *end;
    for (size_t index = 1; index < points.size(); ++index) {
        const std::optional<glm::vec2> from = viewport.toScreen(points[index - 1]);
        const std::optional<glm::vec2> to = viewport.toScreen(points[index]);
        if (from && to && *from != *to &&
            glm::distance(toGlm(ImLineClosestPoint(toIm(*from), toIm(*to), toIm(pointer))), pointer) <
                reach * 0.8F)
            place = pointer;
    }
    ImGui::SetCursorScreenPos(toIm(place - reach));
    ImGui::InvisibleButton(name.c_str(), {2 * reach, 2 * reach});
    markControl(name);
    const bool isLit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    for (size_t index = 1; index < points.size(); ++index)
        line(points[index - 1], points[index], color, isLit ? 0.28F : 0.15F);
    if (hasKnob) dot(points.back(), color, isLit ? 0.48F : 0.33F);
    return {ImGui::IsItemActive(), ImGui::IsItemActivated()};
}

std::optional<glm::vec3> Sketch::slider(const std::string& name, glm::vec3 point, glm::vec3 axis,
                                        ImU32 color) const {
    // Only one thing is dragged at a time.
    static std::pair<glm::vec3, float> start;
    const Grip held = grip(name, {&point, 1}, color);
    ui::tooltip(name);
    if (held.isNew) start = {point, along(point, axis)};
    if (!held.isHeld || !ImGui::IsMouseDragging(0, 2)) return std::nullopt;
    return start.first + axis * (along(start.first, axis) - start.second);
}

float Sketch::along(glm::vec3 origin, glm::vec3 axis) const {
    const Ray ray = pointerRay();
    const float facing = glm::dot(axis, ray.direction);
    const glm::vec3 away = ray.origin - origin;
    // An axis that points at the eye would turn a pixel into miles.
    return (glm::dot(away, axis) - facing * glm::dot(away, ray.direction)) /
           std::max(1 - facing * facing, 0.02F);
}

std::optional<glm::vec3> Sketch::across(glm::vec3 origin, glm::vec3 normal) const {
    const Ray ray = pointerRay();
    const float distance = glm::dot(origin - ray.origin, normal) / glm::dot(ray.direction, normal);
    return distance > 0 && distance < 1e5F ? std::optional(ray.at(distance)) : std::nullopt;
}

} // namespace kiln::leveledit
