#include "runtime/ai/mind.h"

namespace kiln {
namespace {

template <class Record>
uint32_t findSavedName(std::span<const Record> records, PlainReader& in) {
    const auto found = std::ranges::find(records, in.read<uint64_t>(),
                                         [](const Record& record) { return record.name.hash; });
    return found != records.end() ? uint32_t(found - records.begin()) : kNone;
}

/// Calls `read(index)` for each saved name, with kNone for one that is gone.
template <class Record, class Read>
void eachSavedName(std::span<const Record> records, PlainReader& in, Read read) {
    for (auto left = in.read<uint8_t>(); left > 0 && in.require(true); --left)
        read(findSavedName(records, in));
}

} // namespace

void Mind::save(PlainWriter& out) const {
    const auto saveFrame = [&](const Frame& frame, const BrainPlan& plan) {
        out.write(plan.name.hash, brain_->states[frame.state].name.hash, frame.age, frame.doneAge,
                  frame.stepsLeft);
    };
    out.write(random.state, clock_, change_, tablesAreNew_, hasSignals_, delays_, animationDelays_);
    out.write(uint8_t(depth_));
    for (const Frame& frame : stack()) saveFrame(frame, brain_->plans[frame.plan]);
    out.write(!brain_->animations.empty());
    for (const BrainPlan& plan : brain_->animations) saveFrame(animation_, plan);
    out.write(uint8_t(brain_->variables.size()));
    for (size_t index = 0; index < brain_->variables.size(); ++index)
        out.write(brain_->variables[index].name.hash, variables_[index]);
    out.write(uint8_t(brain_->strategies.size()));
    for (size_t index = 0; index < brain_->strategies.size(); ++index)
        out.write(brain_->strategies[index].name.hash, records_[index], index == strategy_);
}

bool Mind::loadFrame(PlainReader& in, std::span<const BrainPlan> plans, Frame& frame) const {
    const uint32_t plan = findSavedName(plans, in);
    const Range states = plan != kNone ? plans[plan].states : Range{};
    const uint32_t state = findSavedName(slice(brain_->states, states), in);
    const Frame saved{plan, states.first + state, in.read<uint32_t>(), in.read<uint32_t>(),
                      in.read<uint32_t>()};
    if (state != kNone) frame = saved;
    return state != kNone;
}

void Mind::load(PlainReader& in) {
    random.state = in.read<uint64_t>();
    clock_ = in.read<uint32_t>();
    change_ = std::min(in.read<Change>(), Change::Entered);
    tablesAreNew_ = in.flag();
    hasSignals_ = in.flag();
    delays_ = in.read<Delays>();
    animationDelays_ = in.read<Delays>();
    const auto savedDepth = in.read<uint8_t>();
    in.require(savedDepth <= kMostPlans);
    uint32_t kept = 0;
    for (uint32_t index = 0; index < savedDepth && in.require(true); ++index)
        kept += uint32_t(loadFrame(in, brain_->plans, stack_[kept]));
    depth_ = std::max(kept, 1U);
    if (depth_ != savedDepth || kept == 0) change_ = Change::Entered;
    if (in.flag()) loadFrame(in, brain_->animations, animation_);
    eachSavedName(brain_->variables, in, [&](uint32_t index) {
        const auto value = in.floats<float>();
        if (index != kNone && brain_->variables[index].kind != VariableKind::Attribute)
            variables_[index] = value;
    });
    eachSavedName(brain_->strategies, in, [&](uint32_t index) {
        const auto record = in.read<Record>();
        if (index != kNone) records_[index] = record;
        if (in.flag()) strategy_ = index;
    });
}

} // namespace kiln
