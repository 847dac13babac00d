#pragma once

#include "runtime/script/subsystems.h"

struct lua_State;

namespace kiln {

class Machine;

/// A callback that is waiting.
struct Task {
    lua_State* thread = nullptr;
    int reference = 0;
    uint32_t stepsLeft = 0;
    uint32_t batch = 0;
    bool isUpdate = false;
};

/// One entity's run of its script.
struct ScriptRun : Part {
    enum class State : uint8_t { New, Loaded, Running, Failed };

    explicit ScriptRun(MemoryPool& memory) : tasks(&memory) {}

    std::pmr::vector<Task> tasks;
    uint32_t script = kNone;
    int data = 0;       ///< A reference, or 0 until its script is loaded.
    uint32_t batch = 0; ///< Tasks of an earlier one have been stopped.
    State state = State::New;
    bool isUpdating = false;
};

/// Runs entities' Lua scripts. Lua is started when the first of them needs it.
class Scripts : public PartSystem<ScriptRun> {
public:
    Scripts(const Subsystems& game, MemoryPool& memory);
    ~Scripts() override;

    void onWake(LiveEntity& entity) override;
    void onDying(LiveEntity& entity) override;
    void onRemove(LiveEntity& entity) override;
    /// Events, then the tasks whose wait is over, then onUpdate.
    void step() override;
    /// The events of the systems that came after it.
    void finishStep() override { hearEvents(); }
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;
    /// game.data.
    void saveShared(PlainWriter& out) override;
    void loadShared(PlainReader& in) override;

    /// The top level of an entity's data as keys and values, for people to read. It changes nothing.
    void visitData(const LiveEntity& entity,
                   FunctionRef<void(std::string_view, std::string_view)> visit) const;

    // For bindings.

    /// With its script loaded and its data made. Null if it has no script.
    ScriptRun* runOf(LiveEntity& entity);
    /// The one whose task this thread is, or null.
    ScriptRun* runOn(const lua_State* thread) const { return thread == currentThread_ ? current_ : nullptr; }
    ScriptRun* current() const { return current_; }
    /// Moves a function and its arguments off the top of `from`, and runs it until it ends or waits.
    void startTask(ScriptRun& run, lua_State* from, int argumentCount);
    /// All of this entity's that are waiting.
    static void stopTasks(ScriptRun& run) { ++run.batch; }
    /// For the task that is about to yield.
    void waitFor(uint32_t steps) { waitSteps_ = steps; }

private:
    Machine& machine();
    void hearEvents();
    void begin(ScriptRun& run);
    void hear(const Event& event);
    void tell(ScriptRun& run, const Event& event);
    void hearSignal(const SeatSignal& signal);
    void hearCommand(std::string_view line);
    void tellAll(const char* callback, FunctionRef<int(lua_State*)> push);
    void continueTasks(ScriptRun& run);
    /// `push` puts the arguments after `self` on the thread, and returns how many.
    void call(ScriptRun& run, const char* callback, FunctionRef<int(lua_State*)> push);
    void update(ScriptRun& run);
    void resume(ScriptRun& run, Task task, int argumentCount);
    void fail(ScriptRun& run, const std::string& message);

    Subsystems game_;
    MemoryPool& memory_;
    Machine* machine_ = nullptr;
    std::pmr::vector<EntityId> woken_{&memory_};
    std::pmr::vector<Task> due_{&memory_};
    uint64_t nextEvent_ = 0;
    uint32_t eventsThisStep_ = 0;
    ScriptRun* current_ = nullptr;
    lua_State* currentThread_ = nullptr;
    uint32_t waitSteps_ = 1;
    Attribute<uint32_t> script_ = game_.world.attribute("Entity", "script", kNone);
};

} // namespace kiln
