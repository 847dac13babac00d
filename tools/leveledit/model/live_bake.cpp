#include "tools/leveledit/model/live_bake.h"

#include "tools/common/encoding.h"
#include "tools/levelconv/convert_level.h"
#include "tools/leveledit/model/draft.h"

namespace kiln::leveledit {

LiveBake::LiveBake(Scene& scene) : scene_(scene), thread_([this] { work(); }) {}

LiveBake::~LiveBake() {
    {
        const std::lock_guard lock(mutex_);
        stops_ = true;
    }
    news_.notify_all();
    thread_.join();
}

LiveBake::Job LiveBake::makeJob(const std::string& text) {
    const std::shared_ptr<TerrainMap>& heights = scene_.ground.heights;
    Job job{.level = scene_.file.path(),
            .text = std::make_shared<ByteVector>(asBytes(text).begin(), asBytes(text).end()),
            .heights = heights && heights->standsInForFile() ? heights->asHeightmap() : nullptr,
            .earlier = latest_,
            .revision = scene_.revision()};
    try {
        const std::vector<std::filesystem::path> changed = companions_.update(scene_.files.standIns());
        scene_.assets->useStandIns(job.companions = companions_.paths(), changed);
    } catch (const InputError& failure) {
        job.failure = failure;
    }
    return job;
}

std::shared_ptr<BakedLevel> LiveBake::draft(std::optional<glm::vec3> start) {
    scene_.update();
    if (!latest_ || !latest_->view || latest_->errorCount > 0 ||
        (isRunning_ && companions_.files() != scene_.files.standIns()))
        return nullptr;
    const std::string text = draftOfLevel(scene_, *latest_->view, start);
    const std::shared_ptr<BakedLevel> baked = text.empty() ? nullptr : bake(makeJob(text), draftCopy_);
    return baked && baked->view && baked->errorCount == 0 ? baked : nullptr;
}

bool LiveBake::advance() {
    const std::lock_guard lock(mutex_);
    const bool hasNews = finished_ != nullptr;
    if (hasNews) latest_ = std::move(finished_);
    isRunning_ &= !hasNews;
    if (isRunning_ || isCurrent()) return hasNews;
    job_ = makeJob(scene_.document.tree().bytes());
    isRunning_ = true;
    isForced_ = false;
    news_.notify_all();
    return hasNews;
}

const std::shared_ptr<BakedLevel>& LiveBake::finish() {
    scene_.update();
    for (advance(); isRunning_; advance()) {
        std::unique_lock lock(mutex_);
        news_.wait(lock, [&] { return finished_ != nullptr; });
    }
    return latest_;
}

void LiveBake::prefetch(const std::string& model) {
    const std::lock_guard lock(mutex_);
    wanted_.insert(model);
    news_.notify_all();
}

void LiveBake::work() {
    for (std::unique_lock lock(mutex_);;) {
        news_.wait(lock, [&] { return stops_ || job_ || !wanted_.empty(); });
        if (stops_) return;
        const std::optional<Job> job = std::exchange(job_, std::nullopt);
        const std::string model = job ? "" : wanted_.extract(wanted_.begin()).value();
        lock.unlock();
        std::shared_ptr<BakedLevel> baked = job ? bake(*job, levelCopy_) : nullptr;
        if (!job) scene_.assets->get(FileKind::Model, model);
        lock.lock();
        if (baked) finished_ = std::move(baked);
        news_.notify_all();
    }
}

std::shared_ptr<BakedLevel> LiveBake::bake(const Job& job, StandIns& copies) {
    auto baked = std::make_shared<BakedLevel>(scene_.assets);
    Conversion conversion;
    baked->assets.diagnostics = &conversion.diagnostics;
    if (job.earlier) baked->navTiles.tiles = job.earlier->navTiles.tiles;
    baked->navTiles.stop = &stops_;
    recordFailures(job.level, conversion.diagnostics, [&] {
        if (job.failure) throw InputError(*job.failure);
        copies.update({{job.level, job.text}});
        conversion.files.standIns = job.companions;
        conversion.files.standIns[job.level] = copies.paths().at(job.level);
        LevelSource source = readLevelSource(job.level, conversion);
        baked->bytes =
            buildLevel(source, baked->assets, conversion,
                       {.navTiles = &baked->navTiles,
                        .finishesWithErrors = true,
                        .heights = job.heights.get(),
                        .earlierTerrain =
                            job.earlier && job.earlier->view ? job.earlier->view->terrain() : std::nullopt});
        baked->view = orThrow(LevelView::open(orThrow(ChunkFile::open(baked->bytes), job.level)), job.level);
        baked->assets.noteNamesIn(baked->bytes);
    });
    baked->assets.diagnostics = nullptr;
    std::ranges::copy_if(conversion.diagnostics.all(), std::back_inserter(baked->problems),
                         [](const Diagnostic& problem) { return problem.severity != Severity::Changed; });
    std::ranges::stable_partition(
        baked->problems, [](const Diagnostic& problem) { return problem.severity == Severity::Error; });
    for (const std::filesystem::path& path : conversion.files.filesNotFound()) baked->lacked.add(path);
    baked->errorCount = conversion.diagnostics.errorCount();
    baked->revision = job.revision;
    return baked;
}

} // namespace kiln::leveledit
