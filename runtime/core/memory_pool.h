#pragma once

#include <array>
#include <memory_resource>
#include <string>

#include "formats/layout.h"

namespace kiln {

/// Address space that reads as zeros, and costs memory only where it has been written.
class ZeroedPages {
public:
    explicit ZeroedPages(size_t size);
    ZeroedPages(const ZeroedPages&) = delete;
    ZeroedPages& operator=(const ZeroedPages&) = delete;
    ~ZeroedPages();

    std::byte* data() const { return data_; }

private:
    std::byte* data_;
    size_t size_;
};

/// A table whose items all start as zero bytes. Making it takes the same time for any count.
template <class Item>
class LazyTable {
public:
    // NOLINTNEXTLINE(bugprone-sizeof-expression): items may be pointers.
    explicit LazyTable(size_t count) : pages_(count * sizeof(Item)) {}

    Item& operator[](size_t index) const { return reinterpret_cast<Item*>(pages_.data())[index]; }

private:
    ZeroedPages pages_;
};

/// One subsystem's memory: an arena of a fixed size, cut into blocks that are reused by size. It serves one
/// thread. Blocks are aligned to 16 bytes, or to 64 where that is asked for.
class MemoryPool : public std::pmr::memory_resource {
public:
    struct Use {
        std::string_view name; ///< Of the level's budget that sizes it.
        size_t budget = 0;
        size_t used = 0;
        size_t peak = 0;
        bool wasFull = false;
    };

    MemoryPool(std::string_view name, size_t budget);

    /// Null if the pool is full. allocate() then borrows from the system instead, since few callers can fail.
    void* tryAllocate(size_t size);

    template <class T, class... Args>
    T* make(Args&&... args) {
        return new (allocate(sizeof(T), alignof(T))) T{std::forward<Args>(args)...};
    }
    template <class T>
    void destroy(T* object) {
        object->~T();
        deallocate(object, sizeof(T), alignof(T));
    }

    const Use& use() const { return use_; }
    /// Says which budget to raise.
    std::string fullMessage() const;

private:
    void* do_allocate(size_t size, size_t alignment) override;
    void do_deallocate(void* block, size_t size, size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    ZeroedPages arena_;
    size_t top_ = 0;
    std::array<void*, 256> freeBlocks_{};
    Use use_;
};

/// While it lasts, this thread's allocateInScope draws on `pool`. It serves libraries with one global hook.
class PoolScope {
public:
    explicit PoolScope(MemoryPool& pool);
    PoolScope(const PoolScope&) = delete;
    PoolScope& operator=(const PoolScope&) = delete;
    ~PoolScope();

private:
    MemoryPool* outer_;
};

/// Outside any scope it uses the system's allocator.
void* allocateInScope(size_t size);
/// Needs no scope. `block` may be null.
void freeFromScope(void* block);

} // namespace kiln
