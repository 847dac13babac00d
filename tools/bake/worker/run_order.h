#pragma once

#include "tools/bake/cache.h"
#include "tools/bake/messages.h"

namespace kiln {

/// Converts one asset of the project in the current folder, and files the result in the cache.
Record runOrder(const Order& order, const Cache& cache, WorkerChannel& channel,
                std::shared_ptr<FileFinder> finder);

/// Runs a project's own command on `source`, writing into `folder`. Returns the file that it made.
std::filesystem::path runOwnConverter(const AssetSettings& settings, const std::string& source,
                                      const std::filesystem::path& folder, Conversion& conversion);

} // namespace kiln
