#include "runtime/ai/agent_animation.h"

namespace kiln {
namespace {

constexpr float kActionFade = 0.2F;

/// Leaves out the clips that the model lacks.
void playState(const BrainView& brain, const BrainState& state, Animated& animated, float fadeSeconds) {
    std::array<BlendPoint, kMaxBlendClips> points;
    size_t count = 0;
    for (const BrainClip& wanted : slice(brain.clips, state.clips)) {
        const uint32_t clip = findByName(animated.model.clips, brain.text(wanted.name));
        if (clip != kNone) points[count++] = {clip, wanted.at};
    }
    if (count > 0) animated.play(std::span(points).first(count), {.fadeSeconds = fadeSeconds});
}

} // namespace

void animateAgent(Agent& agent, Animated* animated, Senses& senses, std::string_view action) {
    Mind& mind = *agent.mind;
    const bool hasEntered = mind.animate(senses);
    if (animated == nullptr) return;
    const BrainState& state = mind.animationState();
    const BlendPoint performed{action.empty() ? kNone : findByName(animated->model.clips, action)};
    const bool performs = performed.clip != kNone;
    const bool didPerform = std::exchange(agent.performs, performs);
    if (performs) {
        if (!didPerform) animated->play({&performed, 1}, {.fadeSeconds = kActionFade});
        return animated->setSpeed(0, 1);
    }
    if (hasEntered || didPerform)
        playState(mind.brain(), state, *animated, didPerform ? kActionFade : state.fade);
    animated->setParameter(0, glm::clamp(mind.evaluate(state.distance, senses, 0), -1e6F, 1e6F));
    animated->setSpeed(0, glm::clamp(mind.evaluate(state.speed, senses, 1), 0.0F, 100.0F));
}

} // namespace kiln
