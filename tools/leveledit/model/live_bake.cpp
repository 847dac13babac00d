#include "tools/leveledit/model/live_bake.h"

#include "tools/common/encoding.h"
#include "tools/levelconv/convert_level.h"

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

bool LiveBake::advance() {
    const std::lock_guard lock(mutex_);
    const bool hasNews = finished_ != nullptr;
    if (hasNews) latest_ = std::move(finished_);
    isRunning_ &= !hasNews;
    if (isRunning_ || isCurrent()) return hasNews;
    job_ = {scene_.file.path(), scene_.files.standIns(), scene_.revision()};
    const std::string text = scene_.document.tree().bytes();
    job_->files[job_->level] = std::make_shared<ByteVector>(asBytes(text).begin(), asBytes(text).end());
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
        std::shared_ptr<BakedLevel> baked = job ? bake(*job) : nullptr;
        if (!job) scene_.assets->get(FileKind::Model, model);
        lock.lock();
        if (baked) finished_ = std::move(baked);
        news_.notify_all();
    }
}

std::shared_ptr<BakedLevel> LiveBake::bake(const Job& job) {
    auto baked = std::make_shared<BakedLevel>(scene_.assets);
    Conversion conversion;
    baked->assets.diagnostics = &conversion.diagnostics;
    navTiles_.stop = &stops_;
    recordFailures(job.level, conversion.diagnostics, [&] {
        const std::vector<std::filesystem::path> changed = standIns_.update(job.files);
        baked->store->useStandIns(standIns_.paths(), changed);
        conversion.files.standIns = standIns_.paths();
        LevelSource source = readLevelSource(job.level, conversion);
        baked->bytes = buildLevel(source, baked->assets, conversion,
                                  {.navTiles = &navTiles_, .finishesWithErrors = true});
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
    baked->tilesRebuilt = navTiles_.rebuilt;
    baked->revision = job.revision;
    return baked;
}

} // namespace kiln::leveledit
