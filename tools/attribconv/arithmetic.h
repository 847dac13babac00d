#pragma once

#include <functional>
#include <string_view>

#include "formats/result.h"

namespace kiln {

using ConstantLookup = std::function<Result<double>(std::string_view name)>;

/// Numbers and constants joined by + - * / and brackets. An error continues a message that quotes `text`.
Result<double> evaluateArithmetic(std::string_view text, const ConstantLookup& constant);

/// Takes the first word off the front, where blanks inside brackets do not end a word.
std::string_view takeTerm(std::string_view& text);

/// Letters, digits and single underscores between them, starting with a letter.
bool isPlainName(std::string_view name);

} // namespace kiln
