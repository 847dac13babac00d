#pragma once

#include "formats/skeleton.h"
#include "tools/common/converter_program.h"
#include "tools/common/text.h"

namespace kiln {

/// The shortest decimal that is this float, not its long expansion as a double.
inline Json number(float value) {
    return parseNumber(fmt::to_string(value)).value_or(0);
}

template <class Vector>
Json numbers(const Vector& vector) {
    Json list = Json::array();
    for (int index = 0; index < Vector::length(); ++index) list.push_back(number(vector[index]));
    return list;
}

inline Json describe(const Transform& transform) {
    return {{"translation", numbers(transform.translation)},
            {"rotation", numbers(transform.rotation)},
            {"scale", numbers(transform.scale)}};
}

} // namespace kiln
