#include "tools/textureconv/mipmaps.h"

#include <stb_image_resize.h>

#include <algorithm>
#include <array>
#include <limits>

#include "runtime/core/color.h"

namespace kiln {
namespace {

int cutoffAsByte(float cutoff) {
    return std::clamp(int(std::ceil(cutoff * 255)), 1, 255);
}

} // namespace

Image resizeImage(const Image& image, int width, int height, TextureUsage usage, ResizeFilter filter) {
    Image resized(width, height);
    const bool isColor = usage == TextureUsage::Color;
    const int done =
        stbir_resize_uint8_generic(&image.pixels[0].r, image.width, image.height, 0, &resized.pixels[0].r,
                                   width, height, 0, 4, isColor ? 3 : STBIR_ALPHA_CHANNEL_NONE, 0,
                                   filter == ResizeFilter::Tiling ? STBIR_EDGE_WRAP : STBIR_EDGE_CLAMP,
                                   filter == ResizeFilter::Box ? STBIR_FILTER_BOX : STBIR_FILTER_MITCHELL,
                                   isColor ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR, nullptr);
    if (done == 0) throw std::bad_alloc();
    return resized;
}

void renormalize(Image& normals) {
    for (Pixel& pixel : normals.pixels) {
        const glm::vec3 stored = glm::vec3(pixel) / 127.5F - 1.0F;
        // Normals that cancel out leave only rounding, whose direction means nothing.
        const glm::vec3 unit = glm::length(stored) > 0.02F ? glm::normalize(stored) : glm::vec3(0, 0, 1);
        for (int axis = 0; axis < 3; ++axis) pixel[axis] = unitToByte(unit[axis] * 0.5F + 0.5F);
    }
}

bool looksCutOut(const Image& image) {
    const auto holes = std::ranges::count_if(image.pixels, [](Pixel pixel) { return pixel.a < 16; });
    const auto solid = std::ranges::count_if(image.pixels, [](Pixel pixel) { return pixel.a >= 240; });
    const auto between = std::ssize(image.pixels) - holes - solid;
    return holes > 0 && solid >= between && between * 4 <= std::ssize(image.pixels);
}

double alphaCoverage(const Image& image, float cutoff) {
    const int least = cutoffAsByte(cutoff);
    return double(std::ranges::count_if(image.pixels, [&](Pixel pixel) { return pixel.a >= least; })) /
           double(image.pixels.size());
}

void matchAlphaCoverage(Image& image, float cutoff, double coverage) {
    std::array<size_t, 256> histogram{};
    for (const Pixel pixel : image.pixels) ++histogram[pixel.a];
    const int least = cutoffAsByte(cutoff);
    // The last few pixels stay visible, so that a far-off fence does not vanish.
    const double wanted = coverage > 0 ? std::max(coverage * double(image.pixels.size()), 1.0) : 0;
    int threshold = least;
    std::pair best(std::numeric_limits<double>::max(), 0);
    size_t covered = 0;
    for (int alpha = 255; alpha > 0; --alpha) {
        covered += histogram[alpha];
        const std::pair miss(std::abs(double(covered) - wanted), std::abs(alpha - least));
        if (miss < best && (covered > 0 || wanted == 0)) {
            best = miss;
            threshold = alpha;
        }
    }
    for (Pixel& pixel : image.pixels) pixel.a = uint8_t(std::min(pixel.a * least / threshold, 255));
}

void bleedColors(Image& image) {
    std::vector<bool> colored(image.pixels.size());
    std::vector<uint32_t> queue;
    for (uint32_t index = 0; index < image.pixels.size(); ++index) {
        colored[index] = image.pixels[index].a > 0;
        if (colored[index]) queue.push_back(index);
    }
    for (size_t next = 0; next < queue.size(); ++next) {
        const glm::ivec2 from(queue[next] % image.width, queue[next] / image.width);
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 to = glm::clamp(from + step, {0, 0}, {image.width - 1, image.height - 1});
            const auto index = uint32_t(to.y * image.width + to.x);
            if (colored[index]) continue;
            colored[index] = true;
            image.pixels[index] = Pixel(glm::u8vec3(image.at(from.x, from.y)), 0);
            queue.push_back(index);
        }
    }
}

} // namespace kiln
