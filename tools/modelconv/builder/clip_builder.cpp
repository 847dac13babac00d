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
        if (groups.empty() || groups.back().kind != track.kind ||
            groups.back().trackCount == kTracksPerGroup) {
            groups.push_back({track.kind});
        }
        TrackGroup& group = groups.back();
        const uint32_t lane = group.trackCount++;
        const glm::uvec3 widths = track.widths();
        group.tracks[lane] = widths.x | widths.y << 5 | widths.z << 10 | track.target << kTrackTargetShift;
        group.step[lane] = track.step;
        for (int component = 0; component < 3; ++component)
            group.minimum[component][lane] = track.minimum[component];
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
        rows[row].yaw = rows[row - 1].yaw +
                        std::remainder(rows[row].yaw - rows[row - 1].yaw, 2 * std::numbers::pi_v<float>);
    }
}

Range addEvents(const SourceClip& source, float duration, BakedModel& baked) {
    std::vector<ClipEvent> events;
    events.reserve(source.events.size());
    for (const SourceEvent& event : source.events) {
        events.push_back(
            {baked.names.add(event.name), std::clamp(float(event.time - source.start), 0.0F, duration)});
    }
    std::ranges::stable_sort(events, {}, &ClipEvent::time);
    return appendRange(baked.events, events);
}

struct CompressedClip {
    std::vector<float> times;
    std::vector<TrackGroup> groups;
    std::vector<ConstantTrack> constants;
    std::vector<KeyBlock> blocks;
    BitWriter keys;
    std::vector<RootMotion> rootMotion;
    float error = 0;
};

CompressedClip compress(const ClipEvaluator& evaluator, float bound, Progress& progress) {
    progress.update("Sampling clip " + evaluator.clip().name);
    const Timeline timeline = buildTimeline(evaluator, bound);
    const TrackPlan plan = planTracks(evaluator, timeline);
    CompressedClip clip{{}, groupTracks(plan.moving), plan.constants};
    const std::span<const TimelineRow> rows = timeline.rows;
    for (const TimelineRow& row : rows) clip.times.push_back(row.time);
    for (size_t first = 0; first + 1 < rows.size(); first += kSpansPerBlock) {
        progress.update("Compressing clip " + evaluator.clip().name, first + 1, rows.size());
        const size_t count = std::min<size_t>(kRowsPerBlock, rows.size() - first);
        const ReducedBlock block = reduceKeys(evaluator, plan, rows.subspan(first, count), timeline.bound);
        std::span<const ReducedBlock::TrackKeys> tracks = block.tracks;
        for (const TrackGroup& group : clip.groups) {
            clip.blocks.push_back(packKeys(group, tracks, clip.keys));
            tracks = tracks.subspan(group.trackCount);
        }
        clip.rootMotion.resize(first);
        appendRange(clip.rootMotion, block.rootMotion);
        clip.error = std::max(clip.error, block.error);
    }
    if (clip.keys.size() > INT32_MAX) {
        throw InputError(evaluator.clip().place, "clip '{}' needs over 256 MB; cut it into shorter clips",
                         evaluator.clip().name);
    }
    unwrapYaw(clip.rootMotion);
    if (!evaluator.clip().hasRootMotion) clip.rootMotion.clear();
    return clip;
}

void addClip(const SourceClip& source, const CompressedClip& clip, BakedModel& baked) {
    baked.clips.push_back(
        {baked.names.add(source.name), source.loops ? kClipLoops : 0U, float(source.frameRate), clip.error,
         appendRange(baked.keyBlocks, clip.blocks).first, appendRange(baked.clipTimes, clip.times),
         appendRange(baked.trackGroups, clip.groups), appendRange(baked.constantTracks, clip.constants),
         appendRange(baked.keyBytes, clip.keys.bytes()), addEvents(source, clip.times.back(), baked),
         appendRange(baked.rootMotion, clip.rootMotion)});
}

} // namespace

void buildClips(const SourceModel& source, BakedModel& baked, Conversion& conversion) {
    if (source.clips.empty()) return;
    // Only the arrays of clips grow from here on, and the metric reads none of those.
    const ModelView model = baked.view();
    const ErrorMetric metric(model);
    for (const SourceClip& sourceClip : source.clips) {
        const ClipEvaluator evaluator(source, sourceClip, metric);
        CompressedClip clip = compress(evaluator, metric.bound(), conversion.progress);
        // The shares for straight lines and for rounding overlap, since both are seldom used up at once.
        if (clip.error > metric.bound() * 0.95F && clip.error < metric.bound() * 1.5F)
            clip = compress(evaluator, metric.bound() * 0.75F, conversion.progress);
        addClip(sourceClip, clip, baked);
        if (clip.error > metric.bound()) {
            conversion.diagnostics.add(
                Severity::Warning, sourceClip.place,
                "clip '{}' strays by up to {:.2g} mm, over the bound of {:.2g} mm; look for "
                "sudden flips, wrong units, or objects far from the origin",
                sourceClip.name, clip.error * 1000, metric.bound() * 1000);
        }
    }
}

} // namespace kiln
