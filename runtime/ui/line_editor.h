#pragma once

#include "formats/ui.h"
#include "runtime/text/utf8.h"
#include "runtime/ui/menu_input.h"

namespace kiln {

/// One line of text being typed.
class LineEditor {
public:
    std::string_view text() const { return text_; }
    /// In bytes.
    size_t caret() const { return caret_; }
    /// The caret goes to its end.
    void setText(std::string_view text);

    // These return whether the text has changed.

    bool type(char32_t character, size_t mostCharacters = kLongestTypedText);
    bool press(MenuKey key);
    /// For a pad, as on an arcade machine: up and down turn the last letter, right adds one and left drops
    /// one.
    bool spell(MenuKey key, size_t mostCharacters);

private:
    size_t beside(int way) const;
    bool replace(size_t from, size_t to, std::string_view letters);

    ShortText<kLongestTypedText> text_;
    size_t caret_ = 0;
};

} // namespace kiln
