#include "runtime/ai/detour_memory.h"

#include <DetourAlloc.h>

namespace kiln {
namespace {

struct alignas(16) BlockHeader {
    std::pmr::memory_resource* memory;
    size_t size;
};

thread_local std::pmr::memory_resource* currentMemory = nullptr;

void* allocateBlock(size_t size, dtAllocHint) {
    std::pmr::memory_resource* memory =
        currentMemory != nullptr ? currentMemory : std::pmr::new_delete_resource();
    size += sizeof(BlockHeader);
    return new (memory->allocate(size, alignof(BlockHeader))) BlockHeader{memory, size} + 1;
}

void freeBlock(void* block) {
    BlockHeader* header = static_cast<BlockHeader*>(block) - 1;
    header->memory->deallocate(header, header->size, alignof(BlockHeader));
}

// Set before main, so that no block comes from one allocator and goes back to another.
[[maybe_unused]] const bool kHooked = (dtAllocSetCustom(allocateBlock, freeBlock), true);

} // namespace

DetourMemoryScope::DetourMemoryScope(std::pmr::memory_resource* memory)
    : outer_(std::exchange(currentMemory, memory)) {}

DetourMemoryScope::~DetourMemoryScope() {
    currentMemory = outer_;
}

} // namespace kiln
