#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <span>

#include "bench/benchmarks.h"

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (argc == 4 && std::string_view(argv[1]) == "--peak-memory")
        return kiln::bench::reportPeakMemory(argv[2], argv[3]);
    std::string fbxPath;
    std::string clipPath;
    for (const std::string_view argument : std::span(argv + 1, size_t(argc - 1))) {
        if (!argument.starts_with("--fbx=") && !argument.starts_with("--clip=")) {
            fmt::print(stderr,
                       "usage: kiln-bench [--fbx=LARGE.fbx] [--clip=ANIMATED_MODEL] [--benchmark_...]\n");
            return 2;
        }
        (argument.starts_with("--fbx=") ? fbxPath : clipPath) = argument.substr(argument.find('=') + 1);
    }
    kiln::bench::registerAgents();
    kiln::bench::registerBontago();
    kiln::bench::registerLevels();
    kiln::bench::registerLoading(fbxPath);
    kiln::bench::registerAnimation(clipPath);
    kiln::bench::registerParticles();
    kiln::bench::registerRendering();
    kiln::bench::registerWorld();
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
