#pragma once

#include "tools/common/diagnostics.h"

namespace kiln {

struct PlaytestResult {
    size_t walked = 0; ///< With those that failed.
    size_t failed = 0;
};

/// Sends each guard of each level in a pack once round its patrol, with the real controller and no scripts.
/// `project` is the folder of the pack's sources, whose lines the messages name.
PlaytestResult playtestPack(const std::string& pack, const std::string& project, Diagnostics& diagnostics);

} // namespace kiln
