// Times kiln-play, as a process, up to a level's first frame, beside a bare program that uploads the same
// bytes.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "bench/thread_time.h"
#include "bench/upload.h"
#include "runtime/core/descriptor.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/converter_program.h"
#include "tools/common/process.h"

namespace kiln::bench {
namespace {

constexpr int kTurns = 15;

double millisecondsOf(timeval time) {
    return double(time.tv_sec) * 1e3 + double(time.tv_usec) / 1e3;
}

struct Runs {
    bool add(const test::ScratchFolder& folder) {
        const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
        int status = 0;
        rusage usage{};
        folder.write("shaders", "0");
        wait4(startProgram(command, nowhere, nowhere, STDERR_FILENO), &status, 0, &usage);
        milliseconds.push_back(millisecondsOf(usage.ru_utime) + millisecondsOf(usage.ru_stime) -
                               std::stod(folder.read("shaders")));
        peakMegabytes = double(usage.ru_maxrss) / 1000;
        return status == 0;
    }
    Command command;
    std::vector<double> milliseconds;
    double peakMegabytes = 0;
};

/// The median leaves out the first turn, which fills the driver's cache of shaders.
bool compare(const std::string& prefix, const test::ScratchFolder& folder, Runs game, Runs bare,
             Json& figures) {
    for (int turn = 0; turn < kTurns; ++turn) {
        if (!game.add(folder) || !bare.add(folder)) return false;
    }
    figures[prefix + "own ms"] = medianOf(game.milliseconds);
    figures[prefix + "bare ms"] = medianOf(bare.milliseconds);
    figures[prefix + "own MB"] = game.peakMegabytes;
    figures[prefix + "bare MB"] = bare.peakMegabytes;
    return true;
}

Runs spiedOn(Runs runs, const std::string& variable, const std::string& file) {
    runs.command.environment.push_back("LD_PRELOAD=" + findInstalled({"libkiln-bench-gl-spy.so"}).native());
    runs.command.environment.push_back(variable + "=" + file);
    return runs;
}

bool compareStarts(const std::string& pack, const std::string& level) {
    const test::ScratchFolder folder;
    const Runs game{
        {{findInstalled({"kiln-play"}), pack, "--level", level, "--headless", "--quality", "lowest", "--size",
          fmt::format("{}x{}", kStartWidth, kStartHeight), "--screenshot", folder / "frame.png"},
         {},
         {"XDG_DATA_HOME=" + std::string(folder / "saves")}}};
    const Runs bare{{{findInstalled({"kiln-bench-bare-start"}), folder / "uploads"}}};
    if (!spiedOn(game, "KILN_SPY_UPLOADS", folder / "uploads").add(folder)) return false;
    Json figures{{"uploads MB", double(std::filesystem::file_size(folder / "uploads")) / 1e6}};
    // The first leaves out building shaders and drawing, and the second has all that the driver does.
    const bool ran = compare("", folder, spiedOn(game, "KILN_SPY_SHADERS", folder / "shaders"),
                             spiedOn(bare, "KILN_SPY_SHADERS", folder / "shaders"), figures) &&
                     compare("with the driver, ", folder, game, bare, figures);
    if (ran) fmt::print("{}", toJsonText(figures));
    return ran;
}

} // namespace
} // namespace kiln::bench

int main(int argc, char** argv) {
    if (argc == 3) return kiln::bench::compareStarts(argv[1], argv[2]) ? 0 : 1;
    fmt::print(stderr, "usage: kiln-bench-start PACK LEVEL\n");
    return 2;
}
