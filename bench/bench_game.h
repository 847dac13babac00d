#pragma once

#include "bench/bench_level.h"
#include "runtime/game/game.h"

namespace kiln::bench {

struct BenchGame {
    explicit BenchGame(const BenchLevel& level)
        : memory(level.view.info().budgets), game(level.view, nullptr, memory) {
        game.start();
    }

    double peakMegabytes() const {
        double bytes = 0;
        for (const MemoryPool* pool : memory.all()) bytes += double(pool->use().peak);
        return (bytes + double(game.world.awake().size() * sizeof(LiveEntity))) / 1e6;
    }

    GameMemory memory;
    Game game;
};

} // namespace kiln::bench
