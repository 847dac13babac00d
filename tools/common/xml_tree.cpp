#include "tools/common/xml_tree.h"

#include <fmt/format.h>

#include <charconv>

#include "tools/common/text.h"
#include "tools/common/xml_document.h"

namespace kiln {
namespace {

/// The blanks are those of tinyxml2, which has two more than XML.
constexpr std::string_view kNameEnds = " \t\r\n\v\f=/>";
constexpr std::string_view kSpecialLetters = "&<>\"'";
constexpr std::array<std::string_view, 5> kEntities = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};

std::string escape(std::string_view text, char quote, bool asciiOnly) {
    std::string escaped;
    while (!text.empty()) {
        const char32_t code = takeCharacter(text);
        if (code == '&' || code == '<' || code == char32_t(quote)) {
            escaped += kEntities[kSpecialLetters.find(char(code))];
        } else if (code == '\t' || code == '\n' || code == '\r' || (asciiOnly && code > 127)) {
            escaped += fmt::format("&#{};", uint32_t(code));
        } else {
            // XML has no way to write the other control characters.
            appendUtf8(escaped, code < ' ' ? U'\ufffd' : code);
        }
    }
    return escaped;
}

XmlNode::Text parseTag(std::string_view tag) {
    XmlNode::Text text;
    text.name = tag.substr(1, tag.find_first_of(kNameEnds) - 1);
    tag.remove_prefix(1 + text.name.size());
    for (size_t open = tag.find_first_of("\"'"); open != std::string_view::npos;
         open = tag.find_first_of("\"'")) {
        const size_t close = tag.find(tag[open], open + 1);
        text.attributes.push_back(
            {std::string(tag.substr(0, open + 1)), std::string(tag.substr(open + 1, close - open - 1))});
        tag.remove_prefix(close + 1);
    }
    text.tagEnd = tag;
    return text;
}

/// Calls `write(text)` for each piece, and `starts(node)` just before a node's tag.
template <class Write, class Starts>
void visitText(const XmlNode& parent, Write& write, Starts& starts) {
    for (const XmlNode::Ptr& node : parent.children) {
        write(node->text.before);
        starts(node);
        write("<");
        write(node->text.name);
        for (const XmlNode::Attribute& attribute : node->text.attributes) {
            write(attribute.before);
            write(attribute.raw);
            write(std::string_view(&attribute.before.back(), 1));
        }
        write(node->text.tagEnd);
        visitText(*node, write, starts);
        write(node->text.closingTag);
    }
    write(parent.text.inside);
}

/// The blanks between the last line break and the tag. Nothing if something else is on that line.
std::optional<std::string> indentOf(const XmlNode& node) {
    const std::string& before = node.text.before;
    const size_t last = before.find_last_not_of(" \t");
    if (last == std::string::npos || (before[last] != '\n' && before[last] != '\r')) return std::nullopt;
    return before.substr(last + 1);
}

} // namespace

std::string_view XmlNode::Attribute::name() const {
    const std::string_view rest = std::string_view(before).substr(before.find_first_not_of(kNameEnds));
    return rest.substr(0, rest.find_first_of(kNameEnds));
}

std::string XmlNode::Attribute::value() const {
    std::string plain;
    for (std::string_view rest = raw; !rest.empty();) {
        const auto* entity =
            rest[0] != '&'
                ? kEntities.end()
                : std::ranges::find_if(kEntities, [&](auto known) { return rest.starts_with(known); });
        const size_t end = rest.starts_with("&#") ? rest.find(';') : std::string_view::npos;
        if (entity != kEntities.end()) {
            plain += kSpecialLetters[size_t(entity - kEntities.begin())];
            rest.remove_prefix(entity->size());
        } else if (end != std::string_view::npos) {
            uint32_t code = 0xfffd;
            std::from_chars(&rest[rest[2] == 'x' ? 3 : 2], &rest[end], code, rest[2] == 'x' ? 16 : 10);
            appendUtf8(plain, code);
            rest.remove_prefix(end + 1);
        } else {
            appendUtf8(plain, takeCharacter(rest));
        }
    }
    return plain;
}

bool XmlNode::is(std::string_view name) const {
    return equalsIgnoringCase(text.name, name);
}

std::optional<std::string> XmlNode::find(std::string_view attribute) const {
    for (const Attribute& own : text.attributes) {
        if (equalsIgnoringCase(own.name(), attribute)) return own.value();
    }
    return std::nullopt;
}

size_t XmlNode::index() const {
    return size_t(std::ranges::find(parent->children, this, &Ptr::get) - parent->children.begin());
}

