#include "tools/editor/viewport.h"

#include "runtime/core/transform_math.h"
#include "runtime/render/headless_context.h"

namespace kiln {

void Picture::upload(glm::ivec2 size, const void* rgba) {
    bindTexture(0, GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    size_ = size;
}

void Picture::copyFrom(const Frame& frame) {
    if (size_ != frame.size()) {
        upload(frame.size(), nullptr);
        // A frame's alpha is what blending left there.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
    frame.copyTo(framebuffer_);
    isBottomUp_ = true;
}

void Picture::draw(glm::vec2 low, glm::vec2 high) const {
    auto* const texture = const_cast<void*>(bufferOffset(texture_));
    ImGui::GetWindowDrawList()->AddImage(texture, toIm(low), toIm(high), {0, float(isBottomUp_)},
                                         {1, float(!isBottomUp_)});
}

void Viewport::draw(const Bounds& scene, const std::function<void(const Frame&, const View&)>& render,
                    std::optional<uint64_t> version) {
    corner_ = toGlm(ImGui::GetCursorScreenPos());
    size_ = glm::floor(glm::max(toGlm(ImGui::GetContentRegionAvail()), 8.0F));
    view_ = camera.view(scene, aspect());
    const std::tuple wanted(version, view_.worldToClip(), size_);
    if (currentUi().isShown && (!version || wanted != rendered_)) {
        rendered_ = wanted;
        if (!frame_ || frame_->size() != glm::ivec2(size_)) frame_.emplace(size_, !isSoftwareRenderer());
        render(*frame_, view_);
        picture_.copyFrom(*frame_);
    }
    picture_.draw(corner_, corner_ + size_);
}

std::optional<glm::vec2> Viewport::toScreen(glm::vec3 point) const {
    const glm::vec4 clip = view_.worldToClip() * glm::vec4(point, 1);
    if (!(clip.w > 1e-4F)) return std::nullopt;
    return corner_ + (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * size_;
}

float Viewport::emAt(glm::vec3 point) const {
    return ui::em(2) * glm::distance(view_.eye, point) / (view_.projection[1][1] * size_.y);
}

glm::vec3 Viewport::directionAt(glm::vec2 pixel) const {
    const glm::vec2 share = (pixel - corner_) / size_ * 2.0F - 1.0F;
    return glm::normalize(glm::vec3(share.x / view_.projection[0][0], -share.y / view_.projection[1][1], -1) *
                          glm::mat3(view_.worldToView));
}

void Viewport::line(glm::vec3 from, glm::vec3 to, ImU32 color, float ems) const {
    constexpr float kNearest = 0.05F;
    const glm::vec2 depths(-transformPoint(view_.worldToView, from).z,
                           -transformPoint(view_.worldToView, to).z);
    if ((depths.x < kNearest) != (depths.y < kNearest))
        (depths.x < kNearest ? from : to) = glm::mix(from, to, (kNearest - depths.x) / (depths.y - depths.x));
    const std::optional<glm::vec2> start = toScreen(from);
    const std::optional<glm::vec2> end = toScreen(to);
    if (start && end) ImGui::GetWindowDrawList()->AddLine(toIm(*start), toIm(*end), color, ui::em(ems));
}

void Viewport::circle(glm::vec3 centre, glm::vec3 axis, float radius, ImU32 color) const {
    constexpr int kSides = 48;
    const auto point = [&](int side) {
        return centre + glm::angleAxis(float(side) * glm::two_pi<float>() / kSides, axis) *
                            anyPerpendicular(axis) * radius;
    };
    for (int side = 0; side < kSides; ++side) line(point(side), point(side + 1), color);
}

float Viewport::handle(const std::string& name, glm::vec3 point, glm::vec3 direction, ImU32 color) const {
    const float step = emAt(point);
    const std::optional<glm::vec2> here = toScreen(point);
    const std::optional<glm::vec2> further = toScreen(point + direction * step);
    if (!here || !further) return 0;
    ImGui::SetCursorScreenPos(toIm(*here - ui::em(0.6F)));
    ImGui::InvisibleButton(name.c_str(), {ui::em(1.2F), ui::em(1.2F)});
    markControl(name);
    const bool isLit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddCircleFilled(toIm(*here), ui::em(isLit ? 0.5F : 0.35F), color);
    ui::tooltip(name);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) return 0;
    const glm::vec2 along = *further - *here;
    // An axis that points at the eye would turn a pixel into miles.
    return step * glm::dot(toGlm(ImGui::GetIO().MouseDelta), along) /
           std::max(glm::dot(along, along), ui::em(0.2F) * ui::em(0.2F));
}

glm::vec3 Viewport::moveHandles(const std::string& name, glm::vec3 point, const glm::mat3& axes) const {
    constexpr ImU32 kColors[] = {IM_COL32(255, 90, 90, 255), IM_COL32(110, 220, 90, 255),
                                 IM_COL32(90, 150, 255, 255)};
    glm::vec3 moved(0);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 direction = normalizeOr(axes[axis], {0, 1, 0});
        const glm::vec3 tip = point + direction * emAt(point) * 4.5F;
        line(point, tip, kColors[axis]);
        moved[axis] = handle(fmt::format("{} along {}", name, "XYZ"[axis]), tip, direction, kColors[axis]);
    }
    return moved;
}

void Viewport::finish() {
    ImGui::SetCursorScreenPos(toIm(corner_));
    ImGui::InvisibleButton("viewport", toIm(size_),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    markControl("viewport");
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered()) camera.zoom(io.MouseWheel);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) return;
    if (io.MouseDown[0] && !io.KeyShift) return camera.orbit(toGlm(io.MouseDelta));
    camera.pan(toGlm(io.MouseDelta), size_.y);
}

} // namespace kiln
