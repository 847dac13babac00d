#pragma once

#include <glm/glm.hpp>

#include "formats/container.h"

// How an agent decides, as flat tables: plans made of states, an animation machine of the same form, and
// fuzzy rules. An expression is a Range of steps in BOPS, in postfix order.
namespace kiln {

/// The ready-made brains.
constexpr std::string_view kRoleNames[] = {"guard", "flyer", "companion"};

constexpr uint32_t kMaxBrainVariables = 32;
constexpr uint32_t kMaxStrategies = 16;
constexpr uint32_t kMaxRuleTables = 32;
constexpr uint32_t kMaxTransitions = 16; ///< Out of one state.
constexpr uint32_t kMaxBlendClips = 8;
constexpr uint32_t kMaxExpressionDepth = 16;
constexpr float kMaxBrainSeconds = 86400;

/// What an agent knows of itself and its surroundings.
enum class Sense : uint32_t {
    SeesTarget,
    HasTarget,
    HearsNoise,
    CalledForHelp,
    SinceSeen,
    TargetDistance,
    TargetAngle,
    TargetHeight,
    EnemiesSeen,
    AlliesNear,
    HasLeader,
    LeaderDistance,
    HomeDistance,
    Arrived,
    Unreachable,
    Stuck,
    Waiting,
    CollisionIn,
    Speed,
    RiseSpeed,
    OnGround,
    Swimming,
    Climbing,
    Flying,
    ClipDone,
    Count
};
constexpr std::string_view kSenseNames[] = {
    "seesTarget",     "hasTarget",      "hearsNoise",   "calledForHelp", "sinceSeen",
    "targetDistance", "targetAngle",    "targetHeight", "enemiesSeen",   "alliesNear",
    "hasLeader",      "leaderDistance", "homeDistance", "arrived",       "unreachable",
    "stuck",          "waiting",        "collisionIn",  "speed",         "riseSpeed",
    "onGround",       "swimming",       "climbing",     "flying",        "clipDone"};
static_assert(std::size(kSenseNames) == size_t(Sense::Count));

/// What an agent does while it is in a state.
enum class Activity : uint32_t {
    Idle,
    Patrol,
    Watch,
    Chase,
    Search,
    Flee,
    Circle,
    Follow,
    Wander,
    Home,
    Go,
    Forward,
    Sidestep,
    Arc,
    Script,
    Count
};
constexpr std::string_view kActivityNames[] = {"idle", "patrol",  "watch",    "chase",  "search",
                                               "flee", "circle",  "follow",   "wander", "home",
                                               "go",   "forward", "sidestep", "arc",    "script"};
static_assert(std::size(kActivityNames) == size_t(Activity::Count));

enum class BrainOp : uint32_t {
    // These take nothing.
    Constant, ///< The operand is its bits.
    Sense,
    Variable,
    Time,
    Done,
    IsState, ///< Of any state with that one's name.
    IsPlan,
    IsStrategy,
    // These take one value.
    Not,
    Negate,
    // These take two.
    And,
    Or,
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Ramp, ///< Takes a value, and those at which it gives 0 and 1.
    Count
};

constexpr uint32_t valuesTaken(BrainOp op) {
    return uint32_t(op >= BrainOp::Not) + uint32_t(op >= BrainOp::And) + uint32_t(op >= BrainOp::Ramp);
}

struct BrainStep {
    BrainOp op{};
    uint32_t operand = 0;
};
KILN_ASSERT_LAYOUT(BrainStep, 8, op, 0, operand, 4);

enum class VariableKind : uint32_t { Variable, Signal, Attribute };
constexpr std::string_view kVariableKindNames[] = {"variable", "signal", "attribute"};

struct BrainVariable {
    Name name;
    VariableKind kind{};
    float initial = 0;     ///< Of an attribute: its value if the class has no such field.
    uint32_t required = 0; ///< Whether the class must have it.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(BrainVariable, 32, name, 0, kind, 16, initial, 20, required, 24, reserved, 28);

struct BrainAssignment {
    uint32_t variable = 0;
    Range value;
};
KILN_ASSERT_LAYOUT(BrainAssignment, 12, variable, 0, value, 4);

enum class Move : uint32_t { Go, Push, Switch, Finish, Stay };
constexpr std::string_view kMoveNames[] = {"go", "push", "switch", "finish", "stay"};

struct BrainOutcome {
    Move move{};
    uint32_t target = kNone; ///< A state of the same plan, or a plan.
    float chance = 1;
    glm::vec2 seconds{0}; ///< How long a pushed plan lasts; with 0, as long as the plan says.
};
KILN_ASSERT_LAYOUT(BrainOutcome, 20, move, 0, target, 4, chance, 8, seconds, 12);

struct BrainTransition {
    Range condition;    ///< An empty one always holds.
    glm::vec2 delay{0}; ///< The least and most seconds for which it must hold.
    Range outcomes;     ///< If their chances add up to less than 1, nothing happens the rest of the time.
    Range reason;       ///< In STRS: the condition as it was written.
};
KILN_ASSERT_LAYOUT(BrainTransition, 32, condition, 0, delay, 8, outcomes, 16, reason, 24);

struct BrainClip {
    Name name;
    float at = 0; ///< The blend's value at which it shows alone.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(BrainClip, 24, name, 0, at, 16, reserved, 20);

enum StateFlag : uint32_t {
    kStateLocked = 1,   ///< It cannot be interrupted.
    kStateOptional = 2, ///< The model may lack its clips.
};

struct BrainState {
    Name name;
    Activity activity{};
    uint32_t flags = 0;
    glm::vec2 seconds{0}; ///< After which it is done; with 0, when it has arrived or its clip has ended.
    Range transitions;    ///< By priority, with those of <any> copied in.
    Range assignments;
    Range speed;    ///< A share of the full speed, or a clip's rate.
    Range distance; ///< Its meaning depends on the activity. In an animation it is the blend's value.
    Range call;     ///< The radius of a call for help.
    Range press;    ///< This and the next are in STRS: the names of actions.
    Range hold;
    Range clips;
    float fade = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(BrainState, 104, name, 0, activity, 16, flags, 20, seconds, 24, transitions, 32,
                   assignments, 40, speed, 48, distance, 56, call, 64, press, 72, hold, 80, clips, 88, fade,
                   96, reserved, 100);

/// A state machine.
struct BrainPlan {
    Name name;
    Range states;         ///< It starts in the first.
    glm::vec2 seconds{0}; ///< How long it lasts when it is pushed; with 0, until it finishes.
};
KILN_ASSERT_LAYOUT(BrainPlan, 32, name, 0, states, 16, seconds, 24);

struct Strategy {
    Name name;
    Range needs;
    uint32_t fallback = kNone;
    uint32_t tries = 1; ///< After this many failures in a row, it is dropped for `rest` seconds.
    float rest = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(Strategy, 40, name, 0, needs, 16, fallback, 24, tries, 28, rest, 32, reserved, 36);

struct FuzzyRule {
    Range condition;
    uint32_t strategy = 0;
    float weight = 1;
    Range reason; ///< In STRS.
};
KILN_ASSERT_LAYOUT(FuzzyRule, 24, condition, 0, strategy, 8, weight, 12, reason, 16);

struct RuleTable {
    Name name;
    Range rules;
    Range assignments; ///< Made when an agent takes it up.
};
KILN_ASSERT_LAYOUT(RuleTable, 32, name, 0, rules, 16, assignments, 24);

template <template <class> class Array>
struct BrainChunks {
    /// Calls `visit(id, array)` for each chunk, in file order.
    template <class Visitor>
    void forEachChunk(Visitor visit) {
        visit(ChunkId<BrainPlan>{fourCc("PLAN")}, plans);
        visit(ChunkId<BrainPlan>{fourCc("ANIM")}, animations);
        visit(ChunkId<BrainState>{fourCc("STAT")}, states);
        visit(ChunkId<BrainTransition>{fourCc("TRAN")}, transitions);
        visit(ChunkId<BrainOutcome>{fourCc("OUTC")}, outcomes);
        visit(ChunkId<BrainAssignment>{fourCc("ASGN")}, assignments);
        visit(ChunkId<BrainClip>{fourCc("BCLP")}, clips);
        visit(ChunkId<BrainVariable>{fourCc("BVAR")}, variables);
        visit(ChunkId<BrainStep>{fourCc("BOPS")}, steps);
        visit(ChunkId<Strategy>{fourCc("STRA")}, strategies);
        visit(ChunkId<RuleTable>{fourCc("RTAB")}, tables);
        visit(ChunkId<FuzzyRule>{fourCc("RULE")}, rules);
    }

    Array<BrainPlan> plans;      ///< An agent starts with the first.
    Array<BrainPlan> animations; ///< None or one.
    Array<BrainState> states;
    Array<BrainTransition> transitions;
    Array<BrainOutcome> outcomes;
    Array<BrainAssignment> assignments;
    Array<BrainClip> clips;
    Array<BrainVariable> variables;
    Array<BrainStep> steps;
    Array<Strategy> strategies;
    Array<RuleTable> tables;
    Array<FuzzyRule> rules;
};

/// A baked brain, read in place.
struct BrainView : BrainChunks<RecordSpan> {
    static Result<BrainView> open(const ChunkFile& file);

    std::string_view text(Range letters) const { return {strings.data() + letters.first, letters.count}; }
    std::string_view text(const Name& name) const { return text(name.text); }

    std::span<const char> strings;
    uint64_t checksum = 0;
};

} // namespace kiln
