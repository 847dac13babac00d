#include "runtime/script/bindings.h"

// Mail, timers and waiting.
namespace kiln {
namespace {

EntityId senderOf(const Call& call) {
    const ScriptRun* run = call.machine.scripts.current();
    return run != nullptr ? run->entity->id : kNone;
}

double mailValue(const Call& call, int at) {
    return lua_isboolean(call.lua, at) ? double(call.flag(at))
           : call.has(at)              ? call.number(at, -1e15, 1e15)
                                       : 1;
}

constexpr Binding kMailFunctions[] = {
    {"read", [](Call& call) { return call.give(Whole{call.game.mailboxes.read(takeMailbox(call, 1))}); }},
    {"send",
     [](Call& call) {
         return call.game.mailboxes.send(takeMailbox(call, 1), mailValue(call, 2), senderOf(call)), 0;
     }},
    {"add",
     [](Call& call) {
         return call.game.mailboxes.add(takeMailbox(call, 1), mailValue(call, 2), senderOf(call)), 0;
     }},
};

constexpr Binding kMailMethods[] = {
    {"read",
     [](Call& call) {
         return call.give(Whole{call.game.mailboxes.read({call.id(1), call.text(2)})});
     }},
    {"send",
     [](Call& call) {
         return call.game.mailboxes.send({call.id(1), call.text(2)}, mailValue(call, 3), senderOf(call)), 0;
     }},
};

void requireTask(const Call& call) {
    if (call.machine.scripts.runOn(call.lua) == nullptr || lua_isyieldable(call.lua) == 0)
        call.fail("only a callback or a task can wait; move this into one");
}

int waitSeconds(Call& call) {
    requireTask(call);
    call.machine.scripts.waitFor(stepsIn(call.has(1) ? call.number(1, 0) : 0));
    return lua_yield(call.lua, 0);
}

/// The condition is at 1.
int checkCondition(lua_State* lua, int, lua_KContext) {
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    lua_call(lua, 0, 1);
    return lua_toboolean(lua, -1) != 0 ? 1 : lua_yieldk(lua, 0, 0, checkCondition);
}

int waitForCondition(Call& call) {
    requireTask(call);
    luaL_checktype(call.lua, 1, LUA_TFUNCTION);
    return checkCondition(call.lua, LUA_OK, 0);
}

ScriptRun& runningScript(const Call& call) {
    ScriptRun* run = call.machine.scripts.current();
    if (run == nullptr) call.fail("a task belongs to an entity; move this into a callback");
    return *run;
}

int beginTask(Call& call) {
    constexpr int kMostArguments = 16;
    luaL_checktype(call.lua, 1, LUA_TFUNCTION);
    if (lua_gettop(call.lua) > kMostArguments)
        call.fail("a task takes at most {} values; pass a table", kMostArguments - 1);
    call.machine.scripts.startTask(runningScript(call), call.lua, lua_gettop(call.lua) - 1);
    return 0;
}

constexpr Binding kTaskFunctions[] = {
    {"wait", waitSeconds},
    {"waitUntil", waitForCondition},
    {"startTask", beginTask},
    {"stopTasks", [](Call& call) { return Scripts::stopTasks(runningScript(call)), 0; }},
};

constexpr Binding kTimerMethods[] = {
    {"startTimer",
     [](Call& call) {
         return call.game.timers.start(call.entity(1), call.text(2), call.number(3, 0), call.flag(4)), 0;
     }},
    {"stopTimer", [](Call& call) { return call.game.timers.cancel(call.known(1), call.text(2)), 0; }},
    {"timeLeft",
     [](Call& call) {
         const std::optional<double> seconds = call.game.timers.secondsLeft(call.known(1), call.text(2));
         return seconds ? call.give(*seconds) : call.give(Handle{kNone});
     }},
};

} // namespace

MailAddress takeMailbox(const Call& call, int at) {
    if (!call.has(at)) return {};
    if (!lua_istable(call.lua, at)) return {kNone, call.text(at)};
    // The table keeps the name's letters alive.
    lua_getfield(call.lua, at, "owner");
    lua_getfield(call.lua, at, "name");
    const MailAddress address{call.id(-2), call.text(-1)};
    lua_pop(call.lua, 2);
    return address;
}

const Library kMailLibrary{"mail", kMailFunctions, kMailMethods};
const Library kTaskLibrary{nullptr, kTaskFunctions, kTimerMethods};

} // namespace kiln
