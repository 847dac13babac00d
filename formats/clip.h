#pragma once

#include "formats/skeleton.h"

// A clip is a table. Its rows are moments, shared by all tracks; each track keeps keys in only some rows.
// Bit masks say which, so that counting bits finds the keys around any moment with no search or cursor.
namespace kiln {

constexpr uint32_t kTracksPerGroup = 8;
constexpr uint32_t kRowsPerBlock = 32;
/// Neighbouring blocks share a row, so that both keys around a moment are in one block.
constexpr uint32_t kSpansPerBlock = kRowsPerBlock - 1;
constexpr uint32_t kMaxComponentBits = 24;
/// Keys are read eight bytes at a time, so this many follow the byte in which the last one ends.
constexpr uint32_t kKeyPadding = 8;

enum class TrackKind : uint32_t { Rotation, Translation, Scale, Channel };

enum ClipFlag : uint32_t { kClipLoops = 1 };

struct Clip {
    Name name;
    uint32_t flags = 0;
    float frameRate = 30;    ///< Of the source, for showing frame numbers.
    float error = 0;         ///< The largest that the converter measured, in metres.
    uint32_t firstBlock = 0; ///< In CBLK: a block for each group, for each 31 spans between rows.
    Range times;             ///< Two or more, rising from 0 to the clip's length.
    Range groups;
    Range constants;
    Range keyBytes;
    Range events;     ///< In order of time.
    Range rootMotion; ///< Empty, or one for each time.

    uint32_t blocksPerGroup() const { return (times.count - 2) / kSpansPerBlock + 1; }
};
KILN_ASSERT_LAYOUT(Clip, 80, name, 0, flags, 16, frameRate, 20, error, 24, firstBlock, 28, times, 32, groups,
                   40, constants, 48, keyBytes, 56, events, 64, rootMotion, 72);

/// Eight tracks of one kind, side by side for vector instructions. A component is minimum + step * stored.
/// A rotation's three are (x, y, z) / (1 + w); a channel uses only the first.
struct TrackGroup {
    TrackKind kind{};
    uint32_t trackCount = 0;
    /// Bits 0-14: the widths of the three components, five bits each. Bits 15-31: the node or channel.
    uint32_t tracks[kTracksPerGroup] = {};
    float step[kTracksPerGroup] = {};
    float minimum[3][kTracksPerGroup] = {};
};
KILN_ASSERT_LAYOUT(TrackGroup, 168, kind, 0, trackCount, 4, tracks, 8, step, 40, minimum, 72);

constexpr uint32_t kTrackTargetShift = 15;

constexpr uint32_t componentBits(uint32_t track, uint32_t component) {
    return track >> (5 * component) & 31;
}

constexpr uint32_t keyBits(uint32_t track) {
    return componentBits(track, 0) + componentBits(track, 1) + componentBits(track, 2);
}

/// The keys of one group in 32 rows, packed track after track from `firstBit` of the clip's key bytes.
struct KeyBlock {
    uint32_t firstBit = 0;
    uint32_t keyRows[kTracksPerGroup] = {}; ///< A bit a row. The block's first and last are always set.
};
KILN_ASSERT_LAYOUT(KeyBlock, 36, firstBit, 0, keyRows, 4);

/// A value that differs from the rest pose but does not move.
struct ConstantTrack {
    uint32_t kindAndTarget = 0; ///< Bits 0-14: the kind. Bits 15-31: the node or channel.
    glm::vec4 value{0};         ///< A rotation is x, y, z, w.

    TrackKind kind() const { return TrackKind(kindAndTarget & ((1 << kTrackTargetShift) - 1)); }
    uint32_t target() const { return kindAndTarget >> kTrackTargetShift; }
};
KILN_ASSERT_LAYOUT(ConstantTrack, 20, kindAndTarget, 0, value, 4);

struct ClipEvent {
    Name name;
    float time = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(ClipEvent, 24, name, 0, time, 16, reserved, 20);

/// A move, then a turn about +Y in radians. In a clip it counts from the clip's start.
struct RootMotion {
    glm::vec3 translation{0};
    float yaw = 0;
};
KILN_ASSERT_LAYOUT(RootMotion, 16, translation, 0, yaw, 12);

constexpr ChunkId<Clip> kClipChunk{fourCc("CLIP")};
constexpr ChunkId<float> kClipTimeChunk{fourCc("CTIM")};
constexpr ChunkId<TrackGroup> kTrackGroupChunk{fourCc("CGRP")};
constexpr ChunkId<KeyBlock> kKeyBlockChunk{fourCc("CBLK")};
constexpr ChunkId<std::byte> kKeyChunk{fourCc("CKEY")};
constexpr ChunkId<ConstantTrack> kConstantTrackChunk{fourCc("CCON")};
constexpr ChunkId<ClipEvent> kEventChunk{fourCc("CEVT")};
constexpr ChunkId<RootMotion> kRootMotionChunk{fourCc("CMOV")};

} // namespace kiln
