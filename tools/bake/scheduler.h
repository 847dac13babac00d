#pragma once

#include <deque>

#include "tools/bake/source_tree.h"
#include "tools/bake/worker_pool.h"

namespace kiln {

/// One asset on its way to being up to date.
struct Job {
    enum class State { Checking, Queued, Running, Done };
    enum class Source { LastBake, Cache, Converter };

    AssetId asset;
    State state = State::Checking;
    Source source = Source::LastBake;
    std::string reason; ///< Why the last bake's result would not do.
    Record record;      ///< Once it is done.

    Order order;
    std::vector<Record> candidates; ///< Records that may still hold, the next one last.
    std::vector<Job*> waitingJobs;
    std::vector<WorkerPool::Worker*> waitingWorkers;
};

/// Brings assets, and all that they refer to, up to date. An asset is converted only if no record of it
/// holds.
class Scheduler {
public:
    struct Setup {
        const Project& project;
        SourceTree& tree;
        const Cache& cache;
        Digest converter;
        size_t jobCount;
        bool sameNames; ///< Whether the project lists the same files as at the last bake.
        std::function<void(const Job& job, size_t done, size_t known)> onDone;
    };

    Scheduler(Setup setup, std::vector<Record> lastBake);

    /// Converting starts in the order of these calls.
    Job& request(const AssetId& asset);
    /// For an asset whose baked file has turned out to be lost from the cache.
    void convertAgain(Job& job);
    /// Until all that was requested is done.
    void run();

    const Job& at(const AssetId& asset) const { return jobs_.at(asset); }
    uint64_t addedBytes() const { return addedBytes_; }

private:
    void check(Job& job);
    /// Empty if its converter, settings and files are as they were.
    std::string whyStale(const Job& job, const Record& record);
    /// The same for the assets that it used. Nothing if `job` has to wait for one.
    std::optional<std::string> whyUsesAreStale(Job& job, const Record& record);
    void dispatch();
    void listen();
    void finish(Job& job, Record record);
    void hurry(Job& job);

    Setup setup_;
    std::map<AssetId, Record> lastBake_;
    std::map<AssetId, Job> jobs_;
    std::deque<Job*> toCheck_;
    std::deque<Job*> queue_;
    WorkerPool pool_;
    std::map<const WorkerPool::Worker*, std::pair<WorkerPool::Worker*, Job*>> running_;
    size_t blocked_ = 0;
    size_t converted_ = 0;
    size_t queued_ = 0;
    uint64_t addedBytes_ = 0;
};

} // namespace kiln
