#pragma once

#include "formats/actions.h"
#include "runtime/world/world.h"

namespace kiln {

enum class SplitKind : uint32_t { Dynamic, SideBySide, Stacked, Shared };

constexpr std::string_view kSplitKindNames[] = {"dynamic", "sideBySide", "stacked", "shared"};
constexpr std::string_view kCornerNames[] = {"topLeft", "topRight", "bottomLeft", "bottomRight"};

/// A value on its way to another.
struct Ramp {
    /// `share` is how far into the last step to look.
    glm::vec4 at(float share) const {
        return stepsLeft > 0 ? glm::mix(goal, start, std::min((stepsLeft + 1 - share) / steps, 1.0F)) : goal;
    }
    void head(glm::vec4 target, float seconds);

    glm::vec4 start{0};
    glm::vec4 goal{0};
    float steps = 0;
    float stepsLeft = 0;
};

/// What scripts have asked of one player's view.
struct ViewOrders {
    EntityId camera = kNone; ///< It wins over any priority.
    float blendSeconds = -1; ///< To that camera, or back. Below 0, the camera's own time holds.
    Ramp tint{glm::vec4(1), glm::vec4(1)};
    Ramp fade;                ///< Its alpha is how much it covers.
    Ramp shake;               ///< Its x is the strength.
    uint32_t recentrings = 0; ///< A view acts when this changes, so it need not be saved.
};

/// Keeps what scripts ask of the views, so that a saved game looks as it did. No system reads it.
class Views : public System {
public:
    explicit Views(World& world);

    /// `seat` counts from 1.
    const ViewOrders& of(int32_t seat) const { return orders_[size_t(seat - 1)]; }
    /// For seat 0, everyone's.
    std::span<ViewOrders> change(uint32_t seat) {
        isChanged_ = true;
        return seat == 0 ? orders_ : std::span<ViewOrders>(&orders_[seat - 1], 1);
    }

    void step() override;
    void saveShared(PlainWriter& out) override;
    void loadShared(PlainReader& in) override;

    SplitKind split = SplitKind::Dynamic;
    std::array<EntityId, std::size(kCornerNames)> insets{kNone, kNone, kNone, kNone};

private:
    World& world_;
    SplitKind bakedSplit_ = SplitKind::Dynamic;
    std::array<ViewOrders, kMaxSeats> orders_;
    bool isChanged_ = false; ///< Most games never use the orders, and then they cost nothing.
};

} // namespace kiln
