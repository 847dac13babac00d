#pragma once

#include <mutex>

#include "runtime/assets/asset_finder.h"
#include "tools/common/asset_collector.h"
#include "tools/common/process.h"

namespace kiln::leveledit {

/// Files as they were when they were read, or found to be absent.
struct WatchedFiles {
    void add(const std::filesystem::path& path) { stamps.try_emplace(path, FileStamp::of(path)); }
    void add(const InputFiles& files);
    bool changed() const;

    std::map<std::filesystem::path, std::optional<FileStamp>> stamps;
};

/// The content that files would have after a save.
using UnsavedFiles = std::map<std::filesystem::path, std::shared_ptr<const ByteVector>>;
using StandInPaths = std::map<std::filesystem::path, std::filesystem::path>;

/// Puts unsaved files where converters can read them.
class StandIns {
public:
    /// Returns those that have come, gone or changed. Throws InputError.
    std::vector<std::filesystem::path> update(const UnsavedFiles& files);
    const StandInPaths& paths() const { return paths_; }
    const UnsavedFiles& files() const { return written_; }

private:
    std::optional<TemporaryFolder> folder_;
    UnsavedFiles written_;
    StandInPaths paths_;
};

/// Bakes each of a project's assets once, until its files change. Any thread may use it.
class AssetStore {
public:
    struct Asset {
        ByteVector bytes; ///< Empty if it does not bake.
        std::vector<Diagnostic> problems;
        WatchedFiles sources;
    };
    using AssetPtr = std::shared_ptr<const Asset>;

    explicit AssetStore(std::filesystem::path project) : root(std::move(project)) {}

    AssetPtr get(FileKind kind, const std::string& name);
    bool has(FileKind kind, const std::string& name) const;
    /// Forgets the assets whose files have changed. Returns whether there were any.
    bool dropChanged();
    void useStandIns(StandInPaths paths, std::span<const std::filesystem::path> changed);

    const std::filesystem::path root;

private:
    mutable std::mutex mutex_;
    std::map<std::pair<FileKind, std::string>, AssetPtr> assets_;
    StandInPaths standIns_;
};

/// One user's hold on a store's assets. What it has handed out outlasts a reload.
class AssetLease : public AssetBaker, public AssetFinder {
public:
    explicit AssetLease(AssetStore& store) : AssetBaker(store.root), store_(store) {}

    bool embeds() const override { return false; }
    Bytes bytes(FileKind kind, const std::string& name) override;
    Result<ChunkFile> find(uint64_t nameHash) override;
    /// Empty if it does not bake.
    Bytes take(FileKind kind, const std::string& name);
    /// Lets find() reach the assets that a baked file names.
    void noteNamesIn(Bytes baked);
    void takeNamedTextures();
    WatchedFiles sources() const;

    Diagnostics* diagnostics = nullptr; ///< Gets the problems of each asset that is taken.

private:
    AssetStore& store_;
    std::map<std::pair<FileKind, std::string>, AssetStore::AssetPtr> held_;
    std::map<uint64_t, std::pair<FileKind, std::string>> names_;
};

} // namespace kiln::leveledit
