#include "tools/bake/console.h"

#include <sys/ioctl.h>

#include "tools/common/text.h"

namespace kiln {

Console::Console(bool quiet, bool explains)
    : quiet_(quiet), explains_(explains), onTerminal_(isatty(STDOUT_FILENO) != 0) {}

void Console::clearBar() {
    if (std::exchange(showsBar_, false)) fmt::print("\r\033[K");
}

void Console::onDone(const Job& job, size_t done, size_t known) {
    const bool converted = job.source == Job::Source::Converter;
    const std::string what = onOneLine(fmt::format("{} {}", fileKindName(job.asset.kind), job.asset.name));
    if (explains_) {
        clearBar();
        fmt::print("{} {}: {}\n", converted ? "converted" : "took from the cache", what,
                   onOneLine(job.reason));
    } else if (converted && !quiet_ && !onTerminal_) {
        fmt::print("[{}/{}] {}{}\n", done, known, what, job.record.succeeded() ? "" : " failed");
    }
    const auto now = std::chrono::steady_clock::now();
    if (converted && !quiet_ && onTerminal_ && (now >= nextBar_ || !showsBar_)) {
        constexpr size_t kBarWidth = 24;
        winsize window{};
        const size_t columns =
            ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
        const std::string line = fmt::format("[{:<{}}] {}/{} {}", std::string(kBarWidth * done / known, '#'),
                                             kBarWidth, done, known, what);
        fmt::print("\r{:.{}}\033[K", line, columns - 1);
        showsBar_ = true;
        nextBar_ = now + std::chrono::milliseconds(50);
    }
    std::fflush(stdout);
}

void Console::finish(const BakeResult& result, const BakeOptions& options) {
    clearBar();
    std::fflush(stdout);
    for (const Diagnostic& diagnostic : result.diagnostics.all())
        fmt::print(stderr, "{}\n", diagnostic.toString());
    const std::string name =
        onOneLine(options.shard ? fmt::format("shard {}/{}", options.shard->index + 1, options.shard->count)
                                : options.output);
    if (result.failed()) {
        fmt::print(stderr, "{}: {}, after {}\n", name, options.shard ? "incomplete" : "not written",
                   counted(result.diagnostics.errorCount(), "error"));
    } else if (!quiet_) {
        const std::string work =
            fmt::format("{} converted, {} from the cache", fmt::group_digits(result.converted),
                        fmt::group_digits(result.fromCache));
        fmt::print("{}: {}{}; {}\n", name, counted(result.assetCount, "asset"),
                   options.shard ? "" : ", " + formatBytes(result.packSize),
                   result.converted + result.fromCache > 0 || result.wrotePack || options.shard
                       ? work
                       : "up to date");
    }
    std::fflush(stdout);
}

} // namespace kiln
