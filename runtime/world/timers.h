#pragma once

#include "runtime/world/world.h"

namespace kiln {

struct TimerList : Part {
    struct Timer {
        std::string_view name;
        uint32_t stepsLeft;
        uint32_t period; ///< 0 if it rings once.
    };

    explicit TimerList(MemoryPool& memory) : timers(&memory) {}

    std::pmr::vector<Timer> timers;
};

/// An entity's named timers. They stand still while it sleeps.
class Timers : public PartSystem<TimerList> {
public:
    explicit Timers(World& world)
        : PartSystem(fourCc("TIME"), world.capacity(), world.memory()), world_(world) {}

    /// Replaces any of that name.
    void start(LiveEntity& entity, std::string_view name, double seconds, bool repeats);
    void cancel(const LiveEntity& entity, std::string_view name);
    std::optional<double> secondsLeft(const LiveEntity& entity, std::string_view name) const;

    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    World& world_;
};

} // namespace kiln
