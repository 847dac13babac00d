#pragma once

#include "runtime/ui/screens.h"

namespace kiln {

/// Where screens get what they show.
class ValueSource {
public:
    virtual ~ValueSource() = default;

    /// A prompt lasts until the next call, and other text until something changes.
    virtual UiValue find(std::string_view name, ScreenOwner owner) const = 0;
    virtual uint32_t language() const = 0;
    /// Screens count the seats at this machine from 1, whichever they are in a network game.
    virtual int32_t seatInGame(int32_t seat) const { return seat; }
};

/// The values as one widget sees them: those of its row come first, then those of the rows around that.
struct ValueScope {
    /// A name's whole form, such as `scores.2.name` for `name`.
    ValueName resolve(std::string_view name) const;
    UiValue find(std::string_view name) const;
    bool holds(Range conditions) const;
    /// Appends the text with its braces filled in. A value goes in as it is, unless its form is `text`.
    void expand(std::string_view text, std::string& out) const;

    const UiView& ui;
    const ValueSource& source;
    ScreenOwner owner;
    const ValueScope* outer = nullptr; ///< Set in a row.
    ValueName rowName;
    uint32_t row = 0;
    UiValue own; ///< What `value` means, if it exists.
};

/// Without what would act on the text around it.
void appendPlainText(std::string_view text, std::string& out);

} // namespace kiln
