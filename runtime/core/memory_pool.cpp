#include "runtime/core/memory_pool.h"

#include <fmt/format.h>
#include <sys/mman.h>

#include <cassert>
#include <utility>

#ifdef KILN_SANITIZE
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(block, size) void(0)
#define ASAN_UNPOISON_MEMORY_REGION(block, size) void(0)
#endif

namespace kiln {
namespace {

constexpr size_t kSmallAlignment = 16;
constexpr size_t kLargeAlignment = 64;
constexpr size_t kLargestSmallBlock = 512;

struct SizeClass {
    size_t index;
    size_t size;
};

/// Steps of 16 bytes, and then four to each doubling.
SizeClass sizeClassOf(size_t size) {
    if (size <= kLargestSmallBlock) {
        const size_t steps = std::max<size_t>((size + kSmallAlignment - 1) / kSmallAlignment, 1);
        return {steps, steps * kSmallAlignment};
    }
    const size_t shift = std::bit_width(size - 1) - 3;
    const size_t quarters = ((size - 1) >> shift) + 1;
    return {4 * shift + quarters, quarters << shift};
}

/// Only large blocks are aligned to a cache line.
size_t sizeForAlignment(size_t size, size_t alignment) {
    assert(alignment <= kLargeAlignment);
    return alignment > kSmallAlignment ? std::max(size, kLargestSmallBlock + 1) : size;
}

struct alignas(kSmallAlignment) ScopedBlock {
    MemoryPool* pool;
    size_t size;
};

thread_local MemoryPool* poolInScope = nullptr;

} // namespace

ZeroedPages::ZeroedPages(size_t size) : size_(size + 1) {
    void* pages =
        mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    // Clearing a huge page at its first touch would stall a step.
    madvise(pages, size_, MADV_NOHUGEPAGE);
    data_ = static_cast<std::byte*>(pages);
}

ZeroedPages::~ZeroedPages() {
    ASAN_UNPOISON_MEMORY_REGION(data_, size_);
    munmap(data_, size_);
}

MemoryPool::MemoryPool(std::string_view name, size_t budget) : arena_(budget), use_{name, budget} {}

void* MemoryPool::tryAllocate(size_t size) {
    if (size > use_.budget) {
        use_.wasFull = true;
        return nullptr;
    }
    const SizeClass sizeClass = sizeClassOf(size);
    void* block = freeBlocks_[sizeClass.index];
    if (block != nullptr) {
        ASAN_UNPOISON_MEMORY_REGION(block, sizeClass.size);
        freeBlocks_[sizeClass.index] = *static_cast<void**>(block);
        // Lua frees blocks long after their last use, so the next one is seldom in the cache.
        __builtin_prefetch(freeBlocks_[sizeClass.index], 1);
    } else {
        const size_t start =
            size > kLargestSmallBlock ? (top_ + kLargeAlignment - 1) & ~(kLargeAlignment - 1) : top_;
        if (!fits(start, sizeClass.size, use_.budget)) {
            use_.wasFull = true;
            return nullptr;
        }
        block = arena_.data() + start;
        top_ = start + sizeClass.size;
    }
    use_.used += sizeClass.size;
    use_.peak = std::max(use_.peak, use_.used);
    return block;
}

void* MemoryPool::do_allocate(size_t size, size_t alignment) {
    size = sizeForAlignment(size, alignment);
    if (void* block = tryAllocate(size)) return block;
    use_.used += sizeClassOf(size).size;
    use_.peak = std::max(use_.peak, use_.used);
    return ::operator new(size, std::align_val_t(kLargeAlignment));
}

void MemoryPool::do_deallocate(void* block, size_t size, size_t alignment) {
    const SizeClass sizeClass = sizeClassOf(sizeForAlignment(size, alignment));
    use_.used -= sizeClass.size;
    if (uintptr_t(block) - uintptr_t(arena_.data()) >= use_.budget)
        return ::operator delete(block, std::align_val_t(kLargeAlignment));
    *static_cast<void**>(block) = std::exchange(freeBlocks_[sizeClass.index], block);
    ASAN_POISON_MEMORY_REGION(block, sizeClass.size);
}

std::string MemoryPool::fullMessage() const {
    return fmt::format("the {0} pool of {1:.3g} MB is full; raise budgets.{0} in the level's <settings>",
                       use_.name, double(use_.budget) / 1e6);
}

PoolScope::PoolScope(MemoryPool& pool) : outer_(std::exchange(poolInScope, &pool)) {}

PoolScope::~PoolScope() {
    poolInScope = outer_;
}

void* allocateInScope(size_t size) {
    size += sizeof(ScopedBlock);
    void* block = poolInScope != nullptr ? poolInScope->allocate(size) : ::operator new(size);
    return new (block) ScopedBlock{poolInScope, size} + 1;
}

void freeFromScope(void* block) {
    if (block == nullptr) return;
    ScopedBlock* header = static_cast<ScopedBlock*>(block) - 1;
    if (header->pool == nullptr) return ::operator delete(header);
    header->pool->deallocate(header, header->size);
}

} // namespace kiln
