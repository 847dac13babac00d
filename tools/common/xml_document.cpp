#include "tools/common/xml_document.h"

#include <tinyxml2.h>

#include <algorithm>
#include <memory_resource>

#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr size_t kMaxXmlBytes = 256 << 20;
constexpr std::string_view kEndMarker = "kiln-end-of-file";

size_t lineAt(std::string_view text, size_t offset) {
    return 1 + size_t(std::ranges::count(text.substr(0, offset), '\n'));
}

const char* describeXmlError(tinyxml2::XMLError error) {
    switch (error) {
        case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
            return "this element's closing tag is missing or has another name; close it with /> or a "
                   "matching tag";
        case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
            return R"(an attribute is broken or repeated; write each once, as name="value" with straight quotes)";
        case tinyxml2::XML_ERROR_PARSING_COMMENT: return "this comment never ends; end it with -->";
        case tinyxml2::XML_ERROR_PARSING_DECLARATION:
            return "the <?xml ...?> line is broken or is not first; move it to the top or remove it";
        case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "elements are nested about 100 deep; flatten them";
        default: return "the XML is broken or cut short from here; check that every tag and quote is closed";
    }
}

/// tinyxml2 refuses an instruction to an editor, such as <?xml-model ...?>, anywhere but at the very top.
void blankInstructions(std::string& text) {
    const size_t last = std::string_view(text).rfind('?');
    for (size_t at = text.find('<'); last != std::string::npos && at < last;) {
        const size_t end = endOfXmlMarkup(text, at);
        if (end == std::string::npos) return;
        if (text[at + 1] == '?' && text.compare(at, 6, "<?xml ") != 0)
            std::ranges::replace_if(
                std::span(text).subspan(at, end - at), [](char letter) { return letter != '\n'; }, ' ');
        at = text.find('<', end);
    }
}

/// tinyxml2 takes "< a>" for a tag, and "</a b='1'/>" for an empty element. No other reader of XML does.
void refuseOddTags(std::string_view text, const std::string& file) {
    constexpr std::string_view kBlanks = " \t\r\n\v\f";
    size_t markup = text.find('<');
    for (size_t at = markup; at < text.size() - 1; at = text.find('<', at + 1)) {
        if (text[at + 1] == '/') {
            size_t end = at + 2;
            while (end < text.size() && text[end] > ' ' && text[end] != '/' && text[end] != '>') ++end;
            if (end = text.find_first_not_of(kBlanks, end); end == std::string_view::npos || text[end] == '>')
                continue;
        } else if (kBlanks.find(text[at + 1]) == std::string_view::npos) {
            continue;
        }
        // It may lie in a comment or a value, which is slower to find out.
        while (markup < at) markup = text.find('<', endOfXmlMarkup(text, markup));
        if (markup == at)
            throw InputError({file, lineAt(text, at)},
                             "a tag is broken; write it as <name ...>, <name .../> or </name>");
    }
}

/// UTF-8 with plain line feeds where a file has old Mac ones, which tinyxml2 would not count as lines.
std::string decodeXml(Bytes content, const std::string& file) {
    if (content.size() > kMaxXmlBytes) throw InputError({file}, "it is over 256 MB; split it");
    std::string text = decodeTextFile(content);
    if (text.ends_with('\x1a')) text.pop_back();
    for (size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n') text[at] = '\n';
    }
    if (const size_t zero = text.find('\0'); zero != std::string::npos) {
        throw InputError({file, lineAt(text, zero)},
                         "this is not text: it has a zero byte; save it as UTF-8 XML");
    }
    if (const size_t conflict = text.find("\n<<<<<<< "); conflict != std::string::npos) {
        throw InputError({file, lineAt(text, conflict + 1)}, "a merge conflict starts here; resolve it");
    }
    blankInstructions(text);
    if (!text.empty()) refuseOddTags(text, file);
    return text;
}

const tinyxml2::XMLElement& parseRoot(tinyxml2::XMLDocument& document, Bytes content,
                                      const std::string& file) {
    // tinyxml2 stops without complaint at a stray closing tag. A marker shows whether it reached the end.
    const std::string text = decodeXml(content, file) + fmt::format("<{}/>", kEndMarker);
    if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) {
        throw InputError({file, size_t(document.ErrorLineNum())}, "{}", describeXmlError(document.ErrorID()));
    }
    const tinyxml2::XMLElement* root = nullptr;
    for (const auto* node = document.FirstChild(); node != nullptr; node = node->NextSibling()) {
        const Place place{file, size_t(node->GetLineNum())};
        if (node->ToText() != nullptr)
            throw InputError(place, "there is text outside the root element; remove it");
        if (node->ToElement() == nullptr) continue;
        if (node->Value() == kEndMarker) {
            if (root == nullptr)
                throw InputError({file, 1}, "it has no XML element; write one or delete the file");
            return *root;
        }
        if (root != nullptr)
            throw InputError(place, "this is a second root element; move it inside the first");
        root = node->ToElement();
    }
    throw InputError({file, root != nullptr ? size_t(root->GetLineNum()) : 1},
                     "a closing tag outside this root element matches nothing; remove it");
}

} // namespace

