#include "runtime/core/file_pages.h"

#include <sys/mman.h>
#include <unistd.h>

namespace kiln {
namespace {

std::byte* startOfPage(const std::byte* within) {
    return const_cast<std::byte*>(within) - uintptr_t(within) % uintptr_t(getpagesize());
}

std::byte* endOfPage(const std::byte* end) {
    return startOfPage(end + getpagesize() - 1);
}

} // namespace

void readPages(Bytes mapped) {
    std::byte* first = startOfPage(mapped.data());
    // A kernel older than 5.14 refuses, and the pages then arrive as they are touched.
    if (!mapped.empty()) madvise(first, size_t(mapped.data() + mapped.size() - first), MADV_POPULATE_READ);
}

void releasePages(Bytes mapped) {
    if (mapped.empty()) return;
    std::byte* first = endOfPage(mapped.data());
    const std::byte* end = startOfPage(mapped.data() + mapped.size());
    if (first < end) madvise(first, size_t(end - first), MADV_DONTNEED);
}

PrivatePages::PrivatePages(Bytes mapped) {
    if (mapped.empty()) return;
    std::byte* first = startOfPage(mapped.data());
    const auto size = size_t(endOfPage(mapped.data() + mapped.size()) - first);
    // Opening the path again might find a newer file. This doubles the mapping itself.
    void* twin = mremap(first, size, size, MREMAP_MAYMOVE | MREMAP_DONTUNMAP, nullptr);
    if (twin == MAP_FAILED) return;
    pages_ = {static_cast<std::byte*>(twin), Unmap{size}};
    if (mprotect(twin, size, PROT_READ | PROT_WRITE) == 0)
        bytes_ = {pages_.get() + (mapped.data() - first), mapped.size()};
}

void PrivatePages::Unmap::operator()(std::byte* pages) const {
    munmap(pages, size);
}

} // namespace kiln
