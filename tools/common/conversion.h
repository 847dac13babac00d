#pragma once

#include "tools/common/diagnostics.h"
#include "tools/common/input_files.h"
#include "tools/common/progress.h"

namespace kiln {

/// What every step of one conversion is handed.
struct Conversion {
    Diagnostics diagnostics;
    InputFiles files;
    Progress progress;
};

} // namespace kiln
