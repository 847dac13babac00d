#pragma once

#include "tools/leveledit/model/item.h"

namespace kiln::leveledit {

/// Finds items by where they are on the map. Moving one costs the same in any level.
class ItemGrid {
public:
    static constexpr float kCellSize = 16;
    using Visit = std::function<void(Item&)>;

    /// After its bounds have changed.
    void update(Item& item);
    void remove(Item& item);
    /// Visits, once each, at least the items above and below a box.
    void search(const Bounds& box, const Visit& visit) const;
    /// The same for all cells whose box passes the test.
    void search(const std::function<bool(const Bounds&)>& enters, const Visit& visit) const;
    /// Around all that it has ever held.
    const std::optional<Bounds>& bounds() const { return bounds_; }

private:
    void visitOnce(const std::vector<Item*>& items, const Visit& visit) const;
    void forEachList(glm::ivec4 cells, const std::function<void(std::vector<Item*>&)>& visit);

    std::unordered_map<uint64_t, std::vector<Item*>> cells_;
    std::vector<Item*> large_;
    std::optional<Bounds> bounds_;
    mutable uint64_t searches_ = 0;
};

} // namespace kiln::leveledit
