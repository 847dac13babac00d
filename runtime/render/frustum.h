#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "formats/box_tree.h"

namespace kiln {

/// The four sides of a view, and one more plane that may end it.
class Frustum {
public:
    enum class Overlap { None, Partly, Wholly };

    /// It holds everything.
    Frustum() = default;
    /// What lies where `dot(end, (position, 1))` is below 0 is outside.
    explicit Frustum(const glm::mat4& worldToClip, glm::vec4 end = {0, 0, 0, 1}) {
        const glm::mat4 rows = glm::transpose(worldToClip);
        for (int side = 0; side < 4; ++side) {
            const glm::vec4 plane = side % 2 == 0 ? rows[3] + rows[side / 2] : rows[3] - rows[side / 2];
            sides_.set(side, plane);
            end_.set(side, end);
        }
    }
    static Frustum withFarEnd(const glm::mat4& worldToClip) {
        const glm::mat4 rows = glm::transpose(worldToClip);
        return Frustum(worldToClip, rows[3] - rows[2]);
    }

    /// The box is taken to be larger by `margin` on every side.
    [[gnu::always_inline]] Overlap overlap(const Bounds& box, float margin = 0) const {
        const auto [sideDepths, sideReaches] = sides_.measure(box, margin);
        const auto [endDepths, endReaches] = end_.measure(box, margin);
        if (any((sideDepths + sideReaches < 0) | (endDepths + endReaches < 0))) return Overlap::None;
        return any((sideDepths < sideReaches) | (endDepths < endReaches)) ? Overlap::Partly : Overlap::Wholly;
    }
    bool touches(const Bounds& box, float margin = 0) const { return overlap(box, margin) != Overlap::None; }

    /// Calls `visit(items, isInside)` for ranges that hold all the tree's items that touch it. Unless a range
    /// is inside, its items must still be tested. A branch that is wholly inside costs one test.
    template <class Visit>
    void search(std::span<const BoxNode> nodes, float margin, Visit visit) const {
        for (size_t at = 0; at < nodes.size();) {
            const BoxNode& node = nodes[at];
            const size_t next = node.count > 0 ? at + 1 : node.first;
            // The search comes there whatever it finds here.
            __builtin_prefetch(nodes.data() + next);
            const Overlap found = overlap(node.bounds, margin);
            if (found == Overlap::Partly && node.count == 0) {
                ++at;
                continue;
            }
            if (found != Overlap::None)
                visit(itemsOf(nodes.subspan(at, next - at)), found == Overlap::Wholly);
            at = next;
        }
    }

private:
    using Lanes = float __attribute__((vector_size(16)));
    using Flags = int32_t __attribute__((vector_size(16)));

    /// Four planes, one in each lane.
    struct Planes {
        void set(int lane, glm::vec4 plane) {
            for (int axis = 0; axis < 4; ++axis) terms[axis][lane] = plane[axis];
            for (int axis = 0; axis < 3; ++axis) slants[axis][lane] = std::abs(plane[axis]);
        }
        /// Twice the depth of the box's centre inside each, and twice its reach toward each.
        [[gnu::always_inline]] std::pair<Lanes, Lanes> measure(const Bounds& box, float margin) const {
            const auto& [low, high] = box;
            return {terms[0] * (low.x + high.x) + terms[1] * (low.y + high.y) + terms[2] * (low.z + high.z) +
                        terms[3] * 2,
                    slants[0] * (high.x - low.x + 2 * margin) + slants[1] * (high.y - low.y + 2 * margin) +
                        slants[2] * (high.z - low.z + 2 * margin)};
        }

        Lanes terms[4];
        Lanes slants[3];
    };

    static bool any(Flags flags) {
        const auto halves = std::bit_cast<std::array<uint64_t, 2>>(flags);
        return (halves[0] | halves[1]) != 0;
    }

    /// A branch's items follow each other, from its first leaf's to its last leaf's.
    static Range itemsOf(std::span<const BoxNode> branch) {
        const BoxNode& last = branch.back();
        if (last.count == 0) return {};
        const uint32_t first = std::ranges::find_if(branch, &BoxNode::count)->first;
        return {first, last.first + last.count - first};
    }

    Planes sides_{};
    Planes end_{};
};

} // namespace kiln
