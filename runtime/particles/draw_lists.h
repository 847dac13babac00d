#pragma once

#include "runtime/particles/effect_player.h"

namespace kiln {

/// A place on a ribbon or trail. The vertex shader reads these same bytes.
struct StripPoint {
    Particle particle;   ///< Its velocity is the direction of the strip.
    glm::vec3 across{0}; ///< The emitter's Y at its birth, for a ribbon that faces that way.
    float along = 0;     ///< 0 at the head and 1 at the tail; -1 for the gap between two strips.
};
static_assert(sizeof(StripPoint) == 3 * sizeof(glm::vec4));

/// Puts a simulated emitter's particles in the form and order that they are drawn in. It needs no GL, and
/// reusing it keeps its memory. Each result lasts until the next call.
class DrawLists {
public:
    explicit DrawLists(std::pmr::memory_resource* memory = std::pmr::get_default_resource())
        : particles_(memory), points_(memory), order_(memory) {}

    /// `worldToView` is for sorting.
    std::span<const Particle> particles(const EffectPlayer& player, uint32_t emitter,
                                        const glm::mat4& worldToView);
    std::span<const StripPoint> strips(const EffectPlayer& player, uint32_t emitter,
                                       const glm::mat4& worldToView);

private:
    void sort(const EffectPlayer& player, uint32_t emitter, const glm::mat4& worldToView);
    void addRibbon(const EffectPlayer& player, uint32_t emitter);
    void addTrail(const EffectPlayer& player, uint32_t emitter, uint32_t index);
    void finishStrip(size_t first);

    std::pmr::vector<Particle> particles_;
    std::pmr::vector<StripPoint> points_;
    std::pmr::vector<uint64_t> order_; ///< A depth above an index.
};

} // namespace kiln
