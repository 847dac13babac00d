#pragma once

#include "formats/level_view.h"
#include "runtime/render/frustum.h"
#include "runtime/render/gpu_assets.h"
#include "runtime/render/instance_stream.h"
#include "runtime/render/shading.h"
#include "runtime/world/terrain_detail.h"

namespace kiln {

/// A terrain on the GPU. Its heights are a texture, as they lie in the file, and every tile is one shared
/// grid.
class GpuTerrain {
public:
    using Maps =
        std::array<GLuint, kTerrainLayerCount + 2>; ///< The layers, the blend map and the normal map.

    /// The level has a terrain, and its file must outlive this.
    GpuTerrain(const LevelView& level, GpuAssets& assets);
    /// For an editor, whose terrain lies in no level.
    GpuTerrain(const TerrainView& terrain, const Maps& maps);

    /// After the heights or holes in these rows have changed.
    void uploadRows(uint32_t first, uint32_t last);

    const TerrainView& view() const { return terrain_; }
    /// In one call. Returns the number of triangles.
    size_t draw(Shading& shading, const TerrainDetail& detail, const Frustum& frustum);

private:
    void makeGrid();
    void describeTo(Program& program) const;

    TerrainView terrain_;
    std::vector<DrawInstance> patches_;
    InstanceStream stream_;
    GlTexture heights_;
    GlTexture holes_;
    Maps maps_;
    GlBuffer indices_;
    GlVertexArray grid_;
};

} // namespace kiln
