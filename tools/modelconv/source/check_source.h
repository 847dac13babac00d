#pragma once

#include <algorithm>

#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// Reports every index out of range and every number that cannot be baked, and throws if any is an error.
/// Broken normals, tangents, UVs and colours are repaired, with a warning.
void checkSource(SourceModel& model, Diagnostics& diagnostics);

/// False for NaN, infinity, and numbers so large that products of them would overflow.
template <class Floats>
bool isUsable(const Floats& floats) {
    constexpr size_t kBytes = sizeof(Floats);
    const auto values = std::bit_cast<std::array<float, kBytes / sizeof(float)>>(floats);
    return std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e12F; });
}

} // namespace kiln
