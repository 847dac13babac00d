#include "runtime/script/bindings.h"

namespace kiln {
namespace {

int runBinding(lua_State* lua) {
    Call call(lua);
    return static_cast<const Binding*>(lua_touserdata(lua, lua_upvalueindex(1)))->run(call);
}

/// Pushes what the name at 2 means for the entity's class: a field's index, a Property, a method, or nil.
int pushMember(const Call& call, const LiveEntity* entity) {
    lua_State* lua = call.lua;
    const int classes = lua_upvalueindex(1);
    const lua_Integer slot = entity != nullptr ? lua_Integer(entity->type) + 2 : 1;
    if (lua_rawgeti(lua, classes, slot) == LUA_TNIL && entity != nullptr) {
        lua_newtable(lua);
        lua_rawgeti(lua, classes, 1);
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_rawset(lua, -5)) {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
        }
        lua_pop(lua, 1);
        // A class's own fields win, so that a new method never breaks a game.
        const LevelView& level = call.world.level();
        const Range fields = level.types[entity->type].members;
        for (uint32_t index = fields.first; index < fields.first + fields.count; ++index) {
            call.give(level.text(level.fields[index].name), lua_Integer(index));
            lua_rawset(lua, -3);
        }
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, classes, slot);
    }
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, -2);
}

[[noreturn]] void failMember(const Call& call) {
    const LiveEntity& entity = call.known(1);
    const LevelView& level = call.world.level();
    for (const Field& field : slice(level.fields, level.types[entity.type].members)) {
        for (const Name& old : slice(level.oldNames, field.oldNames)) {
            if (level.text(old) == call.text(2))
                call.fail("the field '{}' is now '{}'; rename it in this script", call.text(2),
                          level.text(field.name));
        }
    }
    call.fail("the class {} has no field '{}'; add it to the class, or keep it in .data",
              level.text(level.types[entity.type].name), call.text(2));
}

const LiveEntity* findReadable(const Call& call) {
    const LiveEntity* known = call.world.findKnown(call.id(1));
    return known != nullptr ? known : call.world.find(call.id(1));
}

int readMember(lua_State* lua) {
    Call call(lua);
    const LiveEntity* entity = findReadable(call);
    switch (pushMember(call, entity)) {
        case LUA_TFUNCTION: return 1;
        case LUA_TNUMBER:
            return giveField(call, entity, call.world.level().fields[size_t(lua_tointeger(lua, -1))], 0);
        case LUA_TLIGHTUSERDATA: return static_cast<const Property*>(lua_touserdata(lua, -1))->get(call);
        default: failMember(call);
    }
}

int writeMember(lua_State* lua) {
    Call call(lua);
    const int kind = pushMember(call, &call.entity(1));
    if (kind == LUA_TNIL) failMember(call);
    const auto* property =
        kind == LUA_TLIGHTUSERDATA ? static_cast<const Property*>(lua_touserdata(lua, -1)) : nullptr;
    if (kind == LUA_TNUMBER) {
        takeField(call, call.entity(1), call.world.level().fields[size_t(lua_tointeger(lua, -1))], 0, 3);
    } else if (property != nullptr && property->set != nullptr) {
        property->set(call);
    } else {
        call.fail("'{}' can only be read", call.text(2));
    }
    return 0;
}

int describeEntity(lua_State* lua) {
    const Call call(lua);
    const LiveEntity* entity = findReadable(call);
    return call.give(entity != nullptr ? call.world.nameOf(*entity) : std::string_view("(gone)"));
}

/// It is reached through the metatable, so that it cannot be replaced by a table that is never saved.
void addGameData(lua_State* lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    Machine::of(lua).pushGameData(lua);
    lua_setfield(lua, -2, "data");
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, [](lua_State* thread) {
        return luaL_error(thread, "game cannot be changed; set a key of game.data");
    });
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
}

} // namespace

std::span<const Library* const> allLibraries() {
    static const Library* const kAll[] = {
        &kAiLibrary,      &kAnimationLibrary, &kEffectLibrary, &kEntityLibrary,
        &kGameLibrary,    &kHudLibrary,       &kInputLibrary,  &kMailLibrary,
        &kPhysicsLibrary, &kSoundLibrary,     &kTaskLibrary,   &kWorldLibrary,
        &kConsoleLibrary, &kProfileLibrary,   &kUiLibrary,     &kViewLibrary};
    return kAll;
}

void addBindings(lua_State* lua, std::span<const Binding> bindings) {
    for (const Binding& binding : bindings) {
        lua_pushlightuserdata(lua, const_cast<Binding*>(&binding));
        lua_pushcclosure(lua, runBinding, 1);
        lua_setfield(lua, -2, binding.name);
    }
}

/// An entity is a light userdata that holds its id, so it costs no memory and can be a table's key.
void openEntities(lua_State* lua) {
    lua_pushlightuserdata(lua, nullptr);
    lua_newtable(lua);
    lua_newtable(lua); // The members of each class, and first those of all.
    lua_newtable(lua);
    for (const Library* library : allLibraries()) {
        addBindings(lua, library->methods);
        for (const Property& property : library->properties) {
            lua_pushlightuserdata(lua, const_cast<Property*>(&property));
            lua_setfield(lua, -2, property.name);
        }
    }
    lua_rawseti(lua, -2, 1);
    const luaL_Reg metamethods[] = {
        {"__index", readMember}, {"__newindex", writeMember}, {"__tostring", describeEntity}, {}};
    luaL_setfuncs(lua, metamethods, 1);
    Call(lua).setField("__metatable", false);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void openLibraries(lua_State* lua) {
    openSafeLua(lua);
    openVectors(lua);
    openEntities(lua);
    for (const Library* library : allLibraries()) {
        library->table != nullptr ? lua_newtable(lua) : lua_pushglobaltable(lua);
        addBindings(lua, library->functions);
        if (library == &kGameLibrary) addGameData(lua);
        library->table != nullptr ? lua_setglobal(lua, library->table) : lua_pop(lua, 1);
    }
}

} // namespace kiln
