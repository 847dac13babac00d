#include "formats/asset_table.h"

namespace kiln {

Result<ChunkFile> openEmbedded(const AssetEntry& entry, Bytes data) {
    if (!entry.embedded()) return Error{"it uses an asset that lies in a pack; open the pack"};
    if (entry.offset % kChunkAlignment != 0 || !fits(entry.offset, entry.size, data.size())) {
        return damagedFile("an embedded asset is out of place");
    }
    Result<ChunkFile> file = ChunkFile::open(data.subspan(entry.offset, entry.size));
    if (file && file->kind() != entry.kind) return damagedFile("an embedded asset is of the wrong kind");
    return file;
}

} // namespace kiln
