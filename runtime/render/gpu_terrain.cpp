#include "runtime/render/gpu_terrain.h"

#include <fmt/format.h>
#include <shader_sources.h>

namespace kiln {
namespace {

constexpr int kIndexCount = kTileCells * kTileCells * 6;
/// Clear of the units that the renderer keeps bound.
enum TerrainUnit { kBlendUnit = kTerrainLayerCount, kNormalUnit = 9, kHeightUnit, kHoleUnit };

std::string definesFor(const TerrainView& terrain) {
    const TerrainInfo& info = terrain.info;
    const auto layers =
        std::ranges::count_if(info.layers, [](const TerrainLayer& layer) { return layer.tileSize > 0; });
    return fmt::format("#define LAYERS {}\n#define HOLES {:d}\n#define NORMAL_MAP {:d}\n", layers,
                       !terrain.holes.empty(), info.normalMap != kNone);
}

void uploadGrid(GLuint texture, glm::uvec2 size, GLenum internalFormat, GLenum format, GLenum type,
                const void* data) {
    bindTexture(0, GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GLint(internalFormat), GLsizei(size.x), GLsizei(size.y), 0, format, type,
                 data);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, format == GL_RED ? GL_LINEAR : GL_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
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

GpuTerrain::GpuTerrain(const TerrainView& terrain, const Maps& maps)
    : terrain_(terrain),
      defines_(definesFor(terrain_)),
      lit_({shaders::terrain_vert},
           {defines_.c_str(), "#define LIT 1\n", shaders::lighting_glsl, shaders::terrain_frag}),
      flat_({shaders::terrain_vert},
            {defines_.c_str(), "#define LIT 0\n", shaders::lighting_glsl, shaders::terrain_frag}),
      maps_(maps) {
    const TerrainInfo& info = terrain_.info;
    const bool floats = (info.flags & kTerrainFloatHeights) != 0;
    uploadGrid(heights_, info.samples, floats ? GL_R32F : GL_R16, GL_RED,
               floats ? GL_FLOAT : GL_UNSIGNED_SHORT, terrain_.heights.data());
    if (!terrain_.holes.empty())
        uploadGrid(holes_, {info.holeRowBytes(), info.cells().y}, GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                   terrain_.holes.data());
    makeGrid();
    describeTo(lit_);
    describeTo(flat_);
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
    program.use();
    program.set("origin", info.origin);
    program.set("spacing", info.spacing);
    program.set("heightScale", info.heightScale);
    program.set("heightRange", glm::vec2(terrainBounds(terrain_).min.y, terrainBounds(terrain_).max.y));
    std::array<glm::vec4, kTerrainLayerCount> layers{};
    for (size_t layer = 0; layer < layers.size(); ++layer)
        layers[layer] = {info.layers[layer].color, info.layers[layer].tileSize};
    glUniform4fv(program.find("layers"), kTerrainLayerCount, &layers[0].x);
    constexpr GLint kLayerUnits[kTerrainLayerCount] = {0, 1, 2, 3, 4};
    glUniform1iv(program.find("layerMaps"), kTerrainLayerCount, kLayerUnits);
    program.set("blendMap", kBlendUnit);
    program.set("normalMap", kNormalUnit);
    program.set("heights", kHeightUnit);
    program.set("holes", kHoleUnit);
}

size_t GpuTerrain::draw(Program& program, const TerrainDetail& detail, const Frustum& frustum) const {
    for (int map = 0; map < int(maps_.size()); ++map) {
        bindTexture(map > kBlendUnit ? kNormalUnit : map, GL_TEXTURE_2D, maps_[size_t(map)]);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, map < kBlendUnit ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
    bindTexture(kHeightUnit, GL_TEXTURE_2D, heights_);
    bindTexture(kHoleUnit, GL_TEXTURE_2D, holes_);
    glBindVertexArray(grid_);
    size_t triangles = 0;
    detail.forEachPatch([&](const Bounds& box) { return frustum.touches(box); },
                        [&](const TerrainPatch& patch) {
                            glUniform3i(program.find("patchPlace"), GLint(patch.firstSample.x),
                                        GLint(patch.firstSample.y), GLint(patch.level));
                            const glm::ivec4 edges(patch.edgeLevels);
                            glUniform4iv(program.find("edgeLevels"), 1, &edges.x);
                            glDrawElements(GL_TRIANGLES, kIndexCount, GL_UNSIGNED_SHORT, nullptr);
                            triangles += kIndexCount / 3;
                        });
    return triangles;
}

} // namespace kiln
