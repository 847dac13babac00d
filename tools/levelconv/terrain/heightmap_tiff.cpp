#include <tiffio.h>

#include <cstdarg>
#include <glm/gtc/packing.hpp>

#include "tools/common/supervisor.h"
#include "tools/common/text.h"
#include "tools/levelconv/terrain/heightmap.h"

namespace kiln {
namespace {

/// Gives libtiff a file that is already in memory, and keeps its first complaint.
struct TiffStream {
    static TiffStream& of(void* handle) { return *static_cast<TiffStream*>(handle); }
    static tmsize_t read(thandle_t handle, void* into, tmsize_t wanted) {
        TiffStream& stream = of(handle);
        if (stream.at >= stream.content.size()) return 0;
        const size_t count = stream.content.copy(static_cast<char*>(into), size_t(wanted), stream.at);
        stream.at += count;
        return tmsize_t(count);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        TiffStream& stream = of(handle);
        const toff_t bases[] = {0, stream.at, stream.content.size()};
        return stream.at = bases[from] + offset;
    }
    static int complain(TIFF*, void* handle, const char*, const char* format, va_list arguments) {
        std::array<char, 200> text{};
        std::vsnprintf(text.data(), text.size(), format, arguments);
        if (of(handle).complaint.empty()) of(handle).complaint = text.data();
        return 1;
    }

    TIFF* open() {
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), complain, this);
        // GeoTIFF's tags would each give a warning.
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        return TIFFClientOpenExt(
            "TIFF", "rm", this, read, read, seek, [](thandle_t) { return 0; },
            [](thandle_t handle) { return toff_t(of(handle).content.size()); }, nullptr, nullptr,
            options.get());
    }

    std::string_view content;
    toff_t at = 0;
    std::string complaint;
};

using SampleReader = double (*)(const std::byte*);

template <class T>
double loadSample(const std::byte* at) {
    return double(loadUnaligned<T>(at));
}

SampleReader sampleReader(uint16_t format, uint16_t bits) {
    const std::map<std::pair<int, int>, SampleReader> readers = {
        {{SAMPLEFORMAT_UINT, 8}, loadSample<uint8_t>},
        {{SAMPLEFORMAT_UINT, 16}, loadSample<uint16_t>},
        {{SAMPLEFORMAT_UINT, 32}, loadSample<uint32_t>},
        {{SAMPLEFORMAT_INT, 8}, loadSample<int8_t>},
        {{SAMPLEFORMAT_INT, 16}, loadSample<int16_t>},
        {{SAMPLEFORMAT_INT, 32}, loadSample<int32_t>},
        {{SAMPLEFORMAT_IEEEFP, 32}, loadSample<float>},
        {{SAMPLEFORMAT_IEEEFP, 64}, loadSample<double>},
        {{SAMPLEFORMAT_IEEEFP, 16},
         [](const std::byte* at) { return double(glm::unpackHalf1x16(loadUnaligned<uint16_t>(at))); }}};
    const auto found = readers.find({format, bits});
    return found == readers.end() ? nullptr : found->second;
}

class TiffReader {
public:
    TiffReader(Bytes content, const std::string& path)
        : path_(path), guard_(path), stream_{asText(content)}, tiff_(stream_.open(), TIFFClose) {
        if (!tiff_) failDamaged();
    }

    Heightmap run(Diagnostics& diagnostics) {
        map_.size = checkedHeightmapSize(tag<uint32_t>(TIFFTAG_IMAGEWIDTH),
                                         tag<uint32_t>(TIFFTAG_IMAGELENGTH), path_);
        guard_.allow(stream_.content.size() + map_.sampleCount() / 8);
        const auto format = tag<uint16_t>(TIFFTAG_SAMPLEFORMAT);
        const auto bits = tag<uint16_t>(TIFFTAG_BITSPERSAMPLE);
        const auto photometric = tag<uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        const auto orientation = tag<uint16_t>(TIFFTAG_ORIENTATION);
        read_ = sampleReader(format, bits);
        if (read_ == nullptr || photometric > PHOTOMETRIC_RGB ||
            (orientation != ORIENTATION_TOPLEFT && orientation != ORIENTATION_BOTLEFT)) {
            throw InputError(
                {path_},
                "its samples are of an unusual kind or are turned; save it as plain grey with 16 or 32 bits");
        }
        const auto channels = tag<uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        if (channels > 1)
            diagnostics.add(Severity::Warning, {path_},
                            "only the first of its {} channels was used; save it as grey", channels);
        stride_ =
            size_t(bits / 8) * (tag<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG ? channels : 1);
        upsideDown_ = orientation == ORIENTATION_BOTLEFT;
        if (format == SAMPLEFORMAT_UINT) map_.fullValue = std::ldexp(1.0, bits) - 1;
        whiteIsLow_ = map_.fullValue && photometric == PHOTOMETRIC_MINISWHITE;
        noData_ = noDataValue();
        if (map_.fullValue && bits <= 16) integers_ = map_.allocate<uint16_t>();
        if (integers_.empty()) floats_ = map_.allocate<float>();
        readBlocks();
        return std::move(map_);
    }

private:
    template <class T>
    T tag(uint32_t name, T fallback = 0) const {
        TIFFGetFieldDefaulted(tiff_.get(), name, &fallback);
        return fallback;
    }

