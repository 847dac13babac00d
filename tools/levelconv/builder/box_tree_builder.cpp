#include "tools/levelconv/builder/box_tree_builder.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr size_t kItemsPerLeaf = 4;

/// Puts two zeros after each of ten bits.
uint32_t spreadBits(uint32_t value) {
    value = (value | value << 16) & 0x030000ff;
    value = (value | value << 8) & 0x0300f00f;
    value = (value | value << 4) & 0x030c30c3;
    return (value | value << 2) & 0x09249249;
}

/// Each item's place on a Z-order curve, above its index.
std::vector<uint64_t> sortAlongCurve(std::span<const Bounds> boxes) {
    BoundsBuilder centres;
    for (const Bounds& box : boxes) centres.add((box.min + box.max) / 2.0F);
    const auto [low, high] = centres.bounds();
    const float scale = 1023 / std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-6F});
    std::vector<uint64_t> keys(boxes.size());
    for (uint32_t item = 0; item < boxes.size(); ++item) {
        const glm::uvec3 cell(((boxes[item].min + boxes[item].max) / 2.0F - low) * scale);
        keys[item] =
            uint64_t(spreadBits(cell.x) | spreadBits(cell.z) << 1 | spreadBits(cell.y) << 2) << 32 | item;
    }
    sortByHighWord(keys);
    return keys;
}

Bounds joined(const Bounds& a, const Bounds& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

Bounds addNodes(std::span<const Bounds> boxes, std::span<const uint64_t> keys, BoxTree& tree) {
    const size_t node = tree.nodes.size();
    tree.nodes.push_back({boxes[uint32_t(keys[0])], uint32_t(tree.order.size()), uint32_t(keys.size())});
    if (keys.size() <= kItemsPerLeaf) {
        for (const uint64_t key : keys) {
            tree.order.push_back(uint32_t(key));
            tree.nodes[node].bounds = joined(tree.nodes[node].bounds, boxes[uint32_t(key)]);
        }
        return tree.nodes[node].bounds;
    }
    const uint64_t bit = std::bit_floor(keys.front() ^ keys.back());
    const auto middle = std::ranges::partition_point(keys, [&](uint64_t key) { return (key & bit) == 0; });
    const Bounds first = addNodes(boxes, {keys.begin(), middle}, tree);
    const Bounds both = joined(first, addNodes(boxes, {middle, keys.end()}, tree));
    tree.nodes[node] = {both, uint32_t(tree.nodes.size()), 0};
    return both;
}

} // namespace

void sortByHighWord(std::vector<uint64_t>& keys) {
    std::vector<uint64_t> sorted(keys.size());
    for (int shift = 32; shift < 64; shift += 8) {
        std::array<size_t, 256> starts{};
        for (const uint64_t key : keys) ++starts[key >> shift & 255];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), size_t{0});
        for (const uint64_t key : keys) sorted[starts[key >> shift & 255]++] = key;
        keys.swap(sorted);
    }
}

BoxTree buildBoxTree(std::span<const Bounds> boxes) {
    BoxTree tree;
    tree.order.reserve(boxes.size());
    tree.nodes.reserve(boxes.size());
    if (!boxes.empty()) addNodes(boxes, sortAlongCurve(boxes), tree);
    return tree;
}

} // namespace kiln
