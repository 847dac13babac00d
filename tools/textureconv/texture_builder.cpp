#include "tools/textureconv/texture_builder.h"

#include "tools/textureconv/block_codec.h"

namespace kiln {
namespace {

template <class Predicate>
bool anyPixel(const SourceTexture& source, Predicate predicate) {
    return std::ranges::any_of(
        source.faces, [&](const Image& face) { return std::ranges::any_of(face.pixels, predicate); });
}

bool isColored(Pixel pixel) {
    return pixel.r != pixel.g || pixel.r != pixel.b;
}

PixelFormat chooseFormat(const SourceTexture& source, const TextureOptions& options,
                         Diagnostics& diagnostics) {
    const bool transparent = std::ranges::any_of(source.faces, &Image::hasTransparency);
    PixelFormat format = transparent ? PixelFormat::Bc3 : PixelFormat::Bc1;
    if (options.usage == TextureUsage::Normal) format = PixelFormat::Bc5;
    if (options.usage == TextureUsage::Data && !transparent && !anyPixel(source, isColored)) {
        format = PixelFormat::Bc4;
    }
    format = options.format.value_or(format);

    if (transparent && format != PixelFormat::Bc3 && format != PixelFormat::Rgba8 &&
        options.usage != TextureUsage::Normal) {
        diagnostics.add(Severity::Dropped, source.place,
                        "its alpha, which {} cannot hold; use BC3 to keep it", pixelFormatName(format));
    }
    if (format == PixelFormat::Bc4 && anyPixel(source, isColored)) {
        diagnostics.add(Severity::Dropped, source.place,
                        "its green and blue, since BC4 holds only red; make it grey, or use BC1");
    }
    return format;
}

ResizeFilter chooseFilter(const SourceTexture& source, const TextureOptions& options) {
    if (!source.regions.empty()) return ResizeFilter::Box;
    return options.tiling && source.faces.size() == 1 ? ResizeFilter::Tiling : ResizeFilter::Clamped;
}

glm::ivec2 limitedSize(const SourceTexture& source, const TextureOptions& options, Diagnostics& diagnostics) {
    const glm::ivec2 size(source.faces[0].width, source.faces[0].height);
    const int longest = std::max(size.x, size.y);
    if (longest <= options.maxSize) return size;
    const glm::ivec2 limited = glm::max(size * options.maxSize / longest, 1);
    diagnostics.add(Severity::Changed, source.place, "scaled {} down from {} x {} to {} x {}",
                    std::filesystem::path(source.place.file).filename().native(), size.x, size.y, limited.x,
                    limited.y);
    return limited;
}

/// One face, made smaller step by step.
class MipChain {
public:
    MipChain(Image image, const TextureOptions& options, PixelFormat format)
        : image_(std::move(image)), usage_(options.usage) {
        if (options.flipGreen) {
            for (Pixel& pixel : image_.pixels) pixel.g = uint8_t(255 - pixel.g);
        }
        if (usage_ != TextureUsage::Color || !image_.hasTransparency()) return;
        // RGBA8 is for exact pixels.
        if (format != PixelFormat::Rgba8) bleedColors(image_);
        cutoff_ = options.cutoff.value_or(looksCutOut(image_) ? 0.5F : 0);
        coverage_ = alphaCoverage(image_, cutoff_);
    }

    bool keepsCoverage() const { return cutoff_ > 0; }

    /// Corrections go to a copy, so that they do not pile up from level to level.
    Image next(int width, int height, ResizeFilter filter) {
        const bool resized = width != image_.width || height != image_.height;
        if (resized) image_ = resizeImage(image_, width, height, usage_, filter);
        Image level = image_;
        if (usage_ == TextureUsage::Normal) renormalize(level);
        if (resized && keepsCoverage()) matchAlphaCoverage(level, cutoff_, coverage_);
        return level;
    }

private:
    Image image_;
    TextureUsage usage_;
    float cutoff_ = 0;
    double coverage_ = 0;
};

TextureInfo planTexture(const SourceTexture& source, const TextureOptions& options,
                        Diagnostics& diagnostics) {
    const glm::uvec2 size = limitedSize(source, options, diagnostics);
    TextureInfo info{.format = chooseFormat(source, options, diagnostics), .width = size.x, .height = size.y};
    if (options.usage == TextureUsage::Color) info.flags = kTextureSrgb;
    if (options.usage == TextureUsage::Normal) info.flags = kTextureNormalMap;
    info.levelCount =
        options.mipmaps ? std::min(int(std::bit_width(std::max(size.x, size.y))), source.mostLevels) : 1;
    info.faceCount = uint32_t(source.faces.size());
    return info;
}

} // namespace

ByteVector buildTexture(SourceTexture source, const TextureOptions& options, Conversion& conversion) {
    const TextureInfo info = planTexture(source, options, conversion.diagnostics);
    const ResizeFilter filter = chooseFilter(source, options);
    std::vector<MipChain> chains;
    chains.reserve(source.faces.size());
    for (Image& face : source.faces) chains.emplace_back(std::move(face), options, info.format);
    if (!options.cutoff && info.levelCount > 1 && chains[0].keepsCoverage()) {
        conversion.diagnostics.add(Severity::Changed, source.place,
                                   "alpha looks like a cut-out, so smaller levels keep its coverage");
    }

    ByteVector pixels;
    for (uint32_t level = 0; level < info.levelCount; ++level) {
        for (MipChain& chain : chains) {
            const Image image =
                chain.next(int(levelExtent(info.width, level)), int(levelExtent(info.height, level)), filter);
            appendEncodedImage(pixels, image, info.format, conversion.progress);
        }
    }

    StringTable strings(source.place);
    std::vector<AtlasRegion> regions;
    for (const SourceRegion& region : source.regions) {
        const glm::uvec4 box(region.corner, region.size);
        regions.push_back({strings.add(region.name), box.x, box.y, box.z, box.w});
    }
    ChunkWriter writer(FileKind::Texture);
    writer.add(kTextureInfoChunk, {&info, 1});
    writer.add(kStringChunk, strings.letters());
    writer.add(kAtlasRegionChunk, regions);
    writer.add(kPixelChunk, pixels);
    return writer.finish();
}

} // namespace kiln
