#pragma once

#include <functional>

namespace kiln {

/// The processors that this process may use.
size_t processorCount();

/// Calls `work(index)` for each index below `count`, on every processor. If any throw, the exception of
/// the lowest index is thrown here, so that failures repeat.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

} // namespace kiln
