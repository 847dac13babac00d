#include <licence.h>

#include "runtime/core/command_line.h"
#include "runtime/input/pad_seats.h"
#include "runtime/net/messages.h"
#include "runtime/player/play_command.h"
#include "runtime/text/typeface.h"

namespace kiln {
namespace {

constexpr const char* kGameGroup = "For a game";
constexpr const char* kNetworkGroup = "For a network game";
constexpr const char* kPreviewGroup = "For looking at an asset or a level";

void describeOptions(CLI::App& app, PlayCommand& command) {
    app.footer(
        "Examples:\n  kiln-play game.kpack --record run.kreplay\n  kiln-play game.kpack --headless --replay "
        "run.kreplay --state-hash\n  kiln-play hero.kmodel --headless --clip walk --time 0.5 "
        "--screenshot walk.png");
    // In a bundle the program has the game's name, and the pack lies beside it.
    std::error_code absent;
    const std::string ownPack = std::filesystem::read_symlink("/proc/self/exe", absent).native() + ".kpack";
    if (std::filesystem::exists(ownPack, absent)) command.file = ownPack;
    command.debugs = command.file.empty();
    app.add_option("FILE", command.file, "A pack, or a baked model, texture, level or effect")
        ->required(command.file.empty());
    auto* level = app.add_option("--level", command.level, "Start this level of a pack")->type_name("NAME");
    app.add_option("--asset", command.asset, "Show this asset of a pack, by its source's path")
        ->type_name("NAME")
        ->excludes(level);
    app.add_flag("--headless", command.headless, "Use no display, and draw only the screenshot");
    app.add_option("--frames", command.frames, "Stop after this many steps of 1/60 s")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--screenshot", command.screenshot, "Save the last frame")->type_name("PNG");
    app.add_option("--size", command.size, "Of the picture (default: 1280x720)")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->type_name("WxH")
        ->check(CLI::Range(1, 8192));
    app.add_option("--seed", command.seed, "For random numbers (default: 1, but any for a game in a window)");
    app.add_option_function<std::string>(
           "--quality",
           [&](const std::string& name) {
               command.view.quality = Quality(std::ranges::find(kQualityNames, name) - kQualityNames);
           },
           "In place of the player's setting, or of what suits the machine")
        ->transform(CLI::IsMember(
            std::vector<std::string>(std::begin(kQualityNames), std::end(kQualityNames)), CLI::ignore_case));
    app.add_flag_callback(
        "--no-text", [&] { command.view.text = false; }, "Leave out the text and the screens");
    app.add_flag_callback(
        "--licences",
        [] {
            fmt::print(
                "{}\nThe Lua in Kiln has the same licence: Copyright (C) 1994-2022 Lua.org, "
                "PUC-Rio.\n\nKiln's text is drawn in DejaVu Sans:\n\n{}\n",
                kMitLicence, kBuiltInFontLicence);
            throw CLI::Success();
        },
        "Print the licences of what is built in");
}

void describeGameOptions(CLI::App& app, PlayCommand& command) {
    app.option_defaults()->group(kGameGroup);
    auto* players = app.add_option("--players", command.players,
                                   "How many play at this machine, up to 4 (default: 1). With --host, the "
                                   "game starts by itself once so many are ready")
                        ->check(CLI::Range(1U, kMaxSeats));
    auto* record =
        app.add_option("--record", command.record, "Store the seed and all input")->type_name("FILE");
    auto* load =
        app.add_option("--load", command.load, "Start from this save: a name such as quick, or a path")
            ->type_name("SAVE");
    auto* save = app.add_option("--save", command.save, "Save at the end")->type_name("SAVE");
    auto* random = app.add_flag("--random-input", command.playsAtRandom,
                                "Work every player's controls at random, following --seed");
    app.add_option("--replay", command.replay, "Play a recording to its end")
        ->type_name("FILE")
        ->excludes(players, record, load, save, random)
        ->excludes("--seed")
        ->excludes("--level");
    app.add_flag("--state-hash", command.printsHash, "Print a hash of the last state");
    app.add_flag("--memory", command.printsMemory, "Print each pool's use, peak and leaks at the end");
    app.add_flag("--agents", command.showsAgents, "Show what agents see and think, as F3 does");
    app.add_flag("--paused", command.paused, "Start paused");
    app.add_option("--speed", command.speed, "Run this many times as fast (default: 1)")
        ->check(CLI::Range(0.01, 100.0));
    app.add_flag_callback(
        "--debug", [&] { command.debugs = true; }, "Allow the console (F1) and its tools in a bundled game");
    app.add_option("--exec", command.commands,
                   "Give the console this line after the first step; repeat it for more")
        ->type_name("LINE")
        ->allow_extra_args(false);
    app.add_option("--trace", command.trace, "Write where each frame's time goes, for Perfetto")
        ->type_name("JSON");
}

CLI::Validator plainLine(size_t mostCharacters) {
    return {[=](const std::string& text) {
                return isPlainLine(text, mostCharacters)
                           ? ""
                           : fmt::format("it must be one line of up to {} characters", mostCharacters);
            },
            ""};
}

void describeNetworkOptions(CLI::App& app, PlayCommand& command) {
    app.option_defaults()->group(kNetworkGroup);
    auto* host =
        app.add_option("--host", command.host, "Open a lobby there; 0.0.0.0 is every address of this machine")
            ->type_name("ADDRESS:PORT")
            ->excludes("--replay", "--load", "--paused");
    app.add_option("--join", command.join, "Enter that lobby, or return to its game")
        ->type_name("ADDRESS:PORT")
        ->excludes(host)
        ->excludes("--replay", "--load", "--paused", "--save", "--players", "--speed", "--level");
    app.add_option("--name", command.network.name, "The player's. A headless host plays only if it has one")
        ->check(plainLine(kLongestPlayerName));
    app.add_option("--password", command.network.password, "Of the lobby. It travels unencrypted")
        ->envname("KILN_PASSWORD")
        ->check(plainLine(net::kLongestPassword));
    app.add_flag("--ready", command.network.isReady,
                 "Join with the ready mark set, as a headless player does");
    app.add_option_function<std::string>(
           "--on-drop", [&](const std::string& choice) { command.network.handsOver = choice == "computer"; },
           "Wait for a player who drops out, or let the computer play (default: wait in a window, else "
           "computer)")
        ->check(CLI::IsMember({"wait", "computer"}))
        ->needs(host);
    app.add_flag("--traffic", command.printsTraffic,
                 "Print what travelled, the delay and the last snapshot's cost");
}

/// Fills in what follows from other options.
Status completeNetworkOptions(const CLI::App& app, PlayCommand& command) {
    if (app.count("--host") + app.count("--join") > 0 && !command.isNetworked())
        return Error{"the address is empty; write one such as 127.0.0.1:7777"};
    if (command.host.empty() && command.players > kLocalSeats)
        return Error{fmt::format("--players: {} can play at one machine; use --host for more", kLocalSeats)};
    net::NetworkOptions& network = command.network;
    network.level = command.level;
    network.isReady |= command.headless;
    network.hostPlays = !command.headless || app.count("--name") > 0;
    if (app.count("--on-drop") == 0) network.handsOver = command.headless;
    if (command.host.empty()) return {};
    // With no window, there is nobody to press Start.
    network.startsWith = app.count("--players") > 0 ? std::exchange(command.players, 1)
                         : command.headless         ? 2
                                                    : 0;
    return {};
}

void describePreviewOptions(CLI::App& app, PlayCommand& command) {
    app.option_defaults()->group(kPreviewGroup);
    app.add_flag("--fly", command.flies, "Fly through a pack's level without playing it, as all of these do");
    app.add_option("--clip", command.clips, "Start with this clip; repeat it to fade from one to the next")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_option("--hold", command.secondsPerClip, "Seconds on each of several clips (default: 3)")
        ->check(CLI::Range(0.02, 1e6));
    app.add_option("--time", command.time, "Start paused, this many seconds into the clip or level")
        ->check(CLI::Range(0.0, 1e9));
    app.add_option("--view", command.angles, "The camera's degrees round from the front, and up")
        ->delimiter(',')
        ->expected(2)
        ->allow_extra_args(false)
        ->type_name("YAW,PITCH")
        ->check(CLI::Range(-360.0, 360.0));
    app.add_option("--lod", command.view.level, "Show this level of detail, or this mip level");
    app.add_flag("--skeleton", command.view.skeleton, "Show the joints");
    app.add_flag("--attachments", command.view.attachments,
                 "Show sockets, collision shapes, locators, cameras and lights");
    app.add_option("--camera", command.view.cameraEntity, "In a level, look through this entity")
        ->type_name("ID");
    app.add_flag("--entities", command.view.attachments, "In a level, show entities and paths");
    app.add_option("--navmesh", command.navmesh, "In a level, show this walker's navmesh")
        ->type_name("WALKER");
    app.add_flag("--rooms", command.view.rooms, "In a level, show rooms and cells");
    app.add_flag("--collision", command.view.collision, "In a level, show collision shapes");
    app.add_flag("--wireframe", command.view.wireframe, "Show the triangles");
    app.add_flag_callback(
        "--no-ground", [&] { command.view.ground = false; }, "Leave out the ground");
}

const CLI::Option* firstGiven(const CLI::App& app, std::string_view group) {
    const auto given = app.get_options(
        [&](const CLI::Option* option) { return option->get_group() == group && option->count() > 0; });
    return given.empty() ? nullptr : given[0];
}

int play(const CLI::App& app, PlayCommand& command) {
    std::error_code absent;
    for (const std::string& output : {command.screenshot, command.record, command.save, command.trace}) {
        if (std::filesystem::equivalent(command.file, output, absent) ||
            std::filesystem::equivalent(command.replay, output, absent))
            return failWith(output, {"this output is also the input; choose another name for it"});
    }
    Result<std::unique_ptr<Content>> content = Content::open(command.request());
    if (!content) return failWith(command.file, content.error());
    if ((*content)->pack() != nullptr && command.asset.empty() && firstGiven(app, kPreviewGroup) == nullptr)
        return playGame(command, std::move(*content));
    const CLI::Option* option = firstGiven(app, command.isNetworked() ? kNetworkGroup : kGameGroup);
    if (option != nullptr) {
        failWith(command.file,
                 {option->get_name() +
                  " is for a game; name a pack, and leave out the options for looking at an asset"});
        return kExitWrongCall;
    }
    return previewAsset(command, std::move(*content));
}

} // namespace

int failWith(std::string_view subject, const Error& error) {
    fmt::print(stderr, "{}: error: {}\n", subject, error.message);
    return kExitFailure;
}

} // namespace kiln

int main(int argc, char** argv) {
    kiln::PlayCommand command;
    CLI::App app("Plays a pack or shows a baked file, and reloads it when it changes.", "kiln-play");
    kiln::describeOptions(app, command);
    kiln::describeGameOptions(app, command);
    kiln::describeNetworkOptions(app, command);
    kiln::describePreviewOptions(app, command);
    if (const std::optional<int> exitCode = kiln::parseCommandLine(app, argc, argv)) return *exitCode;
    if (const kiln::Status complete = kiln::completeNetworkOptions(app, command); !complete)
        return kiln::failWith("kiln-play", complete.error()), kiln::kExitWrongCall;
    command.view.camera.degrees = {command.angles[0], command.angles[1]};
    command.hasSize = app.count("--size") > 0;
    command.view.startsWithOverview = app.count("--view") > 0;
    command.view.levelPaused = command.time.has_value();
    command.view.levelTime = command.time.value_or(0);
    command.view.seed = command.seed.value_or(1);
    return kiln::play(app, command);
}
