#pragma once

#include <vector>

#include "formats/box_tree.h"

namespace kiln {

struct BoxTree {
    std::vector<BoxNode> nodes;
    std::vector<uint32_t> order; ///< The items must be stored in this order.
};

BoxTree buildBoxTree(std::span<const Bounds> boxes);

/// Puts `items` in a tree's order, and returns its nodes.
template <class Item, class BoundsOf>
std::vector<BoxNode> sortIntoBoxTree(std::vector<Item>& items, BoundsOf boundsOf) {
    std::vector<Bounds> boxes;
    boxes.reserve(items.size());
    for (const Item& item : items) boxes.push_back(std::invoke(boundsOf, item));
    BoxTree tree = buildBoxTree(boxes);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const uint32_t item : tree.order) sorted.push_back(std::move(items[item]));
    items = std::move(sorted);
    return std::move(tree.nodes);
}

/// Sorts by the high 32 bits, and keeps the order of equal ones. It takes linear time.
void sortByHighWord(std::vector<uint64_t>& keys);

} // namespace kiln
