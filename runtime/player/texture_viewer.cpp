#include "runtime/player/texture_viewer.h"

#include <fmt/format.h>

namespace kiln {

void TextureViewer::handle(const InputEvent& event, glm::vec2) {
    if (event.isKey('l')) settings_.level = (settings_.level.value_or(0) + 1) % info_.levelCount;
}

glm::mat4 TextureViewer::draw(const Frame& frame, Renderer&, Overlay& overlay, const std::string& title) {
    const uint32_t level = std::min(settings_.level.value_or(0), info_.levelCount - 1);
    preview_.draw(frame, level);
    const std::string facts =
        fmt::format("{}, level {} of 0 to {}, {} × {}", pixelFormatName(info_.format), level,
                    info_.levelCount - 1, levelExtent(info_.width, level), levelExtent(info_.height, level));
    if (settings_.text) Panel{{{"", title}, {"", facts, kDimColor}}}.addTo(overlay, glm::vec2(kPanelMargin));
    return glm::mat4(1);
}

} // namespace kiln
