#include "tools/bake/asset_graph.h"

#include "tools/common/asset_collector.h"

namespace kiln {

AssetGraph::AssetGraph(const Project& project, SourceTree& tree, Scheduler& scheduler,
                       std::optional<Shard> shard)
    : project_(project),
      tree_(tree),
      scheduler_(scheduler),
      shard_(shard),
      found_(discoverAssets(project, tree)) {}

void AssetGraph::addRoots(const std::vector<AssetId>& assets, const std::set<std::string_view>& except) {
    for (const AssetId& asset : assets) {
        if (except.contains(asset.name) ||
            (shard_ && Digest::of(asset.name).low % shard_->count != shard_->index))
            continue;
        scheduler_.request(roots_.emplace_back(asset));
    }
}

void AssetGraph::bakeAll() {
    roots_.clear();
    // Models go first, so that levels seldom wait for them.
    if (!project_.dropsUnused) addRoots(found_.media);
    addRoots(found_.documents);
    scheduler_.run();
    if (!project_.dropsUnused) addRoots(found_.parts, sourcesOf(reachedFrom(roots_, true)));
    scheduler_.run();

    needed_ = reachedFrom(roots_, true);
    packed_.clear();
    for (const auto& [asset, job] : reachedFrom(roots_, false)) packed_.push_back(&job->record);
}

AssetGraph::Jobs AssetGraph::reachedFrom(const std::vector<AssetId>& roots, bool withUses) const {
    Jobs reached;
    std::vector<const AssetId*> pending;
    pending.reserve(roots.size());
    for (const AssetId& root : roots) pending.push_back(&root);
    while (!pending.empty()) {
        const Job& job = scheduler_.at(*pending.back());
        pending.pop_back();
        if (!reached.emplace(job.asset, &job).second) continue;
        for (const AssetId& reference : job.record.references) pending.push_back(&reference);
        for (size_t use = 0; withUses && use < job.record.uses.size(); ++use)
            pending.push_back(&job.record.uses[use].asset);
    }
    return reached;
}

std::set<std::string_view> AssetGraph::sourcesOf(const Jobs& jobs) {
    std::set<std::string_view> sources;
    for (const auto& [asset, job] : jobs) {
        sources.insert(sourceOfAsset(job->asset.name));
        for (const FileUse& file : job->record.files) sources.insert(file.path);
    }
    return sources;
}

std::vector<Record> AssetGraph::successfulRecords() const {
    std::vector<Record> records;
    records.reserve(needed_.size());
    for (const auto& [asset, job] : needed_) {
        if (job->record.succeeded()) records.push_back(job->record);
    }
    return records;
}

std::vector<FileSearch> AssetGraph::outsideSearches() const {
    std::vector<FileSearch> searches;
    for (const auto& [asset, job] : needed_)
        std::ranges::copy_if(job->record.searches, std::back_inserter(searches),
                             [&](const FileSearch& search) { return !tree_.covers(search); });
    sortAndDropRepeats(searches);
    return searches;
}

std::vector<std::string> AssetGraph::unusedSources() const {
    if (shard_) return {};
    const std::set<std::string_view> used = sourcesOf(reachedFrom(found_.documents, true));
    std::vector<std::string> unused;
    for (const std::vector<AssetId>* assets : {&found_.media, &found_.parts}) {
        for (const AssetId& asset : *assets) unused.push_back(asset.name);
    }
    for (const FileState* file : found_.others) unused.push_back(file->path);
    std::erase_if(unused, [&](const std::string& path) { return used.contains(path); });
    std::ranges::sort(unused);
    return unused;
}

void AssetGraph::reportTo(Diagnostics& diagnostics) const {
    for (const Diagnostic& problem : tree_.problems()) diagnostics.add(problem);
    for (const auto& [asset, job] : needed_) {
        for (const Diagnostic& message : job->record.messages) diagnostics.add(message);
    }
    if (shard_) return;
    const std::set<std::string_view> read =
        found_.others.empty() ? std::set<std::string_view>() : sourcesOf(needed_);
    for (const FileState* file : found_.others) {
        const std::string owner = file->path.substr(0, file->path.size() - 4);
        // The settings of a file that is not baked by itself are no mistake.
        const bool hasOwner =
            !file->xmlRoot.empty() && std::ranges::binary_search(tree_.listed(), owner, {}, &FileState::path);
        if (!read.contains(file->path) && !hasOwner) checkUnreadXml(*file, diagnostics);
    }
    if (needed_.empty() && diagnostics.errorCount() == 0)
        diagnostics.add(
            Severity::Error, {"."},
            "there is nothing to bake in it; add a level, model, image or sound, or start with --new");
    diagnostics.sortByPlace();
}

} // namespace kiln
