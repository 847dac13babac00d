#pragma once

#include <vector>

#include "formats/layout.h"

namespace kiln {

/// Maps 64-bit hashes to indices in one flat array. For 100,000 names it is several times as fast as a
/// standard map, which allocates for each.
class HashIndex {
public:
    uint32_t find(uint64_t hash) const { return slots_[slotOf(hash)].value; }

    /// Returns the value that the hash has now: `value`, unless it had one.
    uint32_t insert(uint64_t hash, uint32_t value) {
        reserve(count_ + 1);
        Slot& slot = slots_[slotOf(hash)];
        if (slot.value != kNone) return slot.value;
        slot = {hash, value};
        ++count_;
        return value;
    }

    void reserve(size_t count) {
        if (count * 2 <= slots_.size()) return;
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(count * 2)))) {
            if (slot.value != kNone) slots_[slotOf(slot.hash)] = slot;
        }
    }

private:
    struct Slot {
        uint64_t hash = 0;
        uint32_t value = kNone;
    };

    size_t slotOf(uint64_t hash) const {
        const size_t mask = slots_.size() - 1;
        size_t at = (hash * 0x9e3779b97f4a7c15 >> 32) & mask;
        while (slots_[at].value != kNone && slots_[at].hash != hash) at = (at + 1) & mask;
        return at;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    size_t count_ = 0;
};

} // namespace kiln
