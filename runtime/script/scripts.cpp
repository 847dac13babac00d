#include "runtime/script/scripts.h"

#include <fmt/format.h>

#include "runtime/script/plain_values.h"

namespace kiln {
namespace {

using State = ScriptRun::State;

/// Beyond this, and a share for each entity, scripts are taken to be answering each other for ever.
constexpr size_t kMostEventsInStep = 100'000;

int noArguments(lua_State*) {
    return 0;
}

const char* callbackFor(const Event& event) {
    constexpr const char* kNames[] = {"onTimer",  "onMail", "onEnter", "onLeave",      "onTouch", "onHit",
                                      "onStruck", "onCue",  "onMode",  "onCheckpoint", "onFall"};
    static_assert(std::size(kNames) == size_t(EventKind::Signal));
    return event.kind == EventKind::Signal ? nullptr : kNames[size_t(event.kind)];
}

int pushArguments(Call call, const Event& event) {
    const Handle other{event.other};
    switch (event.kind) {
        case EventKind::Timer:
        case EventKind::Cue: return call.give(event.name);
        case EventKind::Mail: return call.give(event.name, Whole{event.value}, other);
        case EventKind::Mode: return call.give(event.name, event.value);
        case EventKind::Touch: return call.give(other, event.point, event.normal, event.value);
        case EventKind::Hit:
        case EventKind::Struck: return call.give(other, event.point, event.normal);
        case EventKind::Signal: return call.give(other, event.point, event.value);
        default: return call.give(other);
    }
}

} // namespace

Scripts::Scripts(const Subsystems& game, MemoryPool& memory)
    : PartSystem(fourCc("SCPT"), game.world.capacity(), memory), game_(game), memory_(memory) {}

Scripts::~Scripts() {
    if (machine_ != nullptr) memory_.destroy(machine_);
}

Machine& Scripts::machine() {
    if (machine_ == nullptr) machine_ = memory_.make<Machine>(game_, *this, memory_);
    return *machine_;
}

ScriptRun* Scripts::runOf(LiveEntity& entity) {
    if (entity.get(script_) == kNone) return nullptr;
    ScriptRun& run = parts.obtain(entity, memory_);
    if (run.data != 0) return &run;
    run.script = entity.get(script_);
    lua_State* lua = machine().scratch();
    const bool isLoaded = machine().loadScript(run.script);
    if (!isLoaded) run.state = State::Failed;
    machine().pushDeclaredData(run.script, lua);
    pushCopy(Call(lua), -1);
    run.data = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pop(lua, 1);
    return &run;
}

void Scripts::onWake(LiveEntity& entity) {
    if (entity.get(script_) == kNone) return;
    parts.obtain(entity, memory_);
    woken_.push_back(entity.id);
}

void Scripts::onDying(LiveEntity& entity) {
    if (ScriptRun* run = parts.find(entity)) call(*run, "onDestroy", &noArguments);
}

void Scripts::onRemove(LiveEntity& entity) {
    ScriptRun* run = parts.find(entity);
    if (run == nullptr) return;
    for (const Task& task : run->tasks) machine().dropThread(task);
    if (run->data != 0) luaL_unref(machine().scratch(), LUA_REGISTRYINDEX, run->data);
    parts.remove(entity);
}

void Scripts::begin(ScriptRun& run) {
    if (run.state == State::Running || run.state == State::Failed) return;
    call(run, std::exchange(run.state, State::Running) == State::New ? "onStart" : "onLoad", &noArguments);
}

void Scripts::hearEvents() {
    do {
        // NOLINTNEXTLINE(modernize-loop-convert): scripts may spawn more.
        for (size_t at = 0; at < woken_.size(); ++at) {
            LiveEntity* entity = game_.world.find(woken_[at]);
            ScriptRun* run = entity != nullptr ? runOf(*entity) : nullptr;
            if (run == nullptr) continue;
            run->state == State::Running ? call(*run, "onWake", &noArguments) : begin(*run);
        }
        woken_.clear();
        game_.world.readEvents(nextEvent_, [&](const Event& event) { hear(event); });
    } while (!woken_.empty());
}

void Scripts::hear(const Event& event) {
    if (event.target == kNone && event.kind == EventKind::Mail) {
        return parts.forEachAwake([&](ScriptRun& run) {
            if (run.data == 0 || machine().hearsMail(run.script)) tell(*runOf(*run.entity), event);
        });
    }
    LiveEntity* entity = game_.world.find(event.target);
    if (ScriptRun* run = entity != nullptr ? runOf(*entity) : nullptr) tell(*run, event);
}

void Scripts::tell(ScriptRun& run, const Event& event) {
    begin(run);
    const char* callback = callbackFor(event);
    // An interned name ends in a zero.
    if (callback == nullptr) callback = game_.world.intern(event.name).data();
    if (event.kind == EventKind::Mail && ++eventsThisStep_ > kMostEventsInStep + 64 * parts.all().size() &&
        run.state == State::Running) {
        return fail(run,
                    fmt::format("{}: error: mail to '{}' never ends; do not answer mail with the same mail",
                                machine().nameOf(run.script), event.name));
    }
    call(run, callback, [&](lua_State* thread) { return pushArguments(Call(thread), event); });
}

void Scripts::step() {
    eventsThisStep_ = 0;
    // Those that begin to wait in this step have not waited yet.
    parts.forEachAwake([&](ScriptRun& run) {
        if (!run.tasks.empty()) continueTasks(run);
    });
    hearEvents();
    for (const SeatSignal& signal : game_.screens.signals) hearSignal(signal);
    parts.forEachAwake([&](ScriptRun& run) { update(run); });
    hearEvents();
    if (machine_ != nullptr) machine_->collectGarbage();
}

void Scripts::continueTasks(ScriptRun& run) {
    due_.clear();
    std::erase_if(run.tasks, [&](Task& task) {
        const bool isDue = --task.stepsLeft == 0 || task.batch != run.batch || run.state == State::Failed;
        if (isDue) due_.push_back(task);
        return isDue;
    });
    for (const Task& task : due_) {
        if (task.isUpdate) run.isUpdating = false;
        const bool lives =
            task.batch == run.batch && run.state == State::Running && !run.entity->has(kLiveDead);
        lives ? resume(run, task, 0) : machine().dropThread(task);
    }
}

void Scripts::update(ScriptRun& run) {
    const int function = run.state == State::Running && !run.isUpdating ? machine_->updateOf(run.script) : 0;
    if (function == 0) return;
    Task task = machine_->takeThread();
    task.isUpdate = true;
    lua_rawgeti(task.thread, LUA_REGISTRYINDEX, function);
    resume(run, task, Call(task.thread).give(Handle{run.entity->id}, 1.0 / kStepsPerSecond));
}

void Scripts::call(ScriptRun& run, const char* callback, FunctionRef<int(lua_State*)> push) {
    if (run.state != State::Running) return;
    Task task = machine().takeThread();
    if (!machine().pushCallback(run.script, callback, task.thread)) return machine().keepThread(task);
    const int count = Call(task.thread).give(Handle{run.entity->id});
    resume(run, task, count + push(task.thread));
}

void Scripts::startTask(ScriptRun& run, lua_State* from, int argumentCount) {
    Task task = machine().takeThread();
    lua_xmove(from, task.thread, argumentCount + 1);
    resume(run, task, argumentCount);
}

void Scripts::resume(ScriptRun& run, Task task, int argumentCount) {
    ScriptRun* const outer = std::exchange(current_, &run);
    lua_State* const outerThread = std::exchange(currentThread_, task.thread);
    const int status = machine_->resume(task.thread, outerThread, argumentCount);
    current_ = outer;
    currentThread_ = outerThread;
    if (status == LUA_OK) return machine_->keepThread(task);
    if (status == LUA_YIELD) {
        task.stepsLeft = std::exchange(waitSteps_, 1);
        task.batch = run.batch;
        run.isUpdating |= task.isUpdate;
        return run.tasks.push_back(task);
    }
    fail(run, machine_->describeError(task.thread, status, run.script));
    machine_->dropThread(task);
}

void Scripts::fail(ScriptRun& run, const std::string& message) {
    if (std::exchange(run.state, State::Failed) != State::Failed)
        game_.world.report(
            fmt::format("{} (the script of '{}' is stopped)", message, game_.world.nameOf(*run.entity)));
}

void Scripts::save(const LiveEntity& entity, PlainWriter& out) {
    const ScriptRun* run = parts.find(entity);
    if (run == nullptr || run->data == 0) return;
    // One that failed may have been mended by the time that it is loaded.
    out.write(run->state != State::New && run->state != State::Failed);
    lua_State* lua = machine().scratch();
    machine().pushDeclaredData(run->script, lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, run->data);
    if (!writeChanges(Call(lua), out))
        game_.world.report(fmt::format("{}: error: the data of '{}' {}", machine().nameOf(run->script),
                                       game_.world.nameOf(entity), kNotPlain));
    lua_pop(lua, 2);
}

void Scripts::load(LiveEntity& entity, PlainReader& in) {
    ScriptRun* run = runOf(entity);
    if (run == nullptr) return;
    if (in.flag() && run->state == State::New) run->state = State::Loaded;
    lua_rawgeti(machine().scratch(), LUA_REGISTRYINDEX, run->data);
    readInto(Call(machine().scratch()), in);
    lua_pop(machine().scratch(), 1);
}

void Scripts::saveShared(PlainWriter& out) {
    if (machine_ == nullptr) return;
    lua_State* lua = machine_->scratch();
    lua_pushnil(lua);
    machine_->pushGameData(lua);
    if (!writeChanges(Call(lua), out)) game_.world.report(fmt::format("error: game.data {}", kNotPlain));
    lua_pop(lua, 2);
}

void Scripts::loadShared(PlainReader& in) {
    if (!in.hasMore()) return;
    machine().pushGameData(machine().scratch());
    readInto(Call(machine().scratch()), in);
    lua_pop(machine().scratch(), 1);
}

} // namespace kiln
