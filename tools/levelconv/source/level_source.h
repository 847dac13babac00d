#pragma once

#include "formats/level.h"
#include "tools/attribconv/class_set.h"
#include "tools/levelconv/terrain/heightmap.h"

// A level as it was written. Its text stays in the files, which `LevelSource::files` keeps.
namespace kiln {

/// Puts an entity, scene, path or room on one of leveledit's layers. A bake passes over it.
constexpr const char* kLayerAttribute = "editor-layer";

/// What is unset comes from the prefab, or else is the identity.
struct Placing {
    void overrideWith(const Placing& other);
    Transform transform() const;

    std::optional<glm::vec3> position;
    std::optional<glm::quat> rotation;
    std::optional<glm::vec3> scale;
    std::optional<bool> onGround;    ///< Its y counts from the terrain.
    std::optional<bool> underground; ///< It is meant to be below the terrain.
};

struct SourceOverride {
    std::string_view target;
    SourceLine line;
    Placing placing;
    std::vector<Setting> settings;
};

struct SourcePrefab;

struct SourceEntity {
    std::string_view id;
    std::string_view className;
    std::string_view prefabName;
    std::string_view sceneFile;
    std::string_view parent;
    const SourcePrefab* prefab = nullptr; ///< Set by linkPrefabs, for a scene too.
    SourceLine line;
    Placing placing;
    std::vector<Setting> settings;
    std::vector<SourceOverride> overrides;
};

struct SourcePathPoint {
    SourceLine line;
    Placing placing;
    float seconds = 0;
    std::string_view action;
};

struct SourcePath {
    std::string_view id;
    SourceLine line;
    PathKind kind{};
    PathRepeat repeat{};
    bool smooth = false;
    std::string_view walker;
    std::vector<SourcePathPoint> points;
};

/// Entities and paths that share one set of ids.
struct SourceContent {
    std::vector<SourceEntity> entities;
    std::vector<SourcePath> paths;
};

struct SourcePrefab {
    SourceEntity root; ///< Its id is the prefab's name, and its prefab is the one that this is a variant of.
    SourceContent content;
    bool isScene = false;
    bool isSpawnable = false;
};

struct SourceLayer {
    SourceLine line;
    std::optional<std::string_view> texture;
    glm::vec3 color{1};
    float tileSize = 4;
};

struct SourceScatter {
    SourceLine line;
    std::string_view model;
    std::optional<std::string_view> densityMap;
    double perSquareMetre = 0;
    uint64_t seed = 0;
    glm::vec2 scale{1};
    float steepest = 0; ///< Radians.
    float tilt = 0;     ///< 0 stands upright, and 1 follows the ground.
    float sink = 0;
    float drawDistance = 0;
    float sway = 0;
    std::string_view collision;
    float trunkRadius = 0;
};

struct SourceTerrain {
    SourceLine line;
    std::string heightmap; ///< Its path; empty if it was not found.
    HeightmapOptions options;
    double spacing = 1;
    std::optional<double> height;
    glm::vec3 origin{0};
    std::optional<std::string_view> blendMap;
    std::optional<std::string_view> normalMap;
    std::optional<std::string_view> holeMap;
    std::vector<SourceLayer> layers;
    std::vector<SourceScatter> scatters;
};

struct SourceRoom {
    std::string name;
    SourceLine line;
    Bounds bounds;
    uint64_t budget = 0;
    std::vector<std::string_view> neighbours; ///< Besides those that it touches.
    bool underground = false;
};

struct SourceGrid {
    SourceLine line;
    float cellSize = 0;
    uint64_t budget = 0;
};

struct SourceWalker {
    std::string_view name = "person";
    SourceLine line;
    float radius = 0.4F;
    float height = 1.8F;
    float step = 0.5F;
    float slope = glm::radians(45.0F);
};

struct SourceNavigation {
    SourceLine line;
    Bounds bounds;
    std::vector<SourceWalker> walkers;
};

struct LevelSource {
    SourceFiles files;
    SourceLine line;
    ClassSet classes;
    SourceEntity settings;
    SourceContent content;
    std::deque<SourcePrefab> prefabs;
    std::optional<SourceTerrain> terrain;
    std::vector<SourceRoom> rooms;
    std::optional<SourceGrid> grid;
    std::optional<SourceNavigation> navigation;
    bool isWhole = true; ///< If not, an include failed, so unknown classes and prefabs are no news.
};

/// Reads a level or a file of prefabs, with all that it includes. Throws InputError only if that one file
/// is not XML of the right kind.
LevelSource readLevelSource(const std::string& path, Conversion& conversion);

/// A level that is one heightmap.
LevelSource makeTerrainLevel(SourceTerrain terrain, Conversion& conversion);

/// Reads a level's terrain, rooms, grid and navigation.
void readLandscape(XmlFields& root, LevelSource& level, Conversion& conversion);

} // namespace kiln
