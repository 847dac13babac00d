#pragma once

#include <fmt/format.h>

#include "runtime/script/machine.h"

namespace kiln {

/// An entity, to Lua. kNone is nil.
struct Handle {
    EntityId id;
};

/// A number that Lua gets as an integer if it is one, so that it prints as "3" and not "3.0".
struct Whole {
    double value;
};

/// A Lua stack, as a binding sees it. Arguments count from 1. A wrong one raises an error in Lua, which
/// leaves by longjmp: a binding must hold nothing that has a destructor.
class Call {
public:
    /// Of any coordinate, speed or other number that goes into the world.
    static constexpr double kLargest = 1e7;

    explicit Call(lua_State* state)
        : lua(state), machine(Machine::of(state)), game(machine.game), world(game.world) {}

    template <class... Args>
    [[noreturn]] void fail(fmt::format_string<Args...> text, Args&&... args) const {
        std::array<char, 400> line{};
        fmt::format_to_n(line.data(), line.size() - 1, text, std::forward<Args>(args)...);
        luaL_error(lua, "%s", line.data());
        __builtin_unreachable();
    }

    bool has(int at) const { return !lua_isnoneornil(lua, at); }
    bool flag(int at) const { return lua_toboolean(lua, at) != 0; }
    double number(int at, double least = -kLargest, double most = kLargest) const;
    float numberOr(int at, float fallback, double least = -kLargest, double most = kLargest) const {
        return has(at) ? float(number(at, least, most)) : fallback;
    }
    /// Lua gives degrees.
    float angle(int at) const { return glm::radians(float(std::fmod(number(at), 360))); }
    std::string_view text(int at) const;
    /// The index of a text among `names`.
    uint32_t choice(int at, std::span<const std::string_view> names) const;
    /// Null for anything else.
    glm::vec3* asVector(int at) const;
    glm::vec3 vector(int at) const;
    /// Of length 1.
    glm::vec3 direction(int at) const;
    /// Whether or not it lives.
    EntityId id(int at) const;
    /// It lives, or was destroyed in this step and can still be read.
    LiveEntity& known(int at) const;
    /// It lives.
    LiveEntity& entity(int at) const;
    /// It lives, and can move.
    LiveEntity& mover(int at) const;

    /// Puts the values of an optional table of options on the stack, and returns the place of the first. Any
    /// other key is an error, so that a slip of the pen is noticed.
    int options(int at, std::initializer_list<std::string_view> names) const;

    /// Pushes them, and returns how many.
    template <class... Values>
    int give(const Values&... values) const {
        (push(values), ...); // NOLINT(clang-analyzer-core.CallAndMessage): it does not know std::bit_cast.
        return sizeof...(values);
    }
    /// Into the table on top.
    template <class Value>
    void setField(const char* name, const Value& value) const {
        push(value);
        lua_setfield(lua, -2, name);
    }
    /// A list of Machine::found, nearest first and then by id.
    int giveFound() const;

    lua_State* lua;
    Machine& machine;
    Subsystems& game;
    World& world;

private:
    [[noreturn]] void expected(int at, std::string_view what) const;

    void push(bool value) const { lua_pushboolean(lua, int(value)); }
    void push(double value) const { lua_pushnumber(lua, value); }
    void push(lua_Integer value) const { lua_pushinteger(lua, value); }
    void push(Whole whole) const;
    void push(std::string_view text) const { lua_pushlstring(lua, text.data(), text.size()); }
    void push(const char* text) const { lua_pushstring(lua, text); }
    void push(glm::vec3 vector) const;
    void push(Handle handle) const;
};

} // namespace kiln
