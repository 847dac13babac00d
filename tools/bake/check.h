#pragma once

#include "tools/bake/bake.h"

namespace kiln {

/// Bakes the project again from nothing, and adds an error to `incremental` for each asset that differs.
void checkAgainstCleanBake(const BakeOptions& options, BakeResult& incremental);

} // namespace kiln
