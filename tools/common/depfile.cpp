#include "tools/common/depfile.h"

#include "tools/common/diagnostics.h"

namespace kiln {
namespace {

/// No file has this name, so a rule that needs it always runs.
constexpr std::string_view kAlwaysStale = "kiln-cannot-name-an-input";

/// Otherwise Make takes it for a recipe, a variable, a pattern or an archive's member, and Ninja knows none
/// of Make's escapes for those.
bool canBeNamed(std::string_view path) {
    return path.find_first_of("\t\n\r;=|%*?[\\") == std::string_view::npos &&
           path.find_last_not_of(")&: ") == path.size() - 1;
}

std::string escapeForMake(const std::filesystem::path& path) {
    std::string escaped;
    size_t backslashes = 0;
    for (const char letter : path.native()) {
        if (letter == '\n' || letter == '\r' || letter == '\t') {
            throw InputError({path},
                             "a depfile cannot name a path with a tab or line break in it; rename it");
        }
        if (letter == ' ') escaped.append(backslashes, '\\');
        if (letter == ' ' || letter == '#' || letter == ':') escaped += '\\';
        if (letter == '$') escaped += '$';
        escaped += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return escaped;
}

bool isEscape(char letter, char next) {
    return (letter == '\\' && (next == ' ' || next == '#' || next == ':')) || (letter == '$' && next == '$');
}

} // namespace

std::string writeDepfile(const std::filesystem::path& output, const std::set<std::filesystem::path>& inputs) {
    std::string rule = escapeForMake(output) + ":";
    // An empty rule for each input keeps Make going after the input is deleted.
    std::string emptyRules;
    std::set<std::filesystem::path> named;
    for (const std::filesystem::path& input : inputs)
        named.insert(canBeNamed(input.native()) ? input : kAlwaysStale);
    for (const std::filesystem::path& input : named) {
        rule += " \\\n  " + escapeForMake(input);
        emptyRules += escapeForMake(input) + ":\n";
    }
    return rule + "\n" + emptyRules;
}

std::vector<std::string> readDepfile(std::string_view text) {
    std::vector<std::string> inputs;
    std::string word;
    bool afterColon = false;
    for (size_t at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : '\n';
        const char next = at + 1 < text.size() ? text[at + 1] : '\n';
        const auto isBlank = [](char one) {
            return std::string_view(" \t\r\n").find(one) != std::string_view::npos;
        };
        const bool continues = letter == '\\' && (next == '\n' || next == '\r');
        const bool endsTargets = letter == ':' && isBlank(next);
        if (isEscape(letter, next)) {
            word += text[++at];
        } else if (!continues && !endsTargets && !isBlank(letter)) {
            word += letter;
        } else {
            if (afterColon && !word.empty()) inputs.push_back(word);
            word.clear();
            if (continues) at = std::min(text.find('\n', at), text.size());
            afterColon = endsTargets || (afterColon && letter != '\n');
        }
    }
    return inputs;
}

} // namespace kiln
