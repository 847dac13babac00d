#include "tests/particles/heap_count.h"

#include <cstdlib>
#include <new>

namespace kiln::test {
namespace {

thread_local size_t allocationCount = 0;
thread_local size_t newCount = 0;

} // namespace

size_t heapAllocations() {
    return allocationCount;
}

size_t newAllocations() {
    return newCount;
}

} // namespace kiln::test

// The sanitizers and the analyzer each have an allocator of their own.
#if !defined(KILN_SANITIZE) && !defined(__clang_analyzer__)
extern "C" {

void* __libc_malloc(size_t);
void* __libc_calloc(size_t, size_t);
void* __libc_realloc(void*, size_t);
void* __libc_memalign(size_t, size_t);

void* malloc(size_t size) noexcept {
    return ++kiln::test::allocationCount, __libc_malloc(size);
}
void* calloc(size_t count, size_t size) noexcept {
    return ++kiln::test::allocationCount, __libc_calloc(count, size);
}
void* realloc(void* block, size_t size) noexcept {
    return ++kiln::test::allocationCount, __libc_realloc(block, size);
}
void* aligned_alloc(size_t alignment, size_t size) noexcept {
    return ++kiln::test::allocationCount, __libc_memalign(alignment, size);
}

} // extern "C"

[[gnu::noinline]] void* operator new(size_t size) {
    ++kiln::test::newCount;
    if (void* memory = malloc(size + size_t(size == 0))) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, size_t) noexcept {
    std::free(memory);
}
#endif
