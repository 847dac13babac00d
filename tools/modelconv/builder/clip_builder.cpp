#include "tools/modelconv/builder/clip_builder.h"

#include <numbers>

#include "tools/modelconv/builder/key_reduction.h"

namespace kiln {
namespace {

class BitWriter {
public:
    size_t size() const { return bitCount_; }

    void write(uint32_t value, uint32_t width) {
        bytes_.resize((bitCount_ + width) / 8 + kKeyPadding);
        std::byte* at = &bytes_[bitCount_ / 8];
        const uint32_t merged = loadUnaligned<uint32_t>(at) | value << bitCount_ % 8;
        std::memcpy(at, &merged, sizeof merged);
        bitCount_ += width;
    }

    const ByteVector& bytes() const { return bytes_; }

private:
    ByteVector bytes_;
    size_t bitCount_ = 0;
};

std::vector<TrackGroup> groupTracks(std::span<const Track> tracks) {
    std::vector<TrackGroup> groups;
    for (const Track& track : tracks) {
        if (groups.empty() || groups.back().kind != track.kind || groups.back().trackCount == kTracksPerGroup) {
            groups.push_back({track.kind});
        }
        TrackGroup& group = groups.back();
        const uint32_t lane = group.trackCount++;
        const glm::uvec3 widths = track.widths();
        group.tracks[lane] = widths.x | widths.y << 5 | widths.z << 10 | track.target << kTrackTargetShift;
        group.step[lane] = track.step;
        for (int component = 0; component < 3; ++component) group.minimum[component][lane] = track.minimum[component];
    }
    return groups;
}

KeyBlock packKeys(const TrackGroup& group, std::span<const ReducedBlock::TrackKeys> tracks, BitWriter& bits) {
    KeyBlock block{uint32_t(bits.size())};
    // Unused lanes take no bits, but the sampler still looks for their first and last rows.
    std::ranges::fill(block.keyRows, 1U | 1U << (tracks[0].keys.size() - 1));
    for (uint32_t lane = 0; lane < group.trackCount; ++lane) {
        block.keyRows[lane] = tracks[lane].keptRows;
        for (uint32_t rows = block.keyRows[lane]; rows != 0; rows &= rows - 1) {
            const glm::uvec3 key = tracks[lane].keys[std::countr_zero(rows)];
            for (int component = 0; component < 3; ++component) {
                bits.write(key[component], componentBits(group.tracks[lane], component));
            }
        }
    }
    return block;
}

/// Makes the turn continuous, so that rows can be blended.
void unwrapYaw(std::vector<RootMotion>& rows) {
    for (size_t row = 1; row < rows.size(); ++row) {
        rows[row].yaw = rows[row - 1].yaw + std::remainder(rows[row].yaw - rows[row - 1].yaw, 2 * std::numbers::pi_v<float>);
    }
}

Range addEvents(const SourceClip& source, float duration, BakedModel& baked) {
    std::vector<ClipEvent> events;
    for (const SourceEvent& event : source.events) {
        events.push_back({baked.names.add(event.name), std::clamp(float(event.time - source.start), 0.0F, duration)});
    }
    std::ranges::stable_sort(events, {}, &ClipEvent::time);
    return appendRange(baked.events, events);
}

void addKeys(const ClipEvaluator& evaluator, const Timeline& timeline, Clip& clip, BakedModel& baked,
             Progress& progress) {
    const TrackPlan plan = planTracks(evaluator, timeline);
    const std::vector<TrackGroup> groups = groupTracks(plan.moving);
    clip.groups = appendRange(baked.trackGroups, groups);
    clip.constants = appendRange(baked.constantTracks, plan.constants);
    clip.firstBlock = uint32_t(baked.keyBlocks.size());

    BitWriter bits;
    std::vector<RootMotion> rootMotion;
    const std::span<const TimelineRow> rows = timeline.rows;
    for (size_t first = 0; first + 1 < rows.size(); first += kSpansPerBlock) {
        progress.update("Compressing clip " + evaluator.clip().name, first + 1, rows.size());
        const size_t count = std::min<size_t>(kRowsPerBlock, rows.size() - first);
        const ReducedBlock block = reduceKeys(evaluator, plan, rows.subspan(first, count), timeline.bound);
        std::span<const ReducedBlock::TrackKeys> tracks = block.tracks;
        for (const TrackGroup& group : groups) {
            baked.keyBlocks.push_back(packKeys(group, tracks, bits));
            tracks = tracks.subspan(group.trackCount);
        }
        rootMotion.resize(first);
        appendRange(rootMotion, block.rootMotion);
        clip.error = std::max(clip.error, block.error);
    }
    if (bits.size() > INT32_MAX) {
        throw InputError(evaluator.clip().place, "clip '{}' needs over 256 MB; cut it into shorter clips",
                         evaluator.clip().name);
    }
    clip.keyBytes = appendRange(baked.keyBytes, bits.bytes());
    unwrapYaw(rootMotion);
    if (evaluator.clip().hasRootMotion) clip.rootMotion = appendRange(baked.rootMotion, rootMotion);
}

} // namespace

void buildClips(const SourceModel& source, BakedModel& baked, Conversion& conversion) {
    if (source.clips.empty()) return;
    // Only the arrays of clips grow from here on, and the metric reads none of those.
    const ModelView model = baked.view();
    const ErrorMetric metric(model);
    for (const SourceClip& sourceClip : source.clips) {
        conversion.progress.update("Sampling clip " + sourceClip.name);
        const ClipEvaluator evaluator(source, sourceClip, metric);
        const Timeline timeline = buildTimeline(evaluator);
        Clip clip{baked.names.add(sourceClip.name), sourceClip.loops ? kClipLoops : 0U, float(sourceClip.frameRate)};
        clip.times = {uint32_t(baked.clipTimes.size()), uint32_t(timeline.rows.size())};
        for (const TimelineRow& row : timeline.rows) baked.clipTimes.push_back(row.time);
        clip.events = addEvents(sourceClip, timeline.rows.back().time, baked);
        addKeys(evaluator, timeline, clip, baked, conversion.progress);
        baked.clips.push_back(clip);
        if (clip.error > metric.bound()) {
            conversion.diagnostics.add(Severity::Warning, sourceClip.place,
                                       "clip '{}' strays by up to {:.2g} mm, over the bound of {:.2g} mm; look for "
                                       "sudden flips, or objects far from the origin",
                                       sourceClip.name, clip.error * 1000, metric.bound() * 1000);
        }
    }
}

} // namespace kiln
