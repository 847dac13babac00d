#include "runtime/script/bindings.h"
#include "runtime/script/plain_values.h"

// Screens, the console, and what is kept from one play to the next.
namespace kiln {
namespace {

constexpr int kDeepestUiValue = 6;
constexpr int kMostValuesInCall = 20'000;
constexpr size_t kLongestUiText = 16'000;
constexpr size_t kLargestKeptValue = 1 << 20;

/// 0 if it is left out.
int32_t uiSeatAt(const Call& call, int at) {
    if (!call.has(at)) return 0;
    if (!lua_islightuserdata(call.lua, at)) return int32_t(call.number(at, 1, kMaxSeats));
    const int32_t seat = call.world.seatOf(call.known(at));
    if (seat == 0) call.fail("'{}' is no player; give a seat's number", call.world.nameOf(call.known(at)));
    return seat;
}

OpenScreen screenOfCall(const Call& call) {
    const UiView& ui = call.game.screens.ui();
    const int at = call.options(2, {"seat", "on", "offset"});
    const uint32_t screen = findByName(ui.screens, call.text(1));
    if (screen == kNone)
        call.fail("there is no screen '{}'; add it to the file that the level's setting ui names",
                  call.text(1));
    return {screen,
            {uiSeatAt(call, at), call.has(at + 1) ? call.id(at + 1) : kNone},
            call.has(at + 2) ? call.vector(at + 2) : glm::vec3(0)};
}

int openScreen(Call& call) {
    const OpenScreen screen = screenOfCall(call);
    if (screen.owner.entity != kNone && call.world.find(screen.owner.entity) == nullptr)
        call.fail("this entity is gone; check its .alive first");
    if (call.game.screens.opened().size() >= Screens::kMostOpen)
        call.fail("{} screens are open; close some", Screens::kMostOpen);
    call.game.screens.open(screen);
    return 0;
}

/// Stores a Lua value under a name, and each part of a table under a longer one.
struct ValueSetter {
    void set(const ValueName& name, int at, int depth) {
        if (++count > kMostValuesInCall || depth > kDeepestUiValue ||
            name.view().size() >= kLongestValueName - 4)
            call.fail("'{:.60}' is too large, too deep or has too long a name; show less at once",
                      name.view());
        const int type = lua_type(call.lua, at);
        UiValues& values = call.game.screens.values;
        if (type == LUA_TBOOLEAN) return values.set(name, UiValue::ofFlag(call.flag(at)), seat);
        if (type == LUA_TNUMBER) return values.set(name, UiValue::ofNumber(lua_tonumber(call.lua, at)), seat);
        if (type == LUA_TSTRING)
            return values.set(name, UiValue::ofText(call.text(at).substr(0, kLongestUiText)), seat);
        if (type != LUA_TTABLE)
            call.fail("a screen cannot show '{}'; use booleans, numbers, strings and tables", name.view());
        values.set(name, UiValue::ofNumber(double(lua_rawlen(call.lua, at))), seat);
        luaL_checkstack(call.lua, 8, nullptr);
        // In order, so that an error leaves the same on every machine.
        auto& keys = call.machine.keys;
        const size_t first = keys.size();
        listKeys(call, at);
        for (size_t index = first, end = keys.size(); index < end; ++index) {
            const TableKey key = keys[index];
            pushKey(call, key);
            const bool isText = lua_type(call.lua, -1) == LUA_TSTRING;
            if (!isText && (!key.isInteger || key.integer < 1 || key.integer > kMostValuesInCall))
                call.fail("'{}' has a key that is neither a name nor a row's number; use those", name.view());
            lua_rawget(call.lua, at);
            set(isText ? nameOfMember(name, key.text) : nameOfRow(name, uint32_t(key.integer)),
                lua_gettop(call.lua), depth + 1);
            lua_pop(call.lua, 1);
        }
        keys.resize(first);
    }

