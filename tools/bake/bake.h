#pragma once

#include "tools/bake/scheduler.h"
#include "tools/common/converter_program.h"

namespace kiln {

struct Shard {
    uint64_t index = 0; ///< From 0.
    uint64_t count = 1;
};

struct BakeOptions {
    std::string cacheFolder() const { return cache.empty() ? Cache::defaultFolder().native() : cache; }

    std::string project;
    std::string output;
    std::string depfile; ///< Needs `wantsDetails`.
    std::string cache;   ///< If empty, the user's.
    uint64_t cacheLimit = 10'000'000'000;
    size_t jobCount = 1;
    std::optional<Shard> shard; ///< Fills the cache with a part of the assets, and writes no pack.
    bool strict = false;
    bool announcesLiveAssets = false;
    bool wantsDetails = false;
    std::vector<std::string> otherOutputs; ///< They are no sources, even if they lie in the project.
    std::function<void(const Job& job, size_t done, size_t known)> onDone;
};

struct BakeResult {
    bool failed() const { return diagnostics.errorCount() > 0; }

    Diagnostics diagnostics;
    size_t assetCount = 0;
    size_t converted = 0;
    size_t fromCache = 0;
    uint64_t packSize = 0;
    bool wrotePack = false;
    bool outputsClash = false; ///< With sources, so that not even a report may be written.

    // Only with `wantsDetails`.
    std::string title;
    std::vector<Record> packed; ///< In the pack's order.
    std::vector<std::string> unused;
    std::set<std::filesystem::path>
        inputs; ///< Files and folders, by way of the project's path as it was given.
};

/// Brings a pack up to date with its project. After any failure the old pack is as it was.
BakeResult bake(const BakeOptions& options);

/// Changes when any file in the project does, or any of `inputs`.
Digest stampSources(const BakeOptions& options, const std::set<std::filesystem::path>& inputs);

} // namespace kiln
