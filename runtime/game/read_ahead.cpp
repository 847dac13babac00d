#include "runtime/game/read_ahead.h"

#include "runtime/core/file_pages.h"

namespace kiln {

bool ReadAhead::IndexSet::add(uint32_t index) {
    if (has_[index]) return false;
    has_[index] = true;
    list_.push_back(index);
    return true;
}

void ReadAhead::IndexSet::clear() {
    for (const uint32_t index : list_) has_[index] = false;
    list_.clear();
}

ReadAhead::ReadAhead(const LevelView& level, Pack& pack) : level_(level), pack_(pack) {
    open_.reserve(level.rooms.size());
    thread_ = std::thread([this] { run(); });
}

ReadAhead::~ReadAhead() {
    {
        const std::lock_guard lock(mutex_);
        stops_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void ReadAhead::follow(const RoomWaker& rooms) {
    if (std::ranges::equal(open_, rooms.openRooms())) return;
    const std::lock_guard lock(mutex_);
    open_.assign(rooms.openRooms().begin(), rooms.openRooms().end());
    hasNews_ = true;
    changed_.notify_all();
}

void ReadAhead::settle() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return isIdle_ && !hasNews_; });
}

/// Waits for other rooms to be open. Returns false when it is to stop.
bool ReadAhead::takeRooms() {
    std::swap(rooms_, roomsBefore_);
    rooms_.clear();
    std::unique_lock lock(mutex_);
    isIdle_ = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return hasNews_ || stops_; });
    isIdle_ = hasNews_ = false;
    for (const uint32_t room : open_) rooms_.add(room);
    lock.unlock();
    for (const uint32_t room : rooms_.all()) {
        for (const uint32_t neighbour : slice(level_.lists, level_.rooms[room].neighbours))
            rooms_.add(neighbour);
    }
    return !stops_;
}

Bytes ReadAhead::bytesOf(uint32_t asset) const {
    const AssetEntry& entry = pack_.view().assets[asset];
    const Result<ChunkFile> file = openEmbedded(entry, pack_.view().assetBytes);
    return file ? file->bytes() : Bytes();
}

Bytes ReadAhead::entitiesOf(uint32_t room) const {
    const Bytes bytes = std::as_bytes(slice(level_.entities, level_.rooms[room].entities));
    return pack_.isMapped(bytes) ? bytes : Bytes();
}

/// With the textures, sounds and so on that it names.
void ReadAhead::hold(const AssetEntry& named) {
    const uint32_t asset = named.embedded() ? kNone : pack_.view().find(named.name.hash);
    if (asset == kNone || named.kind == FileKind::Level || stops_ || !assets_.add(asset)) return;
    if (!assetsBefore_.has(asset)) readPages(bytesOf(asset));
    // A damaged one is reported when the game asks for it.
    const Result<ChunkFile> file = pack_.find(named.name.hash);
    if (!file) return;
    for (const AssetEntry& inner : ChunkReader(*file, file->kind()).read(kAssetChunk)) hold(inner);
}

void ReadAhead::holdAll(Range assets) {
    for (const uint32_t asset : slice(level_.lists, assets)) hold(level_.assets[asset]);
}

void ReadAhead::releaseRest() {
    for (const uint32_t room : roomsBefore_.all()) {
        if (!rooms_.has(room)) releasePages(entitiesOf(room));
    }
    const std::span<const AssetEntry> entries = pack_.view().assets;
    for (const uint32_t asset : assetsBefore_.all()) {
        // Equal assets lie side by side in the table, and share their bytes.
        const auto twins = std::ranges::equal_range(entries, entries[asset].offset, {}, &AssetEntry::offset);
        const auto isHeld = [&](const AssetEntry& twin) {
            return assets_.has(uint32_t(&twin - entries.data()));
        };
        if (std::ranges::none_of(twins, isHeld)) releasePages(bytesOf(asset));
    }
}

void ReadAhead::run() {
    while (takeRooms()) {
        std::swap(assets_, assetsBefore_);
        assets_.clear();
        holdAll(level_.info().sharedAssets);
        for (const uint32_t room : rooms_.all()) {
            if (!roomsBefore_.has(room)) readPages(entitiesOf(room));
            holdAll(level_.rooms[room].assets);
        }
        releaseRest();
    }
}

} // namespace kiln
