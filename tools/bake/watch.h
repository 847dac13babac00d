#pragma once

#include "tools/bake/bake.h"

namespace kiln {

/// Bakes, and again after each change, until the process is stopped. `show` hears of each bake that has news.
[[noreturn]] void watchProject(BakeOptions options, const std::function<void(const BakeResult&)>& show);

} // namespace kiln
