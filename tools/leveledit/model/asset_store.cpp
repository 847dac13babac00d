#include "tools/leveledit/model/asset_store.h"

#include <fstream>

#include "tools/common/encoding.h"
#include "tools/levelconv/asset_conversion.h"

namespace kiln::leveledit {

void WatchedFiles::add(const InputFiles& files) {
    for (const std::filesystem::path& path : files.filesRead()) add(path);
    for (const std::filesystem::path& path : files.filesNotFound()) add(path);
}

bool WatchedFiles::changed() const {
    return std::ranges::any_of(stamps,
                               [](const auto& file) { return FileStamp::of(file.first) != file.second; });
}

std::vector<std::filesystem::path> StandIns::update(const UnsavedFiles& files) {
    if (!folder_) folder_.emplace(std::filesystem::temp_directory_path());
    std::vector<std::filesystem::path> changed;
    for (const auto& [path, content] : written_) {
        if (!files.contains(path) && paths_.erase(path) > 0) changed.push_back(path);
    }
    for (const auto& [path, content] : files) {
        if (std::exchange(written_[path], nullptr) == content) continue;
        const std::filesystem::path& copy = paths_[path] = folder_->path() / Digest::of(path.native()).hex();
        // The old copy may still be mapped.
        std::filesystem::remove(copy);
        if (!(std::ofstream(copy, std::ios::binary) << asText(*content) << std::flush))
            throw InputError({copy}, "cannot write this copy of unsaved work; free some space");
        changed.push_back(path);
    }
    written_ = files;
    return changed;
}

AssetStore::AssetPtr AssetStore::get(FileKind kind, const std::string& name) {
    Conversion conversion;
    {
        const std::lock_guard lock(mutex_);
        if (const auto known = assets_.find({kind, name}); known != assets_.end()) return known->second;
        conversion.files.standIns = standIns_;
    }
    const auto asset = std::make_shared<Asset>();
    AssetLease inner(*this);
    inner.diagnostics = &conversion.diagnostics;
    const std::filesystem::path path = inner.pathOf(name);
    if (!conversion.files.standIns.contains(path)) asset->sources.add(path);
    recordFailures(path, conversion.diagnostics, [&] {
        ByteVector baked = convertAsset(kind, name, inner, conversion);
        conversion.diagnostics.stopIfErrors();
        requireUsable(baked, path);
        asset->bytes = std::move(baked);
    });
    asset->sources.add(conversion.files);
    asset->sources.stamps.merge(inner.sources().stamps);
    std::ranges::copy_if(conversion.diagnostics.all(), std::back_inserter(asset->problems),
                         [](const Diagnostic& problem) { return problem.severity != Severity::Changed; });
    // Drawing it would otherwise wait for them.
    inner.noteNamesIn(asset->bytes);
    inner.takeNamedTextures();
    const std::lock_guard lock(mutex_);
    return assets_.try_emplace({kind, name}, asset).first->second;
}

bool AssetStore::has(FileKind kind, const std::string& name) const {
    const std::lock_guard lock(mutex_);
    return assets_.contains({kind, name});
}

bool AssetStore::dropChanged() {
    const std::lock_guard lock(mutex_);
    return std::erase_if(assets_, [](const auto& entry) { return entry.second->sources.changed(); }) > 0;
}

void AssetStore::useStandIns(StandInPaths paths, std::span<const std::filesystem::path> changed) {
    const std::lock_guard lock(mutex_);
    standIns_ = std::move(paths);
    std::erase_if(assets_, [&](const auto& entry) {
        return std::ranges::count(changed, (root / sourceOfAsset(entry.first.second)).lexically_normal()) > 0;
    });
}

Bytes AssetLease::take(FileKind kind, const std::string& name) {
    AssetStore::AssetPtr& asset = held_[{kind, name}];
    if (asset) return asset->bytes;
    asset = store_.get(kind, name);
    noteNamesIn(asset->bytes);
    for (const Diagnostic& problem : asset->problems) {
        if (diagnostics != nullptr) diagnostics->add(problem);
    }
    return asset->bytes;
}

Bytes AssetLease::bytes(FileKind kind, const std::string& name) {
    const Bytes baked = take(kind, name);
    if (baked.empty()) throw ErrorsReported();
    return baked;
}

Result<ChunkFile> AssetLease::find(uint64_t nameHash) {
    const auto named = names_.find(nameHash);
    if (named == names_.end()) return Error{"the level does not name this asset; name it in a field"};
    const Bytes baked = take(named->second.first, named->second.second);
    if (baked.empty()) return Error{named->second.second + " does not bake; see the problems list"};
    return ChunkFile::open(baked);
}

void AssetLease::noteNamesIn(Bytes baked) {
    const Result<ChunkFile> file = ChunkFile::open(baked);
    if (!file) return;
    ChunkReader reader(*file, file->kind());
    const std::span<const char> strings = reader.read(kStringChunk);
    for (const AssetEntry& entry : reader.read(kAssetChunk)) {
        if (!entry.embedded())
            names_[entry.name.hash] = {entry.kind, {&strings[entry.name.text.first], entry.name.text.count}};
    }
}

void AssetLease::takeNamedTextures() {
    for (const auto& [hash, key] : names_) {
        if (key.first == FileKind::Texture) store_.get(key.first, key.second);
    }
}

WatchedFiles AssetLease::sources() const {
    WatchedFiles all;
    for (const auto& [key, asset] : held_)
        all.stamps.insert(asset->sources.stamps.begin(), asset->sources.stamps.end());
    return all;
}

} // namespace kiln::leveledit
