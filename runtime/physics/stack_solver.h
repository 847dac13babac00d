#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

namespace kiln {

/// Bullet's passes all work on one whole step and never quite finish, so a tall stack bends, and on a slope
/// it creeps until it falls. With `takesSubsteps`, the same work goes into short steps of two passes each,
/// over slightly soft contacts that remember their friction. Bodies with joints are left to Bullet.
class StackSolver : public btSequentialImpulseConstraintSolver {
public:
    btScalar solveGroup(btCollisionObject** bodies, int bodyCount, btPersistentManifold** manifolds,
                        int manifoldCount, btTypedConstraint** joints, int jointCount,
                        const btContactSolverInfo& info, btIDebugDraw* drawer,
                        btDispatcher* dispatcher) override;

    bool takesSubsteps = false;

private:
    /// x, y, z and 0.
    using Lanes = float __attribute__((vector_size(16)));

    struct Motion {
        Lanes linear;
        Lanes angular;
    };
    struct Body {
        Motion velocity;
        Motion travel; ///< Since the contacts were found.
        Motion acceleration;
        Lanes inverseMass;
        btRigidBody* own;
    };
    /// One direction in which a contact pushes.
    struct Row {
        Lanes axis;
        Lanes firstArm, secondArm;   ///< How a body's spin moves the contact along the axis.
        Lanes firstTurn, secondTurn; ///< The spin that a unit impulse gives it.
        float mass;
        float impulse; ///< In one substep.

        float along(const Motion& first, const Motion& second) const;
        void push(Body& first, Body& second, float amount) const;
        void setImpulse(Body& first, Body& second, float total);
    };
    struct Point {
        Row normal;
        Row sides[2];
        float gap;
        float friction;
        float rebound; ///< The speed at which it should part again.
        bool hasPushed;
        btManifoldPoint* own;
    };
    /// The points of one pair of bodies.
    struct Patch {
        int first, second;
        int begin, end;
    };

    int indexOf(const btCollisionObject& object, float seconds);
    void addPatch(btPersistentManifold& manifold, const btContactSolverInfo& info, int substeps);
    template <class Visit>
    void forEachPoint(Visit visit);
    void takeSubstep(float seconds);
    void writeBack(float seconds, int substeps);

    btAlignedObjectArray<Body> bodies_;
    btAlignedObjectArray<Point> points_;
    btAlignedObjectArray<Patch> patches_;
};

} // namespace kiln
