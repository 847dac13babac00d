#include "runtime/physics/stack_solver.h"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

/// A contact is a spring that swings through this many radians in a substep, and is heavily damped.
/// Twice as stiff, and stacks rock.
constexpr float kSwing = 1.2F;
constexpr float kDampingRatio = 7;
constexpr float kResistance = 2 * kDampingRatio + kSwing;
constexpr float kGive = 1 / (1 + kSwing * kResistance);
constexpr float kFastestParting = 3;

auto toLanes(const btVector3& vector) {
    using Lanes = float __attribute__((vector_size(16)));
    return Lanes{vector.x(), vector.y(), vector.z(), 0};
}

btVector3 fromLanes(auto lanes) {
    return {lanes[0], lanes[1], lanes[2]};
}

float sumOf(auto lanes) {
    return lanes[0] + lanes[1] + lanes[2];
}

} // namespace

inline float StackSolver::Row::along(const Motion& first, const Motion& second) const {
    return sumOf(axis * (first.linear - second.linear) + firstArm * first.angular -
                 secondArm * second.angular);
}

inline void StackSolver::Row::push(Body& first, Body& second, float amount) const {
    first.velocity.linear += axis * first.inverseMass * amount;
    first.velocity.angular += firstTurn * amount;
    second.velocity.linear -= axis * second.inverseMass * amount;
    second.velocity.angular -= secondTurn * amount;
}

inline void StackSolver::Row::setImpulse(Body& first, Body& second, float total) {
    push(first, second, total - impulse);
    impulse = total;
}

int StackSolver::indexOf(const btCollisionObject& object, float seconds) {
    if (object.getCompanionId() >= 0) return object.getCompanionId();
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a manifold gives its bodies only so.
    btRigidBody& own = *btRigidBody::upcast(const_cast<btCollisionObject*>(&object));
    own.setCompanionId(bodies_.size());
    btVector3 spin = own.getAngularVelocity();
    if (own.getInvMass() > 0 && (own.getFlags() & BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_BODY) != 0)
        spin += own.computeGyroscopicImpulseImplicit_Body(seconds);
    const Motion velocity{toLanes(own.getLinearVelocity()), toLanes(spin)};
    // What scripts move is already where this step will leave it.
    const float head = own.getInvMass() > 0 ? 0 : seconds;
    bodies_.push_back({velocity,
                       {velocity.linear * -head, velocity.angular * -head},
                       {toLanes(own.getTotalForce() * own.getInvMass()),
                        toLanes(own.getInvInertiaTensorWorld() * own.getTotalTorque())},
                       toLanes(own.getLinearFactor() * own.getInvMass()),
                       &own});
    return own.getCompanionId();
}

void StackSolver::addPatch(btPersistentManifold& manifold, const btContactSolverInfo& info, int substeps) {
    const Patch patch{indexOf(*manifold.getBody0(), info.m_timeStep),
                      indexOf(*manifold.getBody1(), info.m_timeStep), points_.size(),
                      points_.size() + manifold.getNumContacts()};
    patches_.push_back(patch);
    const Body& first = bodies_[patch.first];
    const Body& second = bodies_[patch.second];
    const auto turnOf = [](const Body& body, const btVector3& arm) {
        return toLanes(body.own->getInvInertiaTensorWorld() * arm * body.own->getAngularFactor());
    };
    for (int index = 0; index < manifold.getNumContacts(); ++index) {
        btManifoldPoint& own = manifold.getContactPoint(index);
        const btVector3 fromFirst = own.m_positionWorldOnA - first.own->getCenterOfMassPosition();
        const btVector3 fromSecond = own.m_positionWorldOnB - second.own->getCenterOfMassPosition();
        const auto rowAlong = [&](const btVector3& axis, float stepImpulse) {
            const btVector3 firstArm = fromFirst.cross(axis);
            const btVector3 secondArm = fromSecond.cross(axis);
            Row row{toLanes(axis),
                    toLanes(firstArm),
                    toLanes(secondArm),
                    turnOf(first, firstArm),
                    turnOf(second, secondArm),
                    0,
                    stepImpulse / float(substeps)};
            const float yielding = sumOf(row.axis * row.axis * (first.inverseMass + second.inverseMass) +
                                         row.firstArm * row.firstTurn + row.secondArm * row.secondTurn);
            row.mass = yielding > SIMD_EPSILON ? 1 / yielding : 0;
            return row;
        };
        btVector3 sides[2];
        btPlaneSpace1(own.m_normalWorldOnB, sides[0], sides[1]);
        const Row normal = rowAlong(own.m_normalWorldOnB, own.m_appliedImpulse);
        const float closing = -normal.along(first.velocity, second.velocity);
        points_.push_back(
            {normal,
             {rowAlong(sides[0], own.m_appliedImpulseLateral1),
              rowAlong(sides[1], own.m_appliedImpulseLateral2)},
             own.getDistance(),
             own.m_combinedFriction,
             closing > info.m_restitutionVelocityThreshold ? closing * own.m_combinedRestitution : 0,
             false,
             &own});
    }
}

/// It works on copies of the two bodies, which can then stay in registers.
template <class Visit>
void StackSolver::forEachPoint(Visit visit) {
    for (int index = 0; index < patches_.size(); ++index) {
        const Patch& patch = patches_[index];
        Body first = bodies_[patch.first];
        Body second = bodies_[patch.second];
        for (int at = patch.begin; at < patch.end; ++at) visit(points_[at], first, second);
        bodies_[patch.first].velocity = first.velocity;
        bodies_[patch.second].velocity = second.velocity;
    }
}

