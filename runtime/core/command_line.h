#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <optional>

namespace kiln {

constexpr int kExitFailure = 1;
constexpr int kExitWrongCall = 2;

/// Adds --version and parses. Returns an exit code if the program should stop here.
inline std::optional<int> parseCommandLine(CLI::App& app, int argc, char** argv) {
    app.set_version_flag("--version", fmt::format("{} {}", app.get_name(), KILN_VERSION));
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "{0}: error: {1}; see {0} --help\n", app.get_name(), error.what());
        return kExitWrongCall;
    }
}

} // namespace kiln
