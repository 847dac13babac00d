#include "tools/levelconv/convert_level.h"

#include "runtime/core/transform_math.h"
#include "runtime/world/terrain.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/box_tree_builder.h"
#include "tools/levelconv/builder/level_build.h"
#include "tools/levelconv/source/prefab_links.h"

namespace kiln {
namespace {

void indexPlacements(LevelBuild& build) {
    build.placementTree = sortIntoBoxTree(build.placements, &Placement::bounds);
    for (uint32_t index = 0; index < build.placements.size(); ++index) {
        if (build.placements[index].entity != kNone)
            build.entities[build.placements[index].entity].placement = index;
    }
}

Bounds measureLevel(const LevelBuild& build) {
    BoundsBuilder box;
    if (build.terrain()) box.add(terrainBounds(*build.terrain()), glm::mat4(1));
    if (!build.placementTree.empty()) box.add(build.placementTree[0].bounds, glm::mat4(1));
    const uint32_t group = build.source.classes.findType("Group");
    for (const Entity& entity : build.entities) {
        if (entity.type != group) box.add(entity.toWorld[3]);
    }
    for (const PathPoint& point : build.pathPoints) box.add(point.position);
    return box.bounds();
}

void noteOldNames(std::span<const Rename> renames, Diagnostics& diagnostics) {
    std::set<std::pair<std::string_view, std::string_view>> noted;
    for (const Rename& rename : renames) {
        if (!noted.emplace(rename.before, rename.after).second) continue;
        rename.line.report(diagnostics, Severity::Changed,
                           "read '{}' as '{}', which attribconv --migrate would write", rename.before,
                           rename.after);
    }
}

} // namespace

ByteVector buildLevel(LevelSource& source, AssetBaker& baker, Conversion& conversion,
                      const LevelOptions& options) {
    ClassTable table(source.classes, baker, conversion, source.line.place());
    const PrefabUse use = linkPrefabs(source, table.assets, conversion.diagnostics);
    LevelBuild build(source, table, conversion);
    buildTerrain(build, options.heights, options.earlierTerrain);
    conversion.progress.update("Placing entities");
    build.expansion.addLevel(source.content, use.entityCount);
    for (const SourcePrefab* prefab : use.spawnable)
        build.prefabs.push_back({table.names.add(prefab->root.id), build.expansion.addSpawnable(*prefab)});
    buildEntities(build);
    buildPaths(build);
    noteOldNames(table.records.renames, conversion.diagnostics);
    checkUnusedPrefabs(source, use.unused, baker, conversion);
    scatterModels(build);
    indexPlacements(build);
    buildNavigation(build, options.navTiles);
    checkPatrols(build);
    prepareAgents(build);
    prepareGame(build);
    accountForRooms(build);
    build.infos[0].bounds = measureLevel(build);
    conversion.diagnostics.sortByPlace();
    if (!options.finishesWithErrors) conversion.diagnostics.stopIfErrors();

    ChunkWriter writer(FileKind::Level);
    build.forEachChunk([&](auto id, const auto& records) { writer.add(id, records); });
    table.writeTo(writer);
    return writer.finish();
}

ByteVector convertLevel(const std::string& path, AssetBaker& baker, Conversion& conversion) {
    LevelSource source = readLevelSource(path, conversion);
    if (!equalsIgnoringCase(source.line.element->name, "level"))
        throw InputError(source.line.place(), "this is a file of prefabs; convert a level that includes it");
    return buildLevel(source, baker, conversion);
}

} // namespace kiln
