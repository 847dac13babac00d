#include "tools/attribconv/number_values.h"

#include <charconv>

#include "formats/field_range.h"
#include "runtime/core/color.h"
#include "tools/attribconv/arithmetic.h"
#include "tools/common/text.h"
#include "tools/common/whole_numbers.h"

namespace kiln {
namespace {

Result<double> readNumber(std::string_view text, const ClassSet* arithmetic) {
    std::optional<double> plain = parseNumber(text);
    if (!plain && arithmetic == nullptr) return Error{whyNotANumber(text)};
    Result<double> value = plain ? *plain : arithmetic->evaluate(text);
    if (value && std::abs(*value) > 1e38) return Error{"is too large; stay below 1e38"};
    return value;
}

/// Returns how many there are, of which the first go in `values`.
Result<size_t> readNumbers(std::string_view text, const ClassSet* arithmetic, std::span<double> values) {
    size_t count = 0;
    for (; !trim(text).empty(); ++count) {
        const Result<double> value = readNumber(takeTerm(text), arithmetic);
        if (!value) return value.error();
        if (count < values.size()) values[count] = *value;
    }
    return count;
}

size_t termCount(std::string_view text) {
    size_t count = 0;
    while (!takeTerm(text).empty()) ++count;
    return count;
}

Status checkRange(const SourceField& field, double value) {
    if (value >= field.least && value <= field.most) return {};
    return Error{fmt::format("is out of range; use {}{}{}", describeRange(field),
                             field.unit.empty() ? "" : " ", field.unit)};
}

uint32_t floatWord(double value) {
    return std::bit_cast<uint32_t>(float(value));
}

Status writeScalar(const SourceField& field, double value, uint32_t& word) {
    if (Status inRange = checkRange(field, value); !inRange) return inRange;
    if (field.type != FieldType::Int) {
        if (std::abs(value) > kLargestFieldValue) return Error{"is too large; stay within 1e30"};
        word = floatWord(field.type == FieldType::Angle ? glm::radians(value) : value);
        return {};
    }
    // Arithmetic such as 0.1 * 30 misses a whole number by a rounding.
    if (std::abs(value - std::round(value)) > 1e-9) return Error{"is not a whole number; round it"};
    if (value < INT32_MIN || value > INT32_MAX)
        return Error{"does not fit in an int; stay within 2,147,483,647"};
    word = uint32_t(std::llround(value));
    return {};
}

Result<glm::vec4> parseHexColor(std::string_view digits) {
    uint32_t packed = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, packed, 16).ptr != end)
        return Error{"is not a colour; write six or eight hex digits, as in #ff8000"};
    if (digits.size() == 6) packed = packed << 8 | 0xff;
    const glm::vec4 color = glm::vec4(glm::uvec4(packed) >> glm::uvec4(24, 16, 8, 0) & 0xffU) / 255.0F;
    return glm::vec4(srgbToLinear(glm::vec3(color)), color.a);
}

} // namespace

Result<glm::vec4> parseColor(std::string_view text, const ClassSet* arithmetic) {
    if (text.starts_with('#')) return parseHexColor(text.substr(1));
    std::array<double, 4> parts{0, 0, 0, 1};
    const Result<size_t> count = readNumbers(text, arithmetic, parts);
    if (!count && text.find(',') != std::string_view::npos) return count.error();
    if (!count || *count < 3 || *count > 4 || std::ranges::min(parts) < 0 || std::ranges::max(parts) > 1)
        return Error{R"(is not a colour; write "#ff8000", or three or four numbers from 0 to 1)"};
    return glm::vec4(srgbToLinear(glm::vec3(parts[0], parts[1], parts[2])), parts[3]);
}

Status NumberValues::write(std::string_view text, std::span<uint32_t> words) const {
    if (field.type == FieldType::Bool) {
        const std::optional<bool> value = parseBool(text);
        words[0] = uint32_t(value.value_or(false));
        return value ? Status() : Error{"is not a bool; write true or false"};
    }
    if (field.type == FieldType::Color) {
        const Result<glm::vec4> color = parseColor(text, arithmetic);
        if (color) std::memcpy(words.data(), &*color, sizeof *color);
        return color ? Status() : color.error();
    }
    if (field.type == FieldType::Int) {
        if (Status plain = refuseGroupedDigits(trim(text)); !plain) return plain;
    }
    if (field.type != FieldType::Vector && field.type != FieldType::Interval) {
        const Result<double> value = readNumber(text, arithmetic);
        return value ? writeScalar(field, *value, words[0]) : value.error();
    }
    std::array<double, 3> parts{};
    const Result<size_t> count = readNumbers(text, arithmetic, parts);
    if (!count) return count.error();
    if (field.type == FieldType::Vector && *count != 3)
        return Error{R"(is not three numbers; write them as "0 1.5 0")"};
    if (*count == 1) parts[1] = parts[0];
    if (field.type == FieldType::Interval && (*count < 1 || *count > 2 || parts[0] > parts[1]))
        return Error{R"(is not a range; write one number, or the least and the most as "1 2.5")"};
    for (size_t axis = 0; axis < wordCount(field.type); ++axis) {
        if (Status written = writeScalar(field, parts[axis], words[axis]); !written) return written;
    }
    return {};
}

Result<std::vector<uint32_t>> NumberValues::keys(std::string_view text) const {
    const bool isCurve = field.type == FieldType::Curve;
    const size_t stride = isCurve ? 2 : 5;
    SourceField part{
        .type = isCurve ? FieldType::Float : FieldType::Color, .least = field.least, .most = field.most};
    std::vector<uint32_t> words;
    while (!trim(text).empty()) {
        std::string_view key = text.substr(0, text.find(';'));
        text.remove_prefix(std::min(key.size() + 1, text.size()));
        const std::string_view written = takeTerm(key);
        if (key.find(',') == std::string_view::npos && (key.empty() || (isCurve && termCount(key) != 1))) {
            return Error{fmt::format(R"(is not a list of keys; write each time and value as in "{}")",
                                     isCurve ? "0 1; 0.5 2; 1 0" : "0 #ff8000; 1 #ff000000")};
        }
        const Result<double> time = readNumber(written, arithmetic);
        if (!time) return time.error();
        if (!words.empty() && float(*time) <= std::bit_cast<float>(words[words.size() - stride]))
            return Error{"has times that do not rise; put its keys in order"};
        words.resize(words.size() + stride);
        words[words.size() - stride] = floatWord(*time);
        if (const Status value = NumberValues{part, arithmetic}.write(key, std::span(words).last(stride - 1));
            !value)
            return value.error();
    }
    return words;
}

Status writeBlankValue(const SourceField& field, std::span<uint32_t> words) {
    if (field.type >= FieldType::Entity) words[0] = kNone;
    if (field.type == FieldType::Color) std::fill_n(words.begin(), 4, floatWord(1));
    // Taking the first value would let a reordering change every level.
    if (field.type == FieldType::Enum)
        return Error{R"(has no default; add default="...", naming one of its values)"};
    if (field.type == FieldType::Curve || checkRange(field, 0)) return {};
    return Error{R"(has no default, and 0 is out of its range; add default="...")"};
}

} // namespace kiln
