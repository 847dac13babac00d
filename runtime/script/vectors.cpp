#include "runtime/core/exact_math.h"
#include "runtime/core/transform_math.h"
#include "runtime/script/bindings.h"

namespace kiln {
namespace {

/// A number counts for all three axes.
glm::vec3 factorAt(const Call& call, int at) {
    return lua_type(call.lua, at) == LUA_TNUMBER ? glm::vec3(float(lua_tonumber(call.lua, at)))
                                                 : call.vector(at);
}

int readAxis(lua_State* lua) {
    const Call call(lua);
    const std::string_view name = call.text(2);
    if (name.size() == 1 && name[0] >= 'x' && name[0] <= 'z')
        return call.give(double((*static_cast<glm::vec3*>(lua_touserdata(lua, 1)))[name[0] - 'x']));
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL)
        call.fail("a vector has no '{}'; check its spelling", name);
    return 1;
}

int describeVector(Call& call) {
    std::array<char, 80> text{};
    const glm::vec3 vector = *call.asVector(1);
    fmt::format_to_n(text.data(), text.size() - 1, "vec({:g}, {:g}, {:g})", vector.x, vector.y, vector.z);
    return call.give(std::string_view(text.data()));
}

constexpr Binding kOperators[] = {
    {"__add", [](Call& call) { return call.give(call.vector(1) + call.vector(2)); }},
    {"__sub", [](Call& call) { return call.give(call.vector(1) - call.vector(2)); }},
    {"__mul", [](Call& call) { return call.give(factorAt(call, 1) * factorAt(call, 2)); }},
    {"__div", [](Call& call) { return call.give(call.vector(1) / factorAt(call, 2)); }},
    {"__unm", [](Call& call) { return call.give(-call.vector(1)); }},
    {"__eq",
     [](Call& call) {
         return call.give(call.asVector(1) != nullptr && call.asVector(2) != nullptr &&
                          *call.asVector(1) == *call.asVector(2));
     }},
    {"__tostring", describeVector},
    {"__newindex",
     [](Call& call) -> int { call.fail("a vector never changes; make a new one with vec(x, y, z)"); }},
};

constexpr Binding kVectorMethods[] = {
    {"length", [](Call& call) { return call.give(double(glm::length(call.vector(1)))); }},
    {"unit", [](Call& call) { return call.give(normalizeOr(call.vector(1), glm::vec3(0))); }},
    {"flat", [](Call& call) { return call.give(call.vector(1) * glm::vec3(1, 0, 1)); }},
    {"dot", [](Call& call) { return call.give(double(glm::dot(call.vector(1), call.vector(2)))); }},
    {"cross", [](Call& call) { return call.give(glm::cross(call.vector(1), call.vector(2))); }},
    {"mix",
     [](Call& call) { return call.give(glm::mix(call.vector(1), call.vector(2), float(call.number(3)))); }},
    {"heading", [](Call& call) { return call.give(double(glm::degrees(exact::headingOf(call.vector(1))))); }},
    {"turned",
     [](Call& call) {
         return call.give(
             exact::turnAbout(call.has(3) ? call.direction(3) : glm::vec3(0, 1, 0), call.angle(2)) *
             call.vector(1));
     }},
};

constexpr Binding kMakers[] = {
    {"vec", [](Call& call) { return call.give(glm::vec3(call.number(1), call.number(2), call.number(3))); }},
};

} // namespace

void openVectors(lua_State* lua) {
    Machine& machine = Machine::of(lua);
    lua_newtable(lua);
    addBindings(lua, kOperators);
    lua_newtable(lua);
    addBindings(lua, kVectorMethods);
    lua_pushcclosure(lua, readAxis, 1);
    lua_setfield(lua, -2, "__index");
    Call(lua).setField("__metatable", false);
    machine.vectorKind = lua_topointer(lua, -1);
    machine.vectorReference = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pushglobaltable(lua);
    addBindings(lua, kMakers);
    lua_pop(lua, 1);
}

} // namespace kiln