void StackSolver::takeSubstep(float seconds) {
    const auto advance = [&](Motion Body::*value, Motion Body::*rate) {
        for (int index = 0; index < bodies_.size(); ++index) {
            Body& body = bodies_[index];
            (body.*value).linear += (body.*rate).linear * seconds;
            (body.*value).angular += (body.*rate).angular * seconds;
        }
    };
    const float perSecond = 1 / seconds;
    advance(&Body::velocity, &Body::acceleration);
    forEachPoint([](const Point& point, Body& first, Body& second) {
        point.normal.push(first, second, point.normal.impulse);
        for (const Row& side : point.sides) side.push(first, second, side.impulse);
    });
    // The first pass pushes overlaps apart.
    forEachPoint([&](Point& point, Body& first, Body& second) {
        Row& row = point.normal;
        const float gap = point.gap + row.along(first.travel, second.travel);
        const float spare =
            gap > 0 ? gap * perSecond : std::max(gap * perSecond * (kSwing / kResistance), -kFastestParting);
        const float rigid = row.impulse - row.mass * (row.along(first.velocity, second.velocity) + spare);
        row.setImpulse(first, second, std::max(gap > 0 ? rigid : rigid * (1 - kGive), 0.0F));
        point.hasPushed |= row.impulse > 0;
    });
    advance(&Body::travel, &Body::velocity);
    // The second takes away the speed which that gave, and applies friction.
    forEachPoint([&](Point& point, Body& first, Body& second) {
        const auto stopping = [&](const Row& row, float spare) {
            return row.impulse - row.mass * (row.along(first.velocity, second.velocity) + spare);
        };
        const float gap = point.gap + point.normal.along(first.travel, second.travel);
        point.normal.setImpulse(first, second,
                                std::max(stopping(point.normal, std::max(gap, 0.0F) * perSecond), 0.0F));
        const float one = stopping(point.sides[0], 0);
        const float other = stopping(point.sides[1], 0);
        const float grip = point.friction * point.normal.impulse;
        const float needed = one * one + other * other;
        const float share = needed > grip * grip ? grip / std::sqrt(needed) : 1;
        point.sides[0].setImpulse(first, second, one * share);
        point.sides[1].setImpulse(first, second, other * share);
    });
}

void StackSolver::writeBack(float seconds, int substeps) {
    forEachPoint([&](const Point& point, Body& first, Body& second) {
        const Row& row = point.normal;
        if (point.rebound > 0 && point.hasPushed)
            row.push(first, second,
                     std::max(row.mass * (point.rebound - row.along(first.velocity, second.velocity)), 0.0F));
        // A touch is noticed by this, even if it has ended within the step.
        point.own->m_appliedImpulse =
            std::max(row.impulse * float(substeps), point.hasPushed ? SIMD_EPSILON : 0);
        point.own->m_appliedImpulseLateral1 = point.sides[0].impulse * float(substeps);
        point.own->m_appliedImpulseLateral2 = point.sides[1].impulse * float(substeps);
    });
    for (int index = 0; index < bodies_.size(); ++index) {
        const Body& body = bodies_[index];
        btRigidBody& own = *body.own;
        own.setCompanionId(-1);
        if (own.getInvMass() == 0) continue;
        own.setLinearVelocity(fromLanes(body.velocity.linear));
        own.setAngularVelocity(fromLanes(body.velocity.angular));
        // Bullet will move it by a whole step of its last velocity.
        const btVector3 shift = fromLanes(body.travel.linear - body.velocity.linear * seconds);
        const btVector3 turn = fromLanes(body.travel.angular - body.velocity.angular * seconds) / 2;
        const btQuaternion rotation = btQuaternion(turn.x(), turn.y(), turn.z(), 1) * own.getOrientation();
        own.setWorldTransform(btTransform(rotation.normalized(), own.getCenterOfMassPosition() + shift));
    }
}

btScalar StackSolver::solveGroup(btCollisionObject** bodies, int bodyCount, btPersistentManifold** manifolds,
                                 int manifoldCount, btTypedConstraint** joints, int jointCount,
                                 const btContactSolverInfo& info, btIDebugDraw* drawer,
                                 btDispatcher* dispatcher) {
    if (!takesSubsteps || jointCount > 0)
        return btSequentialImpulseConstraintSolver::solveGroup(bodies, bodyCount, manifolds, manifoldCount,
                                                               joints, jointCount, info, drawer, dispatcher);
    const int substeps = (info.m_numIterations + 1) / 2;
    bodies_.resizeNoInitialize(0);
    points_.resizeNoInitialize(0);
    patches_.resizeNoInitialize(0);
    for (int index = 0; index < bodyCount; ++index) indexOf(*bodies[index], info.m_timeStep);
    for (int index = 0; index < manifoldCount; ++index) {
        if (manifolds[index]->getNumContacts() > 0) addPatch(*manifolds[index], info, substeps);
    }
    for (int substep = 0; substep < substeps; ++substep) takeSubstep(info.m_timeStep / float(substeps));
    writeBack(info.m_timeStep, substeps);
    return 0;
}

} // namespace kiln
