#include "tools/attribconv/generated_code.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

/// Line breaks, and the marks that turn text round, which compilers refuse in comments.
bool isInvisible(char32_t code) {
    return code <= ' ' || (code >= 0x7f && code <= 0xa0) || (code >= 0x200b && code <= 0x200f) ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) || code == 0xfeff;
}

} // namespace

std::string commentFor(const Described& item, const SourceField* field) {
    std::string facts = field != nullptr ? describeRange(*field) : "";
    if (field != nullptr && !field->unit.empty()) facts += (facts.empty() ? "" : " ") + field->unit;
    const std::string whole = fmt::format("{}{}{}{}", item.label, facts.empty() ? "" : " (" + facts + ")",
                                          item.help.empty() ? "" : ": ", item.help);
    std::string comment;
    for (std::string_view rest = whole; !rest.empty();) {
        const char32_t code = takeCharacter(rest);
        if (!isInvisible(code)) appendUtf8(comment, code);
        if (isInvisible(code) && !comment.ends_with(' ')) comment += ' ';
    }
    comment = trim(comment);
    // Either would join the next line to this one.
    if (comment.ends_with('\\') || comment.ends_with("?\?/")) comment += '.';
    return comment;
}

} // namespace kiln
