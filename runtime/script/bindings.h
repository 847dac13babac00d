#pragma once

#include "runtime/script/call.h"

// What scripts can call. Each name is also in kiln.lua and in docs/script-reference.md.
namespace kiln {

struct Binding {
    const char* name;
    int (*run)(Call&);
};

/// Of an entity, which is argument 1. A new value is argument 3.
struct Property {
    const char* name;
    int (*get)(Call&);
    void (*set)(Call&) = nullptr;
};

/// One subsystem's share of the interface.
struct Library {
    const char* table; ///< It holds the functions. Null for globals.
    std::span<const Binding> functions;
    std::span<const Binding> methods; ///< Of entities.
    std::span<const Property> properties;
};

extern const Library kAiLibrary, kAnimationLibrary, kEffectLibrary, kEntityLibrary, kGameLibrary, kHudLibrary,
    kInputLibrary, kMailLibrary, kPhysicsLibrary, kSoundLibrary, kTaskLibrary, kWorldLibrary, kConsoleLibrary,
    kProfileLibrary, kUiLibrary, kViewLibrary;

std::span<const Library* const> allLibraries();
void openLibraries(lua_State* lua);
/// Into the table on top.
void addBindings(lua_State* lua, std::span<const Binding> bindings);

/// Lua's own libraries, without all that reaches outside or differs from run to run.
void openSafeLua(lua_State* lua);
void openVectors(lua_State* lua);
void openEntities(lua_State* lua);

// Attributes. `entity` is null for the level's settings.

int giveField(const Call& call, const LiveEntity* entity, const Field& field, uint32_t recordStart);
void takeField(const Call& call, LiveEntity& entity, const Field& field, uint32_t recordStart, int at);
/// A global mailbox's name, what a mailbox field gives, or nil for none.
MailAddress takeMailbox(const Call& call, int at);

} // namespace kiln
