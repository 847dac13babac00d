#include "runtime/ai/air_space.h"

#include "runtime/ai/detour_memory.h"

namespace kiln {
namespace {

/// A line is followed this far past a cell's side, to find the next.
constexpr float kPastSide = 0.01F;
/// A goal this near to free air counts as reached.
constexpr float kNearEnough = 2;

size_t airNodesFor(const LevelChunks<RecordSpan>& level) {
    return std::clamp<size_t>(level.airCells.size(), 4, 32768);
}

glm::vec3 placeOfNode(const dtNode& node) {
    return {node.pos[0], node.pos[1], node.pos[2]};
}

/// Keeps up to `margin` away from the sides.
glm::vec3 clampInto(const Bounds& box, glm::vec3 point, float margin) {
    const glm::vec3 inset = glm::min((box.max - box.min) / 2.0F, margin);
    return glm::min(glm::max(point, box.min + inset), box.max - inset);
}

float distanceToBox(const Bounds& box, glm::vec3 point) {
    return glm::distance(point, glm::clamp(point, box.min, box.max));
}

} // namespace

AirSpace::AirSpace(const LevelChunks<RecordSpan>& level, std::pmr::memory_resource* memory)
    : cells_(level.airCells),
      tree_(level.airTree),
      neighbours_(level.airNeighbours),
      shut_(level.navGates.size(), memory),
      chain_(memory) {
    const DetourMemoryScope scope(memory);
    const size_t count = airNodesFor(level);
    chain_.reserve(count + 1);
    nodes_.emplace(int(count), int(std::bit_ceil(count / 4)));
    open_.emplace(int(count));
}

size_t AirSpace::memoryNeeded(const LevelChunks<RecordSpan>& level) {
    constexpr size_t kBytesForEachNode =
        sizeof(dtNode) + sizeof(dtNode*) + 2 * sizeof(dtNodeIndex) + sizeof(glm::vec3);
    return airNodesFor(level) * kBytesForEachNode + level.navGates.size() + 1024;
}

uint32_t AirSpace::cellAt(glm::vec3 point, uint32_t guess) const {
    const auto holds = [&](const Bounds& box) { return overlaps(box, {point, point}); };
    if (guess != kNone && holds(cells_[guess].bounds)) return guess;
    uint32_t found = kNone;
    searchBoxTree(
        tree_, [&](const Bounds& box) { return found == kNone && holds(box); },
        [&](uint32_t cell) {
            if (holds(cells_[cell].bounds) && isOpen(cell)) found = cell;
        });
    return found;
}

uint32_t AirSpace::moveInside(glm::vec3& point) const {
    uint32_t found = cellAt(point);
    // A small reach first spares most of the tree.
    for (float reach : {4.0F, 1e30F}) {
        if (found != kNone) break;
        searchBoxTree(
            tree_, [&](const Bounds& box) { return distanceToBox(box, point) < reach; },
            [&](uint32_t cell) {
                const float distance = distanceToBox(cells_[cell].bounds, point);
                if (distance >= reach || !isOpen(cell)) return;
                reach = distance;
                found = cell;
            });
        if (found != kNone) point = clampInto(cells_[found].bounds, point, 0.25F);
    }
    return found;
}

bool AirSpace::isClear(glm::vec3 from, glm::vec3 to) const {
    constexpr int kMostCells = 1024;
    const float length = glm::distance(from, to);
    const glm::vec3 direction = length > 0 ? (to - from) / length : glm::vec3(0);
    float along = 0;
    for (int crossed = 0; crossed < kMostCells; ++crossed) {
        const uint32_t cell = cellAt(from + direction * along);
        if (cell == kNone) return false;
        const Bounds& box = cells_[cell].bounds;
        float exit = length;
        for (int axis = 0; axis < 3; ++axis) {
            if (direction[axis] != 0)
                exit = std::min(exit, ((direction[axis] > 0 ? box.max : box.min)[axis] - from[axis]) / direction[axis]);
        }
        along = std::max(exit, along) + kPastSide;
        if (along >= length) return true;
    }
    return false;
}

void AirSpace::beginSearch(glm::vec3 from, glm::vec3 goal) {
    nodes_->clear();
    open_->clear();
    best_ = nullptr;
    ranOut_ = false;
    goal_ = goal;
    goalCell_ = moveInside(goal);
    const uint32_t start = moveInside(from);
    if (start == kNone || goalCell_ == kNone) return;
    dtNode& node = *nodes_->getNode(start + 1);
    std::memcpy(node.pos, &from, sizeof from);
    node.flags = DT_NODE_OPEN;
    open_->push(&node);
    best_ = &node;
    bestMiss_ = distanceToBox(cells_[start].bounds, goal_);
}

void AirSpace::openNeighbours(dtNode& node) {
    // Trusting the straight line a little more than it deserves spares most of the search.
    constexpr float kEagerness = 1.2F;
    const AirCell& cell = cells_[node.id - 1];
    const glm::vec3 at = placeOfNode(node);
    for (const uint32_t neighbour : slice(neighbours_, cell.neighbours)) {
        if (!isOpen(neighbour)) continue;
        dtNode* next = nodes_->getNode(neighbour + 1);
        ranOut_ |= next == nullptr;
        if (next == nullptr || (next->flags & DT_NODE_CLOSED) != 0) continue;
        const glm::vec3 door = clampInto(intersection(cell.bounds, cells_[neighbour].bounds), at, 1);
        const float cost = node.cost + glm::distance(at, door);
        const float total = cost + glm::distance(door, goal_) * kEagerness;
        if (next->flags != 0 && total >= next->total) continue;
        std::memcpy(next->pos, &door, sizeof door);
        next->cost = cost;
        next->total = total;
        next->pidx = nodes_->getNodeIdx(&node);
        if (next->flags != 0) {
            open_->modify(next);
        } else {
            next->flags = DT_NODE_OPEN;
            open_->push(next);
        }
    }
}

bool AirSpace::continueSearch(uint32_t& nodes) {
    while (!open_->empty() && nodes > 0) {
        dtNode& node = *open_->pop();
        const AirCell& cell = cells_[node.id - 1];
        node.flags = DT_NODE_CLOSED;
        --nodes;
        if (const float miss = distanceToBox(cell.bounds, goal_); miss < bestMiss_ || node.id - 1 == goalCell_) {
            best_ = &node;
            bestMiss_ = miss;
        }
        if (node.id - 1 == goalCell_) {
            open_->clear();
        } else {
            openNeighbours(node);
        }
    }
    return open_->empty();
}

WayEnd AirSpace::finishSearch(AirWay& way) {
    way = {};
    if (best_ == nullptr) return WayEnd::Nearest;
    const Bounds& last = cells_[best_->id - 1].bounds;
    chain_.assign(1, bestMiss_ > 0 ? clampInto(last, goal_, 0.25F) : goal_);
    for (const dtNode* node = best_; node != nullptr; node = nodes_->getNodeAtIdx(node->pidx))
        chain_.push_back(placeOfNode(*node));
    size_t at = chain_.size() - 1;
    way.corners[way.count++] = chain_[at];
    while (at > 0 && way.count < way.corners.size()) {
        const glm::vec3 from = chain_[at--];
        if (isClear(from, chain_[0])) at = 0;
        while (at > 0 && isClear(from, chain_[at - 1])) --at;
        way.corners[way.count++] = chain_[at];
    }
    const bool isThere = best_->id - 1 == goalCell_;
    if (at > 0 || (ranOut_ && !isThere && chain_.size() > 8)) return WayEnd::CutShort;
    return isThere && bestMiss_ <= kNearEnough ? WayEnd::Goal : WayEnd::Nearest;
}

Route AirSpace::route(glm::vec3 from, glm::vec3 to) {
    constexpr int kMostParts = 64;
    Route route;
    WayEnd end = WayEnd::CutShort;
    for (int part = 0; part < kMostParts && end == WayEnd::CutShort; ++part) {
        uint32_t nodes = kNone;
        AirWay way;
        beginSearch(route.corners.empty() ? from : route.corners.back(), to);
        continueSearch(nodes);
        end = finishSearch(way);
        route.corners.insert(route.corners.end(), way.corners.begin(), way.corners.begin() + way.count);
    }
    route.reachesGoal = end == WayEnd::Goal;
    return route;
}

} // namespace kiln
