#include "formats/effect_view.h"

namespace kiln {

Result<EffectView> EffectView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Effect);
    EffectView effect;
    effect.forEachChunk([&](auto id, auto& records) { records = reader.read(id); });
    effect.strings = reader.read(kStringChunk);
    effect.assets = reader.read(kAssetChunk);
    effect.assetBytes = reader.read(kAssetDataChunk);
    if (!reader.status()) return reader.status().error();
    if (effect.infos.size() != 1 || effect.emitters.size() > kMaxEmitters ||
        effect.tables.size() != effect.emitters.size()) {
        return damagedFile("the effect's tables do not match each other");
    }
    return effect;
}

} // namespace kiln
