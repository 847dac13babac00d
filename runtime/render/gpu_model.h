#pragma once

#include <vector>

#include "formats/model_view.h"
#include "runtime/render/gl_object.h"

namespace kiln {

/// A model's bulk data on the GPU. The file that `model` refers to must outlive it.
struct GpuModel {
    explicit GpuModel(const ModelView& view);

    ModelView model;
    GlBuffer vertices;
    GlBuffer indices;
    GlBuffer morphDeltaBuffer;
    GlTexture morphDeltas;
    std::vector<GlVertexArray> meshes;
    std::vector<GlTexture> textures;
};

} // namespace kiln
