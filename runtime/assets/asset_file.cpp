#include "runtime/assets/asset_file.h"

#include "formats/verify.h"

namespace kiln {

Result<AssetFile> AssetFile::open(const std::filesystem::path& path, MappedFile::Mode mode) {
    Result<MappedFile> mapping = MappedFile::open(path, mode);
    if (!mapping) return mapping.error();
    const Result<ChunkFile> chunks = ChunkFile::open(mapping->bytes());
    if (!chunks) return chunks.error();
    AssetFile file;
    file.mapping_ = std::move(*mapping);
    file.chunks_ = *chunks;
    return file;
}

Result<AssetFile> AssetFile::openVerified(const std::filesystem::path& path, MappedFile::Mode mode) {
    Result<AssetFile> file = open(path, mode);
    if (!file) return file;
    if (const Status verified = verify(file->chunks_); !verified) return verified.error();
    file->checksum_ = Status{};
    return file;
}

Result<ModelView> AssetFile::model() {
    const Status checked = checkOnce();
    return checked ? ModelView::open(chunks_) : checked.error();
}

Result<TextureView> AssetFile::texture() {
    const Status checked = checkOnce();
    return checked ? TextureView::open(chunks_) : checked.error();
}

Result<LevelView> AssetFile::level() {
    const Status checked = checkOnce();
    return checked ? LevelView::open(chunks_) : checked.error();
}

Status AssetFile::checkOnce() {
    if (!checksum_) {
        mapping_.prefault();
        checksum_ = chunks_.checkChecksum();
    }
    return *checksum_;
}

} // namespace kiln