struct XmlDocument::Storage {
    template <class T>
    std::span<T> allocate(size_t count) {
        return {count > 0 ? std::pmr::polymorphic_allocator<T>(&arena).allocate(count) : nullptr, count};
    }

    std::string_view keep(std::string_view text) {
        const std::span<char> kept = allocate<char>(text.size());
        return {kept.data(), text.copy(kept.data(), text.size())};
    }

    /// Equal names mostly share their letters, which then stay in the processor's cache.
    std::string_view keepName(std::string_view name) {
        std::string_view& known = recentNames[hashName(name) % recentNames.size()];
        return known == name ? known : known = keep(name);
    }

    /// A character reference can make bytes that are not UTF-8.
    std::string_view validText(std::string_view text) {
        return isAscii(text) ? keep(text) : keep(toUtf8(text));
    }

    XmlElement view(const tinyxml2::XMLElement& source) {
        XmlElement element{keepName(source.Name()), uint32_t(source.GetLineNum()), elementCount++};
        size_t count = 0;
        for (const auto* at = source.FirstAttribute(); at != nullptr; at = at->Next()) ++count;
        const std::span<XmlAttribute> attributes = allocate<XmlAttribute>(std::exchange(count, 0));
        for (const auto* at = source.FirstAttribute(); at != nullptr; at = at->Next()) {
            attributes[count++] = {keepName(at->Name()), validText(at->Value()), uint32_t(at->GetLineNum())};
        }
        count = 0;
        for (const auto* at = source.FirstChild(); at != nullptr; at = at->NextSibling()) {
            if (at->ToElement() != nullptr) ++count;
            if (at->ToText() != nullptr && element.text.empty()) element.text = validText(trim(at->Value()));
        }
        const std::span<XmlElement> children = allocate<XmlElement>(std::exchange(count, 0));
        for (const auto* at = source.FirstChildElement(); at != nullptr; at = at->NextSiblingElement()) {
            children[count++] = view(*at);
        }
        element.attributes = attributes;
        element.children = children;
        return element;
    }

    std::string file;
    std::pmr::monotonic_buffer_resource arena;
    std::array<std::string_view, 251> recentNames;
    uint32_t elementCount = 0;
    XmlElement root;
};

XmlDocument::XmlDocument(Bytes content, const std::string& file)
    : storage_(std::make_shared<Storage>()), root_(&storage_->root) {
    storage_->file = file;
    // Its nodes take several times the room of the views, so they are not kept.
    tinyxml2::XMLDocument parsed;
    storage_->root = storage_->view(parseRoot(parsed, content, file));
}

const XmlElement& XmlDocument::root(std::string_view expected) const {
    if (equalsIgnoringCase(root_->name, expected)) return *root_;
    throw InputError({file(), root_->line},
                     "its root is <{}> where <{}> is needed; check that this is the right file", root_->name,
                     expected);
}

const std::string& XmlDocument::file() const {
    return storage_->file;
}

size_t endOfXmlMarkup(std::string_view text, size_t at) {
    constexpr std::pair<std::string_view, std::string_view> kBrackets[] = {
        {"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"<!", ">"}};
    for (const auto& [open, close] : kBrackets) {
        if (!text.substr(at).starts_with(open)) continue;
        at = text.find(close, at + open.size());
        return at == std::string_view::npos ? at : at + close.size();
    }
    for (char quote = 0; at < text.size(); ++at) {
        if (quote == 0 && text[at] == '>') return at + 1;
        if (quote == 0 ? text[at] == '"' || text[at] == '\'' : text[at] == quote)
            quote = quote == 0 ? text[at] : '\0';
    }
    return std::string_view::npos;
}

std::string peekXmlRoot(Bytes content) {
    const std::string text = decodeTextFile(content.first(std::min<size_t>(content.size(), 1 << 16)));
    for (size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1)) {
        if (text[at + 1] != '!' && text[at + 1] != '?') {
            return lowercase(text.substr(at + 1, text.find_first_of(" \t\r\n\v\f/>", at) - at - 1));
        }
        if (text.compare(at, 4, "<!--") == 0) at = std::min(text.find("-->", at), text.size());
    }
    return {};
}

} // namespace kiln
