#pragma once

#include <span>
#include <string>

#include "runtime/render/overlay.h"

// The viewer's text on screen.
namespace kiln {

constexpr float kPanelMargin = 12;
constexpr glm::vec4 kTextColor(0.85F, 0.87F, 0.9F, 1);
constexpr glm::vec4 kDimColor(0.36F, 0.39F, 0.45F, 1);
constexpr glm::vec4 kAccentColor(1, 0.5F, 0.08F, 1);
constexpr glm::vec4 kErrorColor(1, 0.16F, 0.12F, 1);

struct PanelRow {
    std::string key; ///< Shown in a column of its own, if any row has one.
    std::string text;
    glm::vec4 color = kTextColor;
};

struct Panel {
    glm::vec2 size() const;
    void addTo(Overlay& overlay, glm::vec2 corner) const;
    /// The row at a point that is counted from the panel's corner, or -1.
    int rowAt(glm::vec2 point) const;

    std::vector<PanelRow> rows;
};

/// The bar along the bottom that shows, and sets, the time in a clip.
struct TimeBar {
    explicit TimeBar(glm::vec2 picture)
        : corner(kPanelMargin, picture.y - 22), size(picture.x - 2 * kPanelMargin, 8) {}

    bool contains(glm::vec2 point) const { return point.y > corner.y - 12; }
    float shareAt(glm::vec2 point) const { return glm::clamp((point.x - corner.x) / size.x, 0.0F, 1.0F); }
    void addTo(Overlay& overlay, float share, std::span<const float> marks, std::string_view label) const;

    glm::vec2 corner;
    glm::vec2 size;
};

} // namespace kiln
