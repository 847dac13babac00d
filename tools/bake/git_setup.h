#pragma once

#include <filesystem>

#include "formats/result.h"

namespace kiln {

/// Makes git merge a folder's levels through leveledit. The folder becomes a repository unless it is in one.
Status setUpGit(const std::filesystem::path& folder);

} // namespace kiln
