#include "runtime/script/bindings.h"

// What each player's view shows, and how.
namespace kiln {
namespace {

constexpr double kLongestChange = 3600;

std::span<ViewOrders> ordersAt(const Call& call, int at) {
    return call.game.views.change(uint32_t(call.numberOr(at, 0, 1, kMaxSeats)));
}

glm::vec4 viewColorAt(const Call& call, int at) {
    if (!lua_istable(call.lua, at))
        call.fail("argument {} needs a colour; write {{r = 1, g = 1, b = 1}}", at);
    const int first = call.options(at, {"r", "g", "b", "a"});
    return {call.number(first, 0, 100), call.number(first + 1, 0, 100), call.number(first + 2, 0, 100),
            call.numberOr(first + 3, 1, 0, 1)};
}

int changeCamera(const Call& call, float seconds, int seatAt) {
    const LiveEntity* camera = call.has(1) ? &call.entity(1) : nullptr;
    if (camera != nullptr && !call.world.isA(*camera, call.world.findClass("Camera")))
        call.fail("'{}' is no Camera; give one, and make this its target", call.world.nameOf(*camera));
    for (ViewOrders& orders : ordersAt(call, seatAt)) {
        orders.camera = camera != nullptr ? camera->id : kNone;
        orders.blendSeconds = seconds;
    }
    return 0;
}

int shakeView(Call& call) {
    const auto strength = float(call.number(1, 0, 10));
    const float seconds = call.numberOr(2, 0.4F, 0, kLongestChange);
    for (ViewOrders& orders : ordersAt(call, 3)) {
        // A small shake does not cut a large one short.
        if (strength < orders.shake.at(1).x) continue;
        orders.shake.head({strength, 0, 0, 0}, 0);
        orders.shake.head(glm::vec4(0), seconds);
    }
    return 0;
}

int tintView(Call& call) {
    const float seconds = call.numberOr(2, 0, 0, kLongestChange);
    const std::span<ViewOrders> views = ordersAt(call, 3);
    const glm::vec4 tint = call.has(1) ? viewColorAt(call, 1) : glm::vec4(1);
    for (ViewOrders& orders : views) orders.tint.head(tint, seconds);
    return 0;
}

int fadeView(Call& call) {
    const float seconds = call.numberOr(2, 0, 0, kLongestChange);
    const std::span<ViewOrders> views = ordersAt(call, 3);
    const glm::vec4 color = call.has(1) ? viewColorAt(call, 1) : glm::vec4(0);
    // Multiplied by its alpha, it passes through no other colour on the way.
    for (ViewOrders& orders : views) orders.fade.head({glm::vec3(color) * color.a, color.a}, seconds);
    return 0;
}

constexpr Binding kViewFunctions[] = {
    {"cut", [](Call& call) { return changeCamera(call, 0, 2); }},
    {"blend", [](Call& call) { return changeCamera(call, call.numberOr(2, 1, 0, kLongestChange), 3); }},
    {"recentre",
     [](Call& call) {
         for (ViewOrders& orders : ordersAt(call, 1)) ++orders.recentrings;
         return 0;
     }},
    {"shake", shakeView},
    {"tint", tintView},
    {"fade", fadeView},
    {"inset",
     [](Call& call) {
         const uint32_t corner = call.choice(1, kCornerNames);
         return call.game.views.insets[corner] = call.has(2) ? call.entity(2).id : kNone, 0;
     }},
    {"split",
     [](Call& call) { return call.game.views.split = SplitKind(call.choice(1, kSplitKindNames)), 0; }},
};

} // namespace

const Library kViewLibrary{"view", kViewFunctions};

} // namespace kiln
