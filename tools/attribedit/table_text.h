#pragma once

#include <string>
#include <vector>

// Cells as spreadsheets put them on the clipboard: tabs between them, and quotes round any that need those.
namespace kiln {

using TableCells = std::vector<std::vector<std::string>>;

/// A cell that a spreadsheet would take for a formula gets an apostrophe first.
std::string formatTable(const TableCells& rows);

/// The reverse, apostrophes included.
TableCells parseTable(std::string_view text);

} // namespace kiln
