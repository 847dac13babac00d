#include "runtime/ai/agent_animation.h"

namespace kiln {
namespace {

constexpr float kActionFade = 0.2F;

/// Leaves out the clips that the model lacks.
void playState(const BrainView& brain, const BrainState& state, const Figure& figure, float fadeSeconds) {
    std::array<BlendPoint, kMaxBlendClips> points;
    size_t count = 0;
    for (const BrainClip& wanted : slice(brain.clips, state.clips)) {
        const uint32_t clip = findByName(figure.model->clips, brain.text(wanted.name));
        if (clip != kNone) points[count++] = {clip, wanted.at};
    }
    if (count > 0) figure.animator->playBlend(std::span(points).first(count), {.fadeSeconds = fadeSeconds});
}

} // namespace

void animateAgent(Agent& agent, const Figure& figure, Senses& senses, std::string_view action) {
    Mind& mind = *agent.mind;
    const bool hasEntered = mind.animate(senses);
    if (figure.animator == nullptr) return;
    const BrainState& state = mind.animationState();
    const uint32_t clip = action.empty() ? kNone : findByName(figure.model->clips, action);
    const bool actionDiffers = std::exchange(agent.shownAction, clip) != clip;
    if (clip != kNone) {
        if (!actionDiffers) return;
        figure.animator->play(clip, {.fadeSeconds = kActionFade});
        return figure.animator->setSpeed(0, 1);
    }
    if (hasEntered || actionDiffers || figure.animator->current(0).empty())
        playState(mind.brain(), state, figure, actionDiffers ? kActionFade : state.fade);
    figure.animator->setParameter(0, mind.evaluate(state.distance, senses, 0));
    figure.animator->setSpeed(0, glm::clamp(mind.evaluate(state.speed, senses, 1), 0.0F, 100.0F));
}

} // namespace kiln
