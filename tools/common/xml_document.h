#pragma once

#include <memory>
#include <span>

#include "formats/layout.h"
#include "tools/common/diagnostics.h"

namespace kiln {

struct XmlAttribute {
    std::string_view name;
    std::string_view value;
    uint32_t line = 0;
};

struct XmlElement {
    std::string_view name;
    uint32_t line = 0;
    uint32_t index = 0; ///< How many elements start before it in the file.
    std::span<const XmlAttribute> attributes;
    std::span<const XmlElement> children;
    std::string_view text; ///< The first of its own text, trimmed.
};

/// A parsed file. What it hands out lasts as long as it does, and survives moving it.
class XmlDocument {
public:
    /// Takes any common encoding. Throws InputError unless there is exactly one root, well formed.
    XmlDocument(Bytes content, const std::string& file);

    const XmlElement& root() const { return *root_; }
    /// Throws InputError if the root has another name.
    const XmlElement& root(std::string_view expected) const;
    const std::string& file() const;

private:
    struct Storage;

    std::shared_ptr<Storage> storage_;
    const XmlElement* root_ = nullptr;
};

/// Just past the tag, comment or other markup that starts at `at`. npos if it never ends.
size_t endOfXmlMarkup(std::string_view text, size_t at);

/// The name of the first element in a file's first 64 KB, in lower case, without parsing the rest.
std::string peekXmlRoot(Bytes content);

} // namespace kiln
