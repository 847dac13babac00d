#pragma once

#include <cstdint>

namespace kiln::bench {

/// Small, since a software renderer fills each pixel on the processor.
constexpr int kStartWidth = 160;
constexpr int kStartHeight = 90;

/// One call that hands bytes to GL. In a file, its bytes follow it, padded to a multiple of four.
struct Upload {
    enum class Kind : uint32_t { Buffer, Image, CompressedImage };

    uint32_t paddedSize() const { return (size + 3) / 4 * 4; }

    Kind kind;
    uint32_t size;
    int32_t level = 0;
    uint32_t internalFormat = 0;
    int32_t width = 0;
    int32_t height = 0;
    uint32_t format = 0;
    uint32_t type = 0;
};

} // namespace kiln::bench
