#include "tools/levelconv/summary.h"

#include "runtime/world/terrain.h"
#include "tools/common/text.h"

namespace kiln {

Json summarizeLevel(const LevelView& level, size_t fileSize) {
    Json summary{{"bytes", fileSize},
                 {"entities", level.entities.size()},
                 {"scattered", std::ranges::count(level.placements, kNone, &Placement::entity)},
                 {"paths", level.paths.size()},
                 {"assets", level.assets.size()},
                 {"sharedMemory", level.info().sharedMemory},
                 {"rooms", Json::array()},
                 {"navmeshes", Json::array()}};
    for (const Room& room : level.rooms) {
        summary["rooms"].push_back({{"name", level.text(room.name)},
                                    {"entities", room.entities.count},
                                    {"memory", room.memory},
                                    {"budget", room.budget}});
    }
    for (const Walker& walker : level.walkers) {
        size_t polygons = 0;
        for (const Range tile : slice(level.navTiles, walker.tiles))
            polygons += level.navTile(tile).polygons.size();
        summary["navmeshes"].push_back(
            {{"walker", level.text(walker.name)}, {"tiles", walker.tiles.count}, {"polygons", polygons}});
    }
    if (const std::optional<TerrainView> terrain = level.terrain()) {
        const Bounds box = terrainBounds(*terrain);
        summary["terrain"] = {{"samples", {terrain->info.samples.x, terrain->info.samples.y}},
                              {"metres", {box.max.x - box.min.x, box.max.z - box.min.z}},
                              {"lowest", box.min.y},
                              {"highest", box.max.y}};
    }
    return summary;
}

std::string formatLevelSummary(const Json& summary) {
    std::string text = fmt::format("{}, {}, {}, {}\n", counted(summary["entities"], "entity", "entities"),
                                   counted(summary["paths"], "path"), counted(summary["assets"], "asset"),
                                   formatBytes(summary["bytes"]));
    const auto addLine = [&](std::string_view label, const std::string& line) {
        text += fmt::format("  {:<9} {}\n", label, onOneLine(line));
    };
    if (summary.contains("terrain")) {
        const Json& terrain = summary["terrain"];
        addLine("terrain",
                fmt::format(
                    "{} x {} samples, {:.6g} x {:.6g} m, from {:.1f} to {:.1f} m high{}",
                    int(terrain["samples"][0]), int(terrain["samples"][1]), double(terrain["metres"][0]),
                    double(terrain["metres"][1]), double(terrain["lowest"]), double(terrain["highest"]),
                    summary["scattered"] > 0 ? ", " + counted(summary["scattered"], "scattered model") : ""));
    }
    const Json& rooms = summary["rooms"];
    const Json& fullest = *std::max_element(
        rooms.begin(), rooms.end(), [](const Json& a, const Json& b) { return a["memory"] < b["memory"]; });
    if (summary["entities"] > 0)
        addLine("rooms",
                fmt::format("{}, of which '{}' needs most: {}{}, beside {} that all share", rooms.size(),
                            std::string(fullest["name"]), formatBytes(fullest["memory"]),
                            fullest["budget"] > 0 ? " of " + formatBytes(fullest["budget"]) : "",
                            formatBytes(summary["sharedMemory"])));
    for (const Json& navmesh : summary["navmeshes"]) {
        addLine("navmesh",
                fmt::format("{}: {} in {}", std::string(navmesh["walker"]),
                            counted(navmesh["polygons"], "polygon"), counted(navmesh["tiles"], "tile")));
    }
    return text;
}

} // namespace kiln
