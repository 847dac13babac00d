#include "runtime/render/primitives.h"

#include <glm/gtc/packing.hpp>

namespace kiln {

Primitive::Primitive(Kind kind, GpuAssets& assets) {
    if (kind == Kind::Card) {
        addFace({0, 0, 1}, {0, 1, 0}, 0);
        material_.alphaMode = AlphaMode::Blend;
        material_.flags = kMaterialUnlit;
        material_.maps[kColorMap].wrapU = material_.maps[kColorMap].wrapV = Wrap::Clamp;
    } else {
        for (const float side : {-1.0F, 1.0F}) {
            addFace({side, 0, 0}, {0, 1, 0}, 0.5F);
            addFace({0, side, 0}, {0, 0, -side}, 0.5F);
            addFace({0, 0, side}, {0, 1, 0}, 0.5F);
        }
        material_.roughness = 0.6F;
    }
    mesh_ = {.flags = kMeshFloatPositions | kMeshUv0 | kMeshFloatUvs,
             .vertexCount = uint32_t(vertices_.size()),
             .indexCount = uint32_t(indices_.size()),
             .lods = {0, 1},
             .bounds = bounds_};
    part_.indices.count = mesh_.indexCount;
    ModelView view;
    view.bounds = {&bounds_, 1};
    view.nodes = {&node_, 1};
    view.restPose = {&transform_, 1};
    view.instances = {&instance_, 1};
    view.slots = {&slot_, 1};
    view.meshes = {&mesh_, 1};
    view.lods = {&lod_, 1};
    view.parts = {&part_, 1};
    view.materials = {&material_, 1};
    view.vertexBytes = std::as_bytes(std::span(vertices_));
    view.indexBytes = std::as_bytes(std::span(indices_));
    gpu_.emplace(view, assets);
}

void Primitive::addFace(glm::vec3 normal, glm::vec3 up, float distance) {
    static_assert(sizeof(Vertex) == VertexLayout(kMeshFloatPositions | kMeshUv0 | kMeshFloatUvs).stride);
    const glm::vec3 right = glm::cross(up, normal);
    for (const size_t corner : {0, 2, 1, 1, 2, 3}) indices_.push_back(uint16_t(vertices_.size() + corner));
    for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        vertices_.push_back({{normal * distance + right * (uv.x - 0.5F) + up * (0.5F - uv.y), 0},
                             glm::packSnorm3x10_1x2({normal, 0}),
                             glm::packSnorm3x10_1x2({right, 1}),
                             uv});
    }
}

GlTexture makeDotTexture() {
    constexpr int kSide = 32;
    std::array<glm::u8vec4, size_t{kSide} * kSide> pixels{};
    for (size_t at = 0; at < pixels.size(); ++at) {
        const float far = glm::length(glm::vec2(at % kSide, at / kSide) * (2.0F / (kSide - 1)) - 1.0F);
        pixels[at] = {255, 255, 255, 255 * (1 - glm::smoothstep(0.15F, 1.0F, far))};
    }
    GlTexture texture;
    bindTexture(0, GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, kSide, kSide, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

} // namespace kiln
