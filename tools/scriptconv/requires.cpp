#include "tools/scriptconv/requires.h"

#include <algorithm>
#include <string>

#include "tools/common/text.h"

namespace kiln {
namespace {

/// Of the [[long]] or [=[long]=] text that `rest` starts with; 0 if it starts with none.
size_t longBracketLength(std::string_view rest) {
    const size_t opened = rest.find_first_not_of('=', 1);
    if (!rest.starts_with('[') || opened == std::string_view::npos || rest[opened] != '[') return 0;
    const std::string closer = "]" + std::string(opened - 1, '=') + "]";
    return std::min(rest.find(closer), rest.size()) + closer.size();
}

size_t tokenLength(std::string_view rest) {
    if (rest.starts_with("--")) {
        const size_t block = longBracketLength(rest.substr(2));
        return block > 0 ? block + 2 : rest.find('\n');
    }
    if (rest[0] == '"' || rest[0] == '\'') {
        size_t end = 1;
        while (end < rest.size() && rest[end] != rest[0]) end += rest[end] == '\\' ? 2 : 1;
        return end + 1;
    }
    if (isNameLetter(rest[0])) return size_t(std::ranges::find_if_not(rest, isNameLetter) - rest.begin());
    if (rest.starts_with("..")) return 2;
    return std::max<size_t>(longBracketLength(rest), 1);
}

} // namespace

std::vector<Require> findRequires(std::string_view source) {
    std::vector<std::pair<std::string_view, size_t>> tokens(1);
    for (size_t line = 1; !source.empty();) {
        const std::string_view token = source.substr(0, tokenLength(source));
        source.remove_prefix(token.size());
        if (!token.starts_with("--") && uint8_t(token[0]) > ' ') tokens.emplace_back(token, line);
        line += size_t(std::ranges::count(token, '\n'));
    }
    tokens.resize(tokens.size() + 3);
    std::vector<Require> found;
    for (size_t at = 1; at + 3 < tokens.size(); ++at) {
        const auto token = [&](size_t index) { return tokens[index].first; };
        if (token(at) != "require" || token(at - 1) == "." || token(at - 1) == ":" || token(at + 1) == "=")
            continue;
        const std::string_view name = token(token(at + 1) == "(" && token(at + 3) == ")" ? at + 2 : at + 1);
        const bool isPlain =
            (name.starts_with('"') || name.starts_with('\'')) && name.find('\\') == std::string_view::npos;
        found.push_back(
            {isPlain ? std::optional(name.substr(1, name.size() - 2)) : std::nullopt, tokens[at].second});
    }
    return found;
}

} // namespace kiln
