#include "tools/leveledit/model/terrain_map.h"

#include <libdeflate.h>

#include "tools/common/encoding.h"
#include "tools/textureconv/image.h"

namespace kiln::leveledit {
namespace {

void appendBigEndian(ByteVector& bytes, uint32_t value) {
    for (const int shift : {24, 16, 8, 0}) bytes.push_back(std::byte(value >> shift));
}

void appendPngChunk(ByteVector& png, std::string_view tag, Bytes content) {
    appendBigEndian(png, uint32_t(content.size()));
    const size_t start = appendAligned(png, asBytes(tag), 1);
    appendAligned(png, content, 1);
    appendBigEndian(png, libdeflate_crc32(0, &png[start], png.size() - start));
}

ByteVector compress(Bytes plain, int effort) {
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(effort), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    ByteVector packed(libdeflate_zlib_compress_bound(compressor.get(), plain.size()));
    packed.resize(
        libdeflate_zlib_compress(compressor.get(), plain.data(), plain.size(), packed.data(), packed.size()));
    return packed;
}

TerrainMap fromHeightmap(const Heightmap& source) {
    TerrainMap map(MapKind::Heights, source.size, 0);
    const auto stored = [&](size_t at) {
        return source.isFloat ? double(viewAs<float>(source.samples)[at])
                              : viewAs<uint16_t>(source.samples)[at];
    };
    glm::dvec2 range(0, source.fullValue.value_or(0));
    if (!source.fullValue) {
        range = glm::dvec2(stored(0));
        for (size_t at = 0; at < map.samples.size(); ++at)
            range = {std::min(range.x, stored(at)), std::max(range.y, stored(at))};
        constexpr double kRoomToSculpt = 16;
        range = {std::floor(range.x - kRoomToSculpt), std::ceil(range.y + kRoomToSculpt)};
        map.metres = range;
    }
    const double scale = 65535 / (range.y - range.x);
    for (size_t at = 0; at < map.samples.size(); ++at)
        map.samples[at] = uint16_t(std::clamp((stored(at) - range.x) * scale + 0.5, 0.0, 65535.0));
    map.missing = source.missing;
    return map;
}

TerrainMap fromImage(MapKind kind, const RawImage& image) {
    TerrainMap map(kind, {image.width, image.height}, 0);
    const auto stored = [&](size_t at) {
        return image.sixteenBits ? uint32_t(static_cast<const uint16_t*>(image.samples.get())[at])
                                 : static_cast<const uint8_t*>(image.samples.get())[at] * 257U;
    };
    const auto channels = size_t(image.channels);
    const size_t count = size_t(image.width) * size_t(image.height);
    bool isOpaque = true;
    for (size_t at = 0; at < count; ++at) {
        glm::uvec4 pixel(glm::uvec3(stored(at * channels)), 65535);
        if (channels >= 3) pixel = {pixel.r, stored(at * channels + 1), stored(at * channels + 2), pixel.a};
        if (channels % 2 == 0) pixel.a = stored(at * channels + channels - 1);
        isOpaque &= pixel.a >> 8 == 255;
        if (kind == MapKind::Mask)
            map.samples[at] = uint16_t((pixel.r + pixel.g + pixel.b) / 3 * pixel.a / 65535);
        for (int channel = 0; kind == MapKind::Blend && channel < 4; ++channel)
            map.samples[4 * at + size_t(channel)] = uint16_t(pixel[channel]);
    }
    // As when baking, an opaque image has no weight for the last layer.
    for (size_t at = 0; kind == MapKind::Blend && isOpaque && at < count; ++at) map.samples[4 * at + 3] = 0;
    return map;
}

} // namespace

TerrainMap::TerrainMap(MapKind what, glm::ivec2 samplesASide, uint16_t fill)
    : kind(what), size(samplesASide), samples(offsetOf({0, size.y}), fill) {
    markAllUnsaved();
}

TerrainMap TerrainMap::read(MapKind kind, const std::filesystem::path& path,
                            const HeightmapOptions& options) {
    Conversion conversion;
    const MappedFile file = orThrow(MappedFile::open(path, MappedFile::Mode::Copy), path);
    TerrainMap map = kind == MapKind::Heights ? fromHeightmap(readHeightmap(path, options, conversion))
                                              : fromImage(kind, decodeRawImage(file.bytes(), path));
    map.unsavedTiles.clear();
    map.isWritable = asText(file.bytes()).starts_with("\x89PNG") && map.missing.empty();
    if (map.isWritable) map.originalFile_.assign(file.bytes().begin(), file.bytes().end());
    map.originalDigest_ = map.digest();
    return map;
}

TerrainMap TerrainMap::copy() const {
    TerrainMap other(kind, size, 0);
    other.samples = samples;
    return other;
}

ByteVector TerrainMap::fileContent() const {
    return !originalFile_.empty() && digest() == originalDigest_ ? originalFile_ : encode(6);
}

std::shared_ptr<const ByteVector> TerrainMap::quickFile() {
    if (!quickFile_) quickFile_ = std::make_shared<ByteVector>(encode(0));
    return quickFile_;
}

std::shared_ptr<const Heightmap> TerrainMap::asHeightmap() {
    const Bytes bytes = std::as_bytes(std::span(samples));
    if (!heightmap_)
        heightmap_ = std::make_shared<Heightmap>(
            Heightmap{glm::uvec2(size), false, 65535, {bytes.begin(), bytes.end()}});
    return heightmap_;
}

ByteVector TerrainMap::encode(int effort) const {
    // With an alpha of 0 throughout, other programs would show nothing.
    int written = kind == MapKind::Blend ? 3 : 1;
    for (size_t at = 3; written == 3 && at < samples.size(); at += 4) written += int(samples[at] > 0);
    const size_t stride = 1 + 2 * size_t(written) * size_t(size.x);
    ByteVector rows(stride * size_t(size.y));
    const uint16_t* sample = samples.data();
    for (std::byte* out = rows.data(); out != rows.data() + rows.size();) {
        ++out;
        for (int column = 0; column < size.x; ++column, sample += channels()) {
            for (int channel = 0; channel < written; ++channel) {
                *out++ = std::byte(sample[channel] >> 8);
                *out++ = std::byte(sample[channel]);
            }
        }
    }
    // PNG's filter 2 stores each row as its difference from the one above.
    for (size_t at = rows.size() - 1; effort > 0 && at >= stride; --at)
        rows[at] =
            at % stride == 0 ? std::byte{2} : std::byte(uint8_t(rows[at]) - uint8_t(rows[at - stride]));
    constexpr uint8_t kColorTypes[] = {0, 0, 0, 2, 6};
    ByteVector header;
    appendBigEndian(header, uint32_t(size.x));
    appendBigEndian(header, uint32_t(size.y));
    header.insert(header.end(), {std::byte{16}, std::byte{kColorTypes[written]}, {}, {}, {}});
    ByteVector png;
    appendAligned(png, asBytes("\x89PNG\r\n\x1a\n"), 1);
    appendPngChunk(png, "IHDR", header);
    appendPngChunk(png, "IDAT", compress(rows, effort));
    appendPngChunk(png, "IEND", {});
    return png;
}

MapArea TerrainMap::areaOfTile(uint32_t index) const {
    const glm::ivec2 first = glm::ivec2(int(index) % tilesASide().x, int(index) / tilesASide().x) * kTileSide;
    return {first, glm::min(first + kTileSide, size) - 1};
}

size_t TerrainMap::tileLength(uint32_t index) const {
    const glm::ivec2 sides = areaOfTile(index).last - areaOfTile(index).first + 1;
    return size_t(sides.x) * size_t(sides.y) * size_t(channels());
}

std::vector<uint16_t> TerrainMap::tile(uint32_t index) const {
    const MapArea area = areaOfTile(index);
    std::vector<uint16_t> content;
    content.reserve(tileLength(index));
    for (int row = area.first.y; row <= area.last.y; ++row)
        content.insert(content.end(), samples.data() + offsetOf({area.first.x, row}),
                       samples.data() + offsetOf({area.last.x + 1, row}));
    return content;
}

void TerrainMap::noteChange(const MapArea& area) {
    unseenByScene.add(area);
    unseenByRenderer.add(area);
    quickFile_.reset();
    heightmap_.reset();
}

void TerrainMap::prepare(const MapArea& area, Tiles& before) {
    noteChange(area);
    for (int row = area.first.y / kTileSide; row <= area.last.y / kTileSide; ++row) {
        for (int column = area.first.x / kTileSide; column <= area.last.x / kTileSide; ++column) {
            const auto index = uint32_t(row * tilesASide().x + column);
            unsavedTiles.insert(index);
            if (!before.contains(index)) before[index] = tile(index);
        }
    }
}

void TerrainMap::swapTiles(Tiles& tiles) {
    for (auto& [index, content] : tiles) {
        const MapArea area = areaOfTile(index);
        uint16_t* other = content.data();
        for (int row = area.first.y; row <= area.last.y; ++row)
            other = std::swap_ranges(samples.data() + offsetOf({area.first.x, row}),
                                     samples.data() + offsetOf({area.last.x + 1, row}), other);
        unsavedTiles.insert(index);
        noteChange(area);
    }
}

void TerrainMap::markAllUnsaved() {
    for (uint32_t index = 0; index < tileCount(); ++index) unsavedTiles.insert(unsavedTiles.end(), index);
}

} // namespace kiln::leveledit
