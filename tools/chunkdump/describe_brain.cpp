#include "tools/chunkdump/describe_brain.h"

#include "formats/brain.h"
#include "tools/chunkdump/json_values.h"

namespace kiln {
namespace {

std::string spellOperand(const BrainView& brain, const BrainStep& step) {
    switch (step.op) {
        case BrainOp::Sense: return std::string(kSenseNames[step.operand]);
        case BrainOp::Variable: return std::string(brain.text(brain.variables[step.operand].name));
        case BrainOp::Time: return "time";
        case BrainOp::Done: return "done";
        case BrainOp::IsState:
            return fmt::format("(state is {})", brain.text(brain.states[step.operand].name));
        case BrainOp::IsPlan: return fmt::format("(plan is {})", brain.text(brain.plans[step.operand].name));
        case BrainOp::IsStrategy:
            return fmt::format("(strategy is {})", brain.text(brain.strategies[step.operand].name));
        default: return fmt::to_string(std::bit_cast<float>(step.operand));
    }
}

/// From the baked steps, so that it shows how the text was understood.
std::string spell(const BrainView& brain, Range expression) {
    constexpr std::string_view kSigns[] = {"not ", "-",  "and", "or", "+",  "-",  "*",   "/",
                                           "<",    "<=", ">",   ">=", "==", "!=", "from"};
    std::vector<std::string> stack;
    for (const BrainStep& step : slice(brain.steps, expression)) {
        const std::span<const std::string> taken = std::span(stack).last(valuesTaken(step.op));
        std::string text;
        if (taken.empty()) {
            text = spellOperand(brain, step);
        } else if (const std::string_view sign = kSigns[size_t(step.op) - size_t(BrainOp::Not)];
                   taken.size() == 1) {
            text = fmt::format("({}{})", sign, taken[0]);
        } else {
            text = fmt::format("({} {} {})", taken[0], sign, fmt::join(taken.subspan(1), " to "));
        }
        stack.resize(stack.size() - taken.size());
        stack.push_back(text);
    }
    return stack.empty() ? "" : stack[0];
}

void addIfAny(Json& json, const char* key, std::string_view text) {
    if (!text.empty()) json[key] = text;
}

void addAssignments(Json& json, const BrainView& brain, Range assignments) {
    for (const BrainAssignment& assignment : slice(brain.assignments, assignments))
        json["set"][std::string(brain.text(brain.variables[assignment.variable].name))] =
            spell(brain, assignment.value);
}

Json describeState(const BrainView& brain, const BrainPlan& plan, const BrainState& state) {
    const bool plays = state.clips.count > 0;
    Json json{{"plan", brain.text(plan.name)}, {"name", brain.text(state.name)}};
    if (!plays) json["do"] = kActivityNames[size_t(state.activity)];
    if (state.flags & kStateLocked) json["interruptible"] = false;
    if (state.seconds.y > 0) json["seconds"] = numbers(state.seconds);
    addIfAny(json, plays ? "rate" : "speed", spell(brain, state.speed));
    addIfAny(json, plays ? "blend" : "distance", spell(brain, state.distance));
    addIfAny(json, "call", spell(brain, state.call));
    addIfAny(json, "press", brain.text(state.press));
    addIfAny(json, "hold", brain.text(state.hold));
    addAssignments(json, brain, state.assignments);
    for (const BrainClip& clip : slice(brain.clips, state.clips))
        json["clips"][std::string(brain.text(clip.name))] = number(clip.at);
    return json;
}

void addTransitions(Json& list, const BrainView& brain, const BrainPlan& plan, const BrainState& state) {
    for (const BrainTransition& transition : slice(brain.transitions, state.transitions)) {
        for (const BrainOutcome& outcome : slice(brain.outcomes, transition.outcomes)) {
            Json json{{"from", fmt::format("{}/{}", brain.text(plan.name), brain.text(state.name))}};
            std::string_view target = "yes";
            if (outcome.move <= Move::Switch)
                target = brain.text(outcome.move == Move::Go ? brain.states[outcome.target].name
                                                             : brain.plans[outcome.target].name);
            json[std::string(kMoveNames[size_t(outcome.move)])] = target;
            addIfAny(json, "when", spell(brain, transition.condition));
            if (transition.delay.y > 0) json["after"] = numbers(transition.delay);
            if (outcome.chance < 1) json["chance"] = number(outcome.chance);
            if (outcome.seconds.y > 0) json["seconds"] = numbers(outcome.seconds);
            list.push_back(json);
        }
    }
}

void addRules(Json& json, const BrainView& brain) {
    for (const Strategy& strategy : brain.strategies) {
        Json own{
            {"name", brain.text(strategy.name)}, {"tries", strategy.tries}, {"rest", number(strategy.rest)}};
        addIfAny(own, "needs", spell(brain, strategy.needs));
        if (strategy.fallback != kNone)
            own["otherwise"] = brain.text(brain.strategies[strategy.fallback].name);
        json["strategies"].push_back(own);
    }
    for (const RuleTable& table : brain.tables) {
        Json own{{"name", brain.text(table.name)}};
        addAssignments(own, brain, table.assignments);
        json["tables"].push_back(own);
    }
    for (const RuleTable& table : brain.tables) {
        for (const FuzzyRule& rule : slice(brain.rules, table.rules)) {
            json["rules"].push_back({{"table", brain.text(table.name)},
                                     {"when", spell(brain, rule.condition)},
                                     {"then", brain.text(brain.strategies[rule.strategy].name)},
                                     {"weight", number(rule.weight)}});
        }
    }
}

} // namespace

Json describeBrain(const ChunkFile& file) {
    const BrainView brain = *BrainView::open(file);
    Json json = Json::object();
    for (const BrainVariable& variable : brain.variables) {
        json["variables"].push_back({{"name", brain.text(variable.name)},
                                     {"kind", kVariableKindNames[size_t(variable.kind)]},
                                     {"value", number(variable.initial)}});
    }
    for (const BrainPlan& plan : brain.plans)
        json["plans"].push_back({{"name", brain.text(plan.name)}, {"seconds", numbers(plan.seconds)}});
    Json transitions = Json::array();
    for (const std::span<const BrainPlan> machines : {brain.plans, brain.animations}) {
        for (const BrainPlan& plan : machines) {
            for (const BrainState& state : slice(brain.states, plan.states)) {
                json["states"].push_back(describeState(brain, plan, state));
                addTransitions(transitions, brain, plan, state);
            }
        }
    }
    json["transitions"] = transitions;
    addRules(json, brain);
    return json;
}

Json describeWays(const LevelView& level) {
    Json json = Json::object();
    for (size_t area = kFirstOwnNavArea; area < level.navCosts.size(); ++area)
        json["costs"].push_back(number(level.navCosts[area]));
    for (const NavGate& gate : level.navGates)
        json["gates"].push_back(level.text(level.entities[gate.entity].name));
    for (const Walker& walker : level.walkers) {
        for (const Range bytes : slice(level.navTiles, walker.tiles)) {
            const NavTileView tile = level.navTile(bytes);
            for (const NavJump& jump : tile.jumps) {
                json["links"].push_back(
                    {{"walker", level.text(walker.name)},
                     {"kind", tile.polygons[jump.polygon].flags & kNavLadder ? "ladder" : "jump"},
                     {"from", numbers(jump.from)},
                     {"to", numbers(jump.to)},
                     {"bothWays", jump.bothWays != 0}});
            }
        }
    }
    if (!level.airCells.empty())
        json["air"] = {{"cells", level.airCells.size()}, {"openings", level.airNeighbours.size() / 2}};
    if (!level.roles.empty()) json["roles"] = kRoleNames;
    return json;
}

} // namespace kiln
