#include "runtime/render/gpu_terrain.h"

#include <shader_sources.h>

namespace kiln {
namespace {

constexpr int kIndexCount = kTileCells * kTileCells * 6;

void uploadGrid(GLuint texture, glm::uvec2 size, GLenum internalFormat, GLenum format, GLenum type,
                const void* data) {
    bindTexture(0, GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GLint(internalFormat), GLsizei(size.x), GLsizei(size.y), 0, format, type,
                 data);
    setSampling(format == GL_RED ? GL_LINEAR : GL_NEAREST, GL_CLAMP_TO_EDGE);
}

GpuTerrain::Maps mapsOf(const LevelView& level, GpuAssets& assets) {
    const TerrainInfo& info = level.terrainInfos[0];
    GpuTerrain::Maps maps{};
    const auto texture = [&](uint32_t asset) {
        return asset == kNone ? assets.whiteTexture() : assets.texture(level.assets[asset], level.assetBytes);
    };
    for (size_t layer = 0; layer < kTerrainLayerCount; ++layer)
        maps[layer] = texture(info.layers[layer].texture);
    maps[kTerrainLayerCount] = texture(info.blendMap);
    maps[kTerrainLayerCount + 1] = texture(info.normalMap);
    return maps;
}

} // namespace

GpuTerrain::GpuTerrain(const LevelView& level, GpuAssets& assets)
    : GpuTerrain(*level.terrain(), mapsOf(level, assets)) {}

GpuTerrain::GpuTerrain(const TerrainView& terrain, const Maps& maps) : terrain_(terrain), maps_(maps) {
    const TerrainInfo& info = terrain_.info;
    const bool floats = (info.flags & kTerrainFloatHeights) != 0;
    uploadGrid(heights_, info.samples, floats ? GL_R32F : GL_R16, GL_RED,
               floats ? GL_FLOAT : GL_UNSIGNED_SHORT, terrain_.heights.data());
    if (!terrain_.holes.empty())
        uploadGrid(holes_, {info.holeRowBytes(), info.cells().y}, GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                   terrain_.holes.data());
    makeGrid();
}

void GpuTerrain::uploadRows(uint32_t first, uint32_t last) {
    const TerrainInfo& info = terrain_.info;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    bindTexture(0, GL_TEXTURE_2D, heights_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, GLint(first), GLsizei(info.samples.x), GLsizei(last - first + 1),
                    GL_RED, info.flags & kTerrainFloatHeights ? GL_FLOAT : GL_UNSIGNED_SHORT,
                    &terrain_.heights[terrain_.heights.size() / info.samples.y * first]);
    if (terrain_.holes.empty() || first >= info.cells().y) return;
    bindTexture(0, GL_TEXTURE_2D, holes_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, GLint(first), GLsizei(info.holeRowBytes()),
                    GLsizei(std::min(last + 1, info.cells().y) - first), GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                    &terrain_.holes[size_t(first) * info.holeRowBytes()]);
}

void GpuTerrain::makeGrid() {
    constexpr uint32_t kRow = kTileCells + 1;
    std::vector<uint16_t> corners;
    for (uint32_t cell = 0; cell < kTileCells * kTileCells; ++cell) {
        for (const uint32_t step : {0U, kRow, kRow + 1, 0U, kRow + 1, 1U})
            corners.push_back(uint16_t(cell / kTileCells * kRow + cell % kTileCells + step));
    }
    glBindVertexArray(grid_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(std::span(corners).size_bytes()), corners.data(),
                 GL_STATIC_DRAW);
    glBindVertexArray(0);
}

void GpuTerrain::describeTo(Program& program) const {
    const TerrainInfo& info = terrain_.info;
    program.set("origin", info.origin);
    program.set("spacing", info.spacing);
    program.set("heightScale", info.heightScale);
    program.set("heightRange", glm::vec2(terrainBounds(terrain_).min.y, terrainBounds(terrain_).max.y));
    std::array<glm::vec4, kTerrainLayerCount> layers{};
    for (size_t layer = 0; layer < layers.size(); ++layer)
        layers[layer] = {info.layers[layer].color, info.layers[layer].tileSize};
    glUniform4fv(program.find("layers"), kTerrainLayerCount, &layers[0].x);
}

size_t GpuTerrain::draw(Shading& shading, const TerrainDetail& detail, const Frustum& frustum) {
    patches_.clear();
    const glm::vec3 eye = shading.pass().view.eye;
    detail.forEachPatch(
        [&](const Bounds& box) { return frustum.touches(box); },
        [&](const TerrainPatch& patch) {
            const float distance = glm::distance(eye, glm::clamp(eye, patch.bounds.min, patch.bounds.max));
            patches_.push_back({{{patch.firstSample, patch.level, distance}, patch.edgeLevels, {}}});
        });
    if (patches_.empty()) return 0;
    // Near hills spare the shading of what they hide.
    std::ranges::sort(patches_, {}, [](const DrawInstance& patch) { return patch.rows[0].w; });
    const TerrainInfo& info = terrain_.info;
    const auto layers =
        std::ranges::count_if(info.layers, [](const TerrainLayer& layer) { return layer.tileSize > 0; });
    describeTo(shading.use(shaders::terrain_vert, shaders::terrain_frag,
                           {{"LAYERS", uint32_t(layers)},
                            {"HOLES", !terrain_.holes.empty()},
                            {"NORMAL_MAP", info.normalMap != kNone}}));
    for (int map = 0; map < int(maps_.size()); ++map) {
        bindTexture(map > int(kTerrainLayerCount) ? kTerrainNormalUnit : map, GL_TEXTURE_2D,
                    maps_[size_t(map)]);
        setWrap(map < int(kTerrainLayerCount) ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        if (map >= int(kTerrainLayerCount)) continue;
        // A layer's texels are seldom larger than a pixel, and there are up to five layers.
        const bool spares = shading.sparesTexels();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        spares ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, spares ? GL_NEAREST : GL_LINEAR);
    }
    bindTexture(kHeightUnit, GL_TEXTURE_2D, heights_);
    bindTexture(kHoleUnit, GL_TEXTURE_2D, holes_);
    setEnabled(GL_CULL_FACE, shading.pass().mode != ShadeMode::DepthOnly);
    stream_.upload(patches_);
    stream_.bind(grid_, 0);
    glDrawElementsInstanced(GL_TRIANGLES, kIndexCount, GL_UNSIGNED_SHORT, nullptr, GLsizei(patches_.size()));
    ++shading.stats.drawCalls;
    return patches_.size() * kIndexCount / 3;
}

} // namespace kiln
