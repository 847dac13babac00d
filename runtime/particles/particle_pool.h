#pragma once

#include <memory_resource>
#include <vector>

#include "runtime/particles/particle.h"

namespace kiln {

/// A particle that died or struck the ground in the last step, as it was after that.
struct ParticleEvent {
    Particle particle;
    uint32_t index = 0; ///< Where it was before the step.
    bool died = false;
    bool struck = false;

    bool operator==(const ParticleEvent&) const = default;
};

/// One emitter's particles, oldest first, as an array for each component. It allocates only when it is made.
class ParticlePool {
public:
    enum Array { kX, kY, kZ, kVelocityX, kVelocityY, kVelocityZ, kShare, kAgeing, kSeed, kArrayCount };
    /// A step may read and write whole groups of this many, past the last particle.
    static constexpr uint32_t kLanes = 16;

    /// Each particle gets `markCount` vectors beside its state: a trail's points, or a ribbon's direction.
    ParticlePool(uint32_t capacity, uint32_t markCount, bool recordsEvents,
                 std::pmr::memory_resource* memory);

    uint32_t size() const { return size_; }
    uint32_t room() const { return capacity_ - size_; }
    /// Only to shrink it.
    void resize(uint32_t size) { size_ = size; }

    Particle at(uint32_t index) const;
    /// The share of its life that passes in a step.
    float ageing(uint32_t index) const { return array(kAgeing)[index]; }
    void set(uint32_t index, const Particle& particle, float ageing);
    void add(const Particle& particle, float ageing, glm::vec3 mark = glm::vec3(0));

    /// Seeds are bits, not numbers.
    float* array(Array which) { return words_.data() + first_ + which * stride_; }
    const float* array(Array which) const { return words_.data() + first_ + which * stride_; }

    bool hasMarks() const { return markCount_ > 0; }
    std::span<glm::vec3> marks(uint32_t index) { return {&marks_[size_t(index) * markCount_], markCount_}; }
    std::span<const glm::vec3> marks(uint32_t index) const {
        return {&marks_[size_t(index) * markCount_], markCount_};
    }
    /// Closes the gaps that the last step's deaths left among the marks.
    void compactMarks();

    bool recordsEvents() const { return events.capacity() > 0; }
    size_t memoryBytes() const;

    /// The last step's. It has room for one from each particle, or for none.
    std::pmr::vector<ParticleEvent> events;

private:
    uint32_t capacity_;
    uint32_t markCount_;
    uint32_t size_ = 0;
    size_t stride_;
    size_t first_ = 0;
    std::pmr::vector<float> words_;
    std::pmr::vector<glm::vec3> marks_;
};

} // namespace kiln
