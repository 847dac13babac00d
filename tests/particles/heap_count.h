#pragma once

#include <cstddef>

namespace kiln::test {

/// How often this thread has asked the system for memory, through malloc or new.
size_t heapAllocations();
/// Through new alone, which leaves out what C libraries do.
size_t newAllocations();

} // namespace kiln::test
