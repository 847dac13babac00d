#include "tools/common/xml_reader.h"

#include <tinyxml2.h>

#include <algorithm>
#include <sstream>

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
        case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "elements are nested over 100 deep; flatten them";
        default: return "the XML is broken or cut short from here; check that every tag and quote is closed";
    }
}

XmlElement copyElement(const tinyxml2::XMLElement& source) {
    XmlElement element{source.Name(), size_t(source.GetLineNum())};
    for (const auto* attribute = source.FirstAttribute(); attribute != nullptr;
         attribute = attribute->Next()) {
        element.attributes.push_back(
            {attribute->Name(), toUtf8(attribute->Value()), size_t(attribute->GetLineNum())});
    }
    for (const auto* child = source.FirstChild(); child != nullptr; child = child->NextSibling()) {
        if (child->ToElement() != nullptr) element.children.push_back(copyElement(*child->ToElement()));
        if (child->ToText() != nullptr) element.text += child->Value();
    }
    element.text = toUtf8(trim(element.text));
    return element;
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
    return text;
}

bool isAmong(std::span<const std::string> names, std::string_view name) {
    return std::ranges::any_of(names,
                               [&](const std::string& known) { return equalsIgnoringCase(known, name); });
}

} // namespace

XmlElement parseXml(Bytes content, const std::string& file) {
    // tinyxml2 stops without complaint at a stray closing tag. A marker shows whether it reached the end.
    const std::string text = fmt::format("{}<{}/>", decodeXml(content, file), kEndMarker);
    tinyxml2::XMLDocument document;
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
            return copyElement(*root);
        }
        if (root != nullptr)
            throw InputError(place, "this is a second root element; move it inside the first");
        root = node->ToElement();
    }
    throw InputError({file, root != nullptr ? size_t(root->GetLineNum()) : 1},
                     "a closing tag outside this root element matches nothing; remove it");
}

const XmlAttribute* XmlFields::find(std::string_view name) {
    if (!isAmong(knownAttributes_, name)) knownAttributes_.emplace_back(name);
    const XmlAttribute* found = nullptr;
    for (const XmlAttribute& attribute : element_.attributes) {
        if (!equalsIgnoringCase(attribute.name, name)) continue;
        if (found != nullptr) reject(attribute, "repeats an attribute; keep one");
        found = &attribute;
    }
    return found;
}

std::nullopt_t XmlFields::reject(const XmlAttribute& attribute, std::string_view problem) {
    diagnostics_.add(Severity::Error, {file_, attribute.line}, R"({}="{:.80}" {})", attribute.name,
                     attribute.value, problem);
    return std::nullopt;
}

void XmlFields::require(std::string_view name) {
    if (find(name) != nullptr) return;
    diagnostics_.add(Severity::Error, place(), R"(<{0}> has no {1}; add {1}="...")", element_.name, name);
}

std::optional<std::string> XmlFields::text(std::string_view name) {
    const XmlAttribute* attribute = find(name);
    if (attribute == nullptr) return std::nullopt;
    if (trim(attribute->value).empty()) return reject(*attribute, "is empty; give it a value");
    return std::string(trim(attribute->value));
}

std::string XmlFields::requiredText(std::string_view name) {
    require(name);
    return text(name).value_or("");
}

std::optional<std::vector<double>> XmlFields::numbers(std::string_view name, double least, double most) {
    const std::optional<std::string> value = text(name);
    if (!value) return std::nullopt;
    const XmlAttribute& attribute = *find(name);
    if (value->find(',') != std::string::npos) {
        return reject(attribute,
                      "has a comma; write decimals with a point, and put only spaces between numbers");
    }
    if (std::ranges::any_of(*value, [](char letter) { return uint8_t(letter) > 127; })) {
        return reject(attribute,
                      "has a character that only looks like a space, minus or digit; type it again");
    }
    std::vector<double> values;
    std::istringstream words(*value);
    for (std::string word; words >> word;) {
        const std::optional<double> parsed = parseNumber(word);
        if (!parsed) return reject(attribute, "is not a number; write digits alone, such as 12 or 0.5");
        if (*parsed < least || *parsed > most) {
            return reject(attribute, fmt::format("is out of range; use {} to {}", least, most));
        }
        values.push_back(*parsed);
    }
    return values;
}

std::optional<double> XmlFields::number(std::string_view name, double least, double most) {
    const auto values = numbers(name, least, most);
    if (!values) return std::nullopt;
    if (values->size() != 1)
        return reject(*find(name), "is not one number; remove the spaces or the extra ones");
    return values->front();
}

std::optional<int64_t> XmlFields::integer(std::string_view name, int64_t least, int64_t most) {
    const std::optional<double> value = number(name, double(least), double(most));
    if (!value) return std::nullopt;
    if (*value != std::floor(*value)) return reject(*find(name), "is not a whole number; round it");
    return int64_t(*value);
}

std::optional<glm::dvec3> XmlFields::vector(std::string_view name) {
    constexpr double kLargest = 1e9;
    const auto values = numbers(name, -kLargest, kLargest);
    if (!values) return std::nullopt;
    if (values->size() != 3) return reject(*find(name), R"(is not three numbers; write them as "0 1.5 0")");
    return glm::dvec3((*values)[0], (*values)[1], (*values)[2]);
}

std::optional<size_t> XmlFields::choice(std::string_view name, const std::vector<std::string>& choices) {
    const std::optional<std::string> value = text(name);
    if (!value) return std::nullopt;
    for (size_t index = 0; index < choices.size(); ++index) {
        if (equalsIgnoringCase(choices[index], *value)) return index;
    }
    return reject(*find(name), "is not a known value; " + suggest(*value, choices));
}

std::optional<bool> XmlFields::flag(std::string_view name) {
    const std::optional<size_t> index = choice(name, {"true", "false", "yes", "no", "on", "off", "1", "0"});
    return index ? std::optional(*index % 2 == 0) : std::nullopt;
}

std::vector<XmlFields> XmlFields::children(std::string_view name) {
    knownChildren_.emplace_back(name);
    std::vector<XmlFields> found;
    for (const XmlElement& child : element_.children) {
        if (equalsIgnoringCase(child.name, name)) found.emplace_back(child, file_, diagnostics_);
    }
    return found;
}

void XmlFields::rejectTheRest() {
    for (const XmlAttribute& attribute : element_.attributes) {
        if (isAmong(knownAttributes_, attribute.name) || attribute.name.starts_with("xmlns")) continue;
        diagnostics_.add(Severity::Error, {file_, attribute.line}, "<{}> has no attribute '{}'; {}",
                         element_.name, attribute.name, suggest(attribute.name, knownAttributes_));
    }
    for (const XmlElement& child : element_.children) {
        if (isAmong(knownChildren_, child.name)) continue;
        diagnostics_.add(Severity::Error, {file_, child.line}, "<{}> cannot hold <{}>; {}", element_.name,
                         child.name, suggest(child.name, knownChildren_));
    }
    if (!element_.text.empty()) {
        diagnostics_.add(Severity::Error, place(),
                         "<{}> holds the loose text '{:.40}'; put it in <!-- --> or remove it", element_.name,
                         element_.text);
    }
}

} // namespace kiln
