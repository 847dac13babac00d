#pragma once

#include <cstddef>

namespace kiln::test {

/// How often this thread has called the global operator new.
size_t heapAllocations();

} // namespace kiln::test
