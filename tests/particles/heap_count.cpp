#include "tests/particles/heap_count.h"

#include <cstdlib>
#include <new>

namespace kiln::test {
namespace {

thread_local size_t allocationCount = 0;

} // namespace

size_t heapAllocations() {
    return allocationCount;
}

} // namespace kiln::test

// The sanitizers and the analyzer each have an operator new of their own.
#if !defined(KILN_SANITIZE) && !defined(__clang_analyzer__)
void* operator new(size_t size) {
    ++kiln::test::allocationCount;
    if (void* memory = std::malloc(size + size_t(size == 0))) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, size_t) noexcept {
    std::free(memory);
}
#endif
