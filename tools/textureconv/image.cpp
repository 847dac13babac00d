#include "tools/textureconv/image.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <climits>
#include <memory>

#include "formats/texture.h"
#include "tools/common/supervisor.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr std::string_view kImageCure = "save it again as PNG, JPEG, TGA, BMP or RGB PSD";

/// Feeds stb_image, which pads a short file with zeros and calls that success, and notices when it does.
struct ImageStream {
    static int read(void* user, char* into, int wanted) {
        auto& stream = *static_cast<ImageStream*>(user);
        // The first read shows where stb's own buffer is. Filling that only partly is normal.
        if (stream.readAheadBuffer == nullptr) stream.readAheadBuffer = into;
        const size_t count = stream.rest.copy(into, size_t(wanted));
        if (count < size_t(wanted) && (count == 0 || into != stream.readAheadBuffer)) stream.ranOut = true;
        stream.rest.remove_prefix(count);
        return int(count);
    }
    static void skip(void* user, int count) {
        std::string_view& rest = static_cast<ImageStream*>(user)->rest;
        rest.remove_prefix(std::min(rest.size(), size_t(count)));
    }
    static int atEnd(void* user) { return int(static_cast<ImageStream*>(user)->rest.empty()); }

    std::string_view rest;
    const char* readAheadBuffer = nullptr;
    bool ranOut = false;
};

void refuseOtherFormats(std::string_view content, const std::string& file) {
    using namespace std::literals;
    constexpr std::pair<std::string_view, std::string_view> kSignatures[] = {
        {"DDS ", "a DDS image"},     {"II*\0"sv, "a TIFF image"}, {"MM\0*"sv, "a TIFF image"},
        {"v/1\x01", "an EXR image"}, {"#?R", "an HDR image"},     {"RIFF", "a WebP image or a sound"},
        {"\xabKTX", "a KTX image"},  {"P5", "a PGM image"},       {"P6", "a PPM image"},
        {"KILN", "already baked"},
    };
    if (content.starts_with("version https://git-lfs"))
        throw InputError({file}, "this is a Git LFS pointer, not the image; run git lfs pull");
    if (content.empty()) throw InputError({file}, "the file is empty; {}", kImageCure);
    if (content.size() > INT_MAX) throw InputError({file}, "the file is over 2 GB; make the image smaller");
    for (const auto& [signature, what] : kSignatures) {
        if (content.starts_with(signature)) throw InputError({file}, "this is {}; {}", what, kImageCure);
    }
}

/// With no `wantedChannels`, the file's own channels and depth are kept.
RawImage decode(Bytes content, const std::string& file, int wantedChannels) {
    refuseOtherFormats(asText(content), file);
    ForeignReader reader(file);
    int width = 0;
    int height = 0;
    int channels = 0;
    const auto refuseIfTooLarge = [&] {
        if (std::max(width, height) <= int(kMaxTextureSize)) return;
        throw InputError({file}, "it is {} x {} pixels, and the limit is {}; make it smaller", width, height,
                         kMaxTextureSize);
    };
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(content.data()), int(content.size()), &width,
                          &height, &channels);
    refuseIfTooLarge();
    // A large plain image is a tiny file, so its pixels count too.
    reader.allow(content.size() + size_t(std::abs(width)) * size_t(std::abs(int64_t(height))) / 16);

    ImageStream stream{asText(content)};
    const stbi_io_callbacks callbacks{ImageStream::read, ImageStream::skip, ImageStream::atEnd};
    const bool sixteenBits =
        wantedChannels == 0 && stbi_is_16_bit_from_memory(reinterpret_cast<const stbi_uc*>(content.data()),
                                                          int(content.size())) != 0;
    const std::shared_ptr<void> pixels(
        sixteenBits
            ? static_cast<void*>(
                  stbi_load_16_from_callbacks(&callbacks, &stream, &width, &height, &channels, 0))
            : stbi_load_from_callbacks(&callbacks, &stream, &width, &height, &channels, wantedChannels),
        stbi_image_free);
    if (stream.ranOut) throw InputError({file}, "the image is cut short; copy it again, or {}", kImageCure);
    if (!pixels || width <= 0 || height <= 0) {
        const char* reason = stbi_failure_reason();
        throw InputError({file}, "it cannot be read as an image ({}); {}",
                         reason != nullptr ? reason : "no pixels", kImageCure);
    }
    refuseIfTooLarge();
    return {width, height, channels, sixteenBits, pixels};
}

} // namespace

bool Image::hasTransparency() const {
    return std::ranges::any_of(pixels, [](Pixel pixel) { return pixel.a < 255; });
}

Image decodeImage(Bytes content, const std::string& file) {
    const RawImage raw = decode(content, file, 4);
    Image image(raw.width, raw.height);
    std::memcpy(image.pixels.data(), raw.samples.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

RawImage decodeRawImage(Bytes content, const std::string& file) {
    return decode(content, file, 0);
}

ByteVector encodePng(const Image& image) {
    ByteVector png;
    const auto append = [](void* user, void* data, int size) {
        appendAligned(*static_cast<ByteVector*>(user), {static_cast<const std::byte*>(data), size_t(size)},
                      1);
    };
    if (stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return png;
}

} // namespace kiln
