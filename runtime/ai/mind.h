#pragma once

#include <algorithm>
#include <bit>
#include <utility>

#include "formats/brain.h"
#include "runtime/core/random.h"
#include "runtime/world/system.h"

namespace kiln {

/// Answers a brain's questions. Only what a condition names is asked.
class Senses {
public:
    virtual ~Senses() = default;
    virtual float sense(Sense sense) = 0;
};

/// Something that a mind did, and why.
struct Decision {
    enum class Kind : uint32_t { Rule, Order, TimeUp, Strategy, FallBack, Failure };

    uint32_t step = 0; ///< Counted by the mind, so not while it sleeps.
    Kind kind{};
    Move move{};
    uint32_t from = kNone; ///< A state; for the last three kinds, a strategy.
    uint32_t to = kNone;
    Range reason;    ///< The condition's text.
    float share = 1; ///< The chance that it had, or a strategy's score.
};

/// Runs a brain for one agent. It knows no world, and never allocates.
class Mind {
public:
    static constexpr size_t kMostPlans = 6;
    static constexpr size_t kMostDecisions = 16;
    /// About how much of it a step with no thought reads, from its start.
    static constexpr size_t kBytesOfEachStep = 336;

    /// A plan on the stack, or the animation machine. Its time passes only while it is on top.
    struct Frame {
        uint32_t plan = 0;
        uint32_t state = 0;
        uint32_t age = 0;           ///< Steps in this state.
        uint32_t doneAge = 0;       ///< 0 if the state has no seconds.
        uint32_t stepsLeft = kNone; ///< Of a timed plan.
    };

    /// What has happened to the state on top.
    enum class Change : uint8_t { None, Resumed, Entered };

    /// `brain` must outlive it. It starts with the brain's first table.
    Mind(const BrainView& brain, uint64_t seed);

    /// Once a step.
    void tick();
    /// Whether a time is up or a script has spoken, so that it should not wait for its next thought.
    bool isDue() const;
    /// Picks a strategy, and follows at most one transition.
    Change think(Senses& senses);
    /// Steps the animation machine, which there must be. Returns whether it has entered a state.
    bool animate(Senses& senses);
    /// Signals last until the end of the step that thinks about them.
    void clearSignals();
    /// `otherwise` if the expression is empty.
    float evaluate(Range expression, Senses& senses, float otherwise) const {
        return expression.count > 0 ? evaluate(expression, senses, top()) : otherwise;
    }

    /// Push, Switch or Finish, for a script. False if the state cannot be interrupted, or the plan is on the
    /// stack already, or that is full.
    bool order(Move move, uint32_t plan, glm::vec2 seconds, bool forced);
    void setVariable(uint32_t index, float value);
    /// A bit for each table; with none, the first.
    void useTables(uint32_t mask);
    /// Whether the strategy could be carried out. One that keeps failing is dropped for a while.
    void noteOutcome(bool succeeded);

    const BrainView& brain() const { return *brain_; }
    std::span<const Frame> stack() const { return std::span(stack_).first(depth_); }
    const BrainState& state() const { return brain_->states[top().state]; }
    const BrainState& animationState() const { return brain_->states[animation_.state]; }
    float variable(uint32_t index) const { return variables_[index]; }
    /// kNone if it has none.
    uint32_t strategy() const { return strategy_; }
    uint32_t clock() const { return clock_; }
    /// Visits the last few, oldest first. They are not saved.
    template <class Visit>
    void forEachDecision(Visit visit) const {
        for (size_t at = std::max(decisionCount_, kMostDecisions) - kMostDecisions; at < decisionCount_; ++at)
            visit(decisions_[at % kMostDecisions]);
    }

    /// All goes by name, so the brain may be edited in between.
    void save(PlainWriter& out) const;
    void load(PlainReader& in);

    Random random;

private:
    /// For each transition, the age at which its delay ends, or 0 while its condition does not hold.
    using Delays = std::array<uint32_t, kMaxTransitions>;

    struct Choice {
        const BrainTransition* transition = nullptr;
        const BrainOutcome* outcome = nullptr;
    };

    struct Record {
        uint32_t failures = 0;
        uint32_t restsUntil = 0;
    };

    const Frame& top() const { return stack_[depth_ - 1]; }
    Frame& top() { return stack_[depth_ - 1]; }
    bool isOnStack(uint32_t plan) const;
    uint32_t drawSteps(glm::vec2 seconds);
    void log(Decision decision);

    float evaluate(Range expression, Senses& senses, const Frame& frame) const;
    float read(BrainStep step, Senses& senses, const Frame& frame) const;
    void assign(Range assignments, Senses& senses);

    bool holds(const BrainTransition& transition, const Frame& frame, uint32_t& delay, Senses& senses);
    Choice choose(const Frame& frame, Delays& delays, Senses& senses);
    bool canMake(Move move, uint32_t plan) const;
    void make(const BrainOutcome& outcome, Decision decision);
    void begin(Frame& frame, Senses& senses);
    void followTransitions(Senses& senses);

    void pickStrategy(Senses& senses);
    uint32_t firstUsable(uint32_t strategy, Senses& senses) const;

    bool loadFrame(PlainReader& in, std::span<const BrainPlan> plans, Frame& frame) const;

    const BrainView* brain_;
    std::array<Frame, kMostPlans> stack_;
    uint32_t depth_ = 1;
    uint32_t clock_ = 0;
    Change change_ = Change::Entered;
    bool tablesAreNew_ = true;
    bool hasSignals_ = false;
    bool keepsSignals_ = false; ///< This step's thought tried no transition.
    Delays delays_{};
    Frame animation_;
    Delays animationDelays_{};
    std::array<float, kMaxBrainVariables> variables_{};
    uint32_t tables_ = 0;
    uint32_t strategy_ = kNone;
    std::array<Record, kMaxStrategies> records_;
    std::array<Decision, kMostDecisions> decisions_;
    size_t decisionCount_ = 0;
};

} // namespace kiln
