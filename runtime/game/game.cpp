#include "runtime/game/game.h"

#include "runtime/world/snapshot.h"

namespace kiln {

Game::Game(const LevelView& level, AssetFinder* finder, GameMemory& pools, const GameOptions& options)
    : options_(options), memory(pools), world(level, finder, pools.world, options.seed) {
    // Scripts come before all that moves, so what a player asks for happens in the same step.
    const std::initializer_list<System*> inOrder{
        &mailboxes, &timers,   &generators, &agents,    &scripts,     &paths,   &characters, &physics,
        &joints,    &triggers, &animations, &hitShapes, &checkpoints, &cameras, &views,      &seats};
    world.addSystem(standIns);
    for (System* system : inOrder) {
        if (system == &agents && !Agents::isNeeded(level)) continue;
        if (system != &scripts || options.runsScripts) world.addSystem(*system);
    }
    world.addSystem(screens);
    world.addSystem(commands);
    animations.takesRootMotion = [this](LiveEntity& entity, glm::vec3 stride) {
        Character* character = characters.find(entity);
        if (character != nullptr) character->stride += stride;
        return character != nullptr;
    };
}

void Game::start(Bytes carried) {
    bool damaged = false;
    PlainReader in(carried, damaged);
    scripts.loadShared(in);
    screens.start();
    checkpoints.spawnPlayers(options_.players, options_.start);
    world.start();
}

Status Game::resume(Bytes saved, std::set<std::string>& notes) {
    if (saved.size() < sizeof(uint32_t)) return Error{"it is damaged"};
    Status read =
        Snapshot::read(world, saved.subspan(sizeof(uint32_t)), loadUnaligned<uint32_t>(saved.data()), notes);
    if (read) world.start();
    return read;
}

void Game::step(std::span<const Actions> players, std::span<const SeatSignal> signals) {
    seats.feed(players);
    screens.signals = signals;
    world.step();
    screens.signals = {};
    const auto pools = memory.all();
    for (size_t index = 0; index < pools.size(); ++index) {
        if (pools[index]->use().wasFull && !std::exchange(wasFull_[index], true))
            world.report("error: " + pools[index]->fullMessage());
    }
}

void Game::save(PlainWriter& out) {
    out.write(world.stepCount());
    Snapshot::write(world, Snapshot::Extent::Whole, out);
}

uint64_t Game::hash(bool isWhole) {
    // The whole of a large world would not fit the pool.
    PlainWriter whole;
    PlainWriter& out = isWhole ? whole : hashed_;
    out.truncate(0);
    Snapshot::write(world, isWhole ? Snapshot::Extent::Whole : Snapshot::Extent::Awake, out);
    return hashBytes(out.bytes());
}

} // namespace kiln
