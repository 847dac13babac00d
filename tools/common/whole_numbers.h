#pragma once

#include <string_view>

#include "formats/result.h"

namespace kiln {

/// Refuses a text such as "2.000", which is 2 to some people and 2000 to others. The error continues a
/// message that quotes it.
inline Status refuseGroupedDigits(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    const size_t point = text.find('.');
    if (point < 1 || point > 3 || text.size() != point + 4 || text[0] == '0' ||
        text.find_first_not_of("0123456789.") != std::string_view::npos)
        return {};
    return Error{"has a point, which may mean decimals or thousands; write a whole number with digits alone"};
}

} // namespace kiln
