#include "runtime/ai/mind.h"

// Plans and their states.
namespace kiln {

Mind::Mind(const BrainView& brain, uint64_t seed) : random{seed}, brain_(&brain) {
    top().state = brain.plans[0].states.first;
    if (!brain.animations.empty()) animation_.state = brain.animations[0].states.first;
    for (size_t index = 0; index < brain.variables.size(); ++index)
        variables_[index] = brain.variables[index].initial;
    useTables(0);
}

void Mind::tick() {
    ++clock_;
    ++top().age;
    if (top().stepsLeft != kNone && top().stepsLeft > 0) --top().stepsLeft;
}

bool Mind::isDue() const {
    const Frame& frame = top();
    return change_ != Change::None || hasSignals_ || frame.age == frame.doneAge ||
           (frame.stepsLeft == 0 && !(state().flags & kStateLocked)) ||
           std::ranges::count(delays_, frame.age) > 0;
}

bool Mind::isOnStack(uint32_t plan) const {
    return std::ranges::count(stack(), plan, &Frame::plan) > 0;
}

uint32_t Mind::drawSteps(glm::vec2 seconds) {
    return seconds.y > 0 ? stepsIn(random.between(seconds.x, seconds.y)) : 0;
}

void Mind::log(Decision decision) {
    decision.step = clock_;
    decisions_[decisionCount_++ % kMostDecisions] = decision;
}

void Mind::setVariable(uint32_t index, float value) {
    variables_[index] = std::isnan(value) ? 0 : glm::clamp(value, -1e9F, 1e9F);
    hasSignals_ |= brain_->variables[index].kind == VariableKind::Signal;
}

void Mind::clearSignals() {
    if (std::exchange(keepsSignals_, false) || !std::exchange(hasSignals_, false)) return;
    for (size_t index = 0; index < brain_->variables.size(); ++index) {
        if (brain_->variables[index].kind == VariableKind::Signal) variables_[index] = 0;
    }
}

void Mind::assign(Range assignments, Senses& senses) {
    for (const BrainAssignment& assignment : slice(brain_->assignments, assignments))
        setVariable(assignment.variable, evaluate(assignment.value, senses, 0));
}

/// Starts or stops the transition's delay, and says whether that is over.
bool Mind::holds(const BrainTransition& transition, const Frame& frame, uint32_t& delay, Senses& senses) {
    if (transition.condition.count > 0 && evaluate(transition.condition, senses, frame) < 0.5F) {
        delay = 0;
        return false;
    }
    if (transition.delay.y > 0 && delay == 0) delay = frame.age + drawSteps(transition.delay);
    return frame.age >= delay;
}

Mind::Choice Mind::choose(const Frame& frame, Delays& delays, Senses& senses) {
    const std::span transitions = slice(brain_->transitions, brain_->states[frame.state].transitions);
    for (size_t index = 0; index < transitions.size(); ++index) {
        if (!holds(transitions[index], frame, delays[index], senses)) continue;
        delays[index] = 0;
        float roll = random.unit();
        for (const BrainOutcome& outcome : slice(brain_->outcomes, transitions[index].outcomes)) {
            roll -= outcome.chance;
            if (roll >= 0) continue;
            if (canMake(outcome.move, outcome.target)) return {&transitions[index], &outcome};
            break;
        }
        // It came to nothing, so its delay starts over.
        holds(transitions[index], frame, delays[index], senses);
    }
    return {};
}

bool Mind::canMake(Move move, uint32_t plan) const {
    if (move == Move::Push) return depth_ < kMostPlans && !isOnStack(plan);
    return move == Move::Switch ? !isOnStack(plan) : move != Move::Stay;
}

void Mind::make(const BrainOutcome& outcome, Decision decision) {
    const auto start = [&](uint32_t plan) { top() = {plan, brain_->plans[plan].states.first}; };
    decision.move = outcome.move;
    decision.from = top().state;
    change_ = Change::Entered;
    if (outcome.move == Move::Go) {
        top().state = outcome.target;
    } else if (outcome.move == Move::Push) {
        ++depth_;
        start(outcome.target);
        const uint32_t steps =
            drawSteps(outcome.seconds.y > 0 ? outcome.seconds : brain_->plans[outcome.target].seconds);
        if (steps > 0) top().stepsLeft = steps;
    } else if (outcome.move == Move::Finish && depth_ > 1) {
        --depth_;
        // A state that was covered before it began has yet to begin.
        if (top().age > 0) change_ = Change::Resumed;
    } else {
        depth_ = 1;
        start(outcome.move == Move::Switch ? outcome.target : 0);
    }
    if (change_ == Change::Entered) top().age = 0;
    decision.to = top().state;
    log(decision);
}

bool Mind::order(Move move, uint32_t plan, glm::vec2 seconds, bool forced) {
    if ((!forced && (state().flags & kStateLocked)) || !canMake(move, plan)) return false;
    // Its first step has been counted, but not thought about.
    if (change_ == Change::Entered) top().age = 0;
    make({move, plan, 1, seconds}, {.kind = Decision::Kind::Order});
    return true;
}

void Mind::begin(Frame& frame, Senses& senses) {
    const BrainState& state = brain_->states[frame.state];
    frame.age = 0;
    frame.doneAge = drawSteps(state.seconds);
    assign(state.assignments, senses);
}

void Mind::followTransitions(Senses& senses) {
    const bool isHeld = (state().flags & kStateLocked) && read({BrainOp::Done}, senses, top()) == 0;
    if (top().stepsLeft == 0 && !isHeld) {
        make({Move::Finish}, {.kind = Decision::Kind::TimeUp});
    } else if (const Choice choice = choose(top(), delays_, senses); choice.outcome != nullptr) {
        make(*choice.outcome, {.reason = choice.transition->reason, .share = choice.outcome->chance});
    }
}

Mind::Change Mind::think(Senses& senses) {
    pickStrategy(senses);
    keepsSignals_ = change_ != Change::None;
    if (change_ == Change::None) followTransitions(senses);
    if (change_ == Change::None) return Change::None;
    if (change_ == Change::Entered) begin(top(), senses);
    // Delays count from now, and not from the next thought.
    delays_ = {};
    const std::span transitions = slice(brain_->transitions, state().transitions);
    for (size_t index = 0; index < transitions.size(); ++index) {
        if (transitions[index].delay.y > 0) holds(transitions[index], top(), delays_[index], senses);
    }
    return std::exchange(change_, Change::None);
}

bool Mind::animate(Senses& senses) {
    const Choice choice = animation_.age > 0 ? choose(animation_, animationDelays_, senses) : Choice{};
    const bool enters = animation_.age == 0 || choice.outcome != nullptr;
    if (choice.outcome != nullptr) animation_.state = choice.outcome->target;
    if (enters) {
        begin(animation_, senses);
        animationDelays_ = {};
    }
    ++animation_.age;
    return enters;
}

} // namespace kiln
