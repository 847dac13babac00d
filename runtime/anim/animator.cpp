#include "runtime/anim/animator.h"

namespace kiln {
namespace {

bool isAtOrBelow(std::span<const Node> nodes, uint32_t node, uint32_t ancestor) {
    while (node != kNone && node != ancestor) node = nodes[node].parent;
    return node == ancestor;
}

} // namespace

Animator::Animator(const ModelView& model, uint32_t layerCount, std::pmr::memory_resource* memory)
    : model_(&model),
      layers_(layerCount, memory),
      masks_(layerCount * (model.nodes.size() + model.channels.size()), 1.0F, memory),
      pose_(model, memory),
      layerPose_(model, memory),
      clipPose_(model, memory),
      referencePose_(model, memory),
      scratch_(model, memory) {}

void Animator::play(uint32_t clip, const PlayOptions& options) {
    const BlendPoint only{clip, 0};
    playBlend({&only, 1}, options);
}

void Animator::playBlend(std::span<const BlendPoint> points, const PlayOptions& options) {
    assert(!points.empty() && points[0].clip < model_->clips.size() && options.layer < layers_.size());
    const bool loops = options.loops.value_or((model_->clips[points[0].clip].flags & kClipLoops) != 0);
    const double phase = options.keepPhase ? std::fmod(current(options.layer).phase(), 1.0) : 0;
    start(layers_[options.layer], Playback(points, loops, phase), options.fadeSeconds);
}

void Animator::stop(uint32_t layer, float fadeSeconds) {
    start(layers_[layer], Playback(), fadeSeconds);
}

void Animator::start(Layer& layer, const Playback& playback, float fadeSeconds) {
    if (fadeSeconds <= 0) layer.count = 0;
    if (layer.count == kMaxFades) {
        // Dropping the faintest is the smallest jump that makes room.
        auto* faintest = std::ranges::min_element(layer.fades, {}, &Fade::weight);
        const float remaining = 1 - faintest->weight;
        std::move(faintest + 1, layer.fades.end(), faintest);
        --layer.count;
        for (Fade& fade : layer.fades) fade.weight /= remaining;
    }
    layer.fades[layer.count] = {playback, layer.count == 0 ? 1.0F : 0.0F};
    layer.fades[layer.count++].playback.setParameter(layer.parameter);
    layer.fadeSeconds = fadeSeconds;
}

void Animator::setParameter(uint32_t layer, float parameter) {
    layers_[layer].parameter = parameter;
    current(layer).setParameter(parameter);
}

void Animator::setLayer(uint32_t layer, LayerMode mode, float weight) {
    layers_[layer].mode = mode;
    layers_[layer].weight = weight;
}

std::span<float> Animator::mask(size_t layer) {
    const size_t size = masks_.size() / layers_.size();
    return std::span(masks_).subspan(layer * size, size);
}

void Animator::setMask(uint32_t layer, uint32_t node, float weight) {
    const std::span<float> weights = mask(layer);
    const std::span<float> channelWeights = weights.subspan(model_->nodes.size());
    for (uint32_t index = 0; index < model_->nodes.size(); ++index) {
        if (isAtOrBelow(model_->nodes, index, node)) weights[index] = weight;
    }
    for (const MeshInstance& instance : model_->instances) {
        if (!isAtOrBelow(model_->nodes, instance.node, node)) continue;
        if (instance.visibility != kNone) channelWeights[instance.visibility] = weight;
        for (const MorphTarget& target :
             slice(model_->morphTargets, model_->meshes[instance.mesh].morphTargets)) {
            channelWeights[instance.firstChannel + target.channel] = weight;
        }
    }
}

void Animator::advanceFades(Layer& layer, double seconds) {
    if (layer.count == 1) return;
    Fade& newest = layer.fades[layer.count - 1];
    const float weight = newest.weight + float(seconds / layer.fadeSeconds);
    if (weight >= 1) {
        layer.fades[0] = {newest.playback, 1};
        layer.count = 1;
        return;
    }
    for (Fade& older : std::span(layer.fades).first(layer.count - 1)) {
        older.weight *= (1 - weight) / (1 - newest.weight);
    }
    newest.weight = weight;
}

RootMotion Animator::advance(double seconds, EventListener* listener) {
    RootMotion total;
    for (Layer& layer : layers_) {
        advanceFades(layer, seconds);
        for (size_t index = 0; index < layer.count; ++index) {
            Fade& fade = layer.fades[index];
            const RootMotion motion = fade.playback.advance(*model_, seconds * layer.speed,
                                                            index + 1 == layer.count ? listener : nullptr);
            if (&layer != layers_.data()) continue;
            total.translation += motion.translation * fade.weight;
            total.yaw += motion.yaw * fade.weight;
        }
    }
    return total;
}

/// Fills layerPose_ and returns how much of the layer is playing something.
float Animator::evaluateLayer(const Layer& layer) {
    float total = 0;
    for (const Fade& fade : std::span(layer.fades).first(layer.count)) {
        if (fade.playback.empty() || fade.weight == 0) continue;
        Pose& pose = total == 0 ? layerPose_ : clipPose_;
        fade.playback.sample(*model_, fade.playback.phase(), pose, scratch_);
        if (layer.mode == LayerMode::Add) {
            fade.playback.sample(*model_, 0, referencePose_, scratch_);
            subtractPose(pose, referencePose_);
        }
        total += fade.weight;
        if (&pose == &clipPose_) blendPose(layerPose_, clipPose_, fade.weight / total);
    }
    return total;
}

const Pose& Animator::evaluate() {
    pose_.resetToRest(*model_);
    for (size_t index = 0; index < layers_.size(); ++index) {
        const Layer& layer = layers_[index];
        const float weight = layer.weight > 0 ? evaluateLayer(layer) * layer.weight : 0;
        if (weight == 0) continue;
        (layer.mode == LayerMode::Add ? addPose : blendPose)(pose_, layerPose_, weight, mask(index));
    }
    return pose_;
}

} // namespace kiln
