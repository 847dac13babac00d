#include "runtime/ui/line_editor.h"

namespace kiln {

void LineEditor::setText(std::string_view text) {
    text_ = text;
    caret_ = text_.view().size();
}

size_t LineEditor::beside(int way) const {
    if (caret_ == (way < 0 ? 0 : text().size())) return caret_;
    size_t at = caret_ + size_t(way);
    while (at > 0 && at < text().size() && (text()[at] & 0xc0) == 0x80) at += size_t(way);
    return at;
}

bool LineEditor::replace(size_t from, size_t to, std::string_view letters) {
    if (text().size() - (to - from) + letters.size() > kLongestTypedText) return false;
    ShortText<kLongestTypedText> changed(text().substr(0, from));
    text_ = (changed += letters) += text().substr(to);
    caret_ = from + letters.size();
    return from != to || !letters.empty();
}

bool LineEditor::type(char32_t character, size_t mostCharacters) {
    return isTypable(character) && countCodePoints(text()) < mostCharacters &&
           replace(caret_, caret_, EncodedCharacter(character).view());
}

bool LineEditor::press(MenuKey key) {
    switch (key) {
        case MenuKey::Erase: return replace(beside(-1), caret_, "");
        case MenuKey::Delete: return replace(caret_, beside(1), "");
        case MenuKey::Left: caret_ = beside(-1); break;
        case MenuKey::Right: caret_ = beside(1); break;
        case MenuKey::Home: caret_ = 0; break;
        case MenuKey::End: caret_ = text().size(); break;
        default: break;
    }
    return false;
}

bool LineEditor::spell(MenuKey key, size_t mostCharacters) {
    constexpr std::string_view kWheel = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .-_:";
    caret_ = text().size();
    if (key == MenuKey::Left) return press(MenuKey::Erase);
    const bool turns = key == MenuKey::Up || key == MenuKey::Down;
    if (key == MenuKey::Right || (turns && caret_ == 0)) return type('A', mostCharacters);
    if (!turns) return false;
    const size_t now = std::min(kWheel.find(text().back()), kWheel.size() - 1);
    return replace(beside(-1), caret_,
                   kWheel.substr((now + (key == MenuKey::Down ? 1 : kWheel.size() - 1)) % kWheel.size(), 1));
}

} // namespace kiln
