#pragma once

#include "runtime/player/screen_view.h"
#include "runtime/ui/draw_list.h"
#include "runtime/world/rays.h"

// Between the window's pixels and the world.
namespace kiln {

inline UiRect rectOf(const ScreenView& view) {
    return {view.corner, view.corner + view.size};
}

/// The uppermost, or null.
inline const ScreenView* findViewAt(std::span<const ScreenView> views, glm::vec2 pixel) {
    const auto found = std::find_if(views.rbegin(), views.rend(),
                                    [&](const ScreenView& view) { return rectOf(view).contains(pixel); });
    return found != views.rend() ? &*found : nullptr;
}

inline Ray rayThrough(const ScreenView& view, glm::vec2 pixel) {
    const glm::vec2 place = (pixel - rectOf(view).centre()) / glm::vec2(view.size) * 2.0F;
    const glm::vec4 inView = glm::inverse(view.view.projection) * glm::vec4(place.x, -place.y, 0, 1);
    return {view.view.eye, glm::normalize(glm::transpose(glm::mat3(view.view.worldToView)) *
                                          (glm::vec3(inView) / inView.w))};
}

/// Nothing for a point behind the eye.
inline std::optional<glm::vec2> pixelOf(const ScreenView& view, glm::vec3 point) {
    const glm::vec4 clip = view.view.worldToClip() * glm::vec4(point, 1);
    if (clip.w < 1e-3F) return std::nullopt;
    return rectOf(view).centre() + glm::vec2(clip.x, -clip.y) / clip.w * glm::vec2(view.size) / 2.0F;
}

} // namespace kiln
