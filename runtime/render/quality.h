#pragma once

#include <cstdint>
#include <string_view>

namespace kiln {

enum class Quality : uint8_t { Lowest, Medium, High };

constexpr std::string_view kQualityNames[] = {"lowest", "medium", "high"};

} // namespace kiln
