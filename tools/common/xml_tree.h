#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tools/common/encoding.h"

// The one way that Kiln changes a source file. Every byte belongs to some node, so what is not edited stays
// as it was: encoding, line ends, quotes, comments, and content that Kiln does not know.
namespace kiln {

struct XmlNode {
    using Ptr = std::shared_ptr<XmlNode>;

    struct Attribute {
        std::string before; ///< Blanks, the name, the equals sign and the opening quote.
        std::string raw;    ///< Still escaped.

        std::string_view name() const;
        std::string value() const;
    };

    /// All of a node but its children, as it is written.
    struct Text {
        std::string before; ///< Blanks, comments and text since the last tag.
        std::string name;
        std::vector<Attribute> attributes;
        std::string tagEnd = "/>";
        std::string inside;     ///< What follows its last child.
        std::string closingTag; ///< Empty if it closes itself.
    };

    /// Names are compared in any letter case.
    bool is(std::string_view name) const;
    std::optional<std::string> find(std::string_view attribute) const;
    std::string get(std::string_view attribute) const { return find(attribute).value_or(""); }
    size_t index() const;
    Ptr clone() const;

    Text text;
    XmlNode* parent = nullptr;
    std::vector<Ptr> children;
};

class XmlTree {
public:
    /// `content` has been parsed as an XmlDocument.
    explicit XmlTree(Bytes content);

    const XmlNode::Ptr& root() const { return top_->children[0]; }
    bool holds(const XmlNode& node) const;
    std::string bytes() const;
    /// In the order in which they start, each with its line.
    std::vector<std::pair<XmlNode::Ptr, size_t>> elements() const;

    /// With no value, removes it. Returns whether anything changed.
    bool setAttribute(XmlNode::Text& text, std::string_view name,
                      std::optional<std::string_view> value) const;
    /// Readies `parent` for a child, and indents `child` and what is in it as its siblings are.
    void layOutChild(const XmlNode& parent, XmlNode::Text& parentText, XmlNode& child) const;

private:
    std::string lineStartIn(const XmlNode& parent) const;

    WideEncoding encoding_;
    bool isUnicode_ = true;
    std::string lineEnd_ = "\n";
    XmlNode::Ptr top_ = std::make_shared<XmlNode>(); ///< Holds the root, and what follows it.
};

} // namespace kiln
