#pragma once

#include <filesystem>
#include <glm/glm.hpp>

#include "tools/common/chunk_writer.h"

namespace kiln {

using Pixel = glm::u8vec4;

/// Eight-bit RGBA, top row first.
struct Image {
    Image() = default;
    Image(int columns, int rows, Pixel fill = Pixel(0))
        : width(columns), height(rows), pixels(size_t(columns) * size_t(rows), fill) {}

    Pixel& at(int x, int y) { return pixels[size_t(y) * size_t(width) + size_t(x)]; }
    const Pixel& at(int x, int y) const { return pixels[size_t(y) * size_t(width) + size_t(x)]; }
    /// Outside the image, the nearest edge pixel.
    const Pixel& clamped(int x, int y) const {
        return at(glm::clamp(x, 0, width - 1), glm::clamp(y, 0, height - 1));
    }
    bool hasTransparency() const;

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

struct NamedImage {
    std::filesystem::path path;
    Image image;
};

/// Reads PNG, JPEG, TGA, BMP or PSD, told apart by content. Throws InputError, blaming `file`.
Image decodeImage(Bytes content, const std::string& file);

/// An image with the channels and depth that its file has.
struct RawImage {
    int width = 0;
    int height = 0;
    int channels = 0;
    bool sixteenBits = false;
    std::shared_ptr<void> samples;
};

RawImage decodeRawImage(Bytes content, const std::string& file);

ByteVector encodePng(const Image& image);

} // namespace kiln
