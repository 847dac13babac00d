#include "tools/leveledit/model/item_grid.h"

namespace kiln::leveledit {
namespace {

constexpr double kMostCellsAnItem = 256;

glm::ivec4 cellsUnder(const Bounds& box) {
    const auto cell = [](float place) {
        return std::isnan(place) ? 0 : int(std::clamp(std::floor(place / ItemGrid::kCellSize), -1e8F, 1e8F));
    };
    return {cell(box.min.x), cell(box.min.z), cell(box.max.x), cell(box.max.z)};
}

double cellCount(glm::ivec4 cells) {
    return double(cells.z - cells.x + 1) * double(cells.w - cells.y + 1);
}

uint64_t cellKey(int column, int row) {
    return uint64_t(uint32_t(row)) << 32 | uint32_t(column);
}

} // namespace

void ItemGrid::forEachList(glm::ivec4 cells, const std::function<void(std::vector<Item*>&)>& visit) {
    if (cellCount(cells) > kMostCellsAnItem) return visit(large_);
    for (int row = cells.y; row <= cells.w; ++row) {
        for (int column = cells.x; column <= cells.z; ++column) visit(cells_[cellKey(column, row)]);
    }
}

void ItemGrid::update(Item& item) {
    bounds_ = bounds_
                  ? Bounds{glm::min(bounds_->min, item.bounds.min), glm::max(bounds_->max, item.bounds.max)}
                  : item.bounds;
    if (cellsUnder(item.bounds) == item.cells) return;
    remove(item);
    item.cells = cellsUnder(item.bounds);
    forEachList(item.cells, [&](std::vector<Item*>& list) { list.push_back(&item); });
}

void ItemGrid::remove(Item& item) {
    forEachList(item.cells, [&](std::vector<Item*>& list) { std::erase(list, &item); });
}

void ItemGrid::visitOnce(const std::vector<Item*>& items, const Visit& visit) const {
    for (Item* item : items) {
        if (std::exchange(item->lastSearch, searches_) != searches_) visit(*item);
    }
}

void ItemGrid::search(const Bounds& box, const Visit& visit) const {
    const glm::ivec4 cells = cellsUnder(box);
    if (cellCount(cells) > double(cells_.size()) + 16)
        return search(
            [&](const Bounds& cell) {
                return overlaps(cell,
                                {{box.min.x, cell.min.y, box.min.z}, {box.max.x, cell.max.y, box.max.z}});
            },
            visit);
    ++searches_;
    visitOnce(large_, visit);
    for (int row = cells.y; row <= cells.w; ++row) {
        for (int column = cells.x; column <= cells.z; ++column) {
            if (const auto cell = cells_.find(cellKey(column, row)); cell != cells_.end())
                visitOnce(cell->second, visit);
        }
    }
}

void ItemGrid::search(const std::function<bool(const Bounds&)>& enters, const Visit& visit) const {
    ++searches_;
    visitOnce(large_, visit);
    for (const auto& [key, items] : cells_) {
        const glm::vec2 low = glm::vec2(int32_t(key), int32_t(key >> 32)) * kCellSize;
        if (!items.empty() &&
            enters({{low.x, bounds_->min.y, low.y}, {low.x + kCellSize, bounds_->max.y, low.y + kCellSize}}))
            visitOnce(items, visit);
    }
}

} // namespace kiln::leveledit
