#include "runtime/ai/agents.h"

#include <fmt/format.h>

#include "runtime/ai/agent_actions.h"
#include "runtime/ai/agent_animation.h"
#include "runtime/ai/agent_saving.h"
#include "runtime/ai/agent_senses.h"
#include "runtime/ai/flying.h"
#include "runtime/ai/walking.h"

namespace kiln {
namespace {

/// Notices when it means to move, and stays where it is.
void watchHeadway(Agent& agent) {
    constexpr uint32_t kPatience = 2 * kStepsPerSecond;
    constexpr float kShoved = 1.5F;
    Travel& travel = agent.travel;
    const float moved = glm::distance(agent.position(), travel.anchor);
    if (travel.arrived) {
        travel.stillSteps = travel.stuckCount = 0;
        if (moved > kShoved && agent.traits.leastSpeed == 0) travel.replan();
        return;
    }
    const bool waitsForWay = agent.isQueued && !travel.hasWay;
    if (!travel.isOnTheMove() || waitsForWay ||
        moved >= std::min(0.4F, 0.25F * travel.speed * agent.traits.speed)) {
        travel.anchor = agent.position();
        travel.stillSteps = 0;
    } else if (++travel.stillSteps >= kPatience) {
        travel.isStuck = true;
        ++travel.stuckCount;
        travel.stillSteps = 0;
        if (agent.motion.mode != CharacterMode::Ladder || travel.stuckCount > 1) travel.forgetPlace();
    }
}

} // namespace

Agents::Agents(const AgentHost& host, MemoryPool& memory)
    : PartSystem(fourCc("MIND"), host.world.capacity(), memory),
      world_(host.world),
      around_(host, parts),
      ways_(host.world, host.mailboxes, memory),
      brains_(&memory),
      waiting_(&memory) {}

Agent& Agents::create(LiveEntity& entity, uint64_t seed) {
    Agent& agent = parts.obtain(entity);
    agent.seed = seed;
    // Neighbours in the level think in turn.
    agent.phase = entity.id;
    refresh(agent);
    agent.home = agent.travel.goal = agent.origin();
    agent.homeFacing = agent.ahead();
    agent.travel.anchor = agent.position();
    return agent;
}

Agent* Agents::find(LiveEntity& entity) {
    Agent* agent = parts.find(entity);
    if (agent == nullptr && around_.reader.hasMind(entity)) agent = &create(entity, world_.random.next());
    if (agent != nullptr && agent->hasChanged) refresh(*agent);
    return agent != nullptr && agent->mind ? agent : nullptr;
}

void Agents::lendRole(LiveEntity& entity, uint32_t role) {
    Agent& agent = parts.find(entity) != nullptr ? *parts.find(entity) : create(entity, world_.random.next());
    agent.lentRole = role;
    agent.home = agent.origin();
    refresh(agent);
}

const BrainView* Agents::brainOf(const Agent& agent) {
    const LevelView& level = world_.level();
    const uint32_t asset = agent.lentRole == kNone ? agent.traits.brain : kNone;
    const uint32_t role = agent.lentRole != kNone ? agent.lentRole : agent.traits.role;
    if (asset == kNone && role >= level.roles.size()) return nullptr;
    const auto [known, isNew] = brains_.try_emplace(asset != kNone ? asset : uint64_t{kNone} + role);
    if (isNew && asset != kNone) known->second = world_.openView<BrainView>(asset);
    // The verifier has opened the ready-made ones.
    if (isNew && asset == kNone)
        known->second = *BrainView::open(*ChunkFile::open(slice(level.roleBytes, level.roles[role])));
    return known->second ? &*known->second : nullptr;
}

void Agents::refresh(Agent& agent) {
    agent.hasChanged = false;
    const Traits before = std::exchange(agent.traits, around_.reader.traits(*agent.entity));
    if (before.walker != agent.traits.walker || before.flies != agent.traits.flies) {
        ways_.cancel(agent);
        agent.travel.forgetPlace();
    }
    if (before.path != agent.traits.path) agent.patrol = {};
    patrols_.assign(agent, agent.isAwake() ? agent.traits.path : kNone);
    const BrainView* brain = brainOf(agent);
    if (brain != (agent.mind ? &agent.mind->brain() : nullptr)) {
        ways_.cancel(agent);
        agent.travel.stand(agent.origin());
        agent.patrol.isActive = false;
        if (agent.mind) release(agent);
        agent.mind.reset();
        if (brain != nullptr) agent.mind.emplace(*brain, agent.seed);
    }
    if (agent.mind) refreshMind(agent);
}

void Agents::refreshMind(Agent& agent) {
    Mind& mind = *agent.mind;
    const BrainView& brain = mind.brain();
    for (uint32_t index = 0; index < brain.variables.size(); ++index) {
        const BrainVariable& variable = brain.variables[index];
        if (variable.kind == VariableKind::Attribute)
            mind.setVariable(
                index,
                around_.reader.number(*agent.entity, brain.text(variable.name)).value_or(variable.initial));
    }
    const std::string_view tables = around_.reader.tables(*agent.entity);
    uint32_t mask = 0;
    for (uint32_t index = 0; index < brain.tables.size(); ++index)
        mask |= uint32_t(hasWord(tables, brain.text(brain.tables[index].name))) << index;
    if (mask == 0 && !tables.empty())
        world_.report(fmt::format("{}: error: its brain has no table '{}'; correct its tables",
                                  world_.nameOf(*agent.entity), tables));
    mind.useTables(mask);
}

void Agents::onWake(LiveEntity& entity) {
    perception_.noteFootsteps(entity);
    parts.wake(entity);
    if (Agent* agent = find(entity)) patrols_.assign(*agent, agent->traits.path);
}

void Agents::onSleep(LiveEntity& entity) {
    Agent* agent = parts.find(entity);
    if (agent == nullptr) return;
    ways_.cancel(*agent);
    patrols_.assign(*agent, kNone);
    parts.sleep(entity);
}

void Agents::onRemove(LiveEntity& entity) {
    ways_.onChange(entity);
    onSleep(entity);
    parts.remove(entity);
}

void Agents::onChange(LiveEntity& entity, uint32_t) {
    perception_.noteFootsteps(entity);
    ways_.onChange(entity);
    if (Agent* agent = parts.find(entity)) agent->hasChanged = true;
}

void Agents::onTeleport(LiveEntity& entity) {
    Agent* agent = parts.find(entity);
    if (agent == nullptr) return;
    ways_.cancel(*agent);
    agent->travel.forgetPlace();
    agent->patrol.isActive = false;
    // A script that places what it has just spawned means that to be its post.
    if (!agent->mind || agent->mind->clock() <= 1) agent->home = agent->origin();
}

void Agents::release(Agent& agent) {
    Actions& actions = around_.seats.own(*agent.entity);
    actions.values = {};
    agent.buttons = 0;
}

Activity Agents::activityOf(const Agent& agent) const {
    return patrols_.hurries ? Activity::Patrol : agent.mind->state().activity;
}

/// Hands over when a player takes its seat, and picks up from where the player leaves it.
bool Agents::holdsTheReins(Agent& agent) {
    const bool isSeated = world_.seatOf(*agent.entity) != 0;
    if (std::exchange(agent.isSeated, isSeated) == isSeated) return !isSeated;
    ways_.cancel(agent);
    release(agent);
    agent.travel = {.goal = agent.origin()};
    agent.awareness = {};
    agent.patrol.isActive = false;
    if (!isSeated) activities_.begin(agent, activityOf(agent));
    return !isSeated;
}

void Agents::enter(Agent& agent, Senses& senses, Mind::Change change) {
    const Mind& mind = *agent.mind;
    const BrainState& state = mind.state();
    activities_.begin(agent, state.activity);
    if (state.activity == Activity::Script) release(agent);
    around_.tell(agent, "onState");
    if (change != Mind::Change::Entered) return;
    agent.task.presses = true;
    if (const float radius = mind.evaluate(state.call, senses, 0); radius > 0)
        perception_.callForHelp(agent, std::min(radius, 1e4F));
}

void Agents::think(Agent& agent) {
    Mind& mind = *agent.mind;
    Travel& travel = agent.travel;
    AgentSenses senses(agent, around_, perception_);
    perception_.perceive(agent);
    if (travel.isStuck) around_.tell(agent, "onStuck");
    if (travel.isStuck || travel.isUnreachable() || travel.arrived)
        mind.noteOutcome(!travel.isStuck && !travel.isUnreachable());
    const uint32_t strategy = mind.strategy();
    const Mind::Change change = mind.think(senses);
    travel.isStuck = false;
    if (mind.strategy() != strategy) around_.tell(agent, "onStrategy");
    agent.task.speed = glm::clamp(mind.evaluate(mind.state().speed, senses, 1), 0.0F, 1.0F);
    agent.task.distance = glm::clamp(mind.evaluate(mind.state().distance, senses, 0), 0.0F, 1e4F);
    if (change != Mind::Change::None) enter(agent, senses, change);
    activities_.review(agent, mind.state().activity);
}

void Agents::decide(Agent& agent) {
    if (agent.hasChanged) refresh(agent);
    if (!agent.mind) return;
    agent.motion = around_.motionOf(*agent.entity);
    if (!holdsTheReins(agent)) return;
    agent.mind->tick();
    perception_.remember(agent);
    if (patrols_.hurries) {
        agent.task.speed = agent.traits.patrolSpeed;
        agent.travel.isStuck = false;
    } else if (agent.isTurn(agent.traits.thinkSteps) || agent.mind->isDue()) {
        think(agent);
    }
    activities_.step(agent, activityOf(agent));
    findFooting(agent, ways_.meshOf(agent));
    if (agent.travel.wantsWay && !agent.travel.isLost && agent.travel.crossing.kind == 0)
        return ways_.request(agent);
    ways_.cancel(agent);
}

void Agents::travel(Agent& agent) {
    const bool hadArrived = agent.travel.arrived;
    Steering steering =
        agent.traits.flies ? fly(agent, ways_.air(), around_) : walk(agent, ways_.meshOf(agent), around_);
    if (agent.travel.arrived && !hadArrived) {
        agent.travel.anchor = agent.position();
        if (activityOf(agent) == Activity::Go)
            around_.tell(agent, "onArrive", agent.errandTarget.id, agent.position());
    }
    watchHeadway(agent);
    // It may catch a ladder in passing.
    if (agent.motion.mode == CharacterMode::Ladder && agent.travel.crossing.kind == 0) steering.move.y = -1;
    setMoveActions(agent, steering, around_.seats.own(*agent.entity));
}

void Agents::act(Agent& agent) {
    if (!agent.mind) return;
    if (!agent.isSeated && agent.entity->mount == nullptr && activityOf(agent) != Activity::Script)
        travel(agent);
    if (!agent.isSeated && !patrols_.hurries)
        setButtonActions(agent, around_, around_.seats.own(*agent.entity));
    if (agent.traits.animates && !agent.mind->brain().animations.empty()) {
        const bool performs = agent.patrol.isActive && agent.patrol.isWaiting && agent.travel.arrived;
        AgentSenses senses(agent, around_, perception_);
        animateAgent(agent, around_.animations.obtain(*agent.entity), senses,
                     performs ? world_.level().text(patrols_.pointOf(agent).action) : "");
    }
    agent.mind->clearSignals();
}

void Agents::prefetchFor(const Agent& agent) const {
    const auto* start = reinterpret_cast<const char*>(&agent);
    prefetch(start, size_t(reinterpret_cast<const char*>(&agent.travel.corridor.polygons[4]) - start));
    // Asking whether it has a mind would wait for the very line that says so, at the mind's end.
    prefetch(&agent.mind, Mind::kBytesOfEachStep);
    prefetch(start + sizeof agent - 1, 1);
    world_.prefetchValues(*agent.entity);
    if (agent.patrol.isActive) prefetch(&patrols_.pointOf(agent), sizeof(PathPoint));
    around_.characters.prefetchPart(*agent.entity);
    around_.seats.prefetchPart(*agent.entity);
}

void Agents::step() {
    if (ways_.updateGates()) {
        for (Agent* agent : parts.all()) {
            if (agent->travel.isOnTheMove() || agent->travel.isUnreachable()) agent->travel.replan();
        }
    }
    // Only those that wait for a search are visited twice.
    waiting_.clear();
    parts.forEachAwake(
        [&](Agent& agent) {
            decide(agent);
            agent.isQueued ? waiting_.push_back(&agent) : act(agent);
        },
        [&](const Agent& next) { prefetchFor(next); });
    ways_.search();
    for (Agent* agent : waiting_) act(*agent);
}

void Agents::save(const LiveEntity& entity, PlainWriter& out) {
    Agent* agent = parts.find(entity);
    if (agent == nullptr) return;
    out.write(agent->seed, agent->lentRole);
    saveAgent(world_, *agent, out);
}

void Agents::load(LiveEntity& entity, PlainReader& in) {
    Agent& agent = create(entity, in.read<uint64_t>());
    agent.lentRole = in.read<uint32_t>();
    refresh(agent);
    loadAgent(world_, agent, ways_.meshOf(agent), in);
    if (agent.traits.path == kNone) agent.patrol.isActive = false;
}

} // namespace kiln
