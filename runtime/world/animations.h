#pragma once

#include "runtime/anim/animator.h"
#include "runtime/world/stage.h"

namespace kiln {

constexpr uint32_t kAnimationLayers = 4;

/// An entity's Animator. Change it through these, which also keep what a save needs.
class Animated : public Part {
public:
    Animated(const ModelView& view, MemoryPool& memory)
        : model(view), animator_(model, kAnimationLayers, &memory) {}

    /// Asking for what loops there already changes nothing. No points stop the layer.
    void play(std::span<const BlendPoint> points, const PlayOptions& options);
    void setParameter(uint32_t layer, float parameter);
    void setSpeed(uint32_t layer, float speed);
    /// The layer affects `node` and all below it, or everything with kNone.
    void setLayer(uint32_t layer, LayerMode mode, float weight, uint32_t node);
    bool hasFinished(uint32_t layer) {
        return animator_.current(layer).empty() || animator_.current(layer).finished();
    }
    const Pose& pose() { return animator_.evaluate(); }

    const ModelView model;

private:
    friend class Animations;

    struct Layer {
        std::array<BlendPoint, Playback::kMaxBlendPoints> points{};
        uint32_t count = 0;
        bool loops = false;
        float parameter = 0;
        float speed = 1;
        float weight = 1;
        LayerMode mode = LayerMode::Replace;
        uint32_t node = kNone;
    };

    Animator animator_;
    std::array<Layer, kAnimationLayers> layers_;
};

/// Plays clips on entities, and carries children on their sockets. An animation event goes to scripts, and
/// plays the cue and the rumble effect of its name.
class Animations : public PartSystem<Animated> {
public:
    Animations(World& world, const LevelNames& names, Stage& stage, MemoryPool& memory);

    /// Null if it has no model.
    Animated* obtain(LiveEntity& entity);
    /// Null if it has never been animated.
    Animated* find(const LiveEntity& entity) const { return parts.find(entity); }
    /// Of a socket or joint, in its entity's space.
    std::optional<Transform> findSocket(Animated& animated, std::string_view name);

    /// Takes root motion, in the world, for an entity that something else moves. Returns false for any other.
    std::function<bool(LiveEntity&, glm::vec3)> takesRootMotion;

    void onWake(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;
    void onAttach(LiveEntity& entity) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    void playOwnClip(LiveEntity& entity, float fadeSeconds);
    void advance(Animated& animated);
    void carryChildren(Animated& animated);
    void pose(Animated& animated);
    std::optional<Transform> socketInPose(const ModelView& model, std::string_view name) const;
    static void loadLayer(Animated& animated, uint32_t index, PlainReader& in);

    World& world_;
    const LevelNames& names_;
    Stage& stage_;
    MemoryPool& memory_;
    std::pmr::vector<glm::mat4> matrices_{&memory_};
    Attribute<uint32_t> model_ = world_.attribute("Entity", "model", kNone);
    Attribute<Range> clip_ = world_.attribute<Range>("Entity", "clip");
    Attribute<Range> socket_ = world_.attribute<Range>("Entity", "socket");
};

} // namespace kiln
