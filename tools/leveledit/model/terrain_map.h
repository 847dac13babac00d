#pragma once

#include "tools/common/digest.h"
#include "tools/editor/model/document.h"
#include "tools/levelconv/terrain/heightmap.h"

namespace kiln::leveledit {

/// Samples from `first` to `last`, both included.
struct MapArea {
    bool empty() const { return first.x > last.x || first.y > last.y; }
    void add(const MapArea& more) { *this = {glm::min(first, more.first), glm::max(last, more.last)}; }

    glm::ivec2 first{INT32_MAX};
    glm::ivec2 last{-1};
};

enum class MapKind : uint32_t { Heights, Blend, Mask };

/// One of a terrain's images, with 16 bits a channel.
class TerrainMap {
public:
    using Tiles = std::map<uint32_t, std::vector<uint16_t>>;

    TerrainMap(MapKind what, glm::ivec2 samplesASide, uint16_t fill);
    /// Throws InputError.
    static TerrainMap read(MapKind kind, const std::filesystem::path& path, const HeightmapOptions& options);
    /// For another file.
    TerrainMap copy() const;

    int channels() const { return kind == MapKind::Blend ? 4 : 1; }
    size_t offsetOf(glm::ivec2 at) const {
        return (size_t(at.y) * size_t(size.x) + size_t(at.x)) * size_t(channels());
    }
    MapArea whole() const { return {{0, 0}, size - 1}; }
    Digest digest() const { return Digest::of(std::as_bytes(std::span(samples))); }
    /// The file that it was read from, if it has come back to that, or else a 16-bit PNG.
    ByteVector fileContent() const;
    /// Whether a bake should take it from here: it has changed, or unpacking its file would be most of each
    /// bake.
    bool standsInForFile() const {
        return isWritable && (!unsavedTiles.empty() || samples.size() > 1'000'000);
    }
    /// A PNG that is quick to write and read. These two are made again only after a change.
    std::shared_ptr<const ByteVector> quickFile();
    std::shared_ptr<const Heightmap> asHeightmap();

    /// Call it before changing an area. It adds what was there to `before`.
    void prepare(const MapArea& area, Tiles& before);
    void swapTiles(Tiles& tiles);
    std::vector<uint16_t> tile(uint32_t index) const;
    size_t tileLength(uint32_t index) const;
    uint32_t tileCount() const { return uint32_t(tilesASide().x * tilesASide().y); }
    void markAllUnsaved();

    MapKind kind;
    glm::ivec2 size;
    std::vector<uint16_t> samples;
    bool isWritable = true;          ///< Whether saving a PNG over its file would lose nothing.
    std::optional<glm::vec2> metres; ///< Of samples 0 and 65,535, if its file holds metres.
    std::vector<bool> missing;       ///< As in Heightmap.
    std::set<uint32_t> unsavedTiles;
    MapArea unseenByScene;
    MapArea unseenByRenderer;

private:
    static constexpr int kTileSide = 32;

    glm::ivec2 tilesASide() const { return (size + kTileSide - 1) / kTileSide; }
    MapArea areaOfTile(uint32_t index) const;
    void noteChange(const MapArea& area);
    ByteVector encode(int effort) const;

    ByteVector originalFile_;
    Digest originalDigest_;
    std::shared_ptr<const ByteVector> quickFile_;
    std::shared_ptr<const Heightmap> heightmap_;
};

} // namespace kiln::leveledit
