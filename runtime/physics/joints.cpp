#include "runtime/physics/joints.h"

#include "runtime/core/transform_math.h"
#include "runtime/physics/solid_world.h"

namespace kiln {
namespace {

bool isSwinging(const Solid* solid) {
    return solid != nullptr && solid->kind == kSolidFree && solid->presence == Solid::Presence::Simulated;
}

} // namespace

Joints::Joints(World& world, Physics& physics)
    : PartSystem(0, world.capacity(), physics.solids().memory), world_(world), solids_(physics.solids()) {}

Joints::~Joints() {
    for (Joint* joint : parts.all()) untie(*joint);
}

void Joints::untie(Joint& joint) {
    if (joint.hinge == nullptr) return;
    const BulletScope scope(solids_.memory);
    joint.hinge->getRigidBodyA().activate();
    joint.hinge->getRigidBodyB().activate();
    solids_.dynamics.removeConstraint(joint.hinge);
    deleteFromBullet(std::exchange(joint.hinge, nullptr));
}

void Joints::onWake(LiveEntity& entity) {
    if (world_.isA(entity, hingeClass_) || world_.isA(entity, springClass_)) parts.obtain(entity);
}

void Joints::onSleep(LiveEntity& entity) {
    if (Joint* joint = parts.find(entity)) untie(*joint);
    parts.sleep(entity);
}

void Joints::onRemove(LiveEntity& entity) {
    parts.remove(entity);
    const Solid* solid = solids_.parts.find(entity);
    if (solid == nullptr || !world_.isA(entity, solids_.bodyClass)) return;
    for (Joint* joint : parts.all()) {
        if (joint->hinge != nullptr && (&joint->hinge->getRigidBodyA() == &solid->body ||
                                        &joint->hinge->getRigidBodyB() == &solid->body))
            untie(*joint);
    }
}

void Joints::onChange(LiveEntity& entity, uint32_t) {
    if (Joint* joint = parts.find(entity)) untie(*joint);
}

void Joints::step() {
    const BulletScope scope(solids_.memory);
    parts.forEachAwake([&](Joint& joint) {
        const LiveEntity& entity = *joint.entity;
        const auto end = [&](const Attribute<uint32_t>& field) {
            const LiveEntity* body = world_.findKnown(world_.resolve(entity, entity.get(field)));
            return body != nullptr && !body->has(kLiveDead) ? solids_.parts.find(*body) : nullptr;
        };
        Solid* first = end(first_);
        Solid* second = end(second_);
        const bool isWhole =
            first != nullptr && first != second && (second != nullptr || entity.get(second_) == kNone);
        if (!isWhole || (!isSwinging(first) && !isSwinging(second))) return untie(joint);
        if (world_.isA(entity, springClass_)) return pull(entity, *first, second);
        if (joint.hinge == nullptr) tie(joint, *first, second);
        if (entity.get(motorTorque_) > 0 && entity.get(motorSpeed_) != 0) first->body.activate();
    });
}

void Joints::tie(Joint& joint, Solid& first, Solid* second) {
    const LiveEntity& entity = *joint.entity;
    // Where the designer put them is where the hinge is at 0 degrees, however far they have moved since.
    const auto frameIn = [&](const Solid& solid) {
        const bool bakedTogether = solid.entity->id - solid.entity->source == entity.id - entity.source;
        const auto placeOf = [&](const LiveEntity& part) {
            return bakedTogether ? toTransform(world_.baked(part).toWorld) : part.place;
        };
        const Transform body = placeOf(*solid.entity);
        const Transform hinge = placeOf(entity);
        return toBullet(body.rotation, body.translation + body.rotation * solid.own.centre)
            .inverseTimes(toBullet(hinge.rotation, hinge.translation));
    };
    // Bullet's hinges turn about Z.
    const btTransform upright(btMatrix3x3(1, 0, 0, 0, 0, 1, 0, -1, 0));
    const btTransform other =
        second != nullptr ? frameIn(*second) : toBullet(entity.place.rotation, entity.position());
    joint.hinge = new btHingeConstraint(first.body, second != nullptr ? second->body : solids_.levelBody,
                                        frameIn(first) * upright, other * upright);
    if (entity.get(mostAngle_) - entity.get(leastAngle_) < glm::two_pi<float>() - 0.001F)
        joint.hinge->setLimit(entity.get(leastAngle_), entity.get(mostAngle_));
    joint.hinge->enableAngularMotor(entity.get(motorTorque_) > 0, entity.get(motorSpeed_),
                                    entity.get(motorTorque_) * kSimulationStep);
    solids_.dynamics.addConstraint(joint.hinge, second != nullptr);
}

/// The impulse is worked out for the end of the step, so that no stiffness can make it blow up.
void Joints::pull(const LiveEntity& spring, Solid& first, Solid* second) const {
    btRigidBody& near = first.body;
    btRigidBody& far = second != nullptr ? second->body : solids_.levelBody;
    if (!near.isActive() && !far.isActive()) return;
    const btVector3 apart =
        (second != nullptr ? far.getCenterOfMassPosition() : toBullet(spring.position())) -
        near.getCenterOfMassPosition();
    const float length = apart.length();
    if (length < 1e-6F) return;
    const btVector3 along = apart / length;
    const float stiffness = spring.get(stiffness_);
    const float resistance = spring.get(damping_) + stiffness * kSimulationStep;
    const btVector3 falling = (isSwinging(second) ? far.getGravity() : btVector3(0, 0, 0)) -
                              (isSwinging(&first) ? near.getGravity() : btVector3(0, 0, 0));
    const float parting =
        (far.getLinearVelocity() - near.getLinearVelocity() + falling * kSimulationStep).dot(along);
    const float impulse = (stiffness * (length - spring.get(length_)) + resistance * parting) *
                          kSimulationStep /
                          (1 + resistance * kSimulationStep * (near.getInvMass() + far.getInvMass()));
    for (btRigidBody* body : {&near, &far}) {
        if (!body->isActive()) body->activate();
        body->applyCentralImpulse(along * (body == &near ? impulse : -impulse));
    }
}

} // namespace kiln
