#pragma once

#include "runtime/render/gpu_model.h"

namespace kiln {

/// A model a metre wide around its origin, which needs no file.
class Primitive {
public:
    enum class Kind {
        Box,
        Card, ///< Unlit and blended, and facing +Z.
    };

    Primitive(Kind kind, GpuAssets& assets);

    const Figure& figure() const { return gpu_->rest; }

private:
    struct Vertex {
        glm::vec4 position;
        uint32_t normal;
        uint32_t tangent;
        glm::vec2 uv;
    };

    void addFace(glm::vec3 normal, glm::vec3 up, float distance);

    std::vector<Vertex> vertices_;
    std::vector<uint16_t> indices_;
    Bounds bounds_{glm::vec3(-0.5F), glm::vec3(0.5F)};
    Node node_;
    Transform transform_;
    MeshInstance instance_{.materials = {0, 1}};
    uint32_t slot_ = 0;
    Mesh mesh_;
    MeshLod lod_{{0, 1}};
    MeshPart part_;
    Material material_;
    std::optional<GpuModel> gpu_;
};

/// White, and fading from its middle to its rim.
GlTexture makeDotTexture();

} // namespace kiln
