#pragma once

#include <vector>

#include "runtime/render/figure.h"

namespace kiln {

class GpuAssets;

/// A model's bulk data on the GPU. The file that `model` refers to, and `assets`, must outlive it.
struct GpuModel {
    GpuModel(const ModelView& view, GpuAssets& assets);
    GpuModel(const GpuModel&) = delete;
    GpuModel& operator=(const GpuModel&) = delete;

    ModelView model;
    GlBuffer vertices;
    GlBuffer indices;
    TextureBuffer morphDeltas;
    std::vector<GlVertexArray> meshes;
    std::vector<GLuint> textures;
    bool hasColorMaps = false;
    Figure rest; ///< The pose that it was saved in.
};

} // namespace kiln
