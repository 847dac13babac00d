#include "runtime/script/bindings.h"
#include "runtime/script/pattern_trial.h"
#include "runtime/script/plain_values.h"

namespace kiln {
namespace {

/// Lua's own loops are not counted as instructions, so those that need no memory are limited here.
constexpr lua_Integer kLongestLoop = 1 << 26;

/// Runs the function of Lua's that the running one replaces.
int passOn(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

[[noreturn]] void failUnordered(const Call& call) {
    call.fail("this table has keys with no order; use numbers, strings or entities as keys, or keep a list");
}

int nextListed(lua_State* lua) {
    for (lua_Integer at = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), at) != LUA_TNIL; ++at) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, at);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 0;
}

int sortedPairs(lua_State* lua) {
    const Call call(lua);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pop(lua, 1);
        return passOn(lua);
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    auto& keys = call.machine.keys;
    keys.clear();
    if (!listKeys(call, 1)) failUnordered(call);
    lua_createtable(lua, int(keys.size()), 0);
    for (size_t at = 0; at < keys.size(); ++at) {
        pushKey(call, keys[at]);
        lua_rawseti(lua, 2, lua_Integer(at) + 1);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextListed, 3);
    return 1;
}

int sortedNext(lua_State* lua) {
    const Call call(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const std::optional<TableKey> last = keyAt(lua, 2);
    std::optional<TableKey> least;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        const std::optional<TableKey> key = keyAt(lua, -2);
        if (!key) failUnordered(call);
        if (key > last && (!least || key < least)) least = key;
    }
    if (!least) return call.give(Handle{kNone});
    pushKey(call, *least);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, 1);
    return 2;
}

/// Merges two sorted runs of the table at 3 into the one at 4. The comparison is at 2.
void mergeRuns(lua_State* lua, lua_Integer start, lua_Integer middle, lua_Integer end) {
    const auto comesFirst = [&](lua_Integer right, lua_Integer left) {
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, 3, right);
        lua_rawgeti(lua, 3, left);
        if (!lua_isnil(lua, 2)) lua_call(lua, 2, 1);
        const bool isLess =
            (lua_isnil(lua, 2) ? lua_compare(lua, -2, -1, LUA_OPLT) : lua_toboolean(lua, -1)) != 0;
        lua_settop(lua, 4);
        return isLess;
    };
    for (lua_Integer left = start, right = middle, out = start; out < end; ++out) {
        lua_rawgeti(lua, 3, left == middle || (right < end && comesFirst(right, left)) ? right++ : left++);
        lua_rawseti(lua, 4, out);
    }
}

/// Lua's own picks its pivots by the clock.
int stableSort(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
    const lua_Integer count = luaL_len(lua, 1);
    luaL_argcheck(lua, count < kLongestLoop, 1, "too long");
    lua_settop(lua, 2);
    lua_createtable(lua, int(count), 0);
    lua_createtable(lua, int(count), 0);
    for (lua_Integer at = 1; at <= count; ++at) {
        lua_geti(lua, 1, at);
        lua_rawseti(lua, 3, at);
    }
    for (lua_Integer width = 1; width < count; width *= 2) {
        for (lua_Integer start = 1; start <= count; start += 2 * width)
            mergeRuns(lua, start, std::min(start + width, count + 1), std::min(start + 2 * width, count + 1));
        lua_insert(lua, 3);
    }
    for (lua_Integer at = 1; at <= count; ++at) {
        lua_rawgeti(lua, 3, at);
        lua_seti(lua, 1, at);
    }
    return 0;
}

int seededRandom(lua_State* lua) {
    const Call call(lua);
    Random& random = call.world.random;
    if (lua_gettop(lua) == 0) return call.give(double(random.next() >> 11) * 0x1p-53);
    const lua_Integer least = call.has(2) ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer most = luaL_checkinteger(lua, call.has(2) ? 2 : 1);
    if (least > most) call.fail("there is no number from {} to {}; put the smaller first", least, most);
    const uint64_t count = uint64_t(most) - uint64_t(least) + 1;
    return call.give(lua_Integer(uint64_t(least) + (count == 0 ? random.next() : random.below(count))));
}

/// Puts its type's name in place of a value that Lua would show as an address.
void hideAddress(lua_State* lua, int at) {
    if (lua_type(lua, at) < LUA_TTABLE) return;
    if (luaL_getmetafield(lua, at, "__tostring") != LUA_TNIL) return lua_pop(lua, 1);
    lua_pushstring(lua, luaL_typename(lua, at));
    lua_replace(lua, at);
}

int withoutAddresses(lua_State* lua) {
    for (int at = 1; at <= lua_gettop(lua); ++at) hideAddress(lua, at);
    return passOn(lua);
}

int formatWithoutAddresses(lua_State* lua) {
    const Call call(lua);
    const std::string_view format = call.text(1);
    for (size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size() - 1);
        if (format[at] == 'p') call.fail("addresses differ from run to run; leave out %p");
    }
    return withoutAddresses(lua);
}

int printToStage(lua_State* lua) {
    const Call call(lua);
    const int count = lua_gettop(lua);
    luaL_checkstack(lua, 2 * count + 1, nullptr);
    for (int at = 1; at <= count; ++at) {
        hideAddress(lua, at);
        if (at > 1) lua_pushliteral(lua, "\t");
        luaL_tolstring(lua, at, nullptr);
    }
    lua_concat(lua, lua_gettop(lua) - count);
    call.game.stage.print(call.text(-1));
    return 0;
}

