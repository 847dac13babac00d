#include "tools/brainconv/brain_build.h"

namespace kiln {
namespace {

/// Bakes one plan, or the animation machine.
class MachineBuilder {
public:
    MachineBuilder(BrainBuild& build, const SourcePlan& plan, uint32_t planIndex)
        : build_(build), plan_(plan), planIndex_(planIndex), first_(uint32_t(build.states.size())) {}

    BrainPlan run() {
        if (plan_.states.empty())
            plan_.name.line.error(build_.diagnostics, R"('{}' has no states; add <state name="..."/>)",
                                  plan_.name.text);
        if (planIndex_ != kNone) addShared(build_.source.fromAnyPlan);
        addShared(plan_.fromAnyState);
        for (const SourceState& state : plan_.states) addState(state);
        checkReach();
        return {build_.names.add(plan_.name.text), {first_, uint32_t(plan_.states.size())}, plan_.seconds};
    }

private:
    void addShared(const std::vector<SourceTransition>& transitions) {
        for (const SourceTransition& transition : transitions)
            shared_.emplace_back(&transition, makeTransition(transition));
    }

    BrainTransition makeTransition(const SourceTransition& source) {
        std::vector<BrainOutcome> outcomes;
        for (const SourceOutcome& written : source.outcomes) {
            BrainOutcome& outcome = outcomes.emplace_back(
                BrainOutcome{written.move, kNone, written.chance.value_or(1), written.seconds});
            if (written.move == Move::Go) {
                const uint32_t state = build_.find(plan_.states, "state", written.target);
                isSure_ &= state != kNone;
                if (state != kNone) outcome.target = first_ + state;
            } else if (written.move <= Move::Switch) {
                outcome.target = build_.find(build_.source.plans, "plan", written.target);
            }
        }
        return {build_.compile(source.when), source.after, appendRange(build_.outcomes, outcomes),
                build_.names.add(source.when.text).text};
    }

    /// A transition from any state does not restart the state or plan that it leads to.
    bool leadsHere(const BrainTransition& transition) const {
        return std::ranges::any_of(
            slice(std::span(build_.outcomes), transition.outcomes), [&](const BrainOutcome& outcome) {
                return outcome.move <= Move::Switch &&
                       outcome.target == (outcome.move == Move::Go ? build_.states.size() : planIndex_);
            });
    }

    Range addTransitions(const SourceState& state) {
        std::vector<BrainTransition> all;
        for (const auto& [source, transition] : shared_) {
            if ((state.interruptible || source->forced) && !leadsHere(transition)) all.push_back(transition);
        }
        const SourceTransition* certain = nullptr;
        for (const SourceTransition& source : state.transitions) {
            // One that an earlier file gave may be hidden on purpose.
            if (certain != nullptr && certain->line.origin == source.line.origin)
                source.line.error(build_.diagnostics,
                                  "this is never tried, since {} always comes first; give that a when, an "
                                  "after or a chance",
                                  certain->line.seenFrom(source.line));
            if (!source.when && source.after.y == 0 && source.outcomes.size() == 1 &&
                !source.outcomes[0].chance)
                certain = &source;
            all.push_back(makeTransition(source));
        }
        if (all.size() > kMaxTransitions)
            state.name.line.error(
                build_.diagnostics,
                "'{}' has {} transitions with those of <any>, and the limit is {}; join some with or",
                state.name.text, all.size(), kMaxTransitions);
        return appendRange(build_.transitions, all);
    }

    Range addClips(const SourceState& state) {
        std::vector<BrainClip> clips;
        for (const auto& [name, at] : state.clips) clips.push_back({build_.names.add(name), at});
        std::ranges::stable_sort(clips, {}, &BrainClip::at);
        const char* problem = nullptr;
        if (clips.empty()) problem = R"(plays nothing; add clip="...")";
        if (clips.size() > 1 && !state.distance)
            problem = R"(has several clips; add what picks among them, such as blend="speed")";
        if (std::ranges::adjacent_find(clips, {}, &BrainClip::at) != clips.end())
            problem = "has two clips at one value; change an at";
        if (clips.size() > kMaxBlendClips) problem = "blends more than 8 clips; remove some";
        if (problem != nullptr)
            state.name.line.error(build_.diagnostics, "'{}' {}", state.name.text, problem);
        return appendRange(build_.clips, clips);
    }

    void addState(const SourceState& state) {
        const bool isAnimation = planIndex_ == kNone;
        build_.states.push_back(
            {.name = build_.names.add(state.name.text),
             .activity = state.activity,
             .flags = (state.interruptible ? 0U : kStateLocked) | (state.optional ? kStateOptional : 0U),
             .seconds = state.seconds,
             .transitions = addTransitions(state),
             .assignments = build_.addAssignments(state.assignments),
             .speed = build_.compile(state.speed),
             .distance = build_.compile(state.distance),
             .call = build_.compile(state.call),
             .press = build_.names.add(state.press).text,
             .hold = build_.names.add(state.hold).text,
             .clips = isAnimation ? addClips(state) : Range{},
             .fade = isAnimation ? state.fade : 0});
    }

    void checkReach() const {
        if (plan_.states.empty() || !isSure_) return;
        std::vector<bool> reached(plan_.states.size());
        reached[0] = true;
        for (std::vector<uint32_t> pending{first_}; !pending.empty();) {
            const BrainState& state = build_.states[pending.back()];
            pending.pop_back();
            for (const BrainTransition& transition :
                 slice(std::span(build_.transitions), state.transitions)) {
                for (const BrainOutcome& outcome : slice(std::span(build_.outcomes), transition.outcomes)) {
                    if (outcome.move != Move::Go || reached[outcome.target - first_]) continue;
                    reached[outcome.target - first_] = true;
                    pending.push_back(outcome.target);
                }
            }
        }
        for (size_t state = 0; state < reached.size(); ++state) {
            // A brain may cut off states of its ready-made base, which it cannot remove.
            const Written& name = plan_.states[state].name;
            if (reached[state] || std::ranges::count(build_.source.roleOrigins, name.line.origin) > 0)
                continue;
            name.line.error(
                build_.diagnostics,
                R"(nothing leads from '{0}' to the state '{1}'; add <go to="{1}"/> somewhere, or remove it)",
                plan_.states[0].name.text, name.text);
        }
    }

    BrainBuild& build_;
    const SourcePlan& plan_;
    uint32_t planIndex_; ///< kNone for the animation.
    uint32_t first_;
    std::vector<std::pair<const SourceTransition*, BrainTransition>> shared_;
    bool isSure_ = true; ///< If not, a misspelt name may be why a state is not reached.
};

} // namespace

void buildMachines(BrainBuild& build) {
    for (const SourcePlan& plan : build.source.plans)
        build.plans.push_back(MachineBuilder(build, plan, uint32_t(build.plans.size())).run());
    if (build.source.animation)
        build.animations.push_back(MachineBuilder(build, *build.source.animation, kNone).run());
}

} // namespace kiln
