#include "runtime/physics/solid_world.h"

namespace kiln {
namespace {

/// Bullet's own pools would take 10 MB at once. Beyond these it uses Kiln's.
btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 16;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 16;
    return info;
}

/// The directions in which it may move.
glm::vec3 freedomOf(uint32_t plane) {
    return {plane != enumNumber("yz"), plane != enumNumber("xz"), plane != enumNumber("xy")};
}

} // namespace

SolidWorld::SolidWorld(World& running, MemoryPool& pool)
    : world(running), memory(pool), configuration(smallPools()) {
    shapingWords.insert(shapingWords.end(), {bodyMass.word, characterMass.word});
    // Or the tree of all that sleeps would be tidied by a share of its size each step.
    broadphase.m_fupdates = 0;
    broadphase.getOverlappingPairCache()->setOverlapFilterCallback(this);
    dispatcher.setNearCallback(collidePair);
    dynamics.setForceUpdateAllAabbs(false);
    dynamics.getSolverInfo().m_numIterations = world.setting<int32_t>("solverPasses", 10);
    solver.takesSubsteps = world.setting<uint32_t>("firmStacks", 0) != 0;
    dynamics.getDispatchInfo().m_useContinuous = false;
    // A pair's friction and bounce are products, so this leaves them to the body.
    levelBody.setFriction(1);
    levelBody.setRestitution(1);
    dynamics.addRigidBody(&levelBody, kSolidLevel, kSolidFree);
}

SolidWorld::~SolidWorld() {
    // Taking out one body at a time would search all pairs for each.
    btOverlappingPairCache& pairs = *broadphase.getOverlappingPairCache();
    while (pairs.getNumOverlappingPairs() > 0) {
        const btBroadphasePair last = pairs.getOverlappingPairArray()[pairs.getNumOverlappingPairs() - 1];
        pairs.removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, &dispatcher);
    }
    for (Solid* solid : parts.all()) {
        if (solid->presence == Solid::Presence::Floor) setPresence(*solid, Solid::Presence::Absent);
    }
}

SolidKind SolidWorld::kindOf(const LiveEntity& entity) const {
    if (world.isA(entity, characterClass)) return kSolidCharacter;
    const bool isFree = world.isA(entity, bodyClass) && entity.get(frozen_) == 0 && entity.mount == nullptr &&
                        entity.get(path_) == kNone;
    return isFree ? kSolidFree : kSolidDriven;
}

Solid* SolidWorld::obtain(LiveEntity& entity) {
    if (!entity.has(kLiveMoves) ||
        (world.baked(entity).shapes.count == 0 && !world.isA(entity, characterClass)))
        return nullptr;
    Solid& solid = parts.obtain(entity);
    if (!solid.own.shape) shape(solid);
    return &solid;
}

void SolidWorld::shape(Solid& solid) {
    const LiveEntity& entity = *solid.entity;
    solid.kind = kindOf(entity);
    solid.scale = entity.place.scale;
    if (solid.kind == kSolidCharacter) {
        const float radius = entity.get(radius_);
        const float middle = std::max(entity.get(height_) / 2, radius);
        solid.own = makePrimitive(ShapeKind::Capsule, {radius, middle, radius}, {0, middle, 0});
    } else {
        solid.own = makeShape(world.level(), world.baked(entity).shapes, solid.scale);
    }
    btRigidBody& body = solid.body;
    body.setUserPointer(&solid);
    body.setCollisionShape(solid.own.shape.get());
    const bool isBody = world.isA(entity, bodyClass);
    body.setFriction(isBody ? entity.get(friction_) : float(solid.kind != kSolidCharacter));
    body.setRestitution(isBody ? entity.get(bounce_) : 1);
    follow(solid);
}

void SolidWorld::follow(Solid& solid) {
    const LiveEntity& entity = *solid.entity;
    const glm::quat rotation = solid.kind == kSolidCharacter ? glm::quat(1, 0, 0, 0) : entity.place.rotation;
    const btTransform place = toBullet(rotation, entity.position() + rotation * solid.own.centre);
    solid.seenMoves = entity.moveCount;
    // A driven solid's velocity comes from where Bullet saw it last.
    const bool isDriven = solid.kind == kSolidDriven && solid.presence == Solid::Presence::Simulated;
    solid.hasMoved |= isDriven && !(place == solid.body.getWorldTransform());
    isDriven ? solid.body.setWorldTransform(place) : solid.body.setCenterOfMassTransform(place);
    if (solid.presence == Solid::Presence::Absent) return;
    // A character's box in the tree reaches a stride ahead, so that most of its steps leave the tree alone.
    broadphase.m_prediction = solid.kind == kSolidCharacter ? 2 : 0;
    dynamics.updateSingleAabb(&solid.body);
    broadphase.m_prediction = 0;
}

void SolidWorld::catchUp(Solid& solid) {
    if (solid.seenMoves == solid.entity->moveCount) return;
    solid.scale == solid.entity->place.scale ? follow(solid) : rebuild(solid);
    if (solid.kind == kSolidFree) solid.body.activate();
}

