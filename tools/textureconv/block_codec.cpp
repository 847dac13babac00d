#include "tools/textureconv/block_codec.h"

#include <stb_dxt.h>

#include <array>

namespace kiln {
namespace {

using Block = std::array<Pixel, 16>;

void encodeChannelBlock(const Block& block, int channel, uint8_t* into) {
    std::array<uint8_t, 16> values{};
    std::ranges::transform(block, values.begin(), [&](Pixel pixel) { return pixel[channel]; });
    stb_compress_bc4_block(into, values.data());
}

void encodeBlock(Block block, PixelFormat format, uint8_t* into) {
    if (format == PixelFormat::Bc4 || format == PixelFormat::Bc5) {
        encodeChannelBlock(block, 0, into);
        if (format == PixelFormat::Bc5) encodeChannelBlock(block, 1, into + 8);
        return;
    }
    if (format == PixelFormat::Bc3) encodeChannelBlock(block, 3, std::exchange(into, into + 8));
    // stb only takes its exact path for a plain block if alpha is the same too.
    for (Pixel& pixel : block) pixel.a = 255;
    stb_compress_dxt_block(into, &block[0].r, 0, STB_DXT_HIGHQUAL);
}

void decodeChannelBlock(const std::byte* bytes, int channel, Block& block) {
    const auto bits = loadUnaligned<uint64_t>(bytes);
    const int first = int(bits & 255);
    const int second = int(bits >> 8 & 255);
    std::array<int, 8> palette{first, second, 0, 0, 0, 0, 0, 255};
    const int steps = first > second ? 7 : 5;
    for (int step = 1; step < steps; ++step) {
        palette[step + 1] = (first * (steps - step) + second * step + steps / 2) / steps;
    }
    for (int at = 0; at < 16; ++at) block[at][channel] = uint8_t(palette[bits >> (16 + 3 * at) & 7]);
}

glm::ivec3 expand565(int color) {
    const glm::ivec3 fields(color >> 11, color >> 5 & 63, color & 31);
    return {fields.r << 3 | fields.r >> 2, fields.g << 2 | fields.g >> 4, fields.b << 3 | fields.b >> 2};
}

void decodeColorBlock(const std::byte* bytes, bool alwaysFourColors, Block& block) {
    const auto first = loadUnaligned<uint16_t>(bytes);
    const auto second = loadUnaligned<uint16_t>(bytes + 2);
    const auto indices = loadUnaligned<uint32_t>(bytes + 4);
    const glm::ivec3 a = expand565(first);
    const glm::ivec3 b = expand565(second);
    const bool four = alwaysFourColors || first > second;
    const std::array palette{a, b, four ? (a * 2 + b) / 3 : (a + b) / 2,
                             four ? (a + b * 2) / 3 : glm::ivec3(0)};
    for (int at = 0; at < 16; ++at) block[at] = Pixel(palette[indices >> (2 * at) & 3], 255);
}

Block decodeBlock(const std::byte* bytes, PixelFormat format) {
    Block block;
    block.fill(Pixel(0, 0, 0, 255));
    if (format == PixelFormat::Bc1) decodeColorBlock(bytes, false, block);
    if (format == PixelFormat::Bc3) {
        decodeColorBlock(bytes + 8, true, block);
        decodeChannelBlock(bytes, 3, block);
    }
    if (format == PixelFormat::Bc4) {
        for (int channel = 0; channel < 3; ++channel) decodeChannelBlock(bytes, channel, block);
    }
    if (format == PixelFormat::Bc5) {
        decodeChannelBlock(bytes, 0, block);
        decodeChannelBlock(bytes + 8, 1, block);
    }
    return block;
}

} // namespace

void appendEncodedImage(ByteVector& bytes, const Image& image, PixelFormat format, Progress& progress) {
    if (format == PixelFormat::Rgba8) {
        appendAligned(bytes, std::as_bytes(std::span(image.pixels)), 1);
        return;
    }
    size_t offset = bytes.size();
    bytes.resize(offset + imageByteCount(format, image.width, image.height));
    for (int top = 0; top < image.height; top += 4) {
        progress.update("Compressing a texture", top + 1, image.height);
        for (int left = 0; left < image.width; left += 4) {
            Block block;
            for (int at = 0; at < 16; ++at) block[at] = image.clamped(left + at % 4, top + at / 4);
            encodeBlock(block, format, reinterpret_cast<uint8_t*>(&bytes[offset]));
            offset += imageByteCount(format, 4, 4);
        }
    }
}

Image decodeBlocks(Bytes bytes, PixelFormat format, int width, int height) {
    assert(bytes.size() == imageByteCount(format, width, height));
    Image image(width, height);
    if (format == PixelFormat::Rgba8) {
        std::memcpy(image.pixels.data(), bytes.data(), bytes.size());
        return image;
    }
    for (int top = 0; top < height; top += 4) {
        for (int left = 0; left < width; left += 4) {
            const Block block = decodeBlock(bytes.data(), format);
            bytes = bytes.subspan(imageByteCount(format, 4, 4));
            for (int at = 0; at < 16; ++at) {
                if (left + at % 4 < width && top + at / 4 < height)
                    image.at(left + at % 4, top + at / 4) = block[at];
            }
        }
    }
    return image;
}

} // namespace kiln
