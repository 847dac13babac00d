#include "tools/common/xml_patch.h"

namespace kiln {

XmlPatch::XmlPatch(Bytes original)
    : encoding_(detectEncoding(asText(original))),
      text_(encoding_.unitSize > 1 ? decodeWide(original, encoding_) : std::string(asText(original))) {
    // Plain ASCII may be declared as any encoding.
    isUnicode_ = encoding_.unitSize > 1 || (!isAscii(text_) && toUtf8(text_) == text_);
    for (size_t at = text_.find('<'); at != std::string::npos;
         at = text_.find('<', endOfXmlMarkup(text_, at))) {
        if (std::string_view("!?/").find(text_[at + 1]) == std::string_view::npos)
            elementStarts_.push_back(at);
    }
}

void XmlPatch::setAttribute(const XmlElement& element, std::string_view name, std::string_view value) {
    size_t close = elementStarts_.at(element.index);
    for (const XmlAttribute& attribute : element.attributes) {
        const size_t open = text_.find_first_of("\"'", close + 1);
        close = text_.find(text_.at(open), open + 1);
        if (equalsIgnoringCase(attribute.name, name))
            edits_[open + 1] = {close, escapeXml(value, !isUnicode_)};
    }
}

std::string XmlPatch::result() const {
    std::string patched;
    size_t copied = 0;
    for (const auto& [start, edit] : edits_) {
        patched.append(text_, copied, start - copied).append(edit.text);
        copied = edit.end;
    }
    patched.append(text_, copied);
    return encoding_.unitSize > 1 ? encodeWide(patched, encoding_) : patched;
}

std::string escapeXml(std::string_view text, bool asciiOnly) {
    constexpr std::string_view kSpecial = "&<>\"'";
    constexpr const char* kEntities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    std::string escaped;
    while (!text.empty()) {
        const char32_t code = takeCharacter(text);
        const size_t special = code < 128 ? kSpecial.find(char(code)) : std::string_view::npos;
        if (special != std::string_view::npos) {
            escaped += kEntities[special];
        } else if (code < ' ' || (asciiOnly && code > 127)) {
            escaped += fmt::format("&#{};", uint32_t(code));
        } else {
            appendUtf8(escaped, code);
        }
    }
    return escaped;
}

} // namespace kiln
