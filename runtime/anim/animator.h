#pragma once

#include "runtime/anim/playback.h"

namespace kiln {

enum class LayerMode {
    Replace, ///< Blends over the layers below.
    Add,     ///< Adds how far the clip has moved from its own first frame.
};

struct PlayOptions {
    uint32_t layer = 0;
    float fadeSeconds = 0;
    std::optional<bool> loops; ///< If unset, as the (first) clip was baked.
    bool keepPhase = false;    ///< Starts where the layer's last clip had got to, so that feet stay in step.
};

/// Plays clips on one model, in layers. It allocates only when it is made.
class Animator {
public:
    /// `model` must outlive the animator.
    explicit Animator(const ModelView& model, uint32_t layerCount = 1,
                      std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    void play(uint32_t clip, const PlayOptions& options = {});
    void playBlend(std::span<const BlendPoint> points, const PlayOptions& options = {});
    void stop(uint32_t layer, float fadeSeconds = 0);

    void setParameter(uint32_t layer, float parameter);
    /// `speed` is 0 or more.
    void setSpeed(uint32_t layer, float speed) { layers_[layer].speed = speed; }
    void setLayer(uint32_t layer, LayerMode mode, float weight);
    /// Sets how much the layer affects a node, all below it, and their meshes' channels. kNone means all.
    void setMask(uint32_t layer, uint32_t node, float weight);

    /// What the layer was last told to play.
    Playback& current(uint32_t layer) { return layers_[layer].fades[layers_[layer].count - 1].playback; }

    /// Returns the root motion of layer 0. Clips that are fading out fire no events.
    RootMotion advance(double seconds, EventListener* listener = nullptr);
    const Pose& evaluate();

private:
    static constexpr size_t kMaxFades = 6;

    struct Fade {
        Playback playback;
        float weight = 1;
    };

    /// Its fades run from oldest to newest, and their weights add up to 1.
    struct Layer {
        std::array<Fade, kMaxFades> fades;
        size_t count = 1;
        float fadeSeconds = 0;
        float parameter = 0;
        float speed = 1;
        float weight = 1;
        LayerMode mode = LayerMode::Replace;
    };

    static void start(Layer& layer, const Playback& playback, float fadeSeconds);
    static void advanceFades(Layer& layer, double seconds);
    float evaluateLayer(const Layer& layer);
    std::span<float> mask(size_t layer);

    const ModelView* model_;
    std::pmr::vector<Layer> layers_;
    std::pmr::vector<float> masks_;
    Pose pose_;
    Pose layerPose_;
    Pose clipPose_;
    Pose referencePose_;
    Pose scratch_;
};

} // namespace kiln
