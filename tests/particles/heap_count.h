#pragma once

#include <cstddef>

namespace kiln::test {

/// How often this thread has asked the system for memory, through malloc or new.
size_t heapAllocations();

} // namespace kiln::test
