#include "formats/model_view.h"

namespace kiln {

Result<ModelView> ModelView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Model);
    ModelView view;
    view.forEachChunk([&](auto id, auto& records) { records = reader.read(id); });
    if (!reader.status()) return reader.status().error();
    if (view.bounds.size() != 1 || view.restPose.size() != view.nodes.size()) {
        return damagedFile("the model's bounds or rest pose are missing");
    }
    return view;
}

Bytes ModelView::vertices(const Mesh& mesh) const {
    return vertexBytes.subspan(mesh.vertexOffset, size_t(mesh.vertexCount) * VertexLayout(mesh.flags).stride);
}

Bytes ModelView::indices(const Mesh& mesh) const {
    return indexBytes.subspan(mesh.indexOffset, size_t(mesh.indexCount) * mesh.indexSize());
}

uint32_t ModelView::index(const Mesh& mesh, size_t at) const {
    const Bytes bytes = indices(mesh);
    return mesh.flags & kMeshWideIndices ? viewAs<uint32_t>(bytes)[at] : viewAs<uint16_t>(bytes)[at];
}

uint32_t ModelView::triangleCount(const MeshLod& lod) const {
    uint32_t count = 0;
    for (const MeshPart& part : slice(parts, lod.parts)) count += part.indices.count / 3;
    return count;
}

} // namespace kiln
