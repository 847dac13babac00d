#pragma once

#include "formats/level_view.h"
#include "tools/levelconv/builder/model_shapes.h"
#include "tools/levelconv/nav_tile_cache.h"
#include "tools/levelconv/source/expansion.h"

namespace kiln {

/// A level file as it is being filled, and what each step needs to know of the others.
struct LevelBuild : LevelChunks<RecordVector> {
    LevelBuild(const LevelSource& level, ClassTable& classTable, Conversion& running)
        : source(level),
          table(classTable),
          conversion(running),
          diagnostics(running.diagnostics),
          expansion(classTable, running.diagnostics),
          models(*this, classTable.assets) {}

    /// Puts a point on the terrain if `placing` asks for that, and checks that it is a usable place.
    glm::vec3 settle(glm::vec3 point, const Placing& placing, const SourceLine& line);
    /// Of a built-in field, in words.
    uint32_t offsetOf(std::string_view type, std::string_view field) const {
        return findDescribed(source.classes.types[source.classes.findType(type)].fields, field)->offset;
    }
    Entity& entityOrPart(uint32_t index) { return const_cast<Entity&>(LevelChunks::entityOrPart(index)); }
    /// `shapes` come from `models`. `model` may be kNone. Does nothing if the model does not bake.
    void addPlacement(const glm::mat4& toWorld, uint32_t model, Range modelShapes, uint32_t entity,
                      float drawDistance);

    const LevelSource& source;
    ClassTable& table;
    Conversion& conversion;
    Diagnostics& diagnostics;
    Expansion expansion;
    ModelShapes models;

    std::vector<glm::mat4x3> instanceMatrices;
    std::vector<SourceRoom> sourceRooms;           ///< One for each baked room.
    std::vector<std::vector<uint32_t>> roomAssets; ///< They may repeat.
    std::vector<uint32_t> sharedAssets;
};

// The steps, in order.
void buildTerrain(LevelBuild& build, const Heightmap* heights, const std::optional<TerrainView>& earlier);
void buildEntities(LevelBuild& build);
void indexFixtures(LevelBuild& build);
void buildPaths(LevelBuild& build);
void scatterModels(LevelBuild& build);
void buildNavigation(LevelBuild& build, NavTileCache* cache);
void checkPatrols(LevelBuild& build);
void prepareAgents(LevelBuild& build);
void prepareGame(LevelBuild& build);
void accountForRooms(LevelBuild& build);

/// What searching its navmeshes and air takes from a pool.
uint64_t navigationMemory(const LevelBuild& build);

/// `used` is around the entities that need a room. buildEntities calls it.
void buildRooms(LevelBuild& build, const Bounds& used);

} // namespace kiln
