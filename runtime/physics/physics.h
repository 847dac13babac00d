#pragma once

#include "runtime/physics/level_triangles.h"
#include "runtime/world/rays.h"
#include "runtime/world/world.h"

namespace kiln {

/// Of a body or character, in metres a second.
constexpr float kFastest = 1000;

/// What a query leaves out.
struct Filter {
    /// With all that it carries or is carried by, and whatever it would pass through.
    const LiveEntity* asker = nullptr;
    EntityId other = kNone;
    std::string_view layers; ///< With blanks between.
    bool characters = false;
    bool bodies = false;  ///< Those that move freely.
    bool scenery = false; ///< The terrain and what is scattered, which are no entities.
};

struct Contact {
    EntityId entity = kNone; ///< kNone for scenery.
    glm::vec3 point{0};
    glm::vec3 normal{0, 1, 0}; ///< Out of what was met.
    float distance = 0;        ///< How far a ray or sweep got.
};

/// A shape to ask with.
struct Probe {
    static Probe sphere(glm::vec3 centre, float radius) {
        return {ShapeKind::Sphere, glm::vec3(radius), centre};
    }

    ShapeKind kind = ShapeKind::Sphere; ///< Box, Sphere, or a Capsule along its Y.
    glm::vec3 half{0.5F};               ///< Of the box around it.
    glm::vec3 centre{0};
    glm::quat rotation{1, 0, 0, 0};
};

struct Solid;
class SolidWorld;

/// Gives each moving entity with a shape its place in Bullet, and runs the class Body. All that never moves
/// is one shape, read from the level in place, so it cannot stream out. A sleeping entity stays solid and
/// stands still.
class Physics : public System {
public:
    Physics(World& world, MemoryPool& memory);
    ~Physics() override;

    // The visitors of these must change no entity, and ask Physics nothing.

    /// The ray's direction has length 1.
    std::optional<Contact> castRay(const Ray& ray, const Filter& filter = {}) const;
    std::optional<Contact> sweep(const Probe& probe, glm::vec3 motion, const Filter& filter = {}) const;
    /// It may visit an entity several times. A mesh counts by its surface.
    void overlap(const Probe& probe, const Filter& filter, FunctionRef<void(const Contact&)> visit) const;
    /// The moving entities whose boxes reach into this one.
    void forEachSolid(const Bounds& box, const Filter& filter, FunctionRef<void(LiveEntity&)> visit) const;
    /// Of what never moves. `visit` also gets the entity, or kNone.
    void forEachFixedTriangle(const Bounds& box, const Filter& filter,
                              FunctionRef<void(const Triangle&, EntityId)> visit) const;

    /// Whether it is a Body that neither is frozen nor carried. The next five do nothing to any other.
    bool isFreeBody(const LiveEntity& entity) const;
    glm::vec3 velocity(const LiveEntity& entity) const;
    glm::vec3 spin(const LiveEntity& entity) const;
    void setVelocity(LiveEntity& entity, glm::vec3 velocity);
    void setSpin(LiveEntity& entity, glm::vec3 radiansASecond);
    /// In kg m/s, at a point in the world or else at its centre.
    void push(LiveEntity& entity, glm::vec3 impulse, std::optional<glm::vec3> point = {});
    /// Of a body or character. 0 for anything else.
    float mass(const LiveEntity& entity) const;
    /// Whether a free body has come to rest.
    bool isResting(const LiveEntity& entity) const;

    // For the character controller.

    /// Brings solids to where their entities have been moved.
    void catchUp();
    void prefetchSolid(const LiveEntity& entity) const;
    /// The character meets bodies at this velocity in the coming step, all but the one that it stands on.
    void driveCharacter(LiveEntity& entity, glm::vec3 velocity, EntityId ground);
    /// The change of velocity that they gave it since it was last asked.
    glm::vec3 takeShove(LiveEntity& entity);
    /// Scripts hear of it unless the two also touched in the step before.
    void noteTouch(const LiveEntity& entity, const Contact& contact, float speed);

    /// For this library's other systems.
    SolidWorld& solids() const { return *solids_; }

    void onNeededAsFloor(LiveEntity& entity) override;
    void onWake(LiveEntity& entity) override;
    void onSleep(LiveEntity& entity) override;
    void onRemove(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;
    void onTeleport(LiveEntity& entity) override;
    void onAttach(LiveEntity& entity) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    Solid* freeBody(LiveEntity& entity);
    void readBack(Solid& solid);

    World& world_;
    MemoryPool& memory_;
    SolidWorld* solids_;
};

} // namespace kiln
