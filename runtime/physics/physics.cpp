#include "runtime/core/exact_math.h"
#include "runtime/physics/solid_world.h"

namespace kiln {
namespace {

using Presence = Solid::Presence;

btVector3 limited(const btVector3& velocity) {
    return velocity.length2() > kFastest * kFastest ? velocity.normalized() * kFastest : velocity;
}

Bounds lastBoundsOf(const Solid& solid) {
    const btBroadphaseProxy* proxy = solid.body.getBroadphaseHandle();
    return proxy != nullptr ? Bounds{fromBullet(proxy->m_aabbMin), fromBullet(proxy->m_aabbMax)}
                            : Bounds{solid.entity->position(), solid.entity->position()};
}

/// The spin that takes one step from one to the other.
btVector3 spinBetween(const btMatrix3x3& from, const btMatrix3x3& to) {
    btQuaternion turn;
    to.timesTranspose(from).getRotation(turn);
    const btVector3 axis = btVector3(turn.x(), turn.y(), turn.z()) * std::copysign(1.0F, turn.w());
    const float sine = axis.length();
    return sine > 0 ? axis * (2 * exact::atan2(sine, std::abs(turn.w())) / sine / kSimulationStep) : axis;
}

void prepareDriven(Solid& solid, bool isSimulating) {
    btRigidBody& body = solid.body;
    const bool moves = std::exchange(solid.hasMoved, false);
    if (!moves && !body.isActive()) return;
    // While it counts as active, nothing that lies on it can rest.
    body.forceActivationState(moves ? ACTIVE_TAG : ISLAND_SLEEPING);
    const btTransform& now = body.getWorldTransform();
    const btTransform& before = body.getInterpolationWorldTransform();
    const bool pushes = moves && isSimulating;
    const btVector3 still(0, 0, 0);
    body.setLinearVelocity(pushes ? (now.getOrigin() - before.getOrigin()) / kSimulationStep : still);
    body.setAngularVelocity(pushes ? spinBetween(before.getBasis(), now.getBasis()) : still);
    if (moves) body.setInterpolationWorldTransform(now);
}

} // namespace

Physics::Physics(World& world, MemoryPool& memory) : System(fourCc("BODY")), world_(world), memory_(memory) {
    const BulletScope scope(memory_);
    solids_ = memory.make<SolidWorld>(world, memory);
}

Physics::~Physics() {
    const BulletScope scope(memory_);
    memory_.destroy(solids_);
}

void Physics::onNeededAsFloor(LiveEntity& entity) {
    const BulletScope scope(memory_);
    Solid* solid = solids_->obtain(entity);
    if (solid != nullptr && solid->presence == Presence::Absent)
        solids_->setPresence(*solid, Presence::Floor);
}

void Physics::onWake(LiveEntity& entity) {
    const BulletScope scope(memory_);
    if (Solid* solid = solids_->obtain(entity)) solids_->setPresence(*solid, Presence::Simulated);
}

void Physics::onSleep(LiveEntity& entity) {
    Solid* solid = solids_->parts.find(entity);
    if (solid == nullptr || entity.has(kLiveDead)) return;
    const BulletScope scope(memory_);
    solids_->setPresence(*solid, Presence::Floor);
    solids_->parts.sleep(entity);
}

void Physics::onRemove(LiveEntity& entity) {
    const BulletScope scope(memory_);
    if (const uint32_t placement = world_.baked(entity).placement; placement != kNone)
        solids_->rouse(world_.level().placements[placement].bounds);
    Solid* solid = solids_->parts.find(entity);
    if (solid == nullptr) return;
    solids_->rouse(lastBoundsOf(*solid));
    solids_->setPresence(*solid, Presence::Absent);
    solids_->parts.remove(entity);
}

void Physics::onChange(LiveEntity& entity, uint32_t word) {
    if (std::ranges::find(solids_->shapingWords, word) != solids_->shapingWords.end()) onAttach(entity);
}

void Physics::onAttach(LiveEntity& entity) {
    for (LiveEntity* child = entity.firstChild; child != nullptr; child = child->siblings.next)
        onAttach(*child);
    Solid* solid = solids_->parts.find(entity);
    if (solid == nullptr) return;
    const BulletScope scope(memory_);
    solids_->rouse(lastBoundsOf(*solid));
    solids_->rebuild(*solid);
}

void Physics::onTeleport(LiveEntity& entity) {
    Solid* solid = solids_->parts.find(entity);
    if (solid == nullptr) return;
    const BulletScope scope(memory_);
    solids_->rouse(lastBoundsOf(*solid));
    solids_->follow(*solid);
    solid->body.setInterpolationWorldTransform(solid->body.getWorldTransform());
}

void Physics::catchUp() {
    const BulletScope scope(memory_);
    solids_->parts.forEachAwake([&](Solid& solid) { solids_->catchUp(solid); });
}

void Physics::prefetchSolid(const LiveEntity& entity) const {
    prefetch(solids_->parts.find(entity), sizeof(Solid));
}

void Physics::step() {
    const BulletScope scope(memory_);
    solids_->driven.clear();
    bool isSimulating = false;
    bool isAtRest = true;
    solids_->parts.forEachAwake([&](Solid& solid) {
        solids_->catchUp(solid);
        isSimulating |= solid.kind == kSolidFree;
        isAtRest = isAtRest && solid.kind != kSolidCharacter && !solid.hasMoved && !solid.body.isActive();
        if (solid.kind == kSolidDriven) solids_->driven.push_back(&solid);
        if (solid.kind != kSolidCharacter) solid.velocity = fromBullet(solid.body.getLinearVelocity());
    });
    // Bullet would walk through every pair to find that nothing has changed.
    if (isSimulating && isAtRest) return;
    for (Solid* solid : solids_->driven) prepareDriven(*solid, isSimulating);
    if (isSimulating) {
        solids_->dynamics.stepSimulation(kSimulationStep, 0);
        solids_->noteContacts();
        solids_->parts.forEachAwake([&](Solid& solid) { readBack(solid); });
    }
    solids_->postTouches();
}

void Physics::readBack(Solid& solid) {
    btRigidBody& body = solid.body;
    if (solid.kind == kSolidDriven || !body.isActive()) return;
    if (solid.kind == kSolidCharacter) {
        solid.shove += fromBullet(body.getLinearVelocity()) - solid.velocity;
        return solids_->follow(solid);
    }
    LiveEntity& entity = *solid.entity;
    if (!(body.getWorldTransform().getOrigin().length2() + body.getAngularVelocity().length2() < 1e14F)) {
        world_.report("error: the body '" + std::string(world_.nameOf(entity)) +
                      "' was flung out of the world; soften its springs, or bring the masses closer");
        return world_.destroy(entity);
    }
    body.setLinearVelocity(limited(body.getLinearVelocity()));
    solids_->stopTunnelling(solid);
    const glm::quat rotation = fromBullet(body.getOrientation());
    world_.place(entity,
                 {rotation, fromBullet(body.getWorldTransform().getOrigin()) - rotation * solid.own.centre,
                  solid.scale});
    solid.seenMoves = entity.moveCount;
}

bool Physics::isFreeBody(const LiveEntity& entity) const {
    return solids_->kindOf(entity) == kSolidFree;
}

Solid* Physics::freeBody(LiveEntity& entity) {
    const BulletScope scope(memory_);
    Solid* solid = isFreeBody(entity) ? solids_->obtain(entity) : nullptr;
    if (solid == nullptr) return nullptr;
    solid->isResting = false;
    solid->body.activate();
    return solid;
}

glm::vec3 Physics::velocity(const LiveEntity& entity) const {
    const Solid* solid = solids_->parts.find(entity);
    if (solid == nullptr || solid->kind != kSolidFree) return glm::vec3(0);
    return solid->presence == Presence::Simulated ? fromBullet(solid->body.getLinearVelocity())
                                                  : solid->velocity;
}

glm::vec3 Physics::spin(const LiveEntity& entity) const {
    const Solid* solid = solids_->parts.find(entity);
    if (solid == nullptr || solid->kind != kSolidFree) return glm::vec3(0);
    return solid->presence == Presence::Simulated ? fromBullet(solid->body.getAngularVelocity())
                                                  : solid->spin;
}

bool Physics::isResting(const LiveEntity& entity) const {
    const Solid* solid = solids_->parts.find(entity);
    return solid != nullptr && solid->kind == kSolidFree &&
           (solid->presence == Presence::Simulated ? !solid->body.isActive() : solid->isResting);
}

void Physics::setVelocity(LiveEntity& entity, glm::vec3 velocity) {
    Solid* solid = freeBody(entity);
    if (solid == nullptr) return;
    solid->velocity = fromBullet(limited(toBullet(velocity)) * solid->body.getLinearFactor());
    if (solid->presence == Presence::Simulated) solid->body.setLinearVelocity(toBullet(solid->velocity));
}

void Physics::setSpin(LiveEntity& entity, glm::vec3 radiansASecond) {
    Solid* solid = freeBody(entity);
    if (solid == nullptr) return;
    solid->spin = fromBullet(limited(toBullet(radiansASecond)) * solid->body.getAngularFactor());
    if (solid->presence == Presence::Simulated) solid->body.setAngularVelocity(toBullet(solid->spin));
}

void Physics::push(LiveEntity& entity, glm::vec3 impulse, std::optional<glm::vec3> point) {
    Solid* solid = freeBody(entity);
    if (solid == nullptr) return;
    setVelocity(entity, velocity(entity) + impulse / mass(entity));
    if (!point || solid->presence != Presence::Simulated) return;
    const btVector3 torque =
        (toBullet(*point) - solid->body.getCenterOfMassPosition()).cross(toBullet(impulse));
    setSpin(entity, spin(entity) + fromBullet(solid->body.getInvInertiaTensorWorld() * torque));
}

float Physics::mass(const LiveEntity& entity) const {
    if (world_.isA(entity, solids_->characterClass)) return entity.get(solids_->characterMass);
    return world_.isA(entity, solids_->bodyClass) ? entity.get(solids_->bodyMass) : 0;
}

void Physics::driveCharacter(LiveEntity& entity, glm::vec3 velocity, EntityId ground) {
    Solid& solid = *solids_->parts.find(entity);
    const BulletScope scope(memory_);
    solids_->catchUp(solid);
    solid.ground = ground;
    solid.velocity = velocity;
    solid.body.setLinearVelocity(toBullet(velocity));
    if (velocity != glm::vec3(0)) solid.body.activate();
}

glm::vec3 Physics::takeShove(LiveEntity& entity) {
    return std::exchange(solids_->parts.find(entity)->shove, glm::vec3(0));
}

void Physics::noteTouch(const LiveEntity& entity, const Contact& contact, float speed) {
    solids_->noteTouch(entity, contact, speed);
}

void Physics::save(const LiveEntity& entity, PlainWriter& out) {
    const Solid* solid = solids_->parts.find(entity);
    if (solid != nullptr && solid->kind == kSolidFree)
        out.write(velocity(entity), spin(entity), isResting(entity));
}

void Physics::load(LiveEntity& entity, PlainReader& in) {
    setVelocity(entity, in.floats<glm::vec3>());
    setSpin(entity, in.floats<glm::vec3>());
    if (Solid* solid = solids_->parts.find(entity)) solid->isResting = in.flag();
}

} // namespace kiln
