#pragma once

#include "formats/air_graph.h"
#include "formats/box_tree.h"
#include "formats/class_view.h"
#include "formats/level.h"
#include "formats/navmesh.h"
#include "formats/terrain.h"

namespace kiln {

/// The arrays of a level besides its classes, held as `Array<Record>`: spans when reading and vectors when
/// building.
template <template <class> class Array>
struct LevelChunks {
    /// Calls `visit(id, array)` for each chunk, in file order.
    template <class Visitor>
    void forEachChunk(Visitor visit) {
        visit(ChunkId<LevelInfo>{fourCc("LINF")}, infos);
        visit(ChunkId<Room>{fourCc("ROOM")}, rooms);
        visit(ChunkId<BoxNode>{fourCc("RTRE")}, roomTree);
        visit(ChunkId<uint32_t>{fourCc("LIST")}, lists);
        visit(ChunkId<Entity>{fourCc("ENTS")}, entities);
        visit(ChunkId<uint32_t>{fourCc("EIDX")}, entitiesByHash);
        visit(ChunkId<Prefab>{fourCc("PREF")}, prefabs);
        visit(ChunkId<Entity>{fourCc("PENT")}, prefabParts);
        visit(ChunkId<Path>{fourCc("PATH")}, paths);
        visit(ChunkId<PathPoint>{fourCc("PPTS")}, pathPoints);
        visit(ChunkId<Placement>{fourCc("PLAC")}, placements);
        visit(ChunkId<BoxNode>{fourCc("PTRE")}, placementTree);
        visit(ChunkId<Fixture>{fourCc("FIXT")}, fixtures);
        visit(ChunkId<BoxNode>{fourCc("FTRE")}, fixtureTree);
        visit(ChunkId<Shape>{fourCc("SHAP")}, shapes);
        visit(ChunkId<glm::vec3>{fourCc("SPTS")}, shapePoints);
        visit(ChunkId<glm::uvec3>{fourCc("STRI")}, shapeTriangles);
        visit(ChunkId<BoxNode>{fourCc("STRE")}, shapeTrees);
        visit(kWalkerChunk, walkers);
        visit(kNavTileChunk, navTiles);
        visit(kNavDataChunk, navBytes);
        visit(kNavCostChunk, navCosts);
        visit(kNavGateChunk, navGates);
        visit(kAirCellChunk, airCells);
        visit(kAirTreeChunk, airTree);
        visit(kAirNeighbourChunk, airNeighbours);
        visit(ChunkId<Range>{fourCc("ROLE")}, roles);
        visit(ChunkId<std::byte>{fourCc("RDAT")}, roleBytes);
        visit(kTerrainChunk, terrainInfos);
        visit(kTerrainTileChunk, terrainTiles);
        visit(kHoleChunk, holes);
        visit(kHeightChunk, heights);
    }

    std::optional<TerrainView> terrain() const {
        if (terrainInfos.empty()) return std::nullopt;
        return TerrainView{terrainInfos[0], terrainTiles, heights, holes};
    }

    const Entity& entityOrPart(uint32_t index) const {
        return index < entities.size() ? entities[index] : prefabParts[index - entities.size()];
    }

    Array<LevelInfo> infos; ///< One.
    Array<Room> rooms;
    Array<BoxNode> roomTree;
    Array<uint32_t> lists;
    Array<Entity> entities;
    Array<uint32_t> entitiesByHash;
    Array<Prefab> prefabs;
    Array<Entity> prefabParts;
    Array<Path> paths;
    Array<PathPoint> pathPoints;
    Array<Placement> placements;
    Array<BoxNode> placementTree;
    Array<Fixture> fixtures;
    Array<BoxNode> fixtureTree;
    Array<Shape> shapes;
    Array<glm::vec3> shapePoints;
    Array<glm::uvec3> shapeTriangles;
    Array<BoxNode> shapeTrees;
    Array<Walker> walkers;
    Array<Range> navTiles;
    Array<std::byte> navBytes;
    Array<float> navCosts;
    Array<NavGate> navGates;
    Array<AirCell> airCells;
    Array<BoxNode> airTree;
    Array<uint32_t> airNeighbours;
    Array<Range> roles; ///< The ready-made brains in `roleBytes`, in the order of kRoleNames; or none.
    Array<std::byte> roleBytes;
    Array<TerrainInfo> terrainInfos; ///< None or one.
    Array<TerrainTile> terrainTiles;
    Array<uint8_t> holes;
    Array<std::byte> heights;
};

/// A baked level, read in place.
struct LevelView : ClassView, LevelChunks<RecordSpan> {
    /// Takes the same time for any level. Use the result once the checksum or the verifier has passed.
    static Result<LevelView> open(const ChunkFile& file);

    const LevelInfo& info() const { return infos[0]; }
    /// The index of the entity with this id, or kNone.
    uint32_t findEntity(std::string_view id) const { return findEntityByHash(hashName(id)); }
    uint32_t findEntityByHash(uint64_t hash) const;
    NavTileView navTile(Range bytes) const { return *NavTileView::open(slice(navBytes, bytes)); }

    /// An entity's values as a struct from attribconv's header. Null unless its class is that one or derives
    /// from it, and the header was made from the same description as the level.
    template <class Struct>
    const Struct* attributes(const Entity& entity) const {
        return recordAs<Struct>(entity.type, entity.record);
    }
    template <class Struct>
    const Struct* settings() const {
        return recordAs<Struct>(info().settingsType, info().settings);
    }

    /// A value by its field's name, or `fallback` if the class has no such field of this size.
    template <class T>
    T value(uint32_t type, uint32_t record, std::string_view name, T fallback = {}) const {
        const Field* field = findField(type, name);
        if (field == nullptr || size_t{fieldWords(*field)} * 4 != sizeof(T)) return fallback;
        return load<T>(record + field->offset);
    }

private:
    template <class Struct>
    const Struct* recordAs(uint32_t type, uint32_t record) const {
        const uint64_t layout = kilnLayoutOf(static_cast<const Struct*>(nullptr));
        while (type != kNone && types[type].layout != layout) type = types[type].base;
        return type == kNone ? nullptr : reinterpret_cast<const Struct*>(values.data() + record);
    }
};

} // namespace kiln
