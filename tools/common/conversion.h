#pragma once

#include "tools/common/diagnostics.h"
#include "tools/common/input_files.h"
#include "tools/common/progress.h"

namespace kiln {

/// What every step of one conversion is handed.
struct Conversion {
    /// The file that a person wrote at `place`, counted from that file's folder. A missing one is an error
    /// there, and one whose letter case differs a warning.
    std::optional<std::filesystem::path> findNamedFile(std::string_view written, const Place& place);

    Diagnostics diagnostics;
    InputFiles files;
    Progress progress;
};

} // namespace kiln
