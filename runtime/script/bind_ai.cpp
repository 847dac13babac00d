#include "runtime/ai/agent_debug.h"
#include "runtime/ai/agent_senses.h"
#include "runtime/ai/lights.h"
#include "runtime/script/bindings.h"

namespace kiln {
namespace {

constexpr double kFarthestCall = 10'000;

Agent& agentAt(const Call& call) {
    Agent* agent = call.game.agents.find(call.known(1));
    if (agent == nullptr)
        call.fail("'{}' has no brain; make it an Agent with a role or a brain, or call ai.lend",
                  call.world.nameOf(call.known(1)));
    return *agent;
}

Mind& mindAt(const Call& call) {
    return *agentAt(call).mind;
}

template <class Record>
uint32_t namedAt(const Call& call, std::span<const Record> records, std::string_view kind) {
    const uint32_t index = findByName(records, call.text(2));
    if (index == kNone)
        call.fail("the brain of '{}' has no {} '{}'; add it there, or check its letter case",
                  call.world.nameOf(call.known(1)), kind, call.text(2));
    return index;
}

int setBrainValue(Call& call, VariableKind kind) {
    Mind& mind = mindAt(call);
    const uint32_t index = namedAt(call, mind.brain().variables, kVariableKindNames[size_t(kind)]);
    if (const VariableKind own = mind.brain().variables[index].kind; own != kind)
        call.fail(
            "'{}' is declared with <{}>; use ai.set for a variable, ai.signal for a signal, and the entity's "
            "field for an attribute",
            call.text(2), kVariableKindNames[size_t(own)]);
    mind.setVariable(index, lua_isboolean(call.lua, 3) ? float(call.flag(3)) : call.numberOr(3, 1));
    return 0;
}

int giveBrainValue(Call& call) {
    Agent& agent = agentAt(call);
    const auto* sense = std::ranges::find(kSenseNames, call.text(2));
    if (sense == std::end(kSenseNames))
        return call.give(
            double(agent.mind->variable(namedAt(call, agent.mind->brain().variables, "sense or variable"))));
    Agents& agents = call.game.agents;
    const float value =
        AgentSenses(agent, agents.surroundings(), agents.perception()).sense(Sense(sense - kSenseNames));
    return call.give(double(value));
}

int orderPlan(Call& call, Move move) {
    Mind& mind = mindAt(call);
    const uint32_t plan = move != Move::Finish ? namedAt(call, mind.brain().plans, "plan") : 0;
    const int at = call.options(move != Move::Finish ? 3 : 2, {"seconds", "force"});
    return call.give(
        mind.order(move, plan, glm::vec2(call.numberOr(at, 0, 0, kMaxBrainSeconds)), call.flag(at + 1)));
}

int giveAgentState(Call& call) {
    const Mind& mind = mindAt(call);
    const BrainView& brain = mind.brain();
    return call.give(brain.text(mind.state().name), brain.text(brain.plans[mind.stack().back().plan].name));
}

int giveStrategy(Call& call) {
    const Mind& mind = mindAt(call);
    if (mind.strategy() == kNone) return call.give(Handle{kNone});
    return call.give(mind.brain().text(mind.brain().strategies[mind.strategy()].name));
}

int giveTarget(Call& call) {
    const Awareness& aware = agentAt(call).awareness;
    return aware.hasTarget ? call.give(Handle{aware.target.id}, aware.lastKnown, aware.seesTarget)
                           : call.give(Handle{kNone});
}

/// Null if the argument is a vector.
const LiveEntity* entityUnlessPlace(const Call& call, int at) {
    return call.asVector(at) == nullptr ? &call.known(at) : nullptr;
}

glm::vec3 placeAt(const Call& call, int at) {
    const LiveEntity* entity = entityUnlessPlace(call, at);
    return entity != nullptr ? entity->position() : call.vector(at);
}

int sendOnErrand(Call& call) {
    Agent& agent = agentAt(call);
    const LiveEntity* other = entityUnlessPlace(call, 2);
    agent.errand = placeAt(call, 2);
    agent.errandTarget = {other != nullptr ? other->id : kNone};
    Mind& mind = *agent.mind;
    if (mind.state().activity == Activity::Go) agent.travel.replan();
    const uint32_t plan = findByName(mind.brain().plans, "errand");
    return call.give(mind.state().activity == Activity::Go ||
                     (plan != kNone && mind.order(Move::Push, plan, {}, false)));
}

int lendToAi(Call& call) {
    LiveEntity& entity = call.mover(1);
    if (!Agents::isNeeded(call.world.level()))
        call.fail("this level has no AI; give it <navigation>, an AirVolume or an Agent");
    call.game.agents.lendRole(entity, call.has(2) ? call.choice(2, kRoleNames) : kNone);
    return 0;
}

int shoutForHelp(Call& call) {
    const Agent& agent = agentAt(call);
    const float usual =
        call.game.agents.surroundings().reader.number(*agent.entity, "helpRadius").value_or(0);
    return call.give(lua_Integer(
        call.game.agents.perception().callForHelp(agent, call.numberOr(2, usual, 0, kFarthestCall))));
}

uint32_t walkerAt(const Call& call, int at) {
    const std::span<const Walker> walkers = call.world.level().walkers;
    const uint32_t walker = call.has(at) ? findByName(walkers, call.text(at)) : 0;
    if (walker >= walkers.size()) call.fail("the level has no such walker; add it to <navigation>");
    return walker;
}

int giveGround(Call& call) {
    const NavPlace place = call.game.agents.ways().mesh(walkerAt(call, 2))->locate(call.vector(1));
    return place ? call.give(place.point) : call.give(Handle{kNone});
}

int giveRoute(Call& call) {
    // An error in Lua would skip a local vector's destructor.
    thread_local Route route;
    route = call.game.agents.ways().route(walkerAt(call, 3), call.vector(1), call.vector(2));
    lua_createtable(call.lua, int(route.corners.size()), 0);
    for (size_t corner = 0; corner < route.corners.size(); ++corner) {
        call.give(route.corners[corner]);
        lua_rawseti(call.lua, -2, lua_Integer(corner) + 1);
    }
    return 1 + call.give(route.reachesGoal);
}

int giveExplanation(Call& call) {
    // An error in Lua would skip a local string's destructor.
    thread_local std::string text;
    const Agent& agent = agentAt(call);
    text = fmt::format("{}", fmt::join(describeAgent(call.world, agent), "\n"));
    return call.give(std::string_view(text));
}

constexpr Binding kAiFunctions[] = {
    {"state", giveAgentState},
    {"strategy", giveStrategy},
    {"target", giveTarget},
    {"get", giveBrainValue},
    {"set", [](Call& call) { return setBrainValue(call, VariableKind::Variable); }},
    {"signal", [](Call& call) { return setBrainValue(call, VariableKind::Signal); }},
    {"push", [](Call& call) { return orderPlan(call, Move::Push); }},
    {"switch", [](Call& call) { return orderPlan(call, Move::Switch); }},
    {"finish", [](Call& call) { return orderPlan(call, Move::Finish); }},
    {"outcome", [](Call& call) { return mindAt(call).noteOutcome(call.flag(2)), 0; }},
    {"send", sendOnErrand},
    {"lend", lendToAi},
    {"sees",
     [](Call& call) { return call.give(call.game.agents.perception().sees(agentAt(call), call.known(2))); }},
    {"alert",
     [](Call& call) {
         return Perception::alert(agentAt(call), entityUnlessPlace(call, 2), placeAt(call, 2)), 0;
     }},
    {"forget", [](Call& call) { return call.game.agents.perception().forget(agentAt(call)), 0; }},
    {"callForHelp", shoutForHelp},
    {"noise",
     [](Call& call) {
         const LiveEntity* source = call.has(3) ? &call.known(3) : nullptr;
         return call.game.agents.perception().makeNoise(call.vector(1),
                                                        float(call.number(2, 0, kFarthestCall)), source),
                0;
     }},
    {"ground", giveGround},
    {"route", giveRoute},
    {"lightAt",
     [](Call& call) {
         const LiveEntity* light = findLightAt(call.world, call.vector(1));
         return call.give(Handle{light != nullptr ? light->id : kNone});
     }},
    {"inLight", [](Call& call) { return call.give(lightHolds(call.world, call.known(1), call.vector(2))); }},
    {"explain", giveExplanation},
};

} // namespace

const Library kAiLibrary{"ai", kAiFunctions};

} // namespace kiln
