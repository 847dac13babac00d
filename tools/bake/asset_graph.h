#pragma once

#include "tools/bake/bake.h"
#include "tools/bake/discovery.h"

namespace kiln {

/// Decides which of a project's files are assets, has them baked, and follows their references.
class AssetGraph {
public:
    AssetGraph(const Project& project, SourceTree& tree, Scheduler& scheduler, std::optional<Shard> shard);

    void bakeAll();

    /// What belongs in the pack, sorted.
    const std::vector<const Record*>& packed() const { return packed_; }
    std::vector<Record> successfulRecords() const;
    std::vector<FileSearch> outsideSearches() const;
    /// Sources that no level, bank, effect or kept file leads to.
    std::vector<std::string> unusedSources() const;
    void reportTo(Diagnostics& diagnostics) const;

private:
    using Jobs = std::map<AssetId, const Job*>;

    void addRoots(const std::vector<AssetId>& assets, const std::set<std::string_view>& except = {});
    /// `withUses` adds what was needed only while converting.
    Jobs reachedFrom(const std::vector<AssetId>& roots, bool withUses) const;
    static std::set<std::string_view> sourcesOf(const Jobs& jobs);

    const Project& project_;
    SourceTree& tree_;
    Scheduler& scheduler_;
    std::optional<Shard> shard_;
    Discovery found_;
    std::vector<AssetId> roots_;
    Jobs needed_;
    std::vector<const Record*> packed_;
};

} // namespace kiln
