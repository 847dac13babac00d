#pragma once

#include <btBulletCollisionCommon.h>

#include "runtime/physics/bullet_scope.h"
#include "runtime/physics/physics.h"

namespace kiln {

/// Triangles that Bullet asks for by box, and that it never copies.
class InPlaceShape : public btConcaveShape {
public:
    explicit InPlaceShape(const Bounds& bounds) : bounds_(bounds) {
        m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE;
    }

    void getAabb(const btTransform& place, btVector3& low, btVector3& high) const override {
        btTransformAabb(toBullet(bounds_.min), toBullet(bounds_.max), 0, place, low, high);
    }
    void setLocalScaling(const btVector3&) override {}
    const btVector3& getLocalScaling() const override { return unscaled_; }
    void calculateLocalInertia(btScalar, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "InPlace"; }

protected:
    static void pass(btTriangleCallback& callback, const Triangle& corners, uint32_t part, uint32_t number) {
        btVector3 points[] = {toBullet(corners[0]), toBullet(corners[1]), toBullet(corners[2])};
        callback.processTriangle(points, int(part), int(number));
    }

private:
    Bounds bounds_;
    btVector3 unscaled_{1, 1, 1};
};

/// Bullet's shapes delete themselves into the pool that they came from.
struct DeleteShape {
    void operator()(btCollisionShape* shape) const;
};

struct OwnShape {
    std::unique_ptr<btCollisionShape, DeleteShape> shape;
    glm::vec3 centre{0}; ///< Bullet's origin, from the entity's. It is scaled, but not turned.
    glm::vec3 half{0};
};

OwnShape makeShape(const LevelView& level, Range shapes, glm::vec3 scale);
OwnShape makePrimitive(ShapeKind kind, glm::vec3 half, glm::vec3 centre);

} // namespace kiln
