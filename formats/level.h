#pragma once

#include "formats/mesh.h"
#include "formats/skeleton.h"

namespace kiln {

constexpr uint32_t kMaxEntities = 1 << 23; ///< With the parts of prefabs.
constexpr uint32_t kMaxSpawned = 1'000'000;
constexpr uint64_t kMaxPoolBytes = 64'000'000'000;
/// How many moving entities may carry each other in a chain.
constexpr uint32_t kMaxCarryDepth = 200;

/// The bytes of each of a running level's pools.
struct Budgets {
    uint64_t world = 0;
    uint64_t physics = 0;
    uint64_t animation = 0;
    uint64_t scripts = 0;
    uint64_t effects = 0;
    uint64_t ai = 0;
    uint32_t spawned = 0; ///< Entities at once.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(Budgets, 56, world, 0, physics, 8, animation, 16, scripts, 24, effects, 32, ai, 40,
                   spawned, 48, reserved, 52);

constexpr std::pair<std::string_view, uint64_t Budgets::*> kPoolBudgets[] = {
    {"world", &Budgets::world},     {"physics", &Budgets::physics}, {"animation", &Budgets::animation},
    {"scripts", &Budgets::scripts}, {"effects", &Budgets::effects}, {"ai", &Budgets::ai}};

struct LevelInfo {
    Bounds bounds; ///< Around the terrain, entities and paths.
    uint32_t settingsType = 0;
    uint32_t settings = 0; ///< The first word of its record.
    Range sharedAssets;    ///< In LIST: what is needed wherever the players are.
    uint64_t sharedMemory = 0;
    Range starters; ///< In LIST: spawn points, and the entities that keep rooms awake.
    Budgets budgets;
};
KILN_ASSERT_LAYOUT(LevelInfo, 112, bounds, 0, settingsType, 24, settings, 28, sharedAssets, 32, sharedMemory,
                   40, starters, 48, budgets, 56);

enum EntityFlag : uint32_t {
    kEntityMoves = 1,
    kEntityCarried = 2, ///< Its parent moves, and takes it along.
    kEntityPrefabPart = 4,
};

/// Entities are sorted by room, and those in none come last.
struct Entity {
    Name name; ///< Its id. One inside a prefab is "instance/id".
    uint32_t type = 0;
    uint32_t record = 0; ///< The first word of its values, which equal entities share.
    uint32_t parent = kNone;
    uint32_t depth = 0; ///< The number of its ancestors.
    uint32_t room = kNone;
    uint32_t placement = kNone; ///< If it has a model or a shape, and never moves.
    Range shapes;
    Transform local;
    glm::mat4x3 toWorld{1};
    Range children; ///< In LIST.
    uint32_t flags = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(Entity, 152, name, 0, type, 16, record, 20, parent, 24, depth, 28, room, 32, placement, 36,
                   shapes, 40, local, 48, toWorld, 88, children, 136, flags, 144, reserved, 148);

/// What a game can spawn. Its parts are entities around the origin, and their indices go on from the level's
/// own.
struct Prefab {
    Name name;
    Range parts; ///< In PENT. The first is its own entity.
};
KILN_ASSERT_LAYOUT(Prefab, 24, name, 0, parts, 16);

/// A model that never moves: an entity's, or a scattered one.
struct Placement {
    glm::mat4x3 toWorld{1};
    Bounds bounds;           ///< In the world, with its shapes.
    uint32_t model = 0;      ///< In ASST, or kNone for a shape alone.
    uint32_t entity = kNone; ///< kNone if it was scattered.
    Range shapes;
    float drawDistance = 0; ///< 0 for no limit.
    float sway = 0;         ///< Of a scattered one: how far the wind moves its top.
};
KILN_ASSERT_LAYOUT(Placement, 96, toWorld, 0, bounds, 48, model, 72, entity, 76, shapes, 80, drawDistance, 88,
                   sway, 92);

/// An entity that never moves, and that shows as more than a model: a light, a box, a decal and so on.
struct Fixture {
    Bounds bounds; ///< Around all that it can change in a picture.
    uint32_t entity = 0;
};
KILN_ASSERT_LAYOUT(Fixture, 28, bounds, 0, entity, 24);

/// All have triangles. The last four are exactly what fills the box around those, and the round ones are
/// upright.
enum class ShapeKind : uint32_t { Mesh, Hull, Box, Sphere, Capsule, Cylinder };

/// What a model collides as, in the model's space.
struct Shape {
    ShapeKind kind{};
    Range points;
    Range triangles; ///< Each is three indices among its own points.
    Range nodes;     ///< A box tree over its own triangles.
};
KILN_ASSERT_LAYOUT(Shape, 28, kind, 0, points, 4, triangles, 12, nodes, 20);

/// A room, or a cell of the outdoor grid.
struct Room {
    Name name;
    Bounds bounds;
    Range entities;
    Range neighbours;    ///< In LIST.
    Range assets;        ///< In LIST: those of its entities, and of any placement that reaches into it.
    uint64_t memory = 0; ///< Bytes of its entities and assets.
    uint64_t budget = 0; ///< 0 if it has none.
    Range guests;        ///< In LIST: the moving entities of any room whose shapes or paths reach into it.
};
KILN_ASSERT_LAYOUT(Room, 88, name, 0, bounds, 16, entities, 40, neighbours, 48, assets, 56, memory, 64,
                   budget, 72, guests, 80);

enum class PathKind : uint32_t { Pace, Cycle, Roam, Timed };
enum class PathRepeat : uint32_t { Once, Loop, Bounce };
enum PathFlag : uint32_t { kPathSmooth = 1, kPathHasActions = 2 };

constexpr std::string_view kPathKindNames[] = {"pace", "cycle", "roam", "timed"};

struct Path {
    Name name;
    PathKind kind{};
    PathRepeat repeat{}; ///< Of a timed path.
    uint32_t flags = 0;
    uint32_t walker = kNone;
    Range points; ///< At least one.
};
KILN_ASSERT_LAYOUT(Path, 40, name, 0, kind, 16, repeat, 20, flags, 24, walker, 28, points, 32);

enum PathPointFlag : uint32_t { kPointHasRotation = 1 };

/// In world space.
struct PathPoint {
    Name action;
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 position{0};
    float seconds =
        0; ///< The wait on a patrol. On a timed path, when it is reached: rising, and not negative.
    uint32_t flags = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(PathPoint, 56, action, 0, rotation, 16, position, 32, seconds, 44, flags, 48, reserved,
                   52);

} // namespace kiln
