#pragma once

#include "runtime/physics/triggers.h"
#include "runtime/script/commands.h"
#include "runtime/ui/screens.h"
#include "runtime/world/animations.h"
#include "runtime/world/checkpoints.h"
#include "runtime/world/path_followers.h"
#include "runtime/world/roster.h"
#include "runtime/world/timers.h"
#include "runtime/world/views.h"

namespace kiln {

class Agents;
class StandIns;

/// The profile: plain data by name.
using KeptValues = std::map<std::string, std::vector<std::byte>, std::less<>>;

/// What scripts ask of whatever runs their game. It takes them after the step.
struct GameRequests {
    std::optional<std::string> level; ///< Empty to start this one again.
    std::optional<std::string> save;
    std::optional<std::string> load;
    std::optional<float> speed;
    std::optional<uint32_t> players; ///< For the next level that starts.
    KeptValues kept;
    bool pauses = false;
    bool quits = false;
};

/// What a game knows of the world outside its level. A replay stores it.
struct GameFacts {
    std::vector<std::string> levels;
    std::set<std::string, std::less<>> saves;
    KeptValues kept;
    Roster roster;
};

/// Letters, digits, - and _, so that it is a harmless file name.
inline bool isSaveName(std::string_view name) {
    const auto isPlain = [](char c) {
        return c == '-' || c == '_' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    };
    return !name.empty() && name.size() <= 64 && std::ranges::all_of(name, isPlain);
}

/// All that scripts can reach.
struct Subsystems {
    World& world;
    const LevelNames& names;
    Stage& stage;
    Mailboxes& mailboxes;
    Timers& timers;
    Seats& seats;
    PathFollowers& paths;
    Checkpoints& checkpoints;
    Physics& physics;
    Characters& characters;
    Triggers& triggers;
    Animations& animations;
    Agents& agents;
    StandIns& standIns;
    Views& views;
    GameRequests& requests;
    const GameFacts& facts;
    Screens& screens;
    ScriptCommands& commands;
    uint32_t players;
};

} // namespace kiln
