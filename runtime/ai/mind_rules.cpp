#include "runtime/ai/mind.h"

// Expressions, and the fuzzy rules that pick a strategy.
namespace kiln {
namespace {

/// Keeps two strategies with like scores from taking turns.
constexpr float kLoyalty = 1.1F;

float asGrade(float value) {
    return glm::clamp(value, 0.0F, 1.0F);
}

float apply(BrainOp op, const float* values) {
    const float a = values[0];
    const float b = values[1];
    switch (op) {
        case BrainOp::Not: return 1 - asGrade(a);
        case BrainOp::Negate: return -a;
        case BrainOp::And: return asGrade(std::min(a, b));
        case BrainOp::Or: return asGrade(std::max(a, b));
        case BrainOp::Add: return a + b;
        case BrainOp::Subtract: return a - b;
        case BrainOp::Multiply: return a * b;
        case BrainOp::Divide: return b != 0 ? a / b : 0;
        case BrainOp::Less: return float(a < b);
        case BrainOp::LessOrEqual: return float(a <= b);
        case BrainOp::Greater: return float(a > b);
        case BrainOp::GreaterOrEqual: return float(a >= b);
        case BrainOp::Equal: return float(a == b);
        case BrainOp::NotEqual: return float(a != b);
        default: return values[2] != b ? asGrade((a - b) / (values[2] - b)) : 0;
    }
}

} // namespace

float Mind::read(BrainStep step, Senses& senses, const Frame& frame) const {
    switch (step.op) {
        case BrainOp::Sense: return senses.sense(Sense(step.operand));
        case BrainOp::Variable: return variables_[step.operand];
        case BrainOp::Time: return float(frame.age) / kStepsPerSecond;
        case BrainOp::Done:
            if (frame.doneAge > 0) return float(frame.age >= frame.doneAge);
            return frame.age > 0 ? senses.sense(&frame == &animation_ ? Sense::ClipDone : Sense::Arrived) : 0;
        case BrainOp::IsState: return float(brain_->states[step.operand].name.hash == state().name.hash);
        case BrainOp::IsPlan: return float(isOnStack(step.operand));
        case BrainOp::IsStrategy: return float(strategy_ == step.operand);
        default: return std::bit_cast<float>(step.operand);
    }
}

float Mind::evaluate(Range expression, Senses& senses, const Frame& frame) const {
    std::array<float, kMaxExpressionDepth + 1> values{};
    size_t count = 0;
    for (const BrainStep step : slice(brain_->steps, expression)) {
        count -= valuesTaken(step.op);
        // With no infinity there is no NaN either.
        values[count] =
            glm::clamp(step.op < BrainOp::Not ? read(step, senses, frame) : apply(step.op, &values[count]),
                       -1e18F, 1e18F);
        ++count;
    }
    return values[0];
}

void Mind::useTables(uint32_t mask) {
    if (mask == 0 && !brain_->tables.empty()) mask = 1;
    tablesAreNew_ |= std::exchange(tables_, mask) != mask;
}

void Mind::noteOutcome(bool succeeded) {
    if (strategy_ == kNone) return;
    Record& record = records_[strategy_];
    const Strategy& own = brain_->strategies[strategy_];
    record.failures = succeeded ? 0 : record.failures + 1;
    if (record.failures < own.tries) return;
    record = {0, clock_ + stepsIn(own.rest)};
    log({.kind = Decision::Kind::Failure, .from = strategy_});
}

/// The strategy itself, or else the first of its fall-backs that can be carried out. kNone if none can.
uint32_t Mind::firstUsable(uint32_t strategy, Senses& senses) const {
    for (size_t hops = 0; strategy != kNone && hops < kMaxStrategies; ++hops) {
        const Strategy& own = brain_->strategies[strategy];
        if (clock_ >= records_[strategy].restsUntil && evaluate(own.needs, senses, 1) >= 0.5F)
            return strategy;
        strategy = own.fallback;
    }
    return kNone;
}

void Mind::pickStrategy(Senses& senses) {
    const bool setsVariables = std::exchange(tablesAreNew_, false);
    // In a table the strongest rule for a strategy counts, and the tables add up.
    std::array<float, kMaxStrategies> scores{};
    std::array<Range, kMaxStrategies> reasons;
    for (uint32_t left = tables_; left != 0; left &= left - 1) {
        const RuleTable& table = brain_->tables[size_t(std::countr_zero(left))];
        if (setsVariables) assign(table.assignments, senses);
        std::array<float, kMaxStrategies> strongest{};
        for (const FuzzyRule& rule : slice(brain_->rules, table.rules)) {
            const float score = asGrade(evaluate(rule.condition, senses, 1)) * rule.weight;
            if (score > std::max(strongest[rule.strategy], scores[rule.strategy]))
                reasons[rule.strategy] = rule.reason;
            strongest[rule.strategy] = std::max(strongest[rule.strategy], score);
        }
        std::ranges::transform(scores, strongest, scores.begin(), std::plus());
    }
    Decision best{.kind = Decision::Kind::Strategy, .share = 0};
    float highest = 0;
    for (uint32_t wanted = 0; wanted < brain_->strategies.size(); ++wanted) {
        const uint32_t usable = scores[wanted] > 0 ? firstUsable(wanted, senses) : kNone;
        const float score = scores[wanted] * (usable == strategy_ ? kLoyalty : 1);
        if (usable == kNone || score <= highest) continue;
        highest = score;
        best = {0,
                usable == wanted ? Decision::Kind::Strategy : Decision::Kind::FallBack,
                Move::Go,
                wanted,
                usable,
                reasons[wanted],
                scores[wanted]};
    }
    if (std::exchange(strategy_, best.to) != best.to) log(best);
}

} // namespace kiln
