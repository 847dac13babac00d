#include "runtime/world/terrain.h"
#include "tools/levelconv/builder/level_build.h"
#include "tools/levelconv/builder/terrain_maps.h"
#include "tools/levelconv/terrain/terrain_tiles.h"
#include "tools/textureconv/texture_file.h"

namespace kiln {
namespace {

float heightScaleOf(const Heightmap& map, const SourceTerrain& source, Diagnostics& diagnostics) {
    if (!map.fullValue) {
        if (source.height)
            source.line.report(diagnostics, Severity::Changed,
                               "the heightmap holds metres, so the height given was not used");
        return 1;
    }
    if (!source.height) {
        throw InputError(source.line.place(),
                         "the heightmap does not say how high its largest value is; add {}",
                         source.options.onCommandLine ? "--height METRES" : R"(height="METRES")");
    }
    return float(*source.height * (map.isFloat ? 1 : 65535) / *map.fullValue);
}

uint32_t addTexture(LevelBuild& build, std::optional<std::string_view> written, std::string_view variant,
                    const SourceLine& line) {
    const std::optional<std::string> name =
        written ? build.table.assets.locate(*written, line.place()) : std::nullopt;
    if (!name) return kNone;
    return build.sharedAssets.emplace_back(build.table.assets.add(
        FileKind::Texture, fmt::format("{}{}{}", *name, kVariantSeparator, variant), line.place()));
}

std::vector<uint8_t> findHoles(const TerrainInfo& info, const std::vector<bool>& missing,
                               const std::optional<Image>& mask) {
    if (missing.empty() && !mask) return {};
    std::vector<uint8_t> holes(size_t(info.holeRowBytes()) * info.cells().y);
    for (size_t row = 0; row < info.cells().y; ++row) {
        for (size_t column = 0; column < info.cells().x; ++column) {
            const size_t at = row * info.samples.x + column;
            const bool lacksData =
                !missing.empty() && (missing[at] || missing[at + 1] || missing[at + info.samples.x] ||
                                     missing[at + info.samples.x + 1]);
            if (lacksData ||
                (mask && greyAt(*mask, (glm::vec2(column, row) + 0.5F) / glm::vec2(info.cells())) < 0.5F))
                holes[row * info.holeRowBytes() + column / 8] |= 1 << column % 8;
        }
    }
    return std::ranges::max(holes) == 0 ? std::vector<uint8_t>() : holes;
}

} // namespace

std::optional<Image> readTerrainMap(std::optional<std::string_view> written, const SourceLine& line,
                                    Conversion& conversion) {
    const auto path = written ? conversion.findNamedFile(*written, line.place()) : std::nullopt;
    try {
        if (path) return decodeImage(conversion.files.read(*path).bytes(), *path);
    } catch (const InputError& error) {
        conversion.diagnostics.add(error);
    }
    return std::nullopt;
}

void buildTerrain(LevelBuild& build, const Heightmap* heights, const std::optional<TerrainView>& earlier) {
    if (!build.source.terrain) return;
    const SourceTerrain& source = *build.source.terrain;
    TerrainInfo info{.origin = source.origin, .spacing = float(source.spacing)};
    info.blendMap = addTexture(build, source.blendMap, kWeightsVariant, source.line);
    info.normalMap = addTexture(build, source.normalMap, kNormalVariant, source.line);
    for (size_t index = 0; index < source.layers.size(); ++index) {
        const SourceLayer& layer = source.layers[index];
        info.layers[index] = {layer.color, addTexture(build, layer.texture, kTilingVariant, layer.line),
                              layer.tileSize};
    }
    const std::optional<Image> holeMask = readTerrainMap(source.holeMap, source.line, build.conversion);
    if (source.heightmap.empty()) return;
    build.conversion.progress.update("Reading " + source.heightmap);
    try {
        Heightmap map =
            heights != nullptr ? *heights : readHeightmap(source.heightmap, source.options, build.conversion);
        info.samples = map.size;
        info.flags = map.isFloat ? kTerrainFloatHeights : 0U;
        info.heightScale = heightScaleOf(map, source, build.diagnostics);
        build.holes = findHoles(info, map.missing, holeMask);
        build.heights = std::move(map.samples);
    } catch (const InputError& error) {
        return build.diagnostics.add(error);
    }
    build.terrainInfos.push_back(info);
    build.conversion.progress.update("Measuring terrain tiles");
    build.terrainTiles =
        earlier ? rebuildTerrainTiles(*build.terrain(), *earlier) : buildTerrainTiles(*build.terrain());
}

glm::vec3 LevelBuild::settle(glm::vec3 point, const Placing& placing, const SourceLine& line) {
    constexpr float kFurthest = 1e9F;
    if (!glm::all(glm::lessThanEqual(glm::abs(point), glm::vec3(kFurthest)))) {
        line.error(diagnostics, "it ends up over a million kilometres away; check its parents' scales");
        return glm::vec3(0);
    }
    if (!placing.onGround.value_or(false) || (source.terrain && terrainInfos.empty())) return point;
    const std::optional<Surface> ground =
        terrainInfos.empty() ? std::nullopt : terrainSurfaceIgnoringHoles(*terrain(), {point.x, point.z});
    if (!ground) {
        line.error(diagnostics,
                   R"(there is no terrain at x = {:.2f}, z = {:.2f}; move it, or set ground="false")",
                   point.x, point.z);
        return point;
    }
    return {point.x, ground->height + placing.transform().translation.y, point.z};
}

} // namespace kiln
