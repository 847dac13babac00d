#include "runtime/core/command_line.h"
#include "runtime/core/staged_file.h"
#include "tools/bake/bundle.h"
#include "tools/bake/check.h"
#include "tools/bake/console.h"
#include "tools/bake/git_setup.h"
#include "tools/bake/new_project.h"
#include "tools/bake/playtest.h"
#include "tools/bake/report.h"
#include "tools/bake/watch.h"
#include "tools/common/parallel.h"
#include "tools/common/process.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

struct BakeCommand {
    BakeOptions bake{.jobCount = processorCount()};
    std::string newFolder;
    std::string bundle;
    std::string report;
    std::string cacheLimit;
    std::string shard;
    bool reports = false;
    bool explains = false;
    bool checks = false;
    bool watches = false;
    bool playtests = false;
    bool quiet = false;
};

Shard parseShard(std::string_view text) {
    const size_t slash = text.find('/');
    const double index = parseNumber(text.substr(0, slash)).value_or(0);
    const double count =
        slash == std::string_view::npos ? 0 : parseNumber(text.substr(slash + 1)).value_or(0);
    if (index < 1 || index > count || count > 1e6 || index != std::floor(index) || count != std::floor(count))
        throw CLI::ValidationError("--shard takes K/N with K from 1 to N, such as 2/8");
    return {uint64_t(index) - 1, uint64_t(count)};
}

void settleOptions(const CLI::App& app, BakeCommand& command) {
    BakeOptions& options = command.bake;
    if (!command.newFolder.empty()) return;
    // In "--report game", the folder is not the report's name.
    if (options.project.empty() && std::filesystem::is_directory(command.report))
        options.project = std::exchange(command.report, "");
    if (options.project.empty()) throw CLI::RequiredError("PROJECT_DIR");
    if (!command.shard.empty()) options.shard = parseShard(command.shard);
    if (options.output.empty() && !options.shard && command.bundle.empty() && !command.playtests)
        throw CLI::RequiredError("--output");
    const std::optional<uint64_t> limit =
        command.cacheLimit.empty() ? options.cacheLimit : parseBytes(command.cacheLimit);
    if (!limit) throw CLI::ValidationError("--cache-limit takes a size such as 500MB or 20GB");
    options.cacheLimit = *limit;
    command.reports = app.count("--report") > 0;
    options.wantsDetails =
        command.reports || command.checks || !command.bundle.empty() || !options.depfile.empty();
    options.otherOutputs = {command.report, options.depfile, command.bundle};
    for (const std::string& other : options.otherOutputs) {
        if (!other.empty() &&
            (other == options.output || std::ranges::count(options.otherOutputs, other) > 1))
            throw CLI::ValidationError("two outputs have the same name");
    }
}

void describeOptions(CLI::App& app, BakeCommand& command) {
    app.footer(
        "Examples:\n  kiln-bake --new game\n  kiln-bake game -o game.kpack\n  kiln-bake game -o game.kpack "
        "--watch & kiln-play game.kpack");
    BakeOptions& options = command.bake;
    auto* project = app.add_option("PROJECT_DIR", options.project, "The folder of sources");
    auto* output = app.add_option("-o,--output", options.output, "The pack to write")->type_name("PACK");
    app.add_option("--new", command.newFolder, "Write a small working project here")
        ->type_name("DIR")
        ->excludes(project, output);
    app.add_option("--cache", options.cache, "Default: $KILN_CACHE, or else ~/.cache/kiln")->type_name("DIR");
    app.add_option("--cache-limit", command.cacheLimit, "Default: 10GB")->type_name("SIZE");
    app.add_option("-j,--jobs", options.jobCount, "Conversions at once (default: one for each processor)")
        ->type_name("N")
        ->check(CLI::Range(1, 512));
    app.add_flag("--explain", command.explains, "Say why each asset was rebuilt");
    auto* check = app.add_flag("--check", command.checks, "Also bake from nothing, and compare the bytes");
    auto* watch =
        app.add_flag("--watch", command.watches, "Bake again on every change, and update a running kiln-play")
            ->needs(output)
            ->excludes(check);
    app.add_option("--report", command.report, "List sizes and unused sources; as JSON, if a file is named")
        ->type_name("[FILE]")
        ->expected(0, 1);
    auto* bundle =
        app.add_option("--bundle", command.bundle, "Also fill a folder that a player can unpack and start")
            ->type_name("DIR")
            ->excludes(watch);
    auto* depfile =
        app.add_option("--depfile", options.depfile, "Write a Make or Ninja rule that lists the sources")
            ->type_name("FILE")
            ->needs(output);
    auto* playtest = app.add_flag("--playtest", command.playtests,
                                  "Then walk every patrol, and report the guards that fail");
    app.add_option("--shard", command.shard,
                   "Convert only a share of the assets into the cache, and write no pack")
        ->type_name("K/N")
        ->excludes(check, watch, bundle, depfile, playtest);
    app.add_flag("--strict", options.strict, "Fail on any warning");
    app.add_flag("-q,--quiet", command.quiet, "Print only warnings and errors");
    app.callback([&] { settleOptions(app, command); });
}

