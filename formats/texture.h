#pragma once

#include <algorithm>

#include "formats/container.h"

namespace kiln {

constexpr uint32_t kMaxTextureSize = 16384;

enum class PixelFormat : uint32_t { Rgba8, Bc1, Bc3, Bc4, Bc5 };

enum TextureFlag : uint32_t {
    kTextureSrgb = 1,
    kTextureNormalMap = 2, ///< Red and green hold x and y; z follows from unit length.
};

struct TextureInfo {
    PixelFormat format{};
    uint32_t flags = 0;
    uint32_t width = 0;
    uint32_t height = 0;
    uint32_t levelCount = 0;
    uint32_t faceCount = 1; ///< 6 for a cube map: +X, -X, +Y, -Y, +Z, -Z.
};
KILN_ASSERT_LAYOUT(TextureInfo, 24, format, 0, flags, 4, width, 8, height, 12, levelCount, 16, faceCount, 20);

/// One picture of an atlas, in pixels from the top left, without its padding.
struct AtlasRegion {
    Name name;
    uint32_t x = 0;
    uint32_t y = 0;
    uint32_t width = 0;
    uint32_t height = 0;
};
KILN_ASSERT_LAYOUT(AtlasRegion, 32, name, 0, x, 16, y, 20, width, 24, height, 28);

constexpr ChunkId<TextureInfo> kTextureInfoChunk{fourCc("TINF")};
constexpr ChunkId<AtlasRegion> kAtlasRegionChunk{fourCc("TREG")};
constexpr ChunkId<std::byte> kPixelChunk{fourCc("TPIX")};

constexpr uint32_t levelExtent(uint32_t extent, uint32_t level) {
    return std::max(extent >> level, 1U);
}

constexpr size_t imageByteCount(PixelFormat format, size_t width, size_t height) {
    if (format == PixelFormat::Rgba8) return width * height * 4;
    const size_t blockBytes = format == PixelFormat::Bc1 || format == PixelFormat::Bc4 ? 8 : 16;
    return (width + 3) / 4 * ((height + 3) / 4) * blockBytes;
}

constexpr std::string_view pixelFormatName(PixelFormat format) {
    constexpr std::string_view kNames[] = {"RGBA8", "BC1", "BC3", "BC4", "BC5"};
    return kNames[uint32_t(format)];
}

} // namespace kiln
