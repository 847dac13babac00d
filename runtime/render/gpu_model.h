#pragma once

#include <vector>

#include "formats/model_view.h"
#include "runtime/render/gl_object.h"

namespace kiln {

class GpuAssets;

/// A model's bulk data on the GPU. The file that `model` refers to, and `assets`, must outlive it.
struct GpuModel {
    GpuModel(const ModelView& view, GpuAssets& assets);

    ModelView model;
    GlBuffer vertices;
    GlBuffer indices;
    GlBuffer morphDeltaBuffer;
    GlTexture morphDeltas;
    std::vector<GlVertexArray> meshes;
    std::vector<GLuint> textures;
};

} // namespace kiln
