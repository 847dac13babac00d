#pragma once

#include <algorithm>
#include <cmath>

namespace kiln {

/// Into how many pieces of at most `longest` a way is cut: from 1 to `most`, whatever the numbers are.
inline int countPieces(float way, float longest, int most) {
    const float count = std::ceil(way / longest);
    return count > 1 ? int(std::min(count, float(most))) : 1;
}

} // namespace kiln
