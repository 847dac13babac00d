#include "runtime/assets/pack.h"

#include <fmt/format.h>

namespace kiln {

Result<Pack> Pack::open(const std::filesystem::path& path) {
    Result<AssetFile> file = AssetFile::open(path);
    const Result<PackView> view = file ? PackView::open(file->chunks()) : file.error();
    if (const Status whole = view ? file->chunks().checkChecksum() : view.error(); !whole)
        return whole.error();
    Pack pack;
    pack.file_ = std::move(*file);
    pack.view_ = *view;
    pack.checked_ = std::vector<std::atomic<bool>>(view->assets.size());
    return pack;
}

Result<ChunkFile> Pack::find(uint64_t nameHash) {
    if (const auto live = live_.find(nameHash); live != live_.end()) return live->second.chunks();
    const uint32_t index = view_.find(nameHash);
    if (index == kNone) return Error{"an asset is missing from the pack; bake it again"};
    const AssetEntry& asset = view_.assets[index];
    Result<ChunkFile> file = openEmbedded(asset, view_.assetBytes);
    if (file && checked_[index]) return file;
    if (const Status whole = file ? file->checkChecksum() : file.error(); !whole)
        return Error{fmt::format("in '{}', {}", view_.text(asset.name), whole.error().message)};
    checked_[index] = true;
    return file;
}

Result<ChunkFile> Pack::find(std::string_view name) {
    if (view_.find(hashName(name)) != kNone || live_.contains(hashName(name))) return find(hashName(name));
    return Error{fmt::format("it has no asset '{}'; chunkdump lists them", name)};
}

Result<ChunkFile> Pack::findLevel(std::string_view name) {
    std::vector<std::string_view> names;
    for (const PackLevel& level : view_.levels) {
        const Name& path = view_.assets[level.asset].name;
        if (level.name.hash == hashName(name) || path.hash == hashName(name)) return find(path.hash);
        names.push_back(view_.text(level.name));
    }
    if (names.empty()) return Error{"it has no levels; name one of its assets with --asset"};
    return Error{fmt::format("it has no level '{}'; use one of '{}'", name, fmt::join(names, "', '"))};
}

bool Pack::isMapped(Bytes bytes) const {
    const Bytes whole = chunks().bytes();
    return fits(uintptr_t(bytes.data()) - uintptr_t(whole.data()), bytes.size(), whole.size());
}

void Pack::addLiveAssets(const std::filesystem::path& packPath) {
    const Result<AssetFile> list = AssetFile::openVerified(packPath.native() + std::string(kLiveSuffix));
    if (!list) return;
    ChunkReader reader(list->chunks(), FileKind::Data);
    const std::span<const char> strings = reader.read(kStringChunk);
    const std::span<const uint64_t> amended = reader.read(kLivePackChunk);
    if (amended.size() != 1 || amended[0] != chunks().header().checksum) return;
    for (const LiveAsset& asset : reader.read(kLiveAssetChunk)) {
        if (!fits(asset.path.first, asset.path.count, strings.size())) return;
        Result<AssetFile> file =
            AssetFile::openVerified(std::string_view(strings.data() + asset.path.first, asset.path.count));
        if (file) live_.emplace(asset.nameHash, std::move(*file));
    }
}

} // namespace kiln
