#pragma once

#include <btBulletDynamicsCommon.h>

#include "runtime/physics/shapes.h"
#include "runtime/physics/stack_solver.h"

// What the parts of this library share. No other includes it.
namespace kiln {

/// Of two normals' dot product.
constexpr float kSameDirection = 0.99999F;

/// Also Bullet's collision group.
enum SolidKind : uint32_t {
    kSolidLevel = 1,
    kSolidDriven = 2, ///< Scripts, a path or a parent move it. Any that sleeps counts as this.
    kSolidFree = 4,
    kSolidCharacter = 8,
};

struct Solid : Part {
    enum class Presence { Absent, Floor, Simulated };

    // What every step reads comes before Bullet's large body.
    SolidKind kind = kSolidDriven;
    Presence presence = Presence::Absent;
    uint32_t seenMoves = 0;
    bool hasMoved = false;
    bool isResting = false; ///< This and the velocities keep a body's state while it is not simulated.
    glm::vec3 velocity{0};  ///< Otherwise, from before the step.
    glm::vec3 spin{0};
    glm::vec3 scale{1};
    glm::vec3 shove{0};
    EntityId ground = kNone;
    OwnShape own;
    btRigidBody body{0, nullptr, nullptr};
};

/// Null for the level.
inline Solid* solidOf(const btCollisionObject* object) {
    return static_cast<Solid*>(object->getUserPointer());
}

inline Solid* solidOf(const btBroadphaseProxy* proxy) {
    return solidOf(static_cast<const btCollisionObject*>(proxy->m_clientObject));
}

/// The terrain and all placements. A triangle's part is its placement.
class LevelShape : public InPlaceShape {
public:
    explicit LevelShape(const SolidWorld& solids);

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low,
                             const btVector3& high) const override;

    /// The placement, or kNone for the terrain, that has a face through this point and with this normal.
    std::optional<uint32_t> findSurface(glm::vec3 point, glm::vec3 normal) const;
    /// The normal of a flat surface that goes on under a contact which slants, on the side of `above`.
    std::optional<glm::vec3> findSeam(glm::vec3 point, glm::vec3 normal, glm::vec3 above) const;

    /// Bullet does not say who asks, so this is set before each use.
    Filter filter;

private:
    const SolidWorld& solids_;
};

/// Bullet works out how a driven solid turns by an arc cosine, which makes noise of a few degrees a second.
/// So Physics does that itself.
struct Dynamics : btDiscreteDynamicsWorld {
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;
    void saveKinematicState(btScalar) override {}
};

/// Bullet's world, and the solids in it. Use it within a BulletScope.
class SolidWorld : public btOverlapFilterCallback {
public:
    SolidWorld(World& running, MemoryPool& pool);
    ~SolidWorld() override;

    /// Null if it has no shape, or never moves.
    Solid* obtain(LiveEntity& entity);
    SolidKind kindOf(const LiveEntity& entity) const;
    void setPresence(Solid& solid, Solid::Presence presence);
    /// Takes up changed attributes, scale or parent.
    void rebuild(Solid& solid);
    void follow(Solid& solid);
    /// Follows or rebuilds it, if its entity has been moved.
    void catchUp(Solid& solid);
    /// After something that they may rest on has gone.
    void rouse(const Bounds& box);

    bool accepts(const Filter& filter, const Solid& solid) const;
    bool accepts(const Filter& filter, const Placement& placement) const;
    bool acceptsLevel(const Filter& filter) const;
    void forEachLevelTriangle(
        const Bounds& box, const Filter& filter,
        FunctionRef<void(const Triangle&, uint32_t placement, uint32_t number)> visit) const;
    void forEachSolid(const Bounds& box, FunctionRef<void(Solid&)> visit);
    /// `part` counts for the level.
    EntityId entityOf(const btCollisionObject* object, int part) const;

    /// Holds a fast body at the first thing that it would have passed through.
    void stopTunnelling(Solid& solid);
    void noteTouch(const LiveEntity& entity, const Contact& contact, float speed);
    void noteContacts();
    void postTouches();

    World& world;
    MemoryPool& memory;
    const uint32_t bodyClass = world.findClass("Body");
    const uint32_t characterClass = world.findClass("Character");
    const Attribute<float> bodyMass = world.attribute("Body", "mass", 1.0F);
    const Attribute<float> characterMass = world.attribute("Character", "mass", 1.0F);

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    StackSolver solver;
    LevelShape levelShape{*this};
    btRigidBody levelBody{0, nullptr, &levelShape};
    Parts<Solid> parts{world.capacity(), memory};
    Dynamics dynamics{&dispatcher, &broadphase, &solver, &configuration};
    std::pmr::vector<Solid*> driven{&memory};         ///< Those of this step.
    std::pmr::vector<uint32_t> shapingWords{&memory}; ///< The attributes that rebuild() reads.

private:
    struct Touch {
        uint64_t pair;
        uint32_t order;
        EntityId entity;
        Contact contact;
        float speed;
    };

    static void collidePair(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
                            const btDispatcherInfo& info);
    bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override;
    bool passes(const Filter& filter, std::string_view layer, std::string_view ignores) const;
    bool hasScript(EntityId id) const;
    void shape(Solid& solid);
    void simulate(Solid& solid);
    void balanceTree();

    template <class T>
    Attribute<T> shaping(std::string_view type, std::string_view field, T fallback = {}) {
        const Attribute<T> attribute = world.attribute(type, field, fallback);
        shapingWords.push_back(attribute.word);
        return attribute;
    }

    std::pmr::vector<Touch> touches_{&memory};
    std::pmr::vector<uint64_t> touchedBefore_{&memory};
    int balancedLeaves_ = 128;
    float gravity_ = world.setting("gravity", 10.0F);
    Attribute<uint32_t> script_ = world.attribute("Entity", "script", kNone);
    Attribute<Range> layer_ = shaping<Range>("Entity", "layer");
    Attribute<Range> ignores_ = shaping<Range>("Entity", "ignores");
    Attribute<float> friction_ = shaping<float>("Body", "friction");
    Attribute<float> bounce_ = shaping<float>("Body", "bounce");
    Attribute<float> drag_ = shaping<float>("Body", "drag");
    Attribute<float> spinDrag_ = shaping<float>("Body", "spinDrag");
    Attribute<float> gravityScale_ = shaping<float>("Body", "gravityScale");
    Attribute<uint32_t> plane_ = shaping<uint32_t>("Body", "plane");
    Attribute<uint32_t> frozen_ = shaping<uint32_t>("Body", "frozen");
    Attribute<uint32_t> path_ = shaping("Entity", "path", kNone);
    Attribute<float> radius_ = shaping<float>("Character", "radius");
    Attribute<float> height_ = shaping<float>("Character", "height");
};

} // namespace kiln
