#pragma once

#include "runtime/core/memory_pool.h"
#include "runtime/world/live_entity.h"

namespace kiln {

/// Finds awake entities by where they are, through a hash table of upright columns.
class EntityGrid {
public:
    explicit EntityGrid(size_t entityCount)
        : mask_(std::bit_ceil(uint32_t(std::clamp<size_t>(entityCount, 256, 65536))) - 1),
          buckets_(mask_ + 1) {}

    void add(LiveEntity& entity) {
        entity.cell = keyOf(cellAt(entity.position()));
        linkEntity(bucket(entity.cell), entity, &LiveEntity::cellMates);
    }
    void remove(LiveEntity& entity) { unlinkEntity(bucket(entity.cell), entity, &LiveEntity::cellMates); }
    /// Returns whether it is in another cell now.
    bool update(LiveEntity& entity) {
        if (keyOf(cellAt(entity.position())) == entity.cell) return false;
        remove(entity);
        add(entity);
        return true;
    }

    /// How many cells a search looks at.
    static float cost(float radius) { return (2 * radius / kCellSize + 2) * (2 * radius / kCellSize + 2); }

    /// Visits those in the cells that a circle reaches.
    template <class Visit>
    void search(glm::vec3 centre, float radius, Visit visit) const {
        const glm::ivec2 low = cellAt(centre - radius);
        const glm::ivec2 high = cellAt(centre + radius);
        for (int z = low.y; z <= high.y; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                const uint32_t key = keyOf({x, z});
                for (LiveEntity* entity = bucket(key); entity != nullptr; entity = entity->cellMates.next) {
                    if (entity->cell == key) visit(*entity);
                }
            }
        }
    }

private:
    static constexpr float kCellSize = 8;

    static glm::ivec2 cellAt(glm::vec3 point) {
        // Shifting to positive numbers makes truncation round down.
        const auto along = [](float metres) {
            return int(std::min(65535.0F, std::max(0.0F, metres / kCellSize + 32768)));
        };
        return {along(point.x), along(point.z)};
    }
    static uint32_t keyOf(glm::ivec2 cell) { return uint32_t(cell.y) << 16 | uint32_t(cell.x); }
    /// The cells of a row stay side by side, so that a search reads few cache lines.
    LiveEntity*& bucket(uint32_t key) const {
        return buckets_[(key + ((key >> 16) * 0x9e3779b1 >> 16)) & mask_];
    }

    uint32_t mask_;
    LazyTable<LiveEntity*> buckets_;
};

} // namespace kiln
