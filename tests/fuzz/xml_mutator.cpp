#include "tests/fuzz/xml_mutator.h"

#include <fmt/format.h>

#include "tests/fuzz/sample_project.h"

namespace kiln::fuzz {
namespace {

constexpr std::string_view kAwkward[] = {
    "0",    "-0",   "1",     "-1",   "2",     "0.5", "3",          "17",         "64",   "90",
    "180",  "255",  "256",   "1000", "65535", "1e6", "2147483647", "4294967296", "-1e6", "1e9",
    "1e20", "3e38", "1e-3",  "1e-9", "1e-39", "nan", "inf",        "0 0 0",      "1 1",  "1e30 1 -1e30",
    "",     "true", "false", "{",    "{@",    "}",   "(",          ")",          "not",  "/",
    ";",    ":",    "100%",  "#fff"};

struct Piece {
    size_t at = 0;
    size_t size = 0;
};

/// What stands between each `before` and the next quote.
std::vector<Piece> quotedAfter(std::string_view text, std::string_view before) {
    std::vector<Piece> pieces;
    for (size_t at = text.find(before); at != std::string_view::npos; at = text.find(before, at)) {
        at += before.size();
        const size_t end = text.find('"', at);
        if (end != std::string_view::npos) pieces.push_back({at, end - at});
    }
    return pieces;
}

void addWords(std::vector<std::string>& words, const std::string& text, std::string_view before) {
    for (const Piece piece : quotedAfter(text, before)) words.push_back(text.substr(piece.at, piece.size));
}

/// Each from its opening tag to its closing one.
std::vector<Piece> elementsOf(std::string_view xml) {
    std::vector<Piece> elements;
    std::vector<size_t> open;
    for (size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at + 1)) {
        const size_t end = xml.find('>', at);
        if (end == std::string_view::npos) break;
        if (xml[at + 1] == '!' || xml[at + 1] == '?') continue;
        if (xml[at + 1] != '/') open.push_back(at);
        if (open.empty() || (xml[at + 1] != '/' && xml[end - 1] != '/')) continue;
        elements.push_back({open.back(), end + 1 - open.back()});
        open.pop_back();
    }
    return elements;
}

template <class Items>
auto anyOf(const Items& items, Random& random) {
    return items[random.below(uint32_t(std::size(items)))];
}

} // namespace

XmlMutator::XmlMutator(std::string_view schema) : keywords_{"none"} {
    const std::filesystem::path root = KILN_SOURCE_DIR;
    std::string text = readFile(root / "schemas" / fmt::format("{}.xsd", schema));
    if (schema == "level") {
        text += readFile(root / "schemas/prefabs.xsd");
        const std::string classes = readFile(root / "tools/attribconv/builtin_classes.xml") +
                                    readFile(root / "tools/attribconv/builtin_ai_classes.xml");
        addWords(fields_, classes, "<field name=\"");
        addWords(keywords_, classes, "<class name=\"");
        addWords(keywords_, classes, "<value name=\"");
    }
    addWords(elements_, text, "element name=\"");
    addWords(attributes_, text, "attribute name=\"");
    addWords(keywords_, text, "enumeration value=\"");
}

std::string XmlMutator::anyValue(std::string_view xml, Random& random) const {
    const std::vector<Piece> values = quotedAfter(xml, "=\"");
    const uint32_t source = random.below(4);
    if (source == 0) return anyOf(keywords_, random);
    if (source > 1 || values.empty()) return std::string(anyOf(kAwkward, random));
    const Piece other = anyOf(values, random);
    return std::string(xml.substr(other.at, other.size));
}

void XmlMutator::changeValue(std::string& xml, Random& random) const {
    const std::vector<Piece> values = quotedAfter(xml, "=\"");
    if (values.empty()) return;
    Piece piece = anyOf(values, random);
    if (random.below(2) == 0) {
        // One word of it.
        const size_t inside = piece.at + random.below(uint32_t(piece.size) + 1);
        piece.at = xml.find_last_of("\" ", inside - 1) + 1;
        piece.size = xml.find_first_of("\" ;", inside) - piece.at;
    }
    xml.replace(piece.at, piece.size, anyValue(xml, random));
}

void XmlMutator::changeElement(std::string& xml, Random& random) const {
    const std::vector<Piece> elements = elementsOf(xml);
    if (elements.empty()) return;
    const Piece element = anyOf(elements, random);
    const size_t afterName = xml.find_first_of(" />", element.at + 1);
    const std::string attribute =
        fmt::format(" {}=\"{}\"", anyOf(attributes_, random), anyValue(xml, random));
    std::string child = fmt::format("<{}{}/>", anyOf(elements_, random), attribute);
    switch (random.below(6)) {
        case 0: xml.erase(element.at, element.size); return;
        case 1: xml.insert(anyOf(elements, random).at, xml.substr(element.at, element.size)); return;
        case 2:
        case 3: xml.insert(afterName, attribute); return;
        default: break;
    }
    if (!fields_.empty() && random.below(4) != 0)
        child = fmt::format(R"(<set field="{}" value="{}"/>)", anyOf(fields_, random), anyValue(xml, random));
    const size_t tagEnd = xml.find('>', element.at);
    if (xml[tagEnd - 1] != '/') return void(xml.insert(tagEnd + 1, child));
    xml.replace(tagEnd - 1, 2,
                fmt::format(">{}</{}>", child, xml.substr(element.at + 1, afterName - element.at - 1)));
}

std::string XmlMutator::change(std::string xml, uint64_t seed) const {
    Random random{Random::mix(seed)};
    if (random.below(2) == 0)
        changeValue(xml, random);
    else
        changeElement(xml, random);
    return xml;
}

} // namespace kiln::fuzz
