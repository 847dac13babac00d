#pragma once

#include <list>

#include "tools/bake/cache.h"
#include "tools/bake/messages.h"

namespace kiln {

/// The converters' version. It is asked for only when a file that it is made from has changed.
Digest identifyConverters(const Cache& cache);

/// Processes that convert. They are a program of their own, so that a bake with nothing to do does not wait
/// for their libraries to load, and so that a crash costs one asset.
class WorkerPool {
public:
    struct Worker {
        pid_t process;
        WorkerChannel channel;
        bool isBusy = false;
    };

    WorkerPool(std::filesystem::path root, const Cache& cache) : root_(std::move(root)), cache_(cache) {}
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    Worker* start(const Order& order);
    /// Waits for a busy worker to speak. One that has died is gone afterwards, and its record holds the
    /// error.
    std::pair<const Worker*, Report> next();

private:
    Worker& launch();
    static Report hear(Worker& worker);

    std::filesystem::path root_;
    const Cache& cache_;
    std::list<Worker> workers_;
};

} // namespace kiln