/// What follows from a finished bake. Returns what to print after its summary.
std::string finishBake(const BakeCommand& command, BakeResult& result) {
    std::string text;
    recordFailures(command.bake.output, result.diagnostics, [&] {
        if (command.checks && !result.failed()) checkAgainstCleanBake(command.bake, result);
        if (result.failed()) return;
        if (command.checks && !command.quiet) text += "A clean bake gives the same bytes.\n";
        if (command.bundle.empty()) return;
        const std::string program = writeBundle(command.bundle, command.bake.output, result);
        if (!command.quiet) text += fmt::format("Players start {}\n", onOneLine(program));
    });
    recordFailures(command.report, result.diagnostics, [&] {
        if (!command.reports || result.outputsClash) return;
        const Json report = makeBakeReport(result, command.bake.output);
        if (!command.report.empty())
            orThrow(writeFileAtomically(command.report, asBytes(toJsonText(report))), command.report);
        if (command.report.empty() && !result.failed()) text += formatBakeReport(report);
    });
    return text;
}

/// The pack stays, whatever the guards do. Returns the exit code.
int runPlaytest(const BakeOptions& options) {
    Diagnostics diagnostics;
    PlaytestResult result;
    recordFailures(options.output, diagnostics,
                   [&] { result = playtestPack(options.output, options.project, diagnostics); });
    for (const Diagnostic& diagnostic : diagnostics.all()) fmt::print(stderr, "{}\n", diagnostic.toString());
    fmt::print("{} walked, {} failed\n", counted(result.walked, "patrol"), result.failed);
    std::fflush(stdout);
    return diagnostics.errorCount() > 0 || (options.strict && diagnostics.warningCount() > 0) ? kExitFailure
                                                                                              : 0;
}

int run(BakeCommand& command) {
    if (!command.newFolder.empty()) {
        writeNewProject(command.newFolder);
        if (const Status git = setUpGit(command.newFolder); !git && !command.quiet)
            fmt::print("Levels will be merged by line, since {}\n", git.error().message);
        if (!command.quiet)
            fmt::print(
                "{}: a new project. To see it, run this there:\n  kiln-bake . -o game.kpack && kiln-play "
                "game.kpack\n",
                onOneLine(command.newFolder));
        return 0;
    }
    std::optional<TemporaryFolder> packFolder;
    if (command.bake.output.empty() && !command.bundle.empty()) {
        std::filesystem::create_directories(command.bundle);
        command.bake.output = packFolder.emplace(command.bundle).path() / "game.kpack";
    }
    if (command.bake.output.empty() && command.playtests)
        command.bake.output =
            packFolder.emplace(std::filesystem::temp_directory_path()).path() / "game.kpack";
    Console console(command.quiet, command.explains);
    command.bake.onDone = [&](const Job& job, size_t done, size_t known) {
        console.onDone(job, done, known);
    };
    const auto show = [&](BakeResult result) {
        const std::string more = finishBake(command, result);
        BakeOptions shown = command.bake;
        if (packFolder) shown.output = command.bundle.empty() ? command.bake.project : command.bundle;
        console.finish(result, shown);
        fmt::print("{}", more);
        std::fflush(stdout);
        if (result.failed()) return kExitFailure;
        return command.playtests ? runPlaytest(command.bake) : 0;
    };
    if (command.watches) watchProject(command.bake, show);
    return show(bake(command.bake));
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    BakeCommand command;
    CLI::App app("Bakes a project's folder into one pack, converting only what has changed.", "kiln-bake");
    describeOptions(app, command);
    if (const std::optional<int> exitCode = parseCommandLine(app, argc, argv)) return *exitCode;
    Diagnostics failures;
    int exitCode = kExitFailure;
    recordFailures("kiln-bake", failures, [&] { exitCode = run(command); });
    for (const Diagnostic& failure : failures.all()) fmt::print(stderr, "{}\n", failure.toString());
    return exitCode;
}
