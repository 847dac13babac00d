#include "runtime/script/plain_values.h"

#include "runtime/world/snapshot.h"

namespace kiln {
namespace {

constexpr int kDeepestTable = 32;
/// Tables that share their parts would otherwise grow without end as they are written out.
constexpr int kMostValues = 2'000'000;

enum class PlainTag : uint8_t { Nil, False, True, Integer, Number, Text, Vector, Entity, Table };

struct ValueWriter {
    void value(int depth) {
        lua_State* lua = call.lua;
        const int type = ++count > kMostValues ? LUA_TNONE : lua_type(lua, -1);
        if (type == LUA_TBOOLEAN) return out.write(call.flag(-1) ? PlainTag::True : PlainTag::False);
        if (type == LUA_TNUMBER && lua_isinteger(lua, -1) != 0)
            return out.write(PlainTag::Integer, lua_tointeger(lua, -1));
        if (type == LUA_TNUMBER) return out.write(PlainTag::Number, lua_tonumber(lua, -1));
        if (type == LUA_TLIGHTUSERDATA) return out.write(PlainTag::Entity, savedId(call.world, call.id(-1)));
        if (const glm::vec3* vector = call.asVector(-1)) return out.write(PlainTag::Vector, *vector);
        if (type == LUA_TSTRING) {
            out.write(PlainTag::Text);
            return out.text(call.text(-1));
        }
        if (type != LUA_TTABLE || depth == kDeepestTable) {
            isWhole = false;
            return out.write(PlainTag::Nil);
        }
        out.write(PlainTag::Table);
        entries(depth + 1);
        out.write(PlainTag::Nil);
    }

    /// Calls `visit` with each key of the table on top pushed in turn.
    template <class Visit>
    void eachKey(Visit visit) {
        auto& keys = call.machine.keys;
        const size_t first = keys.size();
        luaL_checkstack(call.lua, 8, nullptr);
        isWhole &= listKeys(call, lua_gettop(call.lua));
        for (size_t at = first, end = keys.size(); at < end && count <= kMostValues; ++at) {
            pushKey(call, keys[at]);
            visit();
            lua_pop(call.lua, 1);
        }
        keys.resize(first);
    }

    void entries(int depth) {
        eachKey([&] {
            value(depth);
            lua_rawget(call.lua, -2);
            value(depth);
        });
    }

    const Call& call;
    PlainWriter& out;
    bool isWhole = true;
    int count = 0;
};

void readEntries(const Call& call, PlainReader& in, int depth);

/// Returns false for the mark that ends a table, and pushes nil then.
bool pushSaved(const Call& call, PlainReader& in, int depth) {
    const auto tag = PlainTag(in.read<uint8_t>());
    switch (tag) {
        case PlainTag::False:
        case PlainTag::True: return call.give(tag == PlainTag::True) > 0;
        case PlainTag::Integer: return call.give(in.read<lua_Integer>()) > 0;
        case PlainTag::Number: return call.give(in.read<double>()) > 0;
        case PlainTag::Text: return call.give(in.text()) > 0;
        case PlainTag::Vector: return call.give(in.read<glm::vec3>()) > 0;
        case PlainTag::Entity: return call.give(Handle{readSavedId(call.world, in)}) > 0;
        case PlainTag::Table:
            lua_newtable(call.lua);
            if (in.require(depth < kDeepestTable)) readEntries(call, in, depth + 1);
            return true;
        default:
            in.require(tag == PlainTag::Nil);
            lua_pushnil(call.lua);
            return false;
    }
}

void readEntries(const Call& call, PlainReader& in, int depth) {
    luaL_checkstack(call.lua, 8, nullptr);
    while (in.hasMore()) {
        if (!pushSaved(call, in, depth)) return lua_pop(call.lua, 1);
        pushSaved(call, in, depth);
        const std::optional<TableKey> key = keyAt(call.lua, -2);
        key && !std::isnan(key->number) ? lua_rawset(call.lua, -3) : lua_pop(call.lua, 2);
    }
}

void pushCopyWithin(lua_State* lua, int at, int depth, int& count) {
    if (!lua_istable(lua, at) || depth == kDeepestTable || count > kMostValues) return lua_pushvalue(lua, at);
    luaL_checkstack(lua, 8, nullptr);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, at) != 0; lua_pop(lua, 1)) {
        lua_pushvalue(lua, -2);
        pushCopyWithin(lua, lua_gettop(lua) - 1, depth + 1, ++count);
        lua_rawset(lua, -5);
    }
}

} // namespace

std::optional<TableKey> keyAt(lua_State* lua, int at) {
    switch (lua_type(lua, at)) {
        case LUA_TNUMBER: {
            const bool isInteger = lua_isinteger(lua, at) != 0;
            return TableKey{0, lua_tonumber(lua, at), isInteger ? lua_tointeger(lua, at) : 0, isInteger};
        }
        case LUA_TSTRING: return TableKey{.type = 1, .text = Call(lua).text(at)};
        case LUA_TLIGHTUSERDATA: return TableKey{.type = 2, .integer = Call(lua).id(at)};
        case LUA_TBOOLEAN: return TableKey{.type = 3, .integer = lua_toboolean(lua, at)};
        default: return std::nullopt;
    }
}

void pushKey(const Call& call, const TableKey& key) {
    switch (key.type) {
        case 0: key.isInteger ? call.give(key.integer) : call.give(key.number); break;
        case 1: call.give(key.text); break;
        case 2: call.give(Handle{EntityId(key.integer)}); break;
        default: call.give(key.integer != 0); break;
    }
}

bool listKeys(const Call& call, int table) {
    auto& keys = call.machine.keys;
    const auto first = ptrdiff_t(keys.size());
    bool isWhole = true;
    for (lua_pushnil(call.lua); lua_next(call.lua, table) != 0; lua_pop(call.lua, 1)) {
        const std::optional<TableKey> key = keyAt(call.lua, -2);
        if (key) keys.push_back(*key);
        isWhole &= key.has_value();
    }
    if (!std::is_sorted(keys.begin() + first, keys.end())) std::sort(keys.begin() + first, keys.end());
    return isWhole;
}

void pushCopy(const Call& call, int at) {
    int count = 0;
    pushCopyWithin(call.lua, lua_absindex(call.lua, at), 0, count);
}

bool writeChanges(const Call& call, PlainWriter& out) {
    lua_State* lua = call.lua;
    ValueWriter writer{call, out};
    writer.entries(0);
    if (lua_isnil(lua, -2)) return writer.isWhole;
    lua_pushvalue(lua, -2);
    writer.eachKey([&] {
        lua_pushvalue(lua, -1);
        const bool isLost = lua_rawget(lua, -4) == LUA_TNIL;
        lua_pop(lua, 1);
        if (!isLost) return;
        writer.value(0);
        out.write(PlainTag::Nil);
    });
    lua_pop(lua, 1);
    return writer.isWhole;
}

void readInto(const Call& call, PlainReader& in) {
    readEntries(call, in, 0);
}

} // namespace kiln
