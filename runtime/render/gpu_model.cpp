#include "runtime/render/gpu_model.h"

#include "runtime/render/gpu_assets.h"

namespace kiln {
namespace {

/// As in shaders/mesh.vert. Joints and weights take two each.
enum Location {
    kPosition,
    kNormal,
    kTangent,
    kUv0,
    kUv1,
    kColor,
    kMorphDeltas,
    kJoints,
    kWeights = kJoints + 2
};

void fillBuffer(GLuint buffer, Bytes bytes) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(bytes.size()), bytes.data(), GL_STATIC_DRAW);
}

void describeVertices(const Mesh& mesh) {
    const VertexLayout layout(mesh.flags);
    const auto floats = [&](GLuint location, uint32_t offset, int count, GLenum type) {
        if (offset == 0 && location != kPosition) return;
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, GL_TRUE, GLsizei(layout.stride),
                              bufferOffset(mesh.vertexOffset + offset));
    };
    const auto integers = [&](GLuint location, uint32_t offset, int count, GLenum type) {
        if (offset == 0) return;
        glEnableVertexAttribArray(location);
        glVertexAttribIPointer(location, count, type, GLsizei(layout.stride),
                               bufferOffset(mesh.vertexOffset + offset));
    };
    const GLenum uvType = mesh.flags & kMeshFloatUvs ? GL_FLOAT : GL_UNSIGNED_SHORT;
    floats(kPosition, 0, 4, mesh.flags & kMeshFloatPositions ? GL_FLOAT : GL_UNSIGNED_SHORT);
    floats(kNormal, layout.normal, 4, GL_INT_2_10_10_10_REV);
    floats(kTangent, layout.tangent, 4, GL_INT_2_10_10_10_REV);
    floats(kUv0, layout.uv[0], 2, uvType);
    floats(kUv1, layout.uv[1], 2, uvType);
    floats(kColor, layout.color, 4, GL_UNSIGNED_BYTE);
    integers(kMorphDeltas, layout.morphDeltas, 2, GL_INT);
    const bool wide = (mesh.flags & kMeshWideJoints) != 0;
    for (uint32_t half = 0; half < layout.weightCount / 4; ++half) {
        integers(kJoints + half, layout.joints + half * (wide ? 8 : 4), 4,
                 wide ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE);
        floats(kWeights + half, layout.weights + half * 8, 4, GL_UNSIGNED_SHORT);
    }
}

} // namespace

GpuModel::GpuModel(const ModelView& view, GpuAssets& assets) : model(view), meshes(view.meshes.size()) {
    morphDeltas.fill(0, GL_RGBA16I, std::as_bytes(model.morphDeltas), GL_STATIC_DRAW);
    fillBuffer(indices, model.indexBytes);
    fillBuffer(vertices, model.vertexBytes);
    for (size_t mesh = 0; mesh < meshes.size(); ++mesh) {
        glBindVertexArray(meshes[mesh]);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        describeVertices(model.meshes[mesh]);
    }
    glBindVertexArray(0);
    for (const AssetEntry& texture : model.textures)
        textures.push_back(assets.texture(texture, model.textureBytes));
    hasColorMaps = std::ranges::any_of(
        model.materials, [](const Material& one) { return one.maps[kColorMap].texture != kNone; });
    rest.pose(*this, Pose(model));
}

} // namespace kiln
