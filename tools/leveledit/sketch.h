#pragma once

#include "runtime/world/rays.h"
#include "tools/editor/controls.h"
#include "tools/editor/viewport.h"

namespace kiln::leveledit {

constexpr ImU32 kAxisColors[] = {IM_COL32(255, 90, 90, 255), IM_COL32(110, 220, 90, 255),
                                 IM_COL32(90, 150, 255, 255)};

/// Lines, labels and grips over a viewport's picture.
struct Sketch {
    struct Grip {
        bool isHeld = false;
        bool isNew = false; ///< It has just been pressed.
    };

    Ray rayAt(glm::vec2 pixel) const { return {viewport.view().eye, viewport.directionAt(pixel)}; }
    Ray pointerRay() const { return rayAt(toGlm(ImGui::GetMousePos())); }

    void line(glm::vec3 from, glm::vec3 to, ImU32 color, float ems = 0.09F) const {
        viewport.line(from, to, color, ems);
    }
    void box(const glm::mat4& toWorld, const Bounds& bounds, ImU32 color) const;
    void arrow(glm::vec3 from, glm::vec3 to, ImU32 color, float ems = 0.12F) const;
    void dot(glm::vec3 point, ImU32 color, float ems, const std::string& letters = "") const;
    /// Centred, so many ems below the point.
    void label(glm::vec3 point, const std::string& text, ImU32 color, float emsBelow = 0.7F) const;
    static std::vector<glm::vec3> ring(glm::vec3 centre, glm::vec3 axis, float radius);

    /// Draws a line that the pointer can take hold of, with a knob at its end if `hasKnob`.
    Grip grip(const std::string& name, std::span<const glm::vec3> points, ImU32 color,
              bool hasKnob = true) const;
    /// A knob that slides along a unit vector. While it is dragged, returns where it should be.
    std::optional<glm::vec3> slider(const std::string& name, glm::vec3 point, glm::vec3 axis,
                                    ImU32 color) const;
    /// How far along a line the pointer is.
    float along(glm::vec3 origin, glm::vec3 axis) const;
    /// Where the pointer meets a plane.
    std::optional<glm::vec3> across(glm::vec3 origin, glm::vec3 normal) const;

    const Viewport& viewport;
};

} // namespace kiln::leveledit
