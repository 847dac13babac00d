#include "tools/attribedit/table_text.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

/// Apostrophes before such a text count too, so that each can be told from the one that was added.
bool looksLikeFormula(std::string_view cell) {
    const std::string_view bare = trim(cell.substr(std::min(cell.find_first_not_of('\''), cell.size())));
    return !bare.empty() && std::string_view("=+-@").find(bare[0]) != std::string_view::npos &&
           (bare.size() < cell.size() || bare[0] == '+' || !parseNumber(bare));
}

std::string takeCell(std::string_view& text) {
    std::string cell;
    // A quote that is never closed is just a letter.
    for (size_t at = 1; text.starts_with('"') && at < text.size(); ++at) {
        if (text[at] != '"' || text.substr(at).starts_with("\"\"")) {
            cell += text[at += size_t(text[at] == '"')];
        } else if (at + 1 == text.size() ||
                   std::string_view("\t\r\n").find(text[at + 1]) != std::string_view::npos) {
            text.remove_prefix(at + 1);
            return cell;
        } else {
            break;
        }
    }
    cell = text.substr(0, text.find_first_of("\t\r\n"));
    text.remove_prefix(cell.size());
    return cell;
}

} // namespace

std::string formatTable(const TableCells& rows) {
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            const bool isQuoted = cell.find_first_of("\t\r\n\"") != std::string::npos;
            text += fmt::format("{}{}", isQuoted ? "\"" : "", looksLikeFormula(cell) ? "'" : "");
            for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
            text += fmt::format("{}{}", isQuoted ? "\"" : "", &cell == &row.back() ? '\n' : '\t');
        }
    }
    return text;
}

TableCells parseTable(std::string_view text) {
    TableCells rows;
    for (bool startsRow = true; !text.empty() || !startsRow;) {
        if (startsRow) rows.emplace_back();
        std::string& cell = rows.back().emplace_back(takeCell(text));
        if (cell.starts_with('\'') && looksLikeFormula(cell.substr(1))) cell.erase(0, 1);
        startsRow = !text.starts_with('\t');
        text.remove_prefix(std::min<size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
    return rows;
}

} // namespace kiln
