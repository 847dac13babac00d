// The attributes that have a small language of their own.
#include "tools/common/text.h"
#include "tools/uiconv/ui_build.h"

namespace kiln {
namespace {

constexpr size_t kLongestWording = 100'000;

bool isValueName(std::string_view name) {
    return !name.empty() && name.size() <= 100 &&
           name.find_first_of(" \t\n{}:@<>=!\"'") == std::string_view::npos;
}

/// What is wrong with the text between a pair of braces.
std::string faultInBraces(const UiBuild& build, std::string_view inner) {
    if (inner.starts_with('@')) {
        const std::string name(inner.substr(1));
        if (build.stringNames.contains(name)) return "";
        const std::vector<std::string> known(build.stringNames.begin(), build.stringNames.end());
        return fmt::format("names no string '{}'; {}", name,
                           build.conversion.diagnostics.flooded() ? "add it" : suggest(name, known));
    }
    const std::string_view name = inner.substr(0, inner.find(':'));
    if (!isValueName(name)) return "has no value's name in its braces; write {name}, or {{ for a brace";
    const std::string_view form = inner.substr(std::min(name.size() + 1, inner.size()));
    const bool isDigit = form.size() == 1 && form[0] >= '0' && form[0] <= '9';
    if (name.size() == inner.size() || isDigit || form == "%" || form == "time" || form == "text") return "";
    return fmt::format("has the unknown form '{}'; use a number of decimals, %, time or text", form);
}

void checkBraces(const UiBuild& build, XmlFields& fields, const XmlAttribute& attribute) {
    const std::string_view text = attribute.value;
    for (size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        if (text.substr(at).starts_with("{{")) {
            ++at;
            continue;
        }
        const size_t close = text.find('}', at);
        const std::string fault = close == std::string_view::npos
                                      ? "has a { with no }; write {{ for a brace"
                                      : faultInBraces(build, text.substr(at + 1, close - at - 1));
        if (!fault.empty()) fields.reject(attribute, fault);
        if (close == std::string_view::npos) break;
    }
}

std::optional<UiCondition> parseCondition(UiBuild& build, std::span<const std::string_view> words) {
    using Test = UiCondition::Test;
    constexpr std::pair<std::string_view, Test> kTests[] = {
        {"==", Test::Equal},  {"!=", Test::Unequal},    {"<", Test::Less},     {">=", Test::NotLess},
        {">", Test::Greater}, {"<=", Test::NotGreater}, {"below", Test::Less}, {"above", Test::Greater}};
    const bool isNegated = words.size() == 2 && words[0] == "not";
    if (words.empty() || !isValueName(words[size_t(isNegated)])) return std::nullopt;
    UiCondition condition{
        build.store(words[size_t(isNegated)]), {}, 0, isNegated ? Test::Fails : Test::Holds};
    if (isNegated || words.size() == 1) return condition;
    const auto* test = std::ranges::find(kTests, words[1], [](const auto& entry) { return entry.first; });
    if (words.size() != 3 || test == std::end(kTests)) return std::nullopt;
    condition.test = test->second;
    const std::optional<double> number = parseNumber(words[2]);
    if (!number && (condition.test > Test::Unequal || !isValueName(words[2]))) return std::nullopt;
    condition.number = number.value_or(0);
    if (!number) condition.text = build.store(words[2]);
    return condition;
}

/// What is wrong with a deed's argument. It may fill in one that was left out.
std::string faultInArgument(const UiBuild& build, UiDeed deed, std::string_view& argument) {
    const std::string_view name = kUiDeedNames[size_t(deed)];
    if (deed == UiDeed::Save || deed == UiDeed::Load) {
        if (argument.empty()) argument = "quick";
        const auto isPlain = [](char letter) { return letter == '-' || isNameLetter(letter); };
        return argument.size() <= 64 && std::ranges::all_of(argument, isPlain)
                   ? ""
                   : "cannot name a save; use up to 64 letters, digits, - and _";
    }
    const bool needsOne = deed == UiDeed::Open || deed == UiDeed::Level || deed == UiDeed::Send;
    if (needsOne && argument.empty()) return fmt::format("lacks a name after '{}'; add it", name);
    if (!needsOne && !argument.empty())
        return fmt::format("has more after '{}'; put a ; between two things to do", name);
    if (deed == UiDeed::Open && build.source.screens.find(argument) == kNone)
        return fmt::format("names no screen '{}'; {}", argument,
                           suggest(argument, build.source.screens.names));
    return "";
}

} // namespace

Range readWording(UiBuild& build, XmlFields& fields, std::string_view attribute) {
    const XmlAttribute* found = fields.find(attribute);
    if (found == nullptr) return {};
    if (found->value.size() > kLongestWording) return fields.reject(*found, "is too long; split it"), Range();
    checkBraces(build, fields, *found);
    std::string text;
    for (std::string_view rest = found->value; !rest.empty();) {
        char32_t character = takeCharacter(rest);
        if (character == '\\' && (rest.starts_with('n') || rest.starts_with('\\')))
            character = takeCharacter(rest) == 'n' ? '\n' : '\\';
        if (character == '\r') continue;
        if (character > '~') build.characters.try_emplace(character, Place{fields.place().file, found->line});
        appendUtf8(text, character);
    }
    return build.store(text);
}

Range readValueName(UiBuild& build, XmlFields& fields, std::string_view attribute) {
    const std::optional<std::string_view> name = fields.view(attribute);
    if (!name) return {};
    // A setting's name may be made of a row's values.
    if (name->starts_with(kSettingPrefix)) {
        checkBraces(build, fields, *fields.find(attribute));
    } else if (!isValueName(*name)) {
        fields.reject(*fields.find(attribute),
                      "is no value's name; write the name alone, with no braces or blanks");
    }
    return build.store(*name);
}

Range readConditions(UiBuild& build, XmlFields& fields, std::string_view attribute) {
    const std::vector<std::string_view> words = splitWords(fields.view(attribute).value_or(""));
    std::vector<UiCondition> all;
    for (auto first = words.begin(); !words.empty();) {
        const auto end = std::find(first, words.end(), "and");
        const std::optional<UiCondition> condition = parseCondition(build, {first, end});
        if (!condition)
            return fields.reject(*fields.find(attribute),
                                 "is no condition; write 'alive', 'not alive', 'weapon == bow' or 'health "
                                 "below 20', with "
                                 "'and' between several"),
                   Range();
        all.push_back(*condition);
        if (end == words.end()) break;
        first = end + 1;
    }
    return appendRange(build.conditions, all);
}

Range readDeeds(UiBuild& build, XmlFields& fields, std::string_view attribute) {
    std::vector<UiAction> all;
    for (std::string_view rest = fields.view(attribute).value_or(""); !rest.empty();) {
        std::string_view argument = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(argument.size() + 1, rest.size()));
        const std::string word = lowercase(takeWord(argument));
        argument = trim(argument);
        const std::vector<std::string> known(std::begin(kUiDeedNames), std::end(kUiDeedNames));
        const auto deed = size_t(std::ranges::find(known, word) - known.begin());
        const std::string fault =
            deed < known.size() ? faultInArgument(build, UiDeed(deed), argument)
                                : fmt::format("has the unknown word '{}'; {}", word, suggest(word, known));
        if (!fault.empty()) fields.reject(*fields.find(attribute), fault);
        if (fault.empty()) all.push_back({UiDeed(deed), build.store(argument)});
    }
    return appendRange(build.actions, all);
}

} // namespace kiln
