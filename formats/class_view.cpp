#include "formats/class_view.h"

#include <algorithm>

namespace kiln {

Result<ClassView> ClassView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Classes);
    ClassView view;
    view.readClassChunks(reader);
    return reader.status() ? Result(view) : reader.status().error();
}

void ClassView::readClassChunks(ChunkReader& reader) {
    strings = reader.read(kStringChunk);
    types = reader.read(kTypeChunk);
    fields = reader.read(kFieldChunk);
    enumValues = reader.read(kEnumValueChunk);
    oldNames = reader.read(kOldNameChunk);
    mailboxes = reader.read(kMailboxChunk);
    values = reader.read(kValueChunk);
    assets = reader.read(kAssetChunk);
    assetBytes = reader.read(kAssetDataChunk);
}

bool ClassView::isA(uint32_t type, uint32_t wanted) const {
    while (type != kNone && type != wanted) type = types[type].base;
    return type != kNone;
}

const Field* ClassView::findField(uint32_t type, std::string_view name) const {
    const std::span<const Field> own = slice(fields, types[type].members);
    const uint32_t index = findByName(own, name);
    return index == kNone ? nullptr : &own[index];
}

float ClassView::evaluateCurve(Range curve, float time) const {
    const auto keys = viewAs<CurveKey>(std::as_bytes(values.subspan(curve.first))).first(curve.count);
    if (keys.empty()) return 0;
    const auto next = std::ranges::upper_bound(keys, time, {}, &CurveKey::time);
    if (next == keys.begin()) return next->value;
    if (next == keys.end()) return keys.back().value;
    return glm::mix(next[-1].value, next->value, (time - next[-1].time) / (next->time - next[-1].time));
}

} // namespace kiln
