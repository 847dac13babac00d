#pragma once

#include <atomic>
#include <map>
#include <vector>

#include "formats/pack.h"
#include "runtime/assets/asset_file.h"
#include "runtime/assets/asset_finder.h"

namespace kiln {

/// A mapped pack. It reads an asset's bytes, and checks their checksum, only when that is first asked for.
class Pack : public AssetFinder {
public:
    static Result<Pack> open(const std::filesystem::path& path);

    const PackView& view() const { return view_; }
    const ChunkFile& chunks() const { return file_.chunks(); }

    /// Several threads may call this at once.
    Result<ChunkFile> find(uint64_t nameHash) override;
    /// By its source's path from the project's folder: "models/hero.fbx".
    Result<ChunkFile> find(std::string_view name);
    /// By its path, or by its file's name without folder and extension.
    Result<ChunkFile> findLevel(std::string_view name);
    bool isMapped(Bytes bytes) const override;

    /// Takes newer assets from the cache of a kiln-bake that is watching this pack. With none, it does
    /// nothing.
    void addLiveAssets(const std::filesystem::path& packPath);

private:
    AssetFile file_;
    PackView view_;
    std::vector<std::atomic<bool>> checked_;
    std::map<uint64_t, AssetFile> live_;
};

} // namespace kiln
