#include "tools/levelconv/builder/nav_marks.h"

#include "runtime/core/transform_math.h"
#include "tools/levelconv/builder/entity_values.h"

namespace kiln {
namespace {

/// Jumps and ladders are slow, so a short walk round is better.
constexpr float kLinkCost = 2;

NavVolume volumeOf(const EntityValues& values) {
    const glm::mat4 toWorld(values.entity.toWorld);
    const glm::vec3 scale(glm::length(toWorld[0]), glm::length(toWorld[1]), glm::length(toWorld[2]));
    const glm::vec3 half = values.get<glm::vec3>("size") / 2.0F;
    return {transformBounds(toWorld, {-half, half}), toWorld[3], half * scale,
            glm::transpose(glm::mat3(toWorld[0] / scale.x, toWorld[1] / scale.y, toWorld[2] / scale.z))};
}

void addCostArea(LevelBuild& build, const EntityValues& values, NavMarks& marks) {
    const auto cost = values.get<float>("cost");
    const auto area =
        size_t(std::find(build.navCosts.begin() + kFirstOwnNavArea, build.navCosts.end(), cost) -
               build.navCosts.begin());
    if (area == kMostNavAreas) {
        values.line.error(build.diagnostics,
                          "the level has more than {} different costs; give some areas the same",
                          kMostNavAreas - kFirstOwnNavArea);
        return;
    }
    if (area == build.navCosts.size()) build.navCosts.push_back(cost);
    marks.volumes.emplace_back(volumeOf(values)).area = uint32_t(area);
}

void addGate(LevelBuild& build, const EntityValues& values, NavMarks& marks) {
    if (build.navGates.size() == kMostNavGates) {
        values.line.error(build.diagnostics, "the level has more than {} gates; remove some", kMostNavGates);
        return;
    }
    marks.volumes.emplace_back(volumeOf(values)).gate = uint32_t(build.navGates.size());
    build.navGates.push_back({marks.volumes.back().bounds, values.index});
}

void addLadder(const EntityValues& values, NavMarks& marks) {
    if (values.get<uint32_t>("medium") != enumNumber("ladder")) return;
    const NavVolume box = volumeOf(values);
    // It is climbed from its +Z side, and left at the top on the other.
    const glm::vec3 outward = glm::vec3(0, 0, box.half.z) * box.toOwnAxes;
    const glm::vec3 up(0, box.bounds.max.y - box.middle.y, 0);
    marks.links.push_back({std::string(values.id()),
                           values.line,
                           {box.middle - up + outward, box.middle + up - outward, kNavLadder, 1},
                           box.half.z * 2});
}

/// Also fills the level's costs and gates.
NavMarks collectNavMarks(LevelBuild& build) {
    NavMarks marks;
    if (build.source.navigation) {
        build.navCosts = {1, kLinkCost};
        forEachEntityOfClass(build, "CostArea",
                             [&](const auto& values) { addCostArea(build, values, marks); });
    }
    forEachEntityOfClass(build, "NavGate", [&](const auto& values) { addGate(build, values, marks); });
    forEachEntityOfClass(build, "BlockedArea", [&](const EntityValues& values) {
        marks.volumes.emplace_back(volumeOf(values)).blocks = 1;
    });
    forEachEntityOfClass(build, "Trigger", [&](const auto& values) { addLadder(values, marks); });
    forEachEntityOfClass(build, "JumpLink", [&](const EntityValues& values) {
        const glm::mat4 toWorld(values.entity.toWorld);
        marks.links.push_back({std::string(values.id()),
                               values.line,
                               {toWorld[3], transformPoint(toWorld, values.get<glm::vec3>("end")), kNavJump,
                                values.get<uint32_t>("bothWays")}});
    });
    return marks;
}

} // namespace

void buildNavigation(LevelBuild& build, NavTileCache* cache) {
    const NavMarks marks = collectNavMarks(build);
    buildNavmeshes(build, marks, cache);
    buildAirGraph(build, marks);
}

LevelChunks<RecordSpan> viewNavigation(const LevelBuild& build) {
    LevelChunks<RecordSpan> view;
    view.walkers = build.walkers;
    view.navTiles = build.navTiles;
    view.navBytes = build.navBytes;
    view.navCosts = build.navCosts;
    view.navGates = build.navGates;
    view.airCells = build.airCells;
    view.airTree = build.airTree;
    view.airNeighbours = build.airNeighbours;
    return view;
}

} // namespace kiln
