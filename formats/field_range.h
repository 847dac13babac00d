#pragma once

#include <algorithm>
#include <numbers>

#include "formats/classes.h"

namespace kiln {

/// No field holds more, so that sums and changes of unit stay finite.
constexpr double kLargestFieldValue = 1e30;

/// Whether a number lies in the field's range. An angle is in radians.
inline bool isInRange(const Field& field, double value) {
    const double scale = field.type == FieldType::Angle ? std::numbers::pi / 180 : 1;
    const double limit = field.type == FieldType::Int ? INT32_MAX : kLargestFieldValue;
    // The ends are compared as they are stored, or a value that the baker took could be refused.
    const auto stored = [&](double number) {
        number = std::clamp(number, -limit, limit);
        return field.type == FieldType::Int ? number : double(float(number));
    };
    return value >= -limit - 1 && value <= limit && stored(value) >= stored(field.least * scale) &&
           stored(value) <= stored(field.most * scale);
}

} // namespace kiln
