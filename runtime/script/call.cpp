#include "runtime/script/call.h"

namespace kiln {

void Call::expected(int at, std::string_view what) const {
    std::string_view given = lua_isnone(lua, at) ? "nothing" : luaL_typename(lua, at);
    if (lua_islightuserdata(lua, at)) given = "an entity";
    if (asVector(at) != nullptr) given = "a vector";
    lua_Debug frame;
    const bool isNamed = lua_getstack(lua, 0, &frame) != 0 && lua_getinfo(lua, "n", &frame) != 0 &&
                         frame.name != nullptr && std::string_view(frame.namewhat) != "metamethod";
    const bool lacksSelf =
        isNamed && at == 1 && what == "an entity" && std::string_view(frame.namewhat) == "field";
    fail("{} needs {}, and got {}{}", isNamed ? frame.name : "this", what, given,
         lacksSelf ? "; call a method with a colon" : "");
}

double Call::number(int at, double least, double most) const {
    if (lua_type(lua, at) != LUA_TNUMBER) expected(at, "a number");
    const double value = lua_tonumber(lua, at);
    if (!(value >= least && value <= most))
        fail("{:g} is out of range; use {:g} to {:g}", value, least, most);
    return value;
}

std::string_view Call::text(int at) const {
    if (lua_type(lua, at) != LUA_TSTRING) expected(at, "a string");
    size_t size = 0;
    const char* letters = lua_tolstring(lua, at, &size);
    return {letters, size};
}

uint32_t Call::choice(int at, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text(at));
    if (found == names.end())
        fail("'{}' is unknown here; use one of '{}'", text(at), fmt::join(names, "', '"));
    return uint32_t(found - names.begin());
}

glm::vec3* Call::asVector(int at) const {
    if (lua_type(lua, at) != LUA_TUSERDATA || lua_getmetatable(lua, at) == 0) return nullptr;
    const bool isVector = lua_topointer(lua, -1) == machine.vectorKind;
    lua_pop(lua, 1);
    return isVector ? static_cast<glm::vec3*>(lua_touserdata(lua, at)) : nullptr;
}

glm::vec3 Call::vector(int at) const {
    const glm::vec3* found = asVector(at);
    if (found == nullptr) expected(at, "a vector");
    if (!glm::all(glm::lessThanEqual(glm::abs(*found), glm::vec3(kLargest))))
        fail("vec({:g}, {:g}, {:g}) is out of range; look for a division by 0", found->x, found->y, found->z);
    return *found;
}

glm::vec3 Call::direction(int at) const {
    const glm::vec3 given = vector(at);
    if (glm::dot(given, given) < 1e-20F) fail("a direction cannot have length 0");
    return glm::normalize(given);
}

EntityId Call::id(int at) const {
    if (!lua_islightuserdata(lua, at)) expected(at, "an entity");
    return EntityId(reinterpret_cast<uintptr_t>(lua_touserdata(lua, at)));
}

LiveEntity& Call::known(int at) const {
    LiveEntity* found = world.findKnown(id(at));
    if (found == nullptr) found = world.find(id(at));
    if (found == nullptr) fail("this entity is gone; check its .alive first");
    return *found;
}

LiveEntity& Call::entity(int at) const {
    LiveEntity& found = known(at);
    if (found.has(kLiveDead)) fail("'{}' is gone; check its .alive first", world.nameOf(found));
    return found;
}

LiveEntity& Call::mover(int at) const {
    LiveEntity& found = entity(at);
    if (!found.has(kLiveMoves)) fail(R"('{}' cannot move; give it moves="true")", world.nameOf(found));
    return found;
}

int Call::options(int at, std::initializer_list<std::string_view> names) const {
    const bool isGiven = has(at);
    if (isGiven && !lua_istable(lua, at)) expected(at, "a table of options");
    const int first = std::max(lua_gettop(lua), at) + 1;
    luaL_checkstack(lua, int(names.size()) + 8, nullptr);
    lua_settop(lua, first + int(names.size()) - 1);
    if (!isGiven) return first;
    for (lua_pushnil(lua); lua_next(lua, at) != 0;) lua_replace(lua, first + int(choice(-2, names)));
    return first;
}

int Call::giveFound() const {
    auto& found = machine.found;
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    lua_createtable(lua, int(found.size()), 0);
    for (size_t at = 0; at < found.size(); ++at) {
        push(Handle{found[at].second});
        lua_rawseti(lua, -2, lua_Integer(at) + 1);
    }
    return 1;
}

void Call::push(Whole whole) const {
    const bool isWhole = std::abs(whole.value) < 1e15 && whole.value == std::floor(whole.value);
    isWhole ? push(lua_Integer(whole.value)) : push(whole.value);
}

void Call::push(glm::vec3 vector) const {
    *static_cast<glm::vec3*>(lua_newuserdatauv(lua, sizeof vector, 0)) = vector;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, machine.vectorReference);
    lua_setmetatable(lua, -2);
}

void Call::push(Handle handle) const {
    handle.id == kNone ? lua_pushnil(lua)
                       : lua_pushlightuserdata(lua, std::bit_cast<void*>(uintptr_t{handle.id}));
}

} // namespace kiln
