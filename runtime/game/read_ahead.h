#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "formats/level_view.h"
#include "runtime/assets/pack.h"
#include "runtime/world/room_waker.h"

namespace kiln {

/// Keeps the open rooms and their neighbours in memory, and no others, on a thread of its own. It reads their
/// assets, checks the checksums, and gives back the pages of those that no such room needs any more. The game
/// never waits for it: whatever is not in memory is read when it is touched.
class ReadAhead {
public:
    /// `pack` must outlive it.
    ReadAhead(const LevelView& level, Pack& pack);
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;
    ~ReadAhead();

    /// After each step.
    void follow(const RoomWaker& rooms);
    /// Waits until it has caught up with the last follow().
    void settle();

private:
    /// Indices below a limit, in the order that they came. It never allocates.
    class IndexSet {
    public:
        explicit IndexSet(size_t limit) : has_(limit) { list_.reserve(limit); }

        bool has(uint32_t index) const { return has_[index]; }
        /// Returns whether it is new.
        bool add(uint32_t index);
        void clear();
        std::span<const uint32_t> all() const { return list_; }

    private:
        std::vector<bool> has_;
        std::vector<uint32_t> list_;
    };

    void run();
    bool takeRooms();
    void hold(const AssetEntry& named);
    void holdAll(Range assets);
    void releaseRest();
    Bytes bytesOf(uint32_t asset) const;
    Bytes entitiesOf(uint32_t room) const;

    LevelView level_;
    Pack& pack_;
    IndexSet rooms_{level_.rooms.size()};
    IndexSet roomsBefore_{level_.rooms.size()};
    IndexSet assets_{pack_.view().assets.size()}; ///< The pack's.
    IndexSet assetsBefore_{pack_.view().assets.size()};

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<uint32_t> open_; ///< Only the game's thread writes it.
    bool hasNews_ = true;
    bool isIdle_ = false;
    std::atomic<bool> stops_ = false;
    std::thread thread_;
};

} // namespace kiln
