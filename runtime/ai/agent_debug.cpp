#include "runtime/ai/agent_debug.h"

namespace kiln {
namespace {

constexpr glm::vec4 kCalmColor{1, 1, 1, 0.55F};
constexpr glm::vec4 kWaryColor{1, 0.85F, 0.1F, 1};
constexpr glm::vec4 kAlarmColor{1, 0.15F, 0.1F, 1};
constexpr glm::vec4 kWayColor{0.2F, 0.8F, 1, 1};
constexpr glm::vec3 kLift{0, 0.15F, 0};

std::string describeStrategy(const BrainView& brain, const Decision& decision) {
    const auto name = [&](uint32_t strategy) { return brain.text(brain.strategies[strategy].name); };
    if (decision.kind == Decision::Kind::Failure)
        return fmt::format("drop strategy {}: it keeps failing", name(decision.from));
    if (decision.to == kNone) return "no strategy: no rule picks one that can be carried out";
    const std::string_view reason =
        decision.reason.count > 0 ? brain.text(decision.reason) : "a rule with no condition";
    if (decision.kind == Decision::Kind::Strategy)
        return fmt::format("strategy {}: {} scores {:.2f}", name(decision.to), reason, decision.share);
    return fmt::format("strategy {}: {} cannot be carried out, though {} scores {:.2f}", name(decision.to),
                       name(decision.from), reason, decision.share);
}

std::string describeMove(const BrainView& brain, const Decision& decision) {
    std::string reason(decision.reason.count > 0 ? brain.text(decision.reason) : "its delay is over");
    if (decision.kind == Decision::Kind::Order) reason = "a script's order";
    if (decision.kind == Decision::Kind::TimeUp) reason = "the plan's time is up";
    if (decision.share < 1) reason += fmt::format(", with a chance of {:.0f}%", decision.share * 100);
    return fmt::format(
        "{} > {}{}: {}", brain.text(brain.states[decision.from].name),
        brain.text(brain.states[decision.to].name),
        decision.move == Move::Go ? "" : fmt::format(" ({})", kMoveNames[size_t(decision.move)]), reason);
}

std::string describeTravel(const Agent& agent) {
    const Travel& travel = agent.travel;
    if (travel.crossing.kind != 0) return travel.crossing.kind == kNavJump ? "jumping" : "climbing";
    if (travel.gait != Travel::Gait::Go)
        return travel.gait == Travel::Gait::Stand ? "standing" : "manoeuvring";
    std::string text = fmt::format("{} {:.1f} {:.1f} {:.1f}", travel.arrived ? "stopped for" : "going to",
                                   travel.goal.x, travel.goal.y, travel.goal.z);
    if (travel.isUnreachable()) text += ", which it cannot reach";
    if (travel.isLost) text += ", off its navmesh";
    if (agent.isQueued) text += ", waiting for a search";
    if (travel.stuckCount > 0) text += fmt::format(", stuck {} times", travel.stuckCount);
    return text;
}

void drawCross(glm::vec3 at, glm::vec4 color, const LineSink& line) {
    for (const glm::vec3 arm : {glm::vec3(0.3F, 0, 0), glm::vec3(0, 0.3F, 0), glm::vec3(0, 0, 0.3F)})
        line(at - arm, at + arm, color);
}

/// It stops at what blocks the view from the eye, but lies at the feet, where it is easier to place.
void drawCone(const Surroundings& surroundings, const Agent& agent, glm::vec4 color, const LineSink& line) {
    const SightCone cone = sightOf(agent);
    const int parts = 2 + int(cone.angle * 12);
    const glm::vec3 tip = agent.position() + kLift;
    glm::vec3 before = tip;
    for (int part = 0; part <= parts; ++part) {
        const glm::vec3 reach =
            exact::alongHeading(cone.heading + cone.angle * (float(part) / float(parts) - 0.5F)) * cone.range;
        const glm::vec3 rim = tip + reach * surroundings.shareInSight(*agent.entity, cone.eye, reach);
        line(std::exchange(before, rim), rim, color);
    }
    line(before, tip, color);
}

std::vector<glm::vec3> cornersAhead(const Agent& agent, const NavMesh* mesh) {
    const Travel& travel = agent.travel;
    if (agent.traits.flies)
        return {travel.airWay.corners.begin() + travel.corner,
                travel.airWay.corners.begin() + travel.airWay.count};
    const Corridor& corridor = travel.corridor;
    if (mesh == nullptr || corridor.count == 0) return {travel.goal};
    std::vector<glm::vec3> corners(Corridor::kMostPolygons);
    int count = 0;
    mesh->query().findStraightPath(&corridor.position.x, &corridor.end.x, corridor.polygons.data(),
                                   int(corridor.count), &corners[0].x, nullptr, nullptr, &count,
                                   int(corners.size()));
    corners.resize(size_t(count));
    return corners;
}

} // namespace

std::string describePlans(const Mind& mind) {
    const BrainView& brain = mind.brain();
    std::string text;
    for (const Mind::Frame& frame : mind.stack())
        text += fmt::format("{}{}/{}", text.empty() ? "" : " > ", brain.text(brain.plans[frame.plan].name),
                            brain.text(brain.states[frame.state].name));
    return text;
}

std::vector<std::string> describeDecisions(const Mind& mind) {
    std::vector<std::string> lines;
    mind.forEachDecision([&](const Decision& decision) {
        lines.push_back(
            fmt::format("{:.1f} s ago: {}", float(mind.clock() - decision.step) / kStepsPerSecond,
                        (decision.kind < Decision::Kind::Strategy ? describeMove : describeStrategy)(
                            mind.brain(), decision)));
    });
    return lines;
}

std::vector<std::string> describeAgent(const World& world, const Agent& agent) {
    const Mind& mind = *agent.mind;
    const BrainView& brain = mind.brain();
    std::vector<std::string> lines{
        fmt::format("{}: {}", world.nameOf(*agent.entity),
                    agent.isSeated ? "a player has its seat" : describePlans(mind)),
        describeTravel(agent)};
    if (mind.strategy() != kNone)
        lines.push_back(fmt::format("strategy {}", brain.text(brain.strategies[mind.strategy()].name)));
    if (const Awareness& aware = agent.awareness; aware.hasTarget) {
        const LiveEntity* target = world.findKnown(aware.target.id);
        lines.push_back(fmt::format("{} {}, {:.1f} m away", aware.seesTarget ? "sees" : "remembers",
                                    target != nullptr ? world.nameOf(*target) : "a place",
                                    glm::distance(aware.lastKnown, agent.position())));
    }
    for (uint32_t index = 0; index < brain.variables.size(); ++index) {
        if (brain.variables[index].kind == VariableKind::Variable)
            lines.push_back(
                fmt::format("{} = {:g}", brain.text(brain.variables[index].name), mind.variable(index)));
    }
    std::ranges::move(describeDecisions(mind), std::back_inserter(lines));
    return lines;
}

void drawAgent(Agents& agents, const Agent& agent, const LineSink& line) {
    if (agent.isSeated) return;
    const Awareness& aware = agent.awareness;
    glm::vec4 color = aware.hasTarget ? kWaryColor : kCalmColor;
    if (aware.seesTarget) color = kAlarmColor;
    drawCone(agents.surroundings(), agent, color, line);
    if (aware.hasTarget) {
        line(sightOf(agent).eye, aware.lastKnown + kLift, color);
        drawCross(aware.lastKnown + kLift, color, line);
    }
    const Travel& travel = agent.travel;
    if (!travel.hasWay || travel.arrived) return;
    glm::vec3 at = agent.origin();
    for (const glm::vec3 corner : cornersAhead(agent, agents.ways().meshOf(agent)))
        line(std::exchange(at, corner) + kLift, corner + kLift, kWayColor);
    drawCross(travel.goal + kLift, travel.isUnreachable() ? kAlarmColor : kWayColor, line);
}

} // namespace kiln
