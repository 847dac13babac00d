#pragma once

#include "runtime/net/network_options.h"
#include "runtime/player/content.h"
#include "runtime/player/subject.h"

namespace kiln {

/// What kiln-play was asked to do.
struct PlayCommand {
    ContentRequest request() const { return {file, !headless, level, asset}; }
    bool isNetworked() const { return !host.empty() || !join.empty(); }
    glm::ivec2 pictureSize() const { return {size[0], size[1]}; }

    std::string file;
    std::string level;
    std::string asset;
    bool headless = false;
    std::optional<int> frames;
    std::string screenshot;
    std::vector<int> size{1280, 720};
    bool hasSize = false; ///< Whether that was asked for.
    std::optional<uint64_t> seed;

    // For a game.
    uint32_t players = 1;
    std::string record;
    std::string replay;
    std::string load;
    std::string save;
    bool playsAtRandom = false;
    bool printsHash = false;
    bool printsMemory = false;
    bool paused = false;
    bool showsAgents = false;
    float speed = 1;
    bool debugs = true; ///< Whether the keys of the console and its tools work.
    std::vector<std::string> commands;
    std::string trace;

    // For a network game.
    std::string host;
    std::string join;
    net::NetworkOptions network;
    bool printsTraffic = false;

    // For looking at an asset.
    bool flies = false;
    std::vector<std::string> clips;
    double secondsPerClip = 3;
    std::optional<double> time;
    std::vector<float> angles{OrbitCamera().degrees.x, OrbitCamera().degrees.y};
    std::optional<std::string> navmesh;
    ViewSettings view;
};

/// Prints it, and returns the exit code.
int failWith(std::string_view subject, const Error& error);

// These return the exit code.
int playGame(const PlayCommand& command, std::unique_ptr<Content> content);
int previewAsset(PlayCommand& command, std::unique_ptr<Content> content);

} // namespace kiln
