#include "tools/common/xml_fields.h"

#include <algorithm>

#include "tools/common/text.h"
#include "tools/common/whole_numbers.h"

namespace kiln {
namespace {

/// `literal` is ASCII, so no other spelling of it has another length.
bool spells(std::string_view written, std::string_view literal) {
    return written.size() == literal.size() && equalsIgnoringCase(written, literal);
}

/// Text that is copied from a web page has these, and they look like any other space.
bool reportsNoBreakSpace(std::string_view text, const Place& place, Diagnostics& diagnostics) {
    if (text.find("\u00a0") == std::string_view::npos) return false;
    diagnostics.add(
        Severity::Error, place,
        "this element has a no-break space outside its quotes; type its spaces and indents again");
    return true;
}

} // namespace

void XmlFields::KnownNames::add(std::string_view name) {
    if (std::find(names.begin(), names.begin() + count, name) == names.begin() + count)
        names.at(count++) = name;
}

bool XmlFields::KnownNames::has(std::string_view name) const {
    return std::any_of(names.begin(), names.begin() + count,
                       [&](std::string_view known) { return spells(name, known); });
}

bool XmlFields::isNamed(const XmlElement& element, std::string_view name) {
    return spells(element.name, name);
}

const XmlAttribute* XmlFields::find(std::string_view name) {
    knownAttributes_.add(name);
    const XmlAttribute* found = nullptr;
    for (const XmlAttribute& attribute : element_.attributes) {
        if (!spells(attribute.name, name)) continue;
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

std::optional<std::string_view> XmlFields::view(std::string_view name) {
    const XmlAttribute* attribute = find(name);
    if (attribute == nullptr) return std::nullopt;
    const std::string_view value = trim(attribute->value);
    if (value.empty()) return reject(*attribute, "is empty; give it a value");
    return value;
}

std::string_view XmlFields::requiredView(std::string_view name) {
    const std::optional<std::string_view> value = view(name);
    if (!value) require(name);
    return value.value_or("");
}

std::optional<std::string> XmlFields::text(std::string_view name) {
    const std::optional<std::string_view> value = view(name);
    return value ? std::optional(std::string(*value)) : std::nullopt;
}

std::optional<size_t> XmlFields::readNumbers(std::string_view name, double least, double most,
                                             std::span<double> values) {
    std::optional<std::string_view> rest = view(name);
    if (!rest) return std::nullopt;
    size_t count = 0;
    for (; !rest->empty(); ++count) {
        const std::string_view word = takeWord(*rest);
        const std::optional<double> parsed = parseNumber(word);
        if (!parsed) return reject(*find(name), whyNotANumber(word));
        if (*parsed < least || *parsed > most) {
            return reject(*find(name), fmt::format("is out of range; use {} to {}", least, most));
        }
        if (count < values.size()) values[count] = *parsed;
    }
    return count;
}

std::optional<std::vector<double>> XmlFields::numbers(std::string_view name, double least, double most) {
    const std::optional<size_t> count = readNumbers(name, least, most, {});
    if (!count) return std::nullopt;
    std::vector<double> values(*count);
    readNumbers(name, least, most, values);
    return values;
}

std::optional<double> XmlFields::number(std::string_view name, double least, double most) {
    double value = 0;
    const std::optional<size_t> count = readNumbers(name, least, most, {&value, 1});
    if (!count) return std::nullopt;
    if (*count != 1) return reject(*find(name), "is not one number; remove the spaces or the extra ones");
    return value;
}

std::optional<int64_t> XmlFields::integer(std::string_view name, int64_t least, int64_t most) {
    if (const Status plain = refuseGroupedDigits(view(name).value_or("")); !plain)
        return reject(*find(name), plain.error().message);
    const std::optional<double> value = number(name, double(least), double(most));
    if (!value) return std::nullopt;
    if (*value != std::floor(*value)) return reject(*find(name), "is not a whole number; round it");
    return int64_t(*value);
}

std::optional<glm::dvec3> XmlFields::vector(std::string_view name) {
    constexpr double kLargest = 1e9;
    std::array<double, 3> values{};
    const std::optional<size_t> count = readNumbers(name, -kLargest, kLargest, values);
    if (!count) return std::nullopt;
    if (*count != 3) return reject(*find(name), R"(is not three numbers; write them as "0 1.5 0")");
    return glm::dvec3(values[0], values[1], values[2]);
}

std::optional<size_t> XmlFields::choice(std::string_view name, const std::vector<std::string>& choices) {
    const std::optional<std::string_view> value = view(name);
    if (!value) return std::nullopt;
    for (size_t index = 0; index < choices.size(); ++index) {
        if (equalsIgnoringCase(choices[index], *value)) return index;
    }
    return reject(*find(name), "is not a known value; " + suggest(*value, choices));
}

std::optional<bool> XmlFields::flag(std::string_view name) {
    const std::optional<std::string_view> value = view(name);
    if (!value) return std::nullopt;
    const std::optional<bool> parsed = parseBool(*value);
    return parsed ? parsed : reject(*find(name), "is not a known value; write true or false");
}

std::vector<XmlFields> XmlFields::children(std::string_view name) {
    std::vector<XmlFields> found;
    eachChild(name, [&](const XmlFields& child) { found.push_back(child); });
    return found;
}

std::optional<XmlFields> XmlFields::onlyChild(std::string_view name) {
    const std::vector<XmlFields> found = children(name);
    for (size_t index = 1; index < found.size(); ++index) {
        diagnostics_.add(Severity::Error, found[index].place(), "line {} has a <{}> already; keep one",
                         found[0].element_.line, name);
    }
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

void XmlFields::rejectTheRest(std::string_view hint) {
    for (const XmlAttribute& attribute : element_.attributes) {
        // These tell a text editor where the schema is.
        const bool isForEditors = attribute.name.starts_with("xmlns") || attribute.name.starts_with("xsi:");
        if (isForEditors || knownAttributes_.has(attribute.name) ||
            reportsNoBreakSpace(attribute.name, {file_, attribute.line}, diagnostics_))
            continue;
        diagnostics_.add(Severity::Error, {file_, attribute.line}, "<{}> has no attribute '{}'{}; {}",
                         element_.name, attribute.name, hint.empty() ? "" : fmt::format(" ({})", hint),
                         suggest(attribute.name, knownAttributes_.list()));
    }
    for (const XmlElement& child : element_.children) {
        if (knownChildren_.has(child.name)) continue;
        if (child.name == "conflict") {
            diagnostics_.add(
                Severity::Error, {file_, child.line},
                "a merge has left a conflict here; choose a side in leveledit, or edit and remove it");
            continue;
        }
        diagnostics_.add(Severity::Error, {file_, child.line}, "<{}> cannot hold <{}>; {}", element_.name,
                         child.name, suggest(child.name, knownChildren_.list()));
    }
    if (!element_.text.empty() && !reportsNoBreakSpace(element_.text, place(), diagnostics_)) {
        diagnostics_.add(Severity::Error, place(),
                         "<{}> holds the loose text '{:.40}'; put it in <!-- --> or remove it", element_.name,
                         element_.text);
    }
}

} // namespace kiln
