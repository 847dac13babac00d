#pragma once

#include "runtime/ai/agents.h"
#include "runtime/ai/stand_ins.h"
#include "runtime/game/cameras.h"
#include "runtime/physics/hit_shapes.h"
#include "runtime/physics/joints.h"
#include "runtime/script/scripts.h"
#include "runtime/world/generators.h"

namespace kiln {

/// The pools of one level, with the sizes that it was baked with.
struct GameMemory {
    explicit GameMemory(const Budgets& budgets)
        : world("world", budgets.world),
          physics("physics", budgets.physics),
          animation("animation", budgets.animation),
          scripts("scripts", budgets.scripts),
          effects("effects", budgets.effects),
          ai("ai", budgets.ai) {}

    std::array<const MemoryPool*, 6> all() const {
        return {&world, &physics, &animation, &scripts, &effects, &ai};
    }

    MemoryPool world;
    MemoryPool physics;
    MemoryPool animation;
    MemoryPool scripts;
    MemoryPool effects; ///< For whatever shows the game.
    MemoryPool ai;
};

struct GameOptions {
    uint64_t seed = 1;
    uint32_t players = 1;           ///< How many spawn points are used.
    std::optional<glm::vec3> start; ///< Of the first player, in place of the level's.
    bool runsScripts = true;
    Stage* stage = nullptr;           ///< It must outlive the game.
    const GameFacts* facts = nullptr; ///< So must these.
};

/// A running level: its world, and the systems that act on it. It needs no window, sound or clock.
class Game {
public:
    /// The level's file, `finder`, which may be null, and `pools` must outlive it. Then call start() or
    /// resume().
    Game(const LevelView& level, AssetFinder* finder, GameMemory& pools, const GameOptions& options = {});

    /// `carried` is what carry() gave in the level before.
    void start(Bytes carried = {});
    /// From what save() wrote, perhaps before the project changed. After a failure, throw the game away.
    Status resume(Bytes saved, std::set<std::string>& notes);
    /// 1/60 s. The first actions are those of seat 1. What goes wrong is added to world.problems.
    void step(std::span<const Actions> players = {}, std::span<const SeatSignal> signals = {});

    uint32_t players() const { return options_.players; }
    const GameFacts& facts() const { return options_.facts != nullptr ? *options_.facts : noFacts_; }
    void save(PlainWriter& out);
    void carry(PlainWriter& out) { scripts.saveShared(out); }
    /// Of the world, physics and script state, but not of the number of steps.
    uint64_t stateHash() { return hash(true); }
    /// The same of what is awake alone.
    uint64_t stepHash() { return hash(false); }

private:
    uint64_t hash(bool isWhole);

    // These come first, since the systems refer to them.
    GameOptions options_;
    Stage noStage_;
    GameFacts noFacts_;

public:
    GameMemory& memory;
    Stage& stage = options_.stage != nullptr ? *options_.stage : noStage_;
    GameRequests requests;
    World world;
    LevelNames names{world};
    Mailboxes mailboxes{world};
    Timers timers{world};
    Seats seats{world};
    Generators generators{world, mailboxes};
    PathFollowers paths{world, mailboxes};
    Checkpoints checkpoints{world};
    Cameras cameras{world};
    Views views{world};
    Physics physics{world, memory.physics};
    Characters characters{world, physics, seats, memory.physics};
    Joints joints{world, physics};
    Triggers triggers{world, physics, characters, mailboxes, memory.physics};
    HitShapes hitShapes{world, physics, memory.physics};
    Animations animations{world, names, stage, memory.animation};
    Agents agents{{world, names, mailboxes, seats, physics, characters, animations}, memory.ai};
    StandIns standIns{world, facts().roster, seats, characters};
    Screens screens{world, mailboxes, memory.scripts};
    ScriptCommands commands{memory.scripts};
    Scripts scripts{{world,       names,    stage,      mailboxes, timers,     seats,           paths,
                     checkpoints, physics,  characters, triggers,  animations, agents,          standIns,
                     views,       requests, facts(),    screens,   commands,   options_.players},
                    memory.scripts};

private:
    PlainWriter hashed_{&memory.world};
    std::array<bool, 6> wasFull_{};
};

} // namespace kiln
