#include "runtime/world/animations.h"

#include <fmt/format.h>

#include "runtime/anim/sampling.h"
#include "runtime/core/exact_math.h"
#include "runtime/core/function_ref.h"
#include "runtime/core/transform_math.h"

namespace kiln {

void Animated::play(std::span<const BlendPoint> points, const PlayOptions& options) {
    Layer& layer = layers_[options.layer];
    const bool loops =
        !points.empty() && options.loops.value_or((model.clips[points[0].clip].flags & kClipLoops) != 0);
    const auto isSame = [](BlendPoint a, BlendPoint b) {
        return a.clip == b.clip && a.parameter == b.parameter;
    };
    if ((points.empty() || (loops && layer.loops)) &&
        std::ranges::equal(points, std::span(layer.points).first(layer.count), isSame))
        return;
    std::ranges::copy(points, layer.points.begin());
    layer.count = uint32_t(points.size());
    layer.loops = loops;
    points.empty() ? animator_.stop(options.layer, options.fadeSeconds)
                   : animator_.playBlend(points, options);
}

void Animated::setParameter(uint32_t layer, float parameter) {
    animator_.setParameter(layer, layers_[layer].parameter = parameter);
}

void Animated::setSpeed(uint32_t layer, float speed) {
    animator_.setSpeed(layer, layers_[layer].speed = speed);
}

void Animated::setLayer(uint32_t layer, LayerMode mode, float weight, uint32_t node) {
    animator_.setLayer(layer, layers_[layer].mode = mode, layers_[layer].weight = weight);
    if (std::exchange(layers_[layer].node, node) == node) return;
    animator_.setMask(layer, kNone, 0);
    animator_.setMask(layer, node, 1);
}

Animations::Animations(World& world, const LevelNames& names, Stage& stage, MemoryPool& memory)
    : PartSystem(fourCc("ANIM"), world.capacity(), memory),
      world_(world),
      names_(names),
      stage_(stage),
      memory_(memory) {}

Animated* Animations::obtain(LiveEntity& entity) {
    if (Animated* animated = parts.find(entity)) return animated;
    const std::optional<ModelView> model = world_.openView<ModelView>(entity.get(model_));
    if (!model) return nullptr;
    Animated& animated = parts.obtain(entity, *model, memory_);
    playOwnClip(entity, 0);
    // Each starts at its own point of the clip, or a crowd would move as one.
    animated.animator_.current(0).seek(
        double(Random::mix(entity.id < kMaxEntities ? world_.baked(entity).name.hash : entity.id) % 1000) /
        1000);
    return &animated;
}

void Animations::playOwnClip(LiveEntity& entity, float fadeSeconds) {
    Animated& animated = *parts.find(entity);
    const std::string_view name = world_.text(entity, clip_);
    const BlendPoint point{findByName(animated.model.clips, name)};
    if (point.clip == kNone && !name.empty())
        world_.report(fmt::format("error: the model of '{}' has no clip '{}'; chunkdump lists its clips",
                                  world_.nameOf(entity), name));
    animated.play({&point, point.clip != kNone ? 1U : 0U}, {.fadeSeconds = fadeSeconds, .loops = true});
}

void Animations::onWake(LiveEntity& entity) {
    if (!world_.text(entity, clip_).empty()) obtain(entity);
    parts.wake(entity);
    onAttach(entity);
}

void Animations::onAttach(LiveEntity& entity) {
    if (entity.mount == nullptr || world_.text(entity, socket_).empty()) return;
    if (Animated* carrier = obtain(*entity.parent)) carryChildren(*carrier);
}

void Animations::onChange(LiveEntity& entity, uint32_t word) {
    constexpr float kClipFade = 0.2F;
    if (word == socket_.word) onAttach(entity);
    if (word == model_.word && parts.find(entity) != nullptr) {
        parts.remove(entity);
        obtain(entity);
    }
    if (word != clip_.word) return;
    if (parts.find(entity) != nullptr) return playOwnClip(entity, kClipFade);
    obtain(entity);
}

void Animations::step() {
    parts.forEachAwake([&](Animated& animated) {
        advance(animated);
        carryChildren(animated);
    });
}

void Animations::advance(Animated& animated) {
    struct Listener : EventListener {
        explicit Listener(FunctionRef<void(const Name&)> heard) : hear(heard) {}
        void onEvent(const Clip&, const ClipEvent& event) override { hear(event.name); }
        FunctionRef<void(const Name&)> hear;
    };
    LiveEntity& entity = *animated.entity;
    const auto hear = [&](const Name& name) {
        world_.post({EventKind::Cue, entity.id, kNone, animated.model.text(name)});
        if (names_.hasCue(name.hash)) stage_.playSound({.cue = name.hash, .position = entity.position()});
        if (world_.seatOf(entity) > 0 && names_.input().findRumble(name.hash) != nullptr)
            stage_.rumble(world_.seatOf(entity), name.hash, 1);
    };
    Listener listener(hear);
    const RootMotion motion = animated.animator_.advance(1.0 / kStepsPerSecond, &listener);
    if (!entity.has(kLiveMoves) || (motion.translation == glm::vec3(0) && motion.yaw == 0)) return;
    Transform place = entity.place;
    const glm::vec3 stride = place.rotation * (place.scale * motion.translation);
    if (!takesRootMotion || !takesRootMotion(entity, stride)) place.translation += stride;
    place.rotation = glm::normalize(place.rotation * exact::turnToHeading(motion.yaw));
    world_.place(entity, place);
}

void Animations::pose(Animated& animated) {
    matrices_.resize(animated.model.nodes.size());
    computeModelMatrices(animated.model.nodes, animated.pose().locals, matrices_);
}

std::optional<Transform> Animations::socketInPose(const ModelView& model, std::string_view name) const {
    if (const uint32_t socket = findByName(model.sockets, name); socket != kNone)
        return toTransform(matrices_[model.sockets[socket].node] * toMatrix(model.sockets[socket].offset));
    const uint32_t node = findByName(model.nodes, name);
    return node != kNone ? std::optional(toTransform(matrices_[node])) : std::nullopt;
}

std::optional<Transform> Animations::findSocket(Animated& animated, std::string_view name) {
    pose(animated);
    return socketInPose(animated.model, name);
}

void Animations::carryChildren(Animated& animated) {
    bool isPosed = false;
    for (LiveEntity* child = animated.entity->firstChild; child != nullptr; child = child->siblings.next) {
        const std::string_view name = world_.text(*child, socket_);
        if (child->mount == nullptr || name.empty()) continue;
        if (!std::exchange(isPosed, true)) pose(animated);
        if (const std::optional<Transform> socket = socketInPose(animated.model, name))
            world_.setSocket(*child, *socket);
    }
}

void Animations::save(const LiveEntity& entity, PlainWriter& out) {
    Animated* animated = parts.find(entity);
    for (uint32_t index = 0; animated != nullptr && index < kAnimationLayers; ++index) {
        const Animated::Layer& layer = animated->layers_[index];
        if (index > 0 && layer.count == 0 && layer.node == kNone && layer.weight == 1 &&
            layer.mode == LayerMode::Replace)
            continue;
        out.section(index, [&] {
            out.write(layer.loops, layer.mode == LayerMode::Add, layer.parameter, layer.speed, layer.weight,
                      animated->animator_.current(index).phase());
            out.text(layer.node != kNone ? animated->model.text(animated->model.nodes[layer.node].name) : "");
            for (const BlendPoint& point : std::span(layer.points).first(layer.count)) {
                out.text(animated->model.text(animated->model.clips[point.clip].name));
                out.write(point.parameter);
            }
        });
    }
}

void Animations::loadLayer(Animated& animated, uint32_t index, PlainReader& in) {
    const bool loops = in.flag();
    const LayerMode mode = in.flag() ? LayerMode::Add : LayerMode::Replace;
    const auto numbers = in.floats<glm::vec3>();
    const auto phase = in.read<double>();
    if (!in.require(numbers.y >= 0 && numbers.y <= 100 && numbers.z >= 0 && numbers.z <= 1 && phase >= 0))
        return;
    const std::string_view joint = in.text();
    animated.setLayer(index, mode, numbers.z,
                      joint.empty() ? kNone : findByName(animated.model.nodes, joint));
    std::array<BlendPoint, Playback::kMaxBlendPoints> points;
    size_t count = 0;
    while (in.hasMore() && count < points.size()) {
        points[count] = {findByName(animated.model.clips, in.text()), in.floats<float>()};
        if (points[count].clip != kNone &&
            (count == 0 || points[count].parameter > points[count - 1].parameter))
            ++count;
    }
    animated.play(std::span(points).first(count), {.layer = index, .loops = loops});
    animated.setParameter(index, numbers.x);
    animated.setSpeed(index, numbers.y);
    animated.animator_.current(index).seek(phase);
}

void Animations::load(LiveEntity& entity, PlainReader& in) {
    Animated* animated = obtain(entity);
    in.eachSection([&](uint32_t index, PlainReader& layer) {
        if (animated != nullptr && index < kAnimationLayers) loadLayer(*animated, index, layer);
    });
}

} // namespace kiln
