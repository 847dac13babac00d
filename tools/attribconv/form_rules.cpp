#include "tools/attribconv/form_rules.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

bool isNumber(FieldType type) {
    return type == FieldType::Int || type == FieldType::Float || type == FieldType::Angle;
}

template <class Item>
Error noSuch(std::string_view what, std::string_view name, const std::vector<Item>& items) {
    return {fmt::format("names no {} '{}'; {}", what, name, suggest(name, namesOf(items)))};
}

Status checkComparison(const ClassSet& classes, const SourceField& field, std::string_view sign,
                       std::string_view value) {
    const bool isEquality = sign == "==" || sign == "!=";
    const bool isOrder = sign == "<" || sign == "<=" || sign == ">" || sign == ">=";
    if (isNumber(field.type) && (isEquality || isOrder)) {
        const Result<double> number = classes.evaluate(value);
        return number ? Status() : number.error();
    }
    if (field.type == FieldType::Bool && isEquality && parseBool(value)) return {};
    if ((field.type == FieldType::Enum && isEquality) || (field.type == FieldType::Flags && sign == "has")) {
        const std::vector<SourceEnumValue>& values = classes.types[field.detail].values;
        return findDescribed(values, value) != nullptr ? Status() : noSuch("value", value, values);
    }
    return Error{
        fmt::format("cannot compare '{}' in that way; use == or != on a bool or enum, those or < <= > >= on "
                    "a number, and has on flags",
                    field.name)};
}

Status checkClause(const ClassSet& classes, const SourceType& type,
                   std::span<const std::string_view> tokens) {
    if (tokens.size() == 2 && (tokens[0] == "!" || equalsIgnoringCase(tokens[0], "not")))
        tokens = tokens.last(1);
    if (tokens.size() != 1 && tokens.size() != 3) {
        return Error{
            "is not a condition; write 'field', 'not field' or 'field == value', joined by and or or"};
    }
    const SourceField* field = findDescribed(type.fields, tokens[0]);
    if (field == nullptr) return noSuch("field", tokens[0], type.fields);
    if (tokens.size() == 1) return {};
    if (field->isList) return Error{"compares a list; name it alone, to ask whether it has items"};
    return checkComparison(classes, *field, lowercase(tokens[1]), tokens[2]);
}

Status checkCondition(const ClassSet& classes, const SourceType& type, std::string_view text) {
    const std::vector<std::string_view> tokens = splitCondition(text);
    const auto joins = [](std::string_view token) {
        return equalsIgnoringCase(token, "and") || equalsIgnoringCase(token, "or");
    };
    for (auto start = tokens.begin();; ++start) {
        const auto end = std::find_if(start, tokens.end(), joins);
        if (Status clause = checkClause(classes, type, {start, end}); !clause || end == tokens.end())
            return clause;
        start = end;
    }
}

} // namespace

/// Words, and runs of the signs that compare.
std::vector<std::string_view> splitCondition(std::string_view text) {
    constexpr std::string_view kSigns = "=!<>";
    std::vector<std::string_view> tokens;
    for (std::string_view word : splitWords(text)) {
        while (!word.empty()) {
            const bool isSign = kSigns.find(word[0]) != std::string_view::npos;
            tokens.push_back(
                word.substr(0, isSign ? word.find_first_not_of(kSigns) : word.find_first_of(kSigns)));
            word.remove_prefix(tokens.back().size());
        }
    }
    return tokens;
}

std::vector<std::string> widgetsFor(FieldType type) {
    switch (type) {
        case FieldType::Bool: return {"hidden", "checkbox"};
        case FieldType::Int:
        case FieldType::Float: return {"hidden", "drag", "slider", "input"};
        case FieldType::Angle: return {"hidden", "drag", "slider", "input", "dial"};
        case FieldType::String: return {"hidden", "input", "multiline"};
        case FieldType::Enum: return {"hidden", "dropdown", "radio"};
        case FieldType::Flags: return {"hidden", "dropdown", "checkbox"};
        case FieldType::Color: return {"hidden", "swatch", "wheel"};
        case FieldType::Vector: return {"hidden", "drag", "slider", "input"};
        default: return {"hidden"};
    }
}

void checkForm(const ClassSet& classes, const SourceType& type, Diagnostics& diagnostics) {
    for (const SourceField& field : std::span(type.fields).subspan(type.inheritedCount)) {
        const bool hasRange = field.rangeTexts[0] || field.rangeTexts[1];
        if (hasRange && !isNumber(field.type) && field.type != FieldType::Vector &&
            field.type != FieldType::Curve && field.type != FieldType::Interval) {
            field.line.error(diagnostics, "'{}' holds no numbers, so it has no range; remove min and max",
                             field.name);
        }
        const std::vector<std::string> widgets = widgetsFor(field.type);
        if (!field.widget.empty() && std::ranges::count(widgets, field.widget) == 0) {
            field.line.error(diagnostics, "'{}' is not a widget for its type; {}", field.widget,
                             suggest(field.widget, widgets));
        }
        if (field.widget == "slider" && !(field.rangeTexts[0] && field.rangeTexts[1]))
            field.line.error(diagnostics, "a slider needs both ends; add min and max");
        if (field.showIf.empty()) continue;
        if (const Status condition = checkCondition(classes, type, field.showIf); !condition)
            field.line.error(diagnostics, R"(show-if="{:.80}" {})", field.showIf, condition.error().message);
    }
}

} // namespace kiln