    const Call& call;
    int32_t seat;
    int count = 0;
};

int setUiValue(Call& call) {
    if (call.text(1).starts_with(kSettingPrefix))
        call.fail("the settings are the player's; choose another name");
    const int32_t seat = uiSeatAt(call, 3);
    call.game.screens.values.erase(call.text(1), seat);
    if (call.has(2)) ValueSetter{call, seat}.set(call.text(1), 2, 0);
    return 0;
}

int getUiValue(Call& call) {
    UiValue value = call.game.screens.values.find(call.text(1), uiSeatAt(call, 2));
    if (!value.exists()) value = call.game.screens.values.find(call.text(1));
    if (value.kind == UiValue::Kind::Flag) return call.give(value.holds());
    if (value.kind == UiValue::Kind::Number) return call.give(Whole{value.number});
    return value.exists() ? call.give(value.text) : call.give(Handle{kNone});
}

int setTrail(Call& call) {
    const std::span<const AssetEntry> assets = call.world.level().assets;
    const uint32_t asset = call.has(1) ? findByName(assets, call.text(1)) : kNone;
    if (call.has(1) && (asset == kNone || assets[asset].kind != FileKind::Effect))
        call.fail("the level has no effect '{}'; name it in a field of type asset, and pass that",
                  call.text(1));
    call.game.screens.trail = asset;
    return 0;
}

constexpr Binding kUiFunctions[] = {
    {"open", openScreen},
    {"close",
     [](Call& call) {
         const OpenScreen screen = screenOfCall(call);
         return call.game.screens.close(screen.screen, screen.owner), 0;
     }},
    {"isOpen",
     [](Call& call) {
         const OpenScreen screen = screenOfCall(call);
         return call.give(call.game.screens.isOpen(screen.screen, screen.owner));
     }},
    {"set", setUiValue},
    {"get", getUiValue},
    {"setTrail", setTrail},
};

bool addToConsole(const Call& call, int helpAt, bool isVariable) {
    if (!isSaveName(call.text(1)))
        call.fail("'{}' cannot be typed as one word; use up to 64 letters, digits, - and _", call.text(1));
    if (call.game.commands.all().size() >= ScriptCommands::kMost)
        call.fail("the console is full; add fewer names");
    return call.game.commands.add(call.text(1), call.has(helpAt) ? call.text(helpAt).substr(0, 200) : "",
                                  isVariable);
}

int addVariable(Call& call) {
    const double value = lua_isboolean(call.lua, 2) ? double(call.flag(2)) : call.number(2, -1e15, 1e15);
    if (addToConsole(call, 3, true)) call.game.mailboxes.send({kNone, call.text(1)}, value, kNone);
    return 0;
}

constexpr Binding kConsoleFunctions[] = {
    {"addCommand", [](Call& call) { return addToConsole(call, 2, false), 0; }},
    {"addVariable", addVariable},
};

/// Whether the value on top is plain data with no entities, which mean nothing in another play.
bool canBeKept(lua_State* lua, int depth, int& count) {
    if (!lua_istable(lua, -1)) return !lua_islightuserdata(lua, -1);
    if (depth == 16 || lua_checkstack(lua, 8) == 0) return false;
    bool can = true;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        can = can && ++count < 100'000 && !lua_islightuserdata(lua, -2) && canBeKept(lua, depth + 1, count);
    return can;
}

/// The value is on top. It raises no error, so it may hold what has a destructor.
bool storeKept(const Call& call, std::string_view name) {
    PlainWriter out;
    const bool isWhole = writeChanges(call, out) && out.bytes().size() <= kLargestKeptValue;
    if (isWhole) call.game.requests.kept[std::string(name)].assign(out.bytes().begin(), out.bytes().end());
    return isWhole;
}

int keepValue(Call& call) {
    const std::string_view name = call.text(1);
    if (!isSaveName(name))
        call.fail("'{}' cannot name what is kept; use up to 64 letters, digits, - and _", name);
    lua_settop(call.lua, 2);
    lua_pushnil(call.lua);
    lua_newtable(call.lua);
    lua_pushvalue(call.lua, 2);
    lua_rawseti(call.lua, -2, 1);
    int count = 0;
    if (!canBeKept(call.lua, 0, count) || !storeKept(call, name))
        call.fail(
            "'{}' cannot be kept; keep to 1 MB of booleans, numbers, strings, vectors and tables of those",
            name);
    return 0;
}

int giveKept(Call& call) {
    const KeptValues& newer = call.game.requests.kept;
    const KeptValues& all = newer.contains(call.text(1)) ? newer : call.game.facts.kept;
    const auto found = all.find(call.text(1));
    lua_newtable(call.lua);
    bool damaged = false;
    PlainReader in(found != all.end() ? Bytes(found->second) : Bytes(), damaged);
    readInto(call, in);
    lua_rawgeti(call.lua, -1, 1);
    return 1;
}

constexpr Binding kProfileFunctions[] = {{"set", keepValue}, {"get", giveKept}};

} // namespace

const Library kUiLibrary{"ui", kUiFunctions};
const Library kConsoleLibrary{"console", kConsoleFunctions};
const Library kProfileLibrary{"profile", kProfileFunctions};

} // namespace kiln
