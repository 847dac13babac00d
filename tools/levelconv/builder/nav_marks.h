#pragma once

#include "tools/levelconv/builder/level_build.h"
#include "tools/levelconv/builder/navmesh_tile.h"

namespace kiln {

/// A jump or a ladder, before its ends are put on a navmesh.
struct SourceLink {
    std::string id;
    SourceLine line;
    NavLink link;
    float depth = 0; ///< Of a ladder's box.
};

/// What a level's entities say about its ways.
struct NavMarks {
    std::vector<NavVolume> volumes;
    std::vector<SourceLink> links;
};

/// The terrain and static shapes that may reach into a box.
std::vector<Triangle> solidTriangles(const LevelBuild& build, const Bounds& box);

void buildNavmeshes(LevelBuild& build, const NavMarks& marks, NavTileCache* cache);
void buildAirGraph(LevelBuild& build, const NavMarks& marks);

/// The chunks that NavMesh and AirSpace read.
LevelChunks<RecordSpan> viewNavigation(const LevelBuild& build);

} // namespace kiln
