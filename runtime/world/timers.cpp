#include "runtime/world/timers.h"

namespace kiln {

void Timers::start(LiveEntity& entity, std::string_view name, double seconds, bool repeats) {
    cancel(entity, name);
    const uint32_t steps = stepsIn(seconds);
    parts.obtain(entity, world_.memory()).timers.push_back({world_.intern(name), steps, repeats ? steps : 0});
}

void Timers::cancel(const LiveEntity& entity, std::string_view name) {
    if (TimerList* list = parts.find(entity))
        std::erase_if(list->timers, [&](const TimerList::Timer& timer) { return timer.name == name; });
}

std::optional<double> Timers::secondsLeft(const LiveEntity& entity, std::string_view name) const {
    const TimerList* list = parts.find(entity);
    if (list == nullptr) return std::nullopt;
    const auto timer = std::ranges::find(list->timers, name, &TimerList::Timer::name);
    return timer != list->timers.end() ? std::optional(double(timer->stepsLeft) / kStepsPerSecond)
                                       : std::nullopt;
}

void Timers::step() {
    parts.forEachAwake([&](TimerList& list) {
        for (TimerList::Timer& timer : list.timers) {
            if (--timer.stepsLeft > 0) continue;
            world_.post({EventKind::Timer, list.entity->id, kNone, timer.name});
            timer.stepsLeft = timer.period;
        }
        std::erase_if(list.timers, [](const TimerList::Timer& timer) { return timer.stepsLeft == 0; });
    });
}

void Timers::save(const LiveEntity& entity, PlainWriter& out) {
    const TimerList* list = parts.find(entity);
    if (list == nullptr) return;
    for (const TimerList::Timer& timer : list->timers) {
        out.text(timer.name);
        out.write(timer.stepsLeft, timer.period);
    }
}

void Timers::load(LiveEntity& entity, PlainReader& in) {
    while (in.hasMore()) {
        const TimerList::Timer timer{world_.intern(in.text()), in.read<uint32_t>(), in.read<uint32_t>()};
        if (in.require(timer.stepsLeft > 0)) parts.obtain(entity, world_.memory()).timers.push_back(timer);
    }
}

} // namespace kiln
