#include "runtime/player/panels.h"

namespace kiln {
namespace {

constexpr glm::vec2 kPadding(10, 7);
constexpr glm::vec4 kPanelColor(0.008F, 0.009F, 0.012F, 0.93F);

float keyColumnWidth(const Panel& panel) {
    float width = 0;
    for (const PanelRow& row : panel.rows) {
        if (!row.key.empty()) width = std::max(width, Overlay::textWidth(row.key) + 12);
    }
    return width;
}

} // namespace

glm::vec2 Panel::size() const {
    float width = 0;
    for (const PanelRow& row : rows) width = std::max(width, Overlay::textWidth(row.text));
    return glm::vec2(keyColumnWidth(*this) + width, Overlay::kLineHeight * float(rows.size())) +
           2.0F * kPadding;
}

void Panel::addTo(Overlay& overlay, glm::vec2 corner) const {
    if (rows.empty()) return;
    overlay.box(corner, size(), kPanelColor);
    const glm::vec2 indent(keyColumnWidth(*this), 0);
    glm::vec2 pen = corner + kPadding;
    for (const PanelRow& row : rows) {
        overlay.text(pen, row.key, kDimColor);
        overlay.text(pen + indent, row.text, row.color);
        pen.y += Overlay::kLineHeight;
    }
}

int Panel::rowAt(glm::vec2 point) const {
    const auto row = int(std::floor((point.y - kPadding.y) / Overlay::kLineHeight));
    return point.x >= 0 && point.x < size().x && row >= 0 && row < int(rows.size()) ? row : -1;
}

void TimeBar::addTo(Overlay& overlay, float share, std::span<const float> marks,
                    std::string_view label) const {
    overlay.box(corner, size, kPanelColor);
    overlay.box(corner, {size.x * share, size.y}, kAccentColor);
    for (const float mark : marks)
        overlay.box(corner + glm::vec2(size.x * mark - 1, -4), {2, size.y + 8}, kTextColor);
    overlay.text(corner - glm::vec2(0, Overlay::kLineHeight + 6), label, kTextColor);
}

} // namespace kiln