int setPlainMetatable(lua_State* lua) {
    for (const char* name : {"__gc", "__mode"}) {
        if (!lua_istable(lua, 2)) break;
        lua_pushstring(lua, name);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            Call(lua).fail("{} depends on when memory is collected; do without it", name);
        lua_pop(lua, 1);
    }
    return passOn(lua);
}

/// Lua counts no instructions in the handler of an error that the count itself raised.
int guardedXpcall(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(
        lua,
        [](lua_State* failed) {
            if (Machine::of(failed).isOutOfTime()) return 1;
            lua_pushvalue(failed, lua_upvalueindex(1));
            lua_insert(failed, 1);
            lua_call(failed, lua_gettop(failed) - 1, 1);
            return 1;
        },
        1);
    lua_replace(lua, 2);
    return passOn(lua);
}

int shortRepeat(lua_State* lua) {
    luaL_argcheck(lua, luaL_checkinteger(lua, 2) < kLongestLoop, 2, "too many");
    return passOn(lua);
}

int shortMove(lua_State* lua) {
    luaL_argcheck(lua, luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2) < kLongestLoop, 3, "too many");
    return passOn(lua);
}

int onShortList(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_len(lua, 1) < kLongestLoop, 1, "too long");
    return passOn(lua);
}

enum class PatternUse { Find, Match, EachMatch, Substitute };

/// Counts what Lua's matcher is about to do as instructions, and lets it start only if it will end in time.
template <PatternUse Use>
int withinWork(lua_State* lua) {
    const auto textAt = [&](int at) {
        size_t size = 0;
        const char* letters = luaL_checklstring(lua, at, &size);
        return std::string_view(letters, size);
    };
    const std::string_view text = textAt(1);
    std::string_view pattern = textAt(2);
    const lua_Integer first = Use == PatternUse::Substitute ? 1 : luaL_optinteger(lua, 3, 1);
    const auto from =
        size_t(std::max<lua_Integer>(first < 0 ? lua_Integer(text.size()) + first + 1 : first, 1) - 1);
    const bool isPlain =
        Use == PatternUse::Find &&
        (lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == std::string_view::npos);
    const bool isAnchored = Use != PatternUse::EachMatch && !isPlain && pattern.starts_with('^');
    if (isAnchored) pattern.remove_prefix(1);
    Machine& machine = Machine::of(lua);
    PatternTrial trial(text, pattern, machine.workLeft);
    if (isPlain) {
        trial.findPlain(from);
    } else if (isAnchored) {
        trial.matchAt(from);
    } else {
        const lua_Integer most =
            Use == PatternUse::Substitute ? luaL_optinteger(lua, 4, LUA_MAXINTEGER) : LUA_MAXINTEGER;
        trial.findEach(from, Use == PatternUse::Find || Use == PatternUse::Match ? 1 : most);
    }
    if (machine.isOutOfTime())
        Machine::stopRunaway(lua,
                             "it runs for too long, in a string pattern; use fewer repeats such as .* and .- "
                             "in that, or a shorter text");
    return passOn(lua);
}

struct Replacement {
    const char* table;
    const char* name;
    lua_CFunction function; ///< Null takes it away.
};

constexpr Replacement kReplacements[] = {{"_G", "collectgarbage"},
                                         {"_G", "dofile"},
                                         {"_G", "load"},
                                         {"_G", "loadfile"},
                                         {"_G", "warn"},
                                         {"_G", "next", sortedNext},
                                         {"_G", "pairs", sortedPairs},
                                         {"_G", "print", printToStage},
                                         {"_G", "setmetatable", setPlainMetatable},
                                         {"_G", "tostring", withoutAddresses},
                                         {"_G", "xpcall", guardedXpcall},
                                         {"math", "random", seededRandom},
                                         {"math", "randomseed"},
                                         {"string", "dump"},
                                         {"string", "find", withinWork<PatternUse::Find>},
                                         {"string", "format", formatWithoutAddresses},
                                         {"string", "gmatch", withinWork<PatternUse::EachMatch>},
                                         {"string", "gsub", withinWork<PatternUse::Substitute>},
                                         {"string", "match", withinWork<PatternUse::Match>},
                                         {"string", "rep", shortRepeat},
                                         {"table", "insert", onShortList},
                                         {"table", "move", shortMove},
                                         {"table", "remove", onShortList},
                                         {"table", "sort", stableSort},
                                         {"_G", "_G"}};

} // namespace

void openSafeLua(lua_State* lua) {
    const luaL_Reg libraries[] = {{"_G", luaopen_base},     {"coroutine", luaopen_coroutine},
                                  {"math", luaopen_math},   {"string", luaopen_string},
                                  {"table", luaopen_table}, {"utf8", luaopen_utf8}};
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(lua, library.name, library.func, 1);
        lua_pop(lua, 1);
    }
    for (const auto& [table, name, function] : kReplacements) {
        lua_getglobal(lua, table);
        function != nullptr ? void(lua_getfield(lua, -1, name)) : lua_pushnil(lua);
        if (function != nullptr) lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, name);
        lua_pop(lua, 1);
    }
}

} // namespace kiln
