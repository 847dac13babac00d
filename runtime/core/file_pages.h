#pragma once

#include <memory>

#include "formats/layout.h"

// The pages of a file that is mapped read-only. Other memory would lose its content.
namespace kiln {

/// Reads them now, so that touching them later does not wait for the disk.
void readPages(Bytes mapped);
/// Gives back the pages that lie wholly within. They stay valid, and are read again if they are touched.
void releasePages(Bytes mapped);

/// A second, writable view of them. A page is shared with the file until it is written to.
class PrivatePages {
public:
    PrivatePages() = default;
    explicit PrivatePages(Bytes mapped);

    /// Empty if the system refused, as Linux before 5.13 does.
    std::span<std::byte> bytes() const { return bytes_; }

private:
    struct Unmap {
        void operator()(std::byte* pages) const;
        size_t size;
    };

    std::unique_ptr<std::byte, Unmap> pages_{nullptr, Unmap{0}};
    std::span<std::byte> bytes_;
};

} // namespace kiln
