#include "runtime/player/hud.h"

namespace kiln {

void Hud::show(TextPlace place, std::string_view text, float seconds) {
    constexpr size_t kLongestText = 2000;
    Text& shown = texts_[size_t(place)];
    shown.letters = text.substr(0, kLongestText);
    shown.secondsLeft = seconds > 0 ? seconds : 1e30;
}

void Hud::clear() {
    for (Text& text : texts_) text.secondsLeft = 0;
}

void Hud::advance(double seconds) {
    for (Text& text : texts_) text.secondsLeft -= seconds;
}

void Hud::fillInControls(std::string_view text, const Controls& controls) {
    filled_.clear();
    while (!text.empty()) {
        const size_t close = text[0] == '{' ? text.find('}') : std::string_view::npos;
        const uint64_t name = close != std::string_view::npos ? hashName(text.substr(1, close - 1)) : 0;
        const InputAction* action = controls.input().findAction(name);
        if (action == nullptr) filled_ += text[0];
        text.remove_prefix(action == nullptr ? 1 : close + 1);
        if (action == nullptr) continue;
        if (action->kind != ActionKind::Vector) {
            filled_ += controls.prompt(0, name);
        } else if (const std::string_view up = controls.prompt(0, name, kUpward); up.ends_with("-Up")) {
            filled_ += up.substr(0, up.size() - 3);
        } else {
            filled_ += up;
            for (const ActionDirection way : {kNegative, kDownward, kPositive})
                (filled_ += ' ') += controls.prompt(0, name, way);
        }
    }
}

void Hud::addTo(Overlay& overlay, glm::vec2 picture, const Controls& controls) {
    struct Layout {
        glm::vec2 anchor;
        float size;
    };
    constexpr Layout kLayouts[] = {
        {{0, 0}, 1.5F}, {{0.5F, 0}, 1.5F}, {{1, 0}, 1.5F}, {{0.5F, 0.3F}, 2}, {{0.5F, 1}, 1.25F}};
    constexpr float kFadeSeconds = 0.4F;
    for (size_t place = 0; place < texts_.size(); ++place) {
        if (texts_[place].secondsLeft <= 0 || texts_[place].letters.empty()) continue;
        fillInControls(texts_[place].letters, controls);
        const auto [anchor, size] = kLayouts[place];
        const float scale = size * std::max(picture.y / 720, 0.67F);
        const float height = Overlay::kLineHeight * scale;
        const auto alpha = float(std::min(texts_[place].secondsLeft / kFadeSeconds, 1.0));
        const glm::vec2 margin(height * 0.8F, height * 0.6F);
        glm::vec2 pen = margin + (picture - 2.0F * margin) * anchor;
        pen.y -= anchor.y * height * float(std::ranges::count(filled_, '\n') + 1);
        for (std::string_view rest = filled_; !rest.empty(); pen.y += height) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            const float width = Overlay::textWidth(line) * scale;
            const glm::vec2 corner(pen.x - anchor.x * width, pen.y);
            if (!line.empty())
                overlay.box(corner - glm::vec2(height / 3, 0), {width + height / 1.5F, height},
                            {0, 0, 0, 0.7F * alpha});
            overlay.text(corner, line, {1, 1, 1, alpha}, scale);
        }
    }
}

} // namespace kiln
