#pragma once

#include <condition_variable>
#include <thread>

#include "formats/level_view.h"
#include "tools/levelconv/nav_tile_cache.h"
#include "tools/leveledit/model/scene.h"

namespace kiln::leveledit {

/// A level as the converter has made it from one state of the editor's.
struct BakedLevel {
    explicit BakedLevel(std::shared_ptr<AssetStore> from) : store(std::move(from)), assets(*store) {}

    std::shared_ptr<AssetStore> store;
    AssetLease assets;
    ByteVector bytes;
    std::optional<LevelView> view; ///< With errors, it is fit only for queries.
    std::vector<Diagnostic> problems;
    size_t errorCount = 0;
    NavTileCache navTiles;
    WatchedFiles lacked;
    uint64_t revision = 0; ///< The scene's.
};

/// Bakes the unsaved level on a thread of its own. Assets, and tiles of terrain and navmesh, are kept from
/// one bake to the next.
class LiveBake {
public:
    explicit LiveBake(Scene& scene);
    LiveBake(const LiveBake&) = delete;
    LiveBake& operator=(const LiveBake&) = delete;
    ~LiveBake();

    /// Takes a finished bake, and begins another if the scene has changed. Returns whether latest() has.
    bool advance();
    /// Waits for a bake of the scene as it is now.
    const std::shared_ptr<BakedLevel>& finish();
    /// Bakes, at once, only the part of a large level that play from `start` meets first. Null if that would
    /// save little, or has errors: then wait for the whole.
    std::shared_ptr<BakedLevel> draft(std::optional<glm::vec3> start);
    /// Null before the first.
    const std::shared_ptr<BakedLevel>& latest() const { return latest_; }
    bool isCurrent() const { return latest_ && latest_->revision == scene_.revision() && !isForced_; }
    /// Bakes again if a file that was missing has come.
    void noticeDiskChanges() { isForced_ |= latest_ && !isRunning_ && latest_->lacked.changed(); }
    /// Has a model converted when there is nothing else to do.
    void prefetch(const std::string& model);

private:
    struct Job {
        std::filesystem::path level;
        std::shared_ptr<const ByteVector> text;
        StandInPaths companions;
        std::shared_ptr<const Heightmap> heights;
        std::shared_ptr<const BakedLevel> earlier;
        uint64_t revision = 0;
        std::optional<InputError> failure{};
    };

    Job makeJob(const std::string& text);
    void work();
    /// `copies` gets the level's text.
    std::shared_ptr<BakedLevel> bake(const Job& job, StandIns& copies);

    Scene& scene_;
    std::shared_ptr<BakedLevel> latest_;
    bool isRunning_ = false;
    bool isForced_ = false;
    StandIns companions_; ///< They change only while no bake runs.
    StandIns draftCopy_;

    std::mutex mutex_;
    std::condition_variable news_;
    std::optional<Job> job_;
    std::set<std::string> wanted_;
    std::shared_ptr<BakedLevel> finished_;
    std::atomic<bool> stops_ = false;

    StandIns levelCopy_; ///< The thread's own.
    std::thread thread_;
};

} // namespace kiln::leveledit
