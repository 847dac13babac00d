// Included by step.cpp once for each instruction set. The order of every sum matches reference.cpp.

/// A vector for each lane.
struct Triple {
    Floats x, y, z;
};

struct Group {
    Triple position, velocity;
    Floats share, ageing, seed;
};

/// Floats that may lie anywhere. Unlike memcpy, a store through it is known to change nothing but floats.
/// It is a struct because Clang ignores a lower alignment on an alias.
struct __attribute__((packed)) LooseFloats {
    Floats lanes;
};

KILN_KERNEL Floats splat(float value) {
    return value - Floats{};
}

KILN_KERNEL Triple splat(glm::vec3 vector) {
    return {splat(vector.x), splat(vector.y), splat(vector.z)};
}

KILN_KERNEL Triple operator+(const Triple& a, const Triple& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

KILN_KERNEL Triple operator-(const Triple& a, const Triple& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class Factor>
KILN_KERNEL Triple operator*(const Triple& a, Factor factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

KILN_KERNEL Triple cross(const Triple& a, const Triple& b) {
    return {a.y * b.z - b.y * a.z, a.z * b.x - b.z * a.x, a.x * b.y - b.x * a.y};
}

KILN_KERNEL Floats wave(Floats at) {
    const Floats part = at - ((at + kRoundingShift) - kRoundingShift);
    return part * (8 - 16 * Floats(Ints(part) & INT32_MAX));
}

KILN_KERNEL Floats eddy(Floats u, Floats v, float phase) {
    return wave(u + phase + 0.4F * wave(v * 0.61F - phase));
}

KILN_KERNEL Triple noiseAt(const ForceField& field, const Triple& position) {
    const Triple at = (position - splat(field.position)) * field.inverseSize;
    return Triple{eddy(at.y, at.z, field.extra), eddy(at.z, at.x, field.extra + 0.37F),
                  eddy(at.x, at.y, field.extra + 0.71F)} *
           field.strength;
}

KILN_KERNEL Floats fadeOver(const ForceField& field, const Triple& offset) {
    const Floats squared = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
    const Floats fade = 1 - squared * (field.inverseSize * field.inverseSize);
    return (fade > 0 ? fade : Floats{}) / squareRoot(squared + kFieldCoreSquared);
}

KILN_KERNEL Triple attractionAt(const ForceField& field, const Triple& position) {
    const Triple inward = splat(field.position) - position;
    return inward * (fadeOver(field, inward) * field.strength);
}

KILN_KERNEL Triple whirlAt(const ForceField& field, const Triple& position) {
    const Triple axis = splat(field.axis);
    const Triple around = cross(splat(field.position) - position, axis);
    return (around * field.strength + cross(axis, around) * field.extra) * fadeOver(field, around);
}

KILN_KERNEL Floats sampleSpeed(const float* speeds, Floats share) {
    // Lanes past the last particle go on ageing.
    const Floats last = splat(kLifeSamples - 2);
    const Floats at = share * float(kLifeSamples - 1);
    const Ints before = __builtin_convertvector(at < last ? at : last, Ints);
    Floats low, high;
    gatherPairs(speeds, before, low, high);
    return low + (high - low) * (at - __builtin_convertvector(before, Floats));
}

KILN_KERNEL void move(Group& group, const Coasting& coasting, const Triple& acceleration, Floats speed) {
    group.position =
        group.position + (group.velocity * coasting.reach + acceleration * coasting.fall) * speed;
    group.velocity = group.velocity * coasting.damping + acceleration * coasting.reach;
}

/// Returns the lanes that struck.
KILN_KERNEL uint32_t meetGround(Group& group, const StepRules& rules) {
    if (rules.ground == GroundResponse::None) return 0;
    Triple& velocity = group.velocity;
    const Ints below = group.position.y < rules.groundHeight;
    const Ints struck = below & (velocity.y < -rules.impactSpeed);
    const Ints turned = below & (velocity.y < 0);
    const Floats slide = turned ? splat(rules.slide) : splat(1);
    group.position.y = below ? splat(rules.groundHeight) : group.position.y;
    velocity = {velocity.x * slide, velocity.y * (turned ? splat(-rules.bounce) : splat(1)),
                velocity.z * slide};
    return laneBits(struck);
}

KILN_KERNEL Group loadGroup(const float* from, size_t stride) {
    const auto at = [&](size_t array) { return reinterpret_cast<const LooseFloats*>(from + array * stride); };
    return {{at(0)->lanes, at(1)->lanes, at(2)->lanes},
            {at(3)->lanes, at(4)->lanes, at(5)->lanes},
            at(6)->lanes,
            at(7)->lanes,
            at(8)->lanes};
}

KILN_KERNEL void storeGroup(float* to, size_t stride, const Group& group, bool hasMoved) {
    const auto at = [&](size_t array) { return reinterpret_cast<LooseFloats*>(to + array * stride); };
    at(0)->lanes = group.position.x;
    at(1)->lanes = group.position.y;
    at(2)->lanes = group.position.z;
    at(3)->lanes = group.velocity.x;
    at(4)->lanes = group.velocity.y;
    at(5)->lanes = group.velocity.z;
    at(6)->lanes = group.share;
    if (!hasMoved) return;
    at(7)->lanes = group.ageing;
    at(8)->lanes = group.seed;
}

KILN_KERNEL Triple packLanes(const Triple& a, uint32_t lanes) {
    return {packLanes(a.x, lanes), packLanes(a.y, lanes), packLanes(a.z, lanes)};
}

KILN_KERNEL Group packLanes(const Group& group, uint32_t lanes) {
    return {packLanes(group.position, lanes), packLanes(group.velocity, lanes), packLanes(group.share, lanes),
            packLanes(group.ageing, lanes), packLanes(group.seed, lanes)};
}

/// Reads the group back from the pool, so that the loop around this can keep its own in registers.
inline void recordEvents(ParticlePool& pool, uint32_t first, uint32_t died, uint32_t struck) {
    for (uint32_t lanes = died | struck; lanes != 0; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        pool.events.push_back(
            {pool.at(first + lane), first + lane, (died >> lane & 1) != 0, (struck >> lane & 1) != 0});
    }
}

/// Steps a pool a block at a time, in several short loops. A block stays in the nearest cache, and the
/// processor can overlap many turns of a short loop, where one long one would wait for each square root and
/// division.
class Stepper {
public:
    KILN_KERNEL Stepper(ParticlePool& pool, const StepRules& rules)
        : pool_(pool),
          rules_(rules),
          words_(pool.array(ParticlePool::kX)),
          stride_(size_t(pool.array(ParticlePool::kY) - words_)) {
        for (uint32_t at = 0; at < kLifeSamples && rules.speedTable != nullptr; ++at)
            speedTable_[at] = rules.speedTable->curves[at][kSpeedCurve];
        for (Floats& speed : speeds_) speed = splat(1);
    }

    KILN_KERNEL void run() {
        for (first_ = 0; first_ < pool_.size(); first_ += kBlock) {
            groups_ = (std::min(kBlock, pool_.size() - first_) + kWidth - 1) / kWidth;
            const Triple steady = splat(rules_.acceleration);
            for (uint32_t group = 0; group < groups_; ++group) accelerations_[group] = steady;
            for (const ForceField& field : rules_.fields()) {
                if (field.kind == FieldKind::Attractor) addField<attractionAt>(field);
                if (field.kind == FieldKind::Vortex) addField<whirlAt>(field);
                if (field.kind == FieldKind::Noise) addField<noiseAt>(field);
            }
            for (uint32_t group = 0; group < groups_ && rules_.speedTable != nullptr; ++group)
                speeds_[group] = sampleSpeed(speedTable_.data(), load(group).share);
            finishBlock();
        }
        pool_.resize(kept_);
    }

private:
    static constexpr uint32_t kBlock = 128;
    static constexpr uint32_t kAhead = 256;
    static constexpr uint32_t kAllLanes = (1 << kWidth) - 1;

    KILN_KERNEL float* at(uint32_t group) const { return words_ + first_ + size_t(group) * kWidth; }
    KILN_KERNEL Group load(uint32_t group) const { return loadGroup(at(group), stride_); }

    template <auto accelerationAt>
    KILN_KERNEL void addField(const ForceField field) {
        for (uint32_t group = 0; group < groups_; ++group)
            accelerations_[group] = accelerations_[group] + accelerationAt(field, load(group).position);
    }

    /// The processor does not fetch ahead by itself through loops this short.
    KILN_KERNEL void prefetch(uint32_t group) const {
        if (group * kWidth % ParticlePool::kLanes != 0 || first_ + kAhead + kBlock > pool_.size()) return;
#pragma GCC unroll 8
        for (size_t array = 0; array < ParticlePool::kSeed; ++array)
            __builtin_prefetch(at(group) + kAhead + array * stride_);
        if (kept_ < first_) __builtin_prefetch(at(group) + kAhead + ParticlePool::kSeed * stride_);
    }

    KILN_KERNEL void finishBlock() {
        const Coasting coasting = rules_.coasting;
        const uint32_t fatalLanes = rules_.ground == GroundResponse::Die ? kAllLanes : 0;
        const uint32_t size = pool_.size();
        const bool recordsEvents = pool_.recordsEvents();
        for (uint32_t index = 0; index < groups_; ++index) {
            prefetch(index);
            const uint32_t first = first_ + index * kWidth;
            Group group = load(index);
            move(group, coasting, accelerations_[index], speeds_[index]);
            group.share += group.ageing;
            const uint32_t used = size - first >= kWidth ? kAllLanes : (1 << (size - first)) - 1;
            const uint32_t struck = meetGround(group, rules_) & used;
            const uint32_t died = (laneBits(group.share >= 1) | (struck & fatalLanes)) & used;
            if (recordsEvents && (died | struck) != 0) {
                storeGroup(at(index), stride_, group, false);
                recordEvents(pool_, first, died, struck);
            }
            if (died == 0 && used == kAllLanes) {
                storeGroup(words_ + kept_, stride_, group, kept_ != first);
                kept_ += kWidth;
            } else {
                storeGroup(words_ + kept_, stride_, packLanes(group, used & ~died), true);
                kept_ += uint32_t(std::popcount(used & ~died));
            }
        }
    }

    ParticlePool& pool_;
    const StepRules& rules_;
    float* words_;
    size_t stride_;
    uint32_t first_ = 0;
    uint32_t groups_ = 0;
    uint32_t kept_ = 0;
    std::array<float, kLifeSamples> speedTable_{};
    Triple accelerations_[kBlock / kWidth] = {};
    Floats speeds_[kBlock / kWidth] = {};
};

KILN_TARGET inline void stepParticles(ParticlePool& pool, const StepRules& rules) {
    Stepper(pool, rules).run();
}