/// Solids that come in rows would make a chain of Bullet's tree, and it mends that only while bodies move.
void SolidWorld::balanceTree() {
    btDbvt& moving = broadphase.m_sets[btDbvtBroadphase::DYNAMIC_SET];
    if (moving.m_leaves < 2 * balancedLeaves_) return;
    balancedLeaves_ = moving.m_leaves;
    moving.optimizeTopDown(4);
}

void SolidWorld::rebuild(Solid& solid) {
    const Solid::Presence presence = solid.presence;
    setPresence(solid, Solid::Presence::Absent);
    solid.isResting = false;
    shape(solid);
    setPresence(solid, presence);
}

void SolidWorld::simulate(Solid& solid) {
    const LiveEntity& entity = *solid.entity;
    btRigidBody& body = solid.body;
    body.setCollisionFlags(solid.kind == kSolidDriven
                               ? btCollisionObject::CF_KINEMATIC_OBJECT | btCollisionObject::CF_STATIC_OBJECT
                               : 0);
    if (solid.kind == kSolidDriven) return dynamics.addRigidBody(&body, kSolidDriven, kSolidFree);
    const bool isFree = solid.kind == kSolidFree;
    const float mass = entity.get(isFree ? bodyMass : characterMass);
    btVector3 inertia(0, 0, 0);
    if (isFree) solid.own.shape->calculateLocalInertia(mass, inertia);
    // The controller keeps a character off the ground, so to bodies it is endlessly heavy upward.
    const glm::vec3 freedom = isFree ? freedomOf(entity.get(plane_)) : glm::vec3(1, 0, 1);
    body.setMassProps(mass, inertia);
    body.setLinearFactor(toBullet(freedom));
    body.setAngularFactor(toBullet(freedom == glm::vec3(1) ? freedom : 1.0F - freedom));
    body.updateInertiaTensor();
    body.setFlags(BT_DISABLE_WORLD_GRAVITY |
                  (freedom == glm::vec3(1) ? BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_BODY : 0));
    body.setGravity({0, isFree ? -gravity_ * entity.get(gravityScale_) : 0, 0});
    if (isFree) body.setDamping(entity.get(drag_), entity.get(spinDrag_));
    // Bullet's own would stop anything that rolls slower than a walk.
    body.setSleepingThresholds(0.15F, 0.3F);
    body.setLinearVelocity(toBullet(solid.velocity * freedom));
    body.setAngularVelocity(toBullet(solid.spin) * body.getAngularFactor());
    body.forceActivationState(solid.isResting ? ISLAND_SLEEPING : ACTIVE_TAG);
    body.setDeactivationTime(0);
    dynamics.addRigidBody(&body, int(solid.kind), isFree ? -1 : int(kSolidFree));
}

void SolidWorld::setPresence(Solid& solid, Solid::Presence presence) {
    using Presence = Solid::Presence;
    btRigidBody& body = solid.body;
    if (solid.presence == presence) return;
    if (solid.presence == Presence::Simulated) {
        if (solid.kind == kSolidFree) {
            solid.velocity = fromBullet(body.getLinearVelocity());
            solid.spin = fromBullet(body.getAngularVelocity());
            solid.isResting = !body.isActive();
        }
        dynamics.removeRigidBody(&body);
    } else if (solid.presence == Presence::Floor) {
        broadphase.destroyProxy(body.getBroadphaseHandle(), &dispatcher);
        body.setBroadphaseHandle(nullptr);
    }
    solid.presence = Presence::Absent;
    body.setMassProps(0, {0, 0, 0});
    body.setCollisionFlags(btCollisionObject::CF_STATIC_OBJECT);
    body.setLinearVelocity({0, 0, 0});
    body.setAngularVelocity({0, 0, 0});
    body.forceActivationState(ISLAND_SLEEPING);
    body.setIslandTag(-1);
    body.setCompanionId(-1);
    if (solid.seenMoves != solid.entity->moveCount) follow(solid);
    body.setInterpolationWorldTransform(body.getWorldTransform());
    solid.presence = presence;
    balanceTree();
    if (presence == Presence::Simulated) simulate(solid);
    if (presence != Presence::Floor) return;
    // In the broadphase alone, it is in none of the lists that a step goes through.
    btVector3 low;
    btVector3 high;
    body.getAabb(low, high);
    body.setBroadphaseHandle(broadphase.createProxy(low, high, solid.own.shape->getShapeType(), &body,
                                                    kSolidDriven, kSolidFree, &dispatcher));
}

void SolidWorld::rouse(const Bounds& box) {
    forEachSolid({box.min - 0.1F, box.max + 0.1F}, [&](Solid& solid) {
        if (solid.kind != kSolidFree) return;
        solid.isResting = false;
        solid.body.activate();
        // Bullet keeps a contact with the level for as long as the body stays where it is.
        btOverlappingPairCache& pairs = *broadphase.getOverlappingPairCache();
        if (btBroadphasePair* pair =
                pairs.findPair(levelBody.getBroadphaseHandle(), solid.body.getBroadphaseHandle()))
            pairs.cleanOverlappingPair(*pair, &dispatcher);
    });
}

} // namespace kiln
