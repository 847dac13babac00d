#include "runtime/world/terrain.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/box_tree_builder.h"
#include "tools/levelconv/builder/level_build.h"

namespace kiln {
namespace {

constexpr float kEverywhere = 2e9F;
constexpr double kMostCells = 65536;
constexpr size_t kMostNeighbourPairs = 4'000'000;
/// Rooms this close together touch, so that a wall may stand between them.
constexpr float kTouchingGap = 0.5F;

void addGridCells(LevelBuild& build, const SourceGrid& grid, const Bounds& used) {
    const double size = grid.cellSize;
    glm::dvec2 origin = glm::floor(glm::dvec2(used.min.x, used.min.z) / size) * size;
    glm::dvec2 end(used.max.x, used.max.z);
    if (build.terrain()) {
        const Bounds box = terrainBounds(*build.terrain());
        origin = {box.min.x, box.min.z};
        end = {box.max.x, box.max.z};
    }
    const glm::dvec2 count = glm::max(glm::ceil((end - origin) / size), 1.0);
    if (count.x * count.y > kMostCells)
        throw InputError(grid.line.place(),
                         "this gives {} x {} cells, and the limit is 65,536; make them larger", count.x,
                         count.y);
    for (int row = 0; row < int(count.y); ++row) {
        for (int column = 0; column < int(count.x); ++column) {
            const glm::vec2 low = origin + glm::dvec2(column, row) * size;
            const glm::vec2 high = origin + glm::dvec2(column + 1, row + 1) * size;
            build.sourceRooms.push_back({fmt::format("cell_{}_{}", column, row),
                                         grid.line,
                                         {{low.x, -kEverywhere, low.y}, {high.x, kEverywhere, high.y}},
                                         grid.budget});
        }
    }
}

std::vector<std::vector<uint32_t>> findNamedNeighbours(LevelBuild& build) {
    const std::vector<SourceRoom>& rooms = build.sourceRooms;
    HashIndex byName;
    for (uint32_t room = 0; room < rooms.size(); ++room) {
        const uint32_t owner = byName.insert(hashName(rooms[room].name), room);
        if (owner == room) continue;
        const auto [first, second] = std::minmax(rooms[owner].line, rooms[room].line,
                                                 [](auto& a, auto& b) { return a.element < b.element; });
        second.error(build.diagnostics, "there is a room '{}' already, at {}; rename one", rooms[room].name,
                     first.seenFrom(second));
    }
    std::vector<std::vector<uint32_t>> neighbours(rooms.size());
    for (uint32_t room = 0; room < rooms.size(); ++room) {
        for (const std::string_view name : rooms[room].neighbours) {
            if (const uint32_t other = byName.find(hashName(name)); other != kNone) {
                neighbours[room].push_back(other);
                neighbours[other].push_back(room);
                continue;
            }
            rooms[room].line.error(
                build.diagnostics, "there is no room '{}' (put a comma after a name that has blanks); {}",
                name, build.diagnostics.flooded() ? "check its name" : suggest(name, namesOf(rooms)));
        }
    }
    return neighbours;
}

} // namespace

void buildRooms(LevelBuild& build, const Bounds& used) {
    std::vector<SourceRoom>& rooms = build.sourceRooms = build.source.rooms;
    if (build.source.grid) addGridCells(build, *build.source.grid, used);
    if (rooms.empty())
        rooms.push_back({"level", build.source.line, {glm::vec3(-kEverywhere), glm::vec3(kEverywhere)}});
    build.roomTree = sortIntoBoxTree(rooms, &SourceRoom::bounds);
    build.roomAssets.resize(rooms.size());

    std::vector<std::vector<uint32_t>> neighbours = findNamedNeighbours(build);
    for (uint32_t room = 0; room < rooms.size(); ++room) {
        const Bounds reach{rooms[room].bounds.min - kTouchingGap, rooms[room].bounds.max + kTouchingGap};
        const auto touches = [&](const Bounds& box) { return overlaps(box, reach); };
        std::vector<uint32_t> near = std::move(neighbours[room]);
        searchBoxTree(build.roomTree, touches, [&](uint32_t other) {
            if (touches(rooms[other].bounds)) near.push_back(other);
        });
        sortAndDropRepeats(near);
        std::erase(near, room);
        build.rooms.push_back({.name = build.table.names.add(rooms[room].name),
                               .bounds = rooms[room].bounds,
                               .neighbours = appendRange(build.lists, near),
                               .budget = rooms[room].budget});
        if (build.lists.size() > kMostNeighbourPairs)
            throw InputError(rooms[room].line.place(),
                             "over 4 million pairs of rooms touch; check their corners");
    }
}

} // namespace kiln
