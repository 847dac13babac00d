#include "tools/modelconv/builder/map_images.h"

#include "runtime/core/color.h"
#include "tools/textureconv/mipmaps.h"

namespace kiln {
namespace {

/// White stands this share of the image's width above black.
constexpr float kBumpHeight = 0.01F;

uint8_t brightness(Pixel pixel) {
    return uint8_t((pixel.r * 54 + pixel.g * 183 + pixel.b * 19) / 256);
}

} // namespace

Image extractChannel(const Image& image, const SourceTextureUse& use) {
    ImageChannel channel = use.channel;
    if (channel == ImageChannel::AlphaOrGrey)
        channel = image.hasTransparency() ? ImageChannel::Alpha : ImageChannel::Grey;
    Image grey = image;
    for (Pixel& pixel : grey.pixels) {
        const uint8_t value = channel == ImageChannel::Grey ? brightness(pixel) : pixel[int(channel)];
        pixel = Pixel(glm::u8vec3(use.inverted && channel != ImageChannel::Alpha ? 255 - value : value), 255);
    }
    return grey;
}

void mergeChannel(Image& into, int channel, Image grey, bool intoIsColor) {
    const int width = std::max(into.width, grey.width);
    const int height = std::max(into.height, grey.height);
    const auto enlarge = [&](Image& image, TextureUsage usage) {
        if (image.width == width && image.height == height) return;
        image = resizeImage(image, width, height, usage, ResizeFilter::Clamped);
    };
    enlarge(into, intoIsColor ? TextureUsage::Color : TextureUsage::Data);
    enlarge(grey, TextureUsage::Data);
    for (size_t index = 0; index < into.pixels.size(); ++index)
        into.pixels[index][channel] = grey.pixels[index].r;
}

bool looksLikeNormalMap(const Image& image) {
    const auto normals = std::ranges::count_if(image.pixels, [](Pixel pixel) {
        const glm::vec3 vector = glm::vec3(pixel) / 127.5F - 1.0F;
        return pixel.r != pixel.b && vector.z > 0.3F && std::abs(glm::length(vector) - 1) < 0.25F;
    });
    return normals * 2 > std::ssize(image.pixels);
}

Image heightsToNormals(const Image& heights) {
    const auto height = [&](int x, int y) {
        return float(brightness(
            heights.at((x + heights.width) % heights.width, (y + heights.height) % heights.height)));
    };
    const float slope = kBumpHeight * float(heights.width) / (2 * 255);
    Image normals(heights.width, heights.height, Pixel(255));
    for (int y = 0; y < heights.height; ++y) {
        for (int x = 0; x < heights.width; ++x) {
            const glm::vec3 normal =
                glm::normalize(glm::vec3((height(x - 1, y) - height(x + 1, y)) * slope,
                                         (height(x, y + 1) - height(x, y - 1)) * slope, 1));
            for (int axis = 0; axis < 3; ++axis)
                normals.at(x, y)[axis] = unitToByte(normal[axis] * 0.5F + 0.5F);
        }
    }
    return normals;
}

} // namespace kiln
