#include "runtime/game/split_layout.h"

#include <algorithm>

namespace kiln {

void SplitLayout::arrange(bool isStacked) {
    bandAxis_ = 1;
    for (int view = 0; view < int(kMostViews); ++view) {
        cells_[size_t(view)].band = isStacked ? view % 2 : view / 2;
        cells_[size_t(view)].slot = isStacked ? view / 2 : view % 2;
    }
}

SplitLayout::Cell* SplitLayout::findIn(int band, const Cell* besides) {
    for (Cell& cell : cells_) {
        if (cell.openness > 0 && cell.band == band && &cell != besides) return &cell;
    }
    return nullptr;
}

void SplitLayout::place(uint32_t view, uint32_t parent, glm::vec2 direction) {
    if (shows(view)) return;
    Cell& cell = cells_[view];
    Cell& beside = cells_[shows(parent) ? parent : 0];
    if (findIn(1 - beside.band) == nullptr) {
        if (findIn(beside.band, &beside) == nullptr) {
            // Windows are wide, so a parting on the slant gives views side by side.
            bandAxis_ = int(std::abs(direction.y) > 1.5F * std::abs(direction.x));
            cell.band = int(direction[bandAxis_] > 0);
            beside.band = 1 - cell.band;
            return;
        }
        // One band of two cells is the same picture as two bands of one, which have room.
        bandAxis_ = 1 - bandAxis_;
        for (Cell& other : cells_) other.band = other.slot;
    }
    cell.band = findIn(beside.band, &beside) == nullptr ? beside.band : 1 - beside.band;
    cell.slot = int(direction[1 - bandAxis_] > 0);
    findIn(cell.band)->slot = 1 - cell.slot;
}

void SplitLayout::slide(uint32_t view, bool opens, float seconds) {
    float& openness = cells_[view].openness;
    // A view that has its place must keep it, even in a frame that takes no time.
    openness = std::clamp(openness + (opens ? seconds : -seconds) / kSlideSeconds, opens ? 1e-6F : 0, 1.0F);
}

glm::vec4 SplitLayout::areaOf(uint32_t view) const {
    const Cell& own = cells_[view];
    glm::vec2 bands(0);
    glm::vec2 slots(0);
    for (const Cell& cell : cells_) {
        const float weight = glm::smoothstep(0.0F, 1.0F, cell.openness);
        bands[cell.band] = std::max(bands[cell.band], weight);
        if (cell.band == own.band) slots[cell.slot] += weight;
    }
    glm::vec4 area(0, 0, 1, 1);
    area[bandAxis_ + (own.band == 0 ? 2 : 0)] = bands[0] / (bands[0] + bands[1]);
    area[1 - bandAxis_ + (own.slot == 0 ? 2 : 0)] = slots[0] / (slots[0] + slots[1]);
    return area;
}

} // namespace kiln
