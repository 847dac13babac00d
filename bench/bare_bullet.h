#pragma once

#include <btBulletDynamicsCommon.h>

#include <deque>
#include <glm/glm.hpp>

namespace kiln::bench {

/// A world as Bullet's own examples would set it up. Its shapes must outlive it.
struct BareBullet {
    explicit BareBullet(float gravity) { world.setGravity({0, -gravity, 0}); }

    btRigidBody& add(btCollisionShape& shape, float mass, glm::vec3 at) {
        btVector3 inertia(0, 0, 0);
        if (mass > 0) shape.calculateLocalInertia(mass, inertia);
        btRigidBody& body = bodies.emplace_back(mass, nullptr, &shape, inertia);
        body.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), {at.x, at.y, at.z}));
        world.addRigidBody(&body);
        return body;
    }

    std::deque<btRigidBody> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

} // namespace kiln::bench
