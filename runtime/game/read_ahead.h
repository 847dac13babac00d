#pragma once

#include <atomic>
#include <thread>

#include "runtime/assets/pack.h"
#include "runtime/world/world.h"

namespace kiln {

/// Reads the assets of the open rooms and their neighbours, and checks their checksums, on a thread of its
/// own. The game never waits for it: what it has not reached yet is read when it is first used.
class ReadAhead {
public:
    /// `pack` must outlive it.
    ReadAhead(const LevelView& level, Pack& pack);
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;
    ~ReadAhead();

    /// After each step.
    void follow(const RoomWaker& rooms);
    uint32_t roomsRead() const { return done_; }

private:
    void want(uint32_t room);
    void run();
    void read(Range assets);

    LevelView level_;
    Pack& pack_;
    std::vector<uint8_t> states_;
    std::vector<uint32_t> queue_; ///< Each room comes at most once.
    std::atomic<uint32_t> queued_ = 0;
    std::atomic<uint32_t> done_ = 0;
    std::thread thread_;
};

} // namespace kiln
