#pragma once

#include <memory_resource>

namespace kiln {

/// While it lasts, Detour allocates from `memory` on this thread. A block may be freed at any time.
class DetourMemoryScope {
public:
    explicit DetourMemoryScope(std::pmr::memory_resource* memory);
    DetourMemoryScope(const DetourMemoryScope&) = delete;
    DetourMemoryScope& operator=(const DetourMemoryScope&) = delete;
    ~DetourMemoryScope();

private:
    std::pmr::memory_resource* outer_;
};

} // namespace kiln
