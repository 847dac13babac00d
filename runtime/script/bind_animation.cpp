#include "runtime/script/bindings.h"

namespace kiln {
namespace {

constexpr float kUsualFade = 0.15F;

Animated& animatedAt(const Call& call) {
    Animated* animated = call.game.animations.obtain(call.known(1));
    if (animated == nullptr)
        call.fail("'{}' has no model to animate; give it one", call.world.nameOf(call.known(1)));
    return *animated;
}

uint32_t layerAt(const Call& call, int at) {
    return uint32_t(call.numberOr(at, 1, 1, kAnimationLayers)) - 1;
}

uint32_t clipAt(const Call& call, const Animated& animated, int at) {
    const uint32_t clip = findByName(animated.model.clips, call.text(at));
    if (clip == kNone)
        call.fail("the model of '{}' has no clip '{}'; chunkdump lists its clips",
                  call.world.nameOf(*animated.entity), call.text(at));
    return clip;
}

/// Takes a clip's name, or a table of names and the values of the blend at which each shows alone.
int playClips(Call& call) {
    Animated& animated = animatedAt(call);
    std::array<BlendPoint, Playback::kMaxBlendPoints> points;
    size_t count = 0;
    const int at = call.options(3, {"fade", "layer", "loop", "speed", "keepPhase"});
    if (lua_istable(call.lua, 2)) {
        for (lua_pushnil(call.lua); lua_next(call.lua, 2) != 0; lua_pop(call.lua, 1)) {
            if (count == points.size())
                call.fail("a blend has at most {} clips; leave some out", points.size());
            points[count++] = {clipAt(call, animated, -2), float(call.number(-1))};
        }
    } else if (call.has(2)) {
        points[count++] = {clipAt(call, animated, 2)};
    }
    const std::span<BlendPoint> used = std::span(points).first(count);
    std::ranges::sort(used, {}, &BlendPoint::parameter);
    if (std::ranges::adjacent_find(used, {}, &BlendPoint::parameter) != used.end())
        call.fail("two clips of the blend have the same value; give each its own");
    const PlayOptions options{layerAt(call, at + 1), call.numberOr(at, kUsualFade, 0),
                              call.has(at + 2) ? std::optional(call.flag(at + 2)) : std::nullopt,
                              call.flag(at + 4)};
    animated.setSpeed(options.layer, call.numberOr(at + 3, 1, 0, 100));
    animated.play(used, options);
    return 0;
}

int setLayerOptions(Call& call) {
    Animated& animated = animatedAt(call);
    const int at = call.options(3, {"weight", "additive", "joint"});
    const uint32_t node = call.has(at + 2) ? findByName(animated.model.nodes, call.text(at + 2)) : kNone;
    if (call.has(at + 2) && node == kNone)
        call.fail("the model has no joint '{}'; chunkdump --joints lists them", call.text(at + 2));
    animated.setLayer(layerAt(call, 2), call.flag(at + 1) ? LayerMode::Add : LayerMode::Replace,
                      call.numberOr(at, 1, 0, 1), node);
    return 0;
}

int giveSocketPosition(Call& call) {
    const std::optional<Transform> socket = call.game.animations.findSocket(animatedAt(call), call.text(2));
    if (!socket) call.fail("the model has no socket or joint '{}'; chunkdump lists them", call.text(2));
    return call.give((call.known(1).place * *socket).translation);
}

constexpr Binding kAnimationMethods[] = {
    {"play", playClips},
    {"setBlend",
     [](Call& call) { return animatedAt(call).setParameter(layerAt(call, 3), float(call.number(2))), 0; }},
    {"setClipSpeed",
     [](Call& call) {
         return animatedAt(call).setSpeed(layerAt(call, 3), float(call.number(2, 0, 100))), 0;
     }},
    {"setLayer", setLayerOptions},
    {"clipFinished", [](Call& call) { return call.give(animatedAt(call).hasFinished(layerAt(call, 2))); }},
    {"socketPosition", giveSocketPosition},
};

} // namespace

const Library kAnimationLibrary{nullptr, {}, kAnimationMethods};

} // namespace kiln
