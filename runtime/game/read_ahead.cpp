#include "runtime/game/read_ahead.h"

namespace kiln {
namespace {

enum RoomMark : uint8_t { kRoomQueued = 1, kRoomSurrounded = 2 };

/// In place of the number queued.
constexpr uint32_t kStopReading = kNone;

} // namespace

ReadAhead::ReadAhead(const LevelView& level, Pack& pack)
    : level_(level), pack_(pack), states_(level.rooms.size()), queue_(level.rooms.size()), thread_([this] {
          run();
      }) {}

ReadAhead::~ReadAhead() {
    queued_ = kStopReading;
    queued_.notify_one();
    thread_.join();
}

void ReadAhead::want(uint32_t room) {
    if (states_[room] & kRoomQueued) return;
    states_[room] |= kRoomQueued;
    queue_[queued_] = room;
    ++queued_;
}

void ReadAhead::follow(const RoomWaker& rooms) {
    const uint32_t before = queued_;
    for (const uint32_t room : rooms.openRooms()) want(room);
    for (const uint32_t room : rooms.openRooms()) {
        if (states_[room] & kRoomSurrounded) continue;
        states_[room] |= kRoomSurrounded;
        for (const uint32_t neighbour : slice(level_.lists, level_.rooms[room].neighbours)) want(neighbour);
    }
    if (queued_ != before) queued_.notify_one();
}

void ReadAhead::read(Range assets) {
    for (const uint32_t asset : slice(level_.lists, assets)) {
        // A damaged one is reported when the game asks for it.
        if (queued_ != kStopReading) (void)pack_.find(level_.assets[asset].name.hash);
    }
}

void ReadAhead::run() {
    read(level_.info().sharedAssets);
    for (queued_.wait(0); queued_ != kStopReading; queued_.wait(++done_))
        read(level_.rooms[queue_[done_]].assets);
}

} // namespace kiln