XmlNode::Ptr XmlNode::clone() const {
    Ptr copy = std::make_shared<XmlNode>(XmlNode{text});
    for (const Ptr& child : children) copy->children.emplace_back(child->clone())->parent = copy.get();
    return copy;
}

XmlTree::XmlTree(Bytes content) : encoding_(detectEncoding(asText(content))) {
    const std::string whole =
        encoding_.unitSize > 1 ? decodeWide(content, encoding_) : std::string(asText(content));
    const std::string_view text = whole;
    const bool declaresAnother =
        text.find("encoding") < text.find("?>") &&
        lowercase(text.substr(0, text.find("?>"))).find("utf-8") == std::string::npos;
    isUnicode_ =
        encoding_.unitSize > 1 || (toUtf8(text) == text && !(text.starts_with("<?xml") && declaresAnother));
    if (text.find("\r\n") != std::string_view::npos) lineEnd_ = "\r\n";
    XmlNode* open = top_.get();
    size_t taken = 0;
    for (size_t at = text.find('<'), end = 0; at != std::string_view::npos; at = text.find('<', end)) {
        end = endOfXmlMarkup(text, at);
        if (text[at + 1] == '!' || text[at + 1] == '?') continue;
        const std::string_view between = text.substr(taken, at - taken);
        const std::string_view tag = text.substr(at, end - at);
        taken = end;
        if (trim(tag.substr(1)).starts_with('/')) {
            open->text.inside = between;
            open->text.closingTag = tag;
            open = open->parent;
            continue;
        }
        XmlNode* node =
            open->children.emplace_back(std::make_shared<XmlNode>(XmlNode{parseTag(tag), open})).get();
        node->text.before = between;
        if (!tag.ends_with("/>")) open = node;
    }
    top_->text.inside = text.substr(taken);
}

bool XmlTree::holds(const XmlNode& node) const {
    return node.parent == nullptr ? &node == top_.get() : holds(*node.parent);
}

std::string XmlTree::bytes() const {
    std::string text;
    auto write = [&](std::string_view piece) { text += piece; };
    auto ignore = [](const XmlNode::Ptr&) {};
    visitText(*top_, write, ignore);
    return encoding_.unitSize > 1 ? encodeWide(text, encoding_) : text;
}

std::vector<std::pair<XmlNode::Ptr, size_t>> XmlTree::elements() const {
    std::vector<std::pair<XmlNode::Ptr, size_t>> all;
    size_t line = 1;
    auto count = [&](std::string_view piece) {
        for (size_t at = 0; at < piece.size(); ++at)
            line += size_t(piece[at] == '\n' || (piece[at] == '\r' && !piece.substr(at).starts_with("\r\n")));
    };
    auto add = [&](const XmlNode::Ptr& node) { all.emplace_back(node, line); };
    visitText(*top_, count, add);
    return all;
}

bool XmlTree::setAttribute(XmlNode::Text& text, std::string_view name,
                           std::optional<std::string_view> value) const {
    const auto found = std::ranges::find_if(
        text.attributes, [&](const auto& own) { return equalsIgnoringCase(own.name(), name); });
    if (found == text.attributes.end() ? !value : value && found->value() == *value) return false;
    if (!value) {
        text.attributes.erase(found);
        return true;
    }
    XmlNode::Attribute& attribute =
        found != text.attributes.end()
            ? *found
            : text.attributes.emplace_back(XmlNode::Attribute{fmt::format(" {}=\"", name)});
    attribute.raw = escape(*value, attribute.before.back(), !isUnicode_);
    return true;
}

std::string XmlTree::lineStartIn(const XmlNode& parent) const {
    for (const XmlNode::Ptr& sibling : parent.children) {
        if (const std::optional<std::string> indent = indentOf(*sibling)) return lineEnd_ + *indent;
    }
    const std::optional<std::string> step =
        root()->children.empty() ? std::nullopt : indentOf(*root()->children[0]);
    return lineEnd_ + indentOf(parent).value_or("") + step.value_or("  ");
}

void XmlTree::layOutChild(const XmlNode& parent, XmlNode::Text& parentText, XmlNode& child) const {
    if (child.text.before.empty()) child.text.before = lineStartIn(parent);
    if (parentText.closingTag.empty()) {
        parentText.tagEnd = ">";
        parentText.closingTag = fmt::format("</{}>", parentText.name);
    }
    if (parentText.inside.empty() && parent.children.empty())
        parentText.inside = lineEnd_ + indentOf(parent).value_or("");
}

} // namespace kiln
