#include "runtime/ai/agent_actions.h"

#include "runtime/core/exact_math.h"

namespace kiln {
namespace {

/// A bit for each value.
uint64_t buttonsNamed(std::string_view names, const Agent& agent, const AgentHost& host) {
    uint64_t buttons = 0;
    for (size_t start = 0; start < names.size();) {
        const std::string_view name = names.substr(start, names.find_first_of(" ,\t\n", start) - start);
        start += name.size() + 1;
        const InputAction* action = host.names.input().findAction(hashName(name));
        if (action != nullptr && action->firstValue != kNone) {
            buttons |= uint64_t{1} << action->firstValue;
        } else if (!name.empty()) {
            host.world.report(fmt::format(
                "error: the brain of '{}' names the action '{}'; add it to the level's input file",
                host.world.nameOf(*agent.entity), name));
        }
    }
    return buttons;
}

} // namespace

void setMoveActions(const Agent& agent, const Steering& steering, Actions& actions) {
    // A character turns the way that it moves, so the least push turns it on the spot.
    constexpr float kNudge = 0.012F;
    const glm::vec3 facing = directionOf(flat(steering.facing));
    glm::vec3 move = steering.move;
    if (move == glm::vec3(0) && facing != glm::vec3(0) && glm::dot(facing, agent.ahead()) < 0.9998F)
        move = facing * kNudge;
    const glm::vec3 ahead = facing != glm::vec3(0) ? facing : directionOf(flat(move), agent.ahead());
    // A walker looks up or down only to aim.
    actions.setLook({exact::headingOf(ahead),
                     facing != glm::vec3(0) && !agent.traits.flies ? exact::lookOf(steering.facing).y : 0});
    actions.set(kMoveForward, glm::dot(move, ahead));
    actions.set(kMoveRight, -glm::dot(move, leftOf(ahead)));
    actions.set(kRise, move.y);
    actions.set(kJump, float(steering.jumps));
}

void setButtonActions(Agent& agent, const AgentHost& host, Actions& actions) {
    const BrainState& state = agent.mind->state();
    uint64_t buttons = buttonsNamed(agent.mind->brain().text(state.hold), agent, host);
    if (std::exchange(agent.task.presses, false))
        buttons |= buttonsNamed(agent.mind->brain().text(state.press), agent, host);
    const uint64_t touched =
        (std::exchange(agent.buttons, buttons) | buttons) & ((uint64_t{1} << kMaxActionValues) - 1);
    for (uint64_t left = touched; left != 0; left &= left - 1)
        actions.set(uint32_t(std::countr_zero(left)), float(buttons >> std::countr_zero(left) & 1));
}

} // namespace kiln
