#include "formats/level_view.h"

#include <algorithm>

namespace kiln {

Result<LevelView> LevelView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Level);
    LevelView view;
    view.readClassChunks(reader);
    view.forEachChunk([&](auto id, auto& records) { records = reader.read(id); });
    if (!reader.status()) return reader.status().error();
    if (view.infos.size() != 1 || view.terrainInfos.size() > 1 ||
        view.entitiesByHash.size() != view.entities.size()) {
        return damagedFile("the level's tables do not match");
    }
    return view;
}

uint32_t LevelView::findEntityByHash(uint64_t hash) const {
    const auto hashOf = [&](uint32_t entity) { return entities[entity].name.hash; };
    const auto found = std::ranges::lower_bound(entitiesByHash, hash, {}, hashOf);
    return found != entitiesByHash.end() && hashOf(*found) == hash ? *found : kNone;
}

} // namespace kiln
