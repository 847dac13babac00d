#include "runtime/particles/draw_lists.h"

#include <numeric>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// Integers in the order of the floats. Unlike those, they can be sorted even if one is not a number.
uint32_t orderedBits(float value) {
    const auto bits = std::bit_cast<uint32_t>(value);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

} // namespace

void DrawLists::sort(const EffectPlayer& player, uint32_t emitter, const glm::mat4& worldToView) {
    order_.reserve(player.capacity(emitter));
    order_.resize(player.pool(emitter).size());
    std::iota(order_.begin(), order_.end(), 0);
    if (!player.effect().emitters[emitter].has(kEmitterSorted)) return;
    const glm::vec4 toViewZ = glm::transpose(worldToView * player.toWorld(emitter))[2];
    for (uint64_t& entry : order_) {
        const glm::vec3 position = player.pool(emitter).at(uint32_t(entry)).position;
        entry |= uint64_t(orderedBits(glm::dot(toViewZ, glm::vec4(position, 1)))) << 32;
    }
    std::ranges::sort(order_);
}

std::span<const Particle> DrawLists::particles(const EffectPlayer& player, uint32_t emitter,
                                               const glm::mat4& worldToView) {
    sort(player, emitter, worldToView);
    particles_.clear();
    particles_.reserve(player.capacity(emitter));
    for (const uint64_t entry : order_) particles_.push_back(player.particle(emitter, uint32_t(entry)));
    return particles_;
}

std::span<const StripPoint> DrawLists::strips(const EffectPlayer& player, uint32_t emitter,
                                              const glm::mat4& worldToView) {
    const EffectEmitter& source = player.effect().emitters[emitter];
    points_.clear();
    if (source.look.form == ParticleForm::Ribbon) {
        points_.reserve(source.capacity + 1);
        addRibbon(player, emitter);
        return points_;
    }
    points_.reserve(size_t(source.capacity) * (kTrailPoints + 2));
    sort(player, emitter, worldToView);
    for (const uint64_t entry : order_) addTrail(player, emitter, uint32_t(entry));
    return points_;
}

void DrawLists::addRibbon(const EffectPlayer& player, uint32_t emitter) {
    const ParticlePool& pool = player.pool(emitter);
    for (uint32_t index = pool.size(); index-- > 0;) {
        const Particle particle = player.particle(emitter, index);
        points_.push_back({particle, pool.hasMarks() ? pool.marks(index)[0] : glm::vec3(0), particle.share});
    }
    finishStrip(0);
}

void DrawLists::addTrail(const EffectPlayer& player, uint32_t emitter, uint32_t index) {
    const EffectEmitter& source = player.effect().emitters[emitter];
    const Particle head = player.particle(emitter, index);
    const float seconds =
        std::min(source.look.trailTime, head.share * roll(head.seed, Dice::Life, source.launch.life));
    const int64_t stride = stepsPerTrailPoint(source.look);
    const size_t first = points_.size();
    points_.push_back({head});
    for (int64_t back = 0; back < kTrailPoints && points_.back().along < 1 && seconds > 0; ++back) {
        const int64_t mark = player.lastStep() / stride - back;
        StripPoint point = points_.back();
        const auto along = float(player.clock() - clockOfStep(mark * stride)) / seconds;
        if (along < point.along + 1e-3F) continue;
        // The tail slides between two marks, so that it does not jump from one to the next. A mark from
        // before the birth is at the birthplace, which is the tail of a young trail.
        const float reach =
            along > 1 && seconds == source.look.trailTime ? (1 - point.along) / (along - point.along) : 1;
        const glm::vec3 marked =
            player.pool(emitter).marks(index)[size_t(mark + kTrailPoints) % kTrailPoints];
        point.particle.position = glm::mix(point.particle.position, marked, reach);
        point.along = std::min(along, 1.0F);
        points_.push_back(point);
    }
    finishStrip(first);
}

void DrawLists::finishStrip(size_t first) {
    if (points_.size() < first + 2) return points_.resize(first);
    glm::vec3 direction(0, 1, 0);
    for (size_t at = first; at < points_.size(); ++at) {
        const glm::vec3 ahead = points_[at > first ? at - 1 : at].particle.position;
        const glm::vec3 behind = points_[std::min(at + 1, points_.size() - 1)].particle.position;
        direction = normalizeOr(ahead - behind, direction);
        points_[at].particle.velocity = direction;
    }
    points_.push_back({.along = -1});
}

} // namespace kiln
