#include "formats/brain.h"

#include "formats/level_view.h"
#include "formats/verifier.h"

namespace kiln {
namespace {

class BrainVerifier {
public:
    explicit BrainVerifier(const BrainView& brain)
        : brain_(brain), verifier_({brain.strings.data(), brain.strings.size()}) {}

    Status run() {
        verifier_.each("variable", brain_.variables, [&](const BrainVariable& variable) {
            verifier_.finite(variable.initial);
            verifier_.require(variable.kind <= VariableKind::Attribute, "its kind is unknown");
        });
        verifier_.each("step", brain_.steps, [&](const BrainStep& step) {
            verifier_.require(step.op < BrainOp::Count && isUsable(step), "it is broken");
        });
        verifier_.each("assignment", brain_.assignments, [&](const BrainAssignment& assignment) {
            expression(assignment.value);
            verifier_.require(assignment.variable < brain_.variables.size(), "its variable is missing");
        });
        verifier_.each("clip", brain_.clips, [&](const BrainClip& clip) { verifier_.finite(clip.at); });
        checkMachines();
        checkRules();
        return verifier_.status();
    }

private:
    bool isUsable(const BrainStep& step) const {
        switch (step.op) {
            case BrainOp::Constant: return std::isfinite(std::bit_cast<float>(step.operand));
            case BrainOp::Sense: return step.operand < uint32_t(Sense::Count);
            case BrainOp::Variable: return step.operand < brain_.variables.size();
            case BrainOp::IsState: return step.operand < brain_.states.size();
            case BrainOp::IsPlan: return step.operand < brain_.plans.size();
            case BrainOp::IsStrategy: return step.operand < brain_.strategies.size();
            default: return true;
        }
    }

    void expression(Range steps) {
        if (!verifier_.range(steps, brain_.steps.size(), "steps") || steps.count == 0) return;
        uint32_t depth = 0;
        bool fitsStack = true;
        for (const BrainStep& step : slice(brain_.steps, steps)) {
            fitsStack &= depth >= valuesTaken(step.op);
            depth = depth - valuesTaken(step.op) + 1;
            fitsStack &= depth <= kMaxExpressionDepth;
        }
        verifier_.require(fitsStack && depth == 1, "an expression is broken");
    }

    void seconds(glm::vec2 range) {
        verifier_.require(range.x >= 0 && range.x <= range.y && range.y <= kMaxBrainSeconds,
                          "a time is out of range");
    }

    void text(Range letters) { verifier_.range(letters, brain_.strings.size(), "letters"); }

    void checkMachines() {
        verifier_.each("outcome", brain_.outcomes, [&](const BrainOutcome& outcome) {
            seconds(outcome.seconds);
            const bool namesPlan = outcome.move == Move::Push || outcome.move == Move::Switch;
            verifier_.require(outcome.move <= Move::Stay && outcome.chance >= 0 && outcome.chance <= 1 &&
                                  (!namesPlan || outcome.target < brain_.plans.size()),
                              "it is broken");
        });
        verifier_.each("transition", brain_.transitions, [&](const BrainTransition& transition) {
            expression(transition.condition);
            seconds(transition.delay);
            text(transition.reason);
            verifier_.range(transition.outcomes, brain_.outcomes.size(), "outcomes");
        });
        verifier_.each("state", brain_.states, [&](const BrainState& state) { checkState(state); });
        verifier_.each("plan", brain_.plans, [&](const BrainPlan& plan) { checkPlan(plan, false); });
        verifier_.each("animation", brain_.animations, [&](const BrainPlan& plan) { checkPlan(plan, true); });
    }

    void checkState(const BrainState& state) {
        seconds(state.seconds);
        seconds(glm::vec2(state.fade));
        for (const Range steps : {state.speed, state.distance, state.call}) expression(steps);
        text(state.press);
        text(state.hold);
        verifier_.range(state.transitions, brain_.transitions.size(), "transitions");
        verifier_.range(state.assignments, brain_.assignments.size(), "assignments");
        verifier_.require(state.activity < Activity::Count && state.transitions.count <= kMaxTransitions &&
                              state.clips.count <= kMaxBlendClips,
                          "it is broken");
        if (!verifier_.range(state.clips, brain_.clips.size(), "clips")) return;
        const auto isOutOfOrder = [](const BrainClip& a, const BrainClip& b) { return a.at >= b.at; };
        const std::span<const BrainClip> clips = slice(brain_.clips, state.clips);
        verifier_.require(std::ranges::adjacent_find(clips, isOutOfOrder) == clips.end(),
                          "its clips are out of order");
    }

    void checkPlan(const BrainPlan& plan, bool isAnimation) {
        seconds(plan.seconds);
        if (!verifier_.range(plan.states, brain_.states.size(), "states")) return;
        const auto staysInside = [&](const BrainOutcome& outcome) {
            return outcome.move == Move::Go ? outcome.target - plan.states.first < plan.states.count
                                            : !isAnimation || outcome.move == Move::Stay;
        };
        verifier_.require(plan.states.count > 0, "it has no states");
        for (const BrainState& state : slice(brain_.states, plan.states)) {
            for (const BrainTransition& transition : slice(brain_.transitions, state.transitions))
                verifier_.require(
                    std::ranges::all_of(slice(brain_.outcomes, transition.outcomes), staysInside),
                    "a transition leads out of it");
        }
    }

    void checkRules() {
        verifier_.each("strategy", brain_.strategies, [&](const Strategy& strategy) {
            expression(strategy.needs);
            seconds(glm::vec2(strategy.rest));
            verifier_.require(strategy.fallback == kNone || strategy.fallback < brain_.strategies.size(),
                              "its fall-back is missing");
        });
        verifier_.each("rule", brain_.rules, [&](const FuzzyRule& rule) {
            expression(rule.condition);
            text(rule.reason);
            verifier_.finite(rule.weight);
            verifier_.require(rule.strategy < brain_.strategies.size(), "its strategy is missing");
        });
        verifier_.each("table", brain_.tables, [&](const RuleTable& table) {
            verifier_.range(table.rules, brain_.rules.size(), "rules");
            verifier_.range(table.assignments, brain_.assignments.size(), "assignments");
        });
    }

    const BrainView& brain_;
    Verifier verifier_;
};

} // namespace

Result<BrainView> BrainView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Brain);
    BrainView view;
    view.forEachChunk([&](auto id, auto& records) { records = reader.read(id); });
    view.strings = reader.read(kStringChunk);
    view.checksum = file.header().checksum;
    if (!reader.status()) return reader.status().error();
    if (view.plans.empty() || view.animations.size() > 1 || view.variables.size() > kMaxBrainVariables ||
        view.strategies.size() > kMaxStrategies || view.tables.size() > kMaxRuleTables)
        return damagedFile("the brain's tables are too large or too small");
    return view;
}

Status verifyBrain(const ChunkFile& file) {
    const Result<BrainView> brain = BrainView::open(file);
    return brain ? BrainVerifier(*brain).run() : brain.error();
}

void verifyRoles(const LevelView& level, Verifier& verifier) {
    verifier.each("role", level.roles, [&](Range bytes) {
        if (!verifier.range(bytes, level.roleBytes.size(), "bytes") ||
            !verifier.require(
                bytes.first % kChunkAlignment == 0 && level.roles.size() == std::size(kRoleNames),
                "it is out of place"))
            return;
        const Result<ChunkFile> file = ChunkFile::open(slice(level.roleBytes, bytes));
        verifier.require(file && verifyBrain(*file), "it is not a whole brain");
    });
}

} // namespace kiln
