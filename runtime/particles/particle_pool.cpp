#include "runtime/particles/particle_pool.h"

namespace kiln {
namespace {

constexpr size_t kCacheLineFloats = 16;

/// An odd number of cache lines, so that the arrays do not compete for the same places in the cache.
size_t strideFor(uint32_t capacity) {
    return capacity == 0 ? 0 : ((capacity + kCacheLineFloats - 1) / kCacheLineFloats | 1) * kCacheLineFloats;
}

} // namespace

ParticlePool::ParticlePool(uint32_t capacity, uint32_t markCount, bool recordsEvents,
                           std::pmr::memory_resource* memory)
    : events(memory),
      capacity_(capacity),
      markCount_(markCount),
      stride_(strideFor(capacity)),
      words_(capacity == 0 ? 0 : stride_ * kArrayCount + kCacheLineFloats, memory),
      marks_(size_t(capacity) * markCount, memory) {
    first_ = -(reinterpret_cast<uintptr_t>(words_.data()) / sizeof(float)) % kCacheLineFloats;
    if (recordsEvents || hasMarks()) events.reserve(capacity);
}

Particle ParticlePool::at(uint32_t index) const {
    const auto get = [&](Array which) { return array(which)[index]; };
    return {{get(kX), get(kY), get(kZ)},
            get(kShare),
            {get(kVelocityX), get(kVelocityY), get(kVelocityZ)},
            std::bit_cast<uint32_t>(get(kSeed))};
}

void ParticlePool::set(uint32_t index, const Particle& particle, float ageing) {
    for (int axis = 0; axis < 3; ++axis) {
        array(Array(kX + axis))[index] = particle.position[axis];
        array(Array(kVelocityX + axis))[index] = particle.velocity[axis];
    }
    array(kShare)[index] = particle.share;
    array(kAgeing)[index] = ageing;
    array(kSeed)[index] = std::bit_cast<float>(particle.seed);
}

void ParticlePool::add(const Particle& particle, float ageing, glm::vec3 mark) {
    assert(room() > 0);
    set(size_, particle, ageing);
    if (hasMarks()) std::ranges::fill(marks(size_), mark);
    ++size_;
}

void ParticlePool::compactMarks() {
    auto event = events.begin();
    for (uint32_t from = 0, to = 0; to < size_ && hasMarks(); ++from) {
        const bool hasEvent = event != events.end() && event->index == from;
        if (hasEvent && (event++)->died) continue;
        if (to != from) std::ranges::copy(marks(from), marks(to).begin());
        ++to;
    }
}

size_t ParticlePool::memoryBytes() const {
    return std::span(words_).size_bytes() + std::span(marks_).size_bytes() +
           events.capacity() * sizeof(ParticleEvent);
}

} // namespace kiln
