#include "tools/bake/old_pack.h"

#include <fcntl.h>

#include "formats/pack.h"
#include "runtime/assets/asset_file.h"

namespace kiln {

OldPack::OldPack(const std::string& path) {
    const Result<AssetFile> file = AssetFile::open(path);
    const Result<PackView> view = file ? PackView::open(file->chunks()) : file.error();
    if (!view || !file->chunks().checkChecksum()) return;
    checksum_ = file->chunks().header().checksum;
    descriptor_ = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    // The pack's own index is safe to follow only after the verifier, which reads every asset.
    const auto start = uint64_t(view->assetBytes.data() - file->chunks().bytes().data());
    byName_.reserve(view->assets.size());
    for (size_t index = 0; index < view->assets.size(); ++index)
        byName_[view->assets[index].name.hash] = {view->checksums[index], start + view->assets[index].offset};
}

const OldPack::Entry* OldPack::find(const Record& record) const {
    const auto found = byName_.find(hashName(record.asset.name));
    return found != byName_.end() && found->second.checksum == record.output.checksum ? &found->second
                                                                                      : nullptr;
}

std::optional<Bytes> OldPack::readSmall(const Record& record) {
    const Entry* entry = record.output.size <= kLargestCopied ? find(record) : nullptr;
    if (entry == nullptr) return std::nullopt;
    const ssize_t size = pread(descriptor_, copy_.data(), record.output.size, off_t(entry->offset));
    const Bytes bytes = std::span(copy_).first(size_t(std::max<ssize_t>(size, 0)));
    return Digest::of(bytes) == record.output.content ? std::optional(bytes) : std::nullopt;
}

} // namespace kiln
