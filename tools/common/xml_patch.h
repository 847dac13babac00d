#pragma once

#include <map>

#include "tools/common/text.h"
#include "tools/common/xml_document.h"

namespace kiln {

/// Changes an XML file in place in its text, so that every other byte stays as it was: encoding, line ends,
/// quotes, comments and content that Kiln does not know.
class XmlPatch {
public:
    /// `original` has been parsed as an XmlDocument, whose elements the other calls take.
    explicit XmlPatch(Bytes original);

    /// Replaces the value of an attribute that the element has.
    void setAttribute(const XmlElement& element, std::string_view name, std::string_view value);

    bool empty() const { return edits_.empty(); }
    std::string result() const;

private:
    struct Edit {
        size_t end;
        std::string text;
    };

    WideEncoding encoding_;
    std::string text_; ///< The file's own bytes, or UTF-8 if it is wide.
    bool isUnicode_ = true;
    std::vector<size_t> elementStarts_;
    std::map<size_t, Edit> edits_;
};

/// For use between either kind of quotes, or between tags. `asciiOnly` writes other letters by number.
std::string escapeXml(std::string_view text, bool asciiOnly = false);

} // namespace kiln
