#include "tools/modelconv/builder/baked_model.h"

namespace kiln {

ModelView BakedModel::view() {
    strings = names.letters();
    std::map<uint32_t, Bytes> chunks;
    forEachChunk([&](auto id, const auto& records) { chunks[id.tag] = std::as_bytes(std::span(records)); });
    ModelView model;
    model.forEachChunk(
        [&]<class Record>(ChunkId<Record> id, auto& records) { records = viewAs<Record>(chunks[id.tag]); });
    return model;
}

ByteVector BakedModel::finish() {
    strings = names.letters();
    ChunkWriter writer(FileKind::Model);
    forEachChunk([&](auto id, const auto& records) { writer.add(id, records); });
    return writer.finish();
}

} // namespace kiln
