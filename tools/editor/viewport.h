#pragma once

#include "runtime/player/orbit_camera.h"
#include "tools/editor/controls.h"

namespace kiln {

/// A finished picture that ImGui can show.
class Picture {
public:
    void copyFrom(const Frame& frame);
    /// Top row first.
    void upload(glm::ivec2 size, const void* rgba);
    void draw(glm::vec2 low, glm::vec2 high) const;

private:
    GlTexture texture_;
    GlFramebuffer framebuffer_;
    glm::ivec2 size_{0};
    bool isBottomUp_ = false;
};

/// A pane that the runtime draws into, with a camera that orbits and handles that drag.
class Viewport {
public:
    /// Fills the rest of the pane. `scene` is what must fit between the near and far planes. Given a
    /// `version`, it renders only when that, the view or the size has changed.
    void draw(const Bounds& scene, const std::function<void(const Frame&, const View&)>& render,
              std::optional<uint64_t> version = {});

    // These go over the picture that was last drawn.
    void line(glm::vec3 from, glm::vec3 to, ImU32 color, float ems = 0.09F) const;
    void circle(glm::vec3 centre, glm::vec3 axis, float radius, ImU32 color) const;
    /// Nothing if it is behind the eye.
    std::optional<glm::vec2> toScreen(glm::vec3 point) const;
    /// The unit vector from the eye through a place on the screen.
    glm::vec3 directionAt(glm::vec2 pixel) const;
    /// A knob at `point` that slides along the unit vector `direction`. Returns how far it has just been
    /// dragged.
    float handle(const std::string& name, glm::vec3 point, glm::vec3 direction, ImU32 color) const;
    /// Three arrows. Returns how far they have just been dragged, along the columns of `axes`.
    glm::vec3 moveHandles(const std::string& name, glm::vec3 point, const glm::mat3& axes) const;
    /// The length in the world that looks one em long at `point`.
    float emAt(glm::vec3 point) const;
    /// Lets the mouse move the camera, unless a handle has taken it. Call it after the handles.
    void finish();

    const View& view() const { return view_; }
    glm::vec2 corner() const { return corner_; }
    glm::vec2 size() const { return size_; }
    float aspect() const { return size_.x / size_.y; }

    OrbitCamera camera;

private:
    std::optional<Frame> frame_;
    Picture picture_;
    View view_;
    std::tuple<std::optional<uint64_t>, glm::mat4, glm::vec2> rendered_{};
    glm::vec2 corner_{0};
    glm::vec2 size_{1};
};

} // namespace kiln