    [[noreturn]] void failDamaged() const {
        throw InputError({path_}, "it cannot be read as a TIFF ({}); export it again",
                         stream_.complaint.empty() ? "it is cut short" : stream_.complaint);
    }

    std::optional<double> noDataValue() const {
        const TIFFField* field = TIFFFindField(tiff_.get(), TIFFTAG_GDAL_NODATA, TIFF_ANY);
        if (field == nullptr || TIFFFieldDataType(field) != TIFF_ASCII) return std::nullopt;
        // A libtiff that knows the tag gives no length with it.
        if (TIFFFieldPassCount(field) == 0) return parseNumber(tag<const char*>(TIFFTAG_GDAL_NODATA, ""));
        uint32_t length = 0;
        const char* text = nullptr;
        if (TIFFGetField(tiff_.get(), TIFFTAG_GDAL_NODATA, &length, &text) == 0) return std::nullopt;
        return parseNumber({text, strnlen(text, length)});
    }

    /// Strips are read as tiles of the full width.
    void readBlocks() {
        TIFF* tiff = tiff_.get();
        const bool tiled = TIFFIsTiled(tiff) != 0;
        const glm::u64vec2 block =
            tiled ? glm::uvec2(tag<uint32_t>(TIFFTAG_TILEWIDTH), tag<uint32_t>(TIFFTAG_TILELENGTH))
                  : glm::uvec2(map_.size.x, std::min(tag<uint32_t>(TIFFTAG_ROWSPERSTRIP), map_.size.y));
        if (std::min(block.x, block.y) == 0 || std::max(block.x, block.y) > 16384 || stride_ > 64)
            failDamaged();
        ByteVector bytes(block.x * block.y * stride_);
        for (uint32_t top = 0; top < map_.size.y; top += block.y) {
            for (uint32_t left = 0; left < map_.size.x; left += block.x) {
                const glm::u64vec2 used = glm::min(block, glm::u64vec2(map_.size) - glm::u64vec2(left, top));
                const tmsize_t count = tiled
                                           ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, 0),
                                                                 bytes.data(), std::ssize(bytes))
                                           : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, 0),
                                                                  bytes.data(), std::ssize(bytes));
                if (count < tmsize_t(used.y * block.x * stride_)) failDamaged();
                for (size_t row = 0; row < used.y; ++row)
                    storeRow(&bytes[row * block.x * stride_], left, top + row, used.x);
            }
        }
    }

    void storeRow(const std::byte* from, size_t left, size_t row, size_t count) {
        const size_t first = (upsideDown_ ? map_.size.y - 1 - row : row) * map_.size.x + left;
        for (size_t at = first; at < first + count; ++at, from += stride_) {
            double value = read_(from);
            // Elevation files use these for gaps, whether or not a tag says so.
            const bool isGap = !map_.fullValue && (value == -32768 || value == -32767 || value == -9999 ||
                                                   !(std::abs(value) < 1e9));
            if (isGap || (noData_ && std::abs(value - *noData_) <= std::abs(value) * 1e-7)) {
                map_.missing.resize(map_.sampleCount());
                map_.missing[at] = true;
                continue;
            }
            if (whiteIsLow_) value = *map_.fullValue - value;
            if (map_.isFloat) floats_[at] = float(value);
            if (!map_.isFloat) integers_[at] = uint16_t(value);
        }
    }

    const std::string& path_;
    ForeignReader guard_;
    TiffStream stream_;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_;
    Heightmap map_;
    std::span<uint16_t> integers_;
    std::span<float> floats_;
    SampleReader read_ = nullptr;
    size_t stride_ = 0;
    std::optional<double> noData_;
    bool upsideDown_ = false;
    bool whiteIsLow_ = false;
};

} // namespace

Heightmap readTiffHeightmap(Bytes content, const std::string& path, Diagnostics& diagnostics) {
    return TiffReader(content, path).run(diagnostics);
}

} // namespace kiln
