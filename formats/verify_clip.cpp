#include "formats/verifier.h"

namespace kiln {
namespace {

void verifyTarget(const ModelView& model, Verifier& verifier, TrackKind kind, uint32_t target) {
    const size_t count = kind == TrackKind::Channel ? model.channels.size() : model.nodes.size();
    verifier.require(kind <= TrackKind::Channel && target < count, "it animates something that is missing");
}

void verifyTrackGroup(const ModelView& model, Verifier& verifier, const TrackGroup& group) {
    verifier.require(group.trackCount <= kTracksPerGroup, "it has too many tracks");
    verifier.finite(group.step, group.minimum);
    for (uint32_t lane = 0; lane < kTracksPerGroup; ++lane) {
        const uint32_t track = group.tracks[lane];
        if (lane < group.trackCount) verifyTarget(model, verifier, group.kind, track >> kTrackTargetShift);
        for (uint32_t component = 0; component < 3; ++component) {
            verifier.require(componentBits(track, component) <= kMaxComponentBits, "a key is too wide");
        }
    }
}

bool verifyClipRanges(const ModelView& model, Verifier& verifier, const Clip& clip) {
    verifier.finite(clip.frameRate, clip.error);
    verifier.range(clip.times, model.clipTimes.size(), "times");
    verifier.range(clip.groups, model.trackGroups.size(), "tracks");
    verifier.range(clip.constants, model.constantTracks.size(), "constants");
    verifier.range(clip.keyBytes, model.keyBytes.size(), "keys");
    verifier.range(clip.events, model.events.size(), "events");
    verifier.range(clip.rootMotion, model.rootMotion.size(), "root motion's rows");
    verifier.require(clip.times.count >= 2 && clip.frameRate > 0, "it has no length");
    verifier.require(clip.rootMotion.count == 0 || clip.rootMotion.count == clip.times.count,
                     "its root motion does not match its times");
    verifier.require(
        fits(clip.firstBlock, uint64_t(clip.blocksPerGroup()) * clip.groups.count, model.keyBlocks.size()),
        "its key blocks are out of range");
    return bool(verifier.status());
}

void verifyTimes(const ModelView& model, Verifier& verifier, const Clip& clip) {
    const std::span<const float> times = slice(model.clipTimes, clip.times);
    verifier.require(times[0] == 0 && std::isfinite(times.back()), "its times do not run from 0");
    for (size_t row = 1; row < times.size(); ++row) {
        verifier.require(times[row] > times[row - 1], "its times do not rise");
    }
    float previous = 0;
    for (const ClipEvent& event : slice(model.events, clip.events)) {
        verifier.require(event.time >= previous && event.time <= times.back(), "its events are out of order");
        previous = event.time;
    }
}

void verifyKeyBlock(Verifier& verifier, const Clip& clip, const TrackGroup& group, const KeyBlock& block,
                    uint32_t lastRow) {
    uint64_t endBit = block.firstBit;
    for (uint32_t lane = 0; lane < kTracksPerGroup; ++lane) {
        const uint32_t rows = block.keyRows[lane];
        verifier.require((rows & 1) == 1 && rows >> lastRow == 1,
                         "a block lacks a key at its first or last row");
        endBit += uint64_t(std::popcount(rows)) * keyBits(group.tracks[lane]);
    }
    verifier.require(endBit <= UINT32_MAX && endBit / 8 + kKeyPadding <= clip.keyBytes.count,
                     "a block's keys are out of range");
}

void verifyKeyBlocks(const ModelView& model, Verifier& verifier, const Clip& clip) {
    size_t block = clip.firstBlock;
    for (uint32_t firstRow = 0; firstRow + 1 < clip.times.count; firstRow += kSpansPerBlock) {
        const uint32_t lastRow = std::min(kSpansPerBlock, clip.times.count - 1 - firstRow);
        for (const TrackGroup& group : slice(model.trackGroups, clip.groups)) {
            verifyKeyBlock(verifier, clip, group, model.keyBlocks[block++], lastRow);
        }
    }
}

} // namespace

void verifyClips(const ModelView& model, Verifier& verifier) {
    verifier.each("event", model.events, [&](const ClipEvent& event) { verifier.finite(event.time); });
    verifier.each("root motion row", model.rootMotion, [&](const RootMotion& row) { verifier.finite(row); });
    verifier.each("constant track", model.constantTracks, [&](const ConstantTrack& track) {
        verifyTarget(model, verifier, track.kind(), track.target());
        verifier.finite(track.value);
    });
    verifier.each("track group", model.trackGroups,
                  [&](const TrackGroup& group) { verifyTrackGroup(model, verifier, group); });
    verifier.each("clip", model.clips, [&](const Clip& clip) {
        if (!verifyClipRanges(model, verifier, clip)) return;
        verifyTimes(model, verifier, clip);
        verifyKeyBlocks(model, verifier, clip);
    });
}

} // namespace kiln
