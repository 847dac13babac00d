#pragma once

#include "tools/attribconv/class_set.h"

// Each error here continues a message that names the field and quotes the text.
namespace kiln {

/// Reads the values that are made of numbers, and holds them to their field's range.
struct NumberValues {
    /// A bool, int, float, angle, colour, vector or range.
    Status write(std::string_view text, std::span<uint32_t> words) const;
    /// A curve or gradient, "time value; time value", as the words of its keys.
    Result<std::vector<uint32_t>> keys(std::string_view text) const;

    const SourceField& field;
    const ClassSet* arithmetic = nullptr; ///< If set, constants and sums are allowed.
};

/// What a field holds if its description gives no default.
Status writeBlankValue(const SourceField& field, std::span<uint32_t> words);

/// "#rrggbb", "#rrggbbaa", or three or four sRGB numbers from 0 to 1. The result is linear.
Result<glm::vec4> parseColor(std::string_view text, const ClassSet* arithmetic = nullptr);

} // namespace kiln
