#include "formats/pack.h"

namespace kiln {

Result<PackView> PackView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Pack);
    const std::span<const PackInfo> infos = reader.read(kPackInfoChunk);
    PackView pack{{},
                  reader.read(kStringChunk),
                  reader.read(kAssetChunk),
                  reader.read(kPackChecksumChunk),
                  reader.read(kPackSlotChunk),
                  reader.read(kPackLevelChunk),
                  reader.read(kAssetDataChunk)};
    if (!reader.status()) return reader.status().error();
    if (infos.size() != 1 || pack.checksums.size() != pack.assets.size() ||
        !std::has_single_bit(pack.slots.size()))
        return damagedFile("the pack's index is missing");
    pack.info = infos[0];
    return pack;
}

uint32_t PackView::find(uint64_t nameHash) const {
    for (size_t at = firstPackSlot(nameHash, slots.size());; at = (at + 1) & (slots.size() - 1)) {
        const PackSlot& slot = slots[at];
        if (slot.asset == kNone ||
            (slot.check == uint32_t(nameHash) && assets[slot.asset].name.hash == nameHash))
            return slot.asset;
    }
}

} // namespace kiln
