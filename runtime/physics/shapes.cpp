#include "runtime/physics/shapes.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr float kThinnest = 0.002F;
/// Bullet grows a hull by its margin, so the usual 4 cm would make it hover.
constexpr float kHullMargin = 0.005F;

class MovingMesh : public InPlaceShape {
public:
    BT_DECLARE_ALIGNED_ALLOCATOR()

    MovingMesh(const LevelView& level, uint32_t shape, const Transform& placed, glm::vec3 half)
        : InPlaceShape({-half, half}), level_(level), shape_(shape), matrix_(toMatrix(placed)) {}

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low,
                             const btVector3& high) const override {
        forEachTriangle(
            level_, {shape_, 1}, matrix_, {fromBullet(low), fromBullet(high)},
            [&](const Triangle& corners, uint32_t number) { pass(*callback, corners, 0, number); });
    }

private:
    const LevelView& level_;
    uint32_t shape_;
    glm::mat4 matrix_;
};

OwnShape makeOne(const LevelView& level, uint32_t index, glm::vec3 scale) {
    const Shape& baked = level.shapes[index];
    const Bounds& box = level.shapeTrees[baked.nodes.first].bounds;
    const glm::vec3 half = glm::max(glm::abs(box.max - box.min) * glm::abs(scale) / 2.0F, kThinnest);
    OwnShape own{nullptr, (box.min + box.max) * scale / 2.0F, half};
    if (baked.kind == ShapeKind::Mesh) {
        own.shape.reset(new MovingMesh(level, index, {.translation = -own.centre, .scale = scale}, half));
        return own;
    }
    // A round shape that is squashed is no longer one of Bullet's.
    const bool isRound =
        std::abs(half.x - half.z) < 0.01F * half.x &&
        (baked.kind == ShapeKind::Cylinder || std::abs(std::abs(scale.x / scale.y) - 1) < 0.01F);
    if (baked.kind == ShapeKind::Box || (baked.kind != ShapeKind::Hull && isRound))
        return makePrimitive(baked.kind, half, own.centre);
    auto* hull = new btConvexHullShape();
    own.shape.reset(hull);
    for (const glm::vec3 point : slice(level.shapePoints, baked.points))
        hull->addPoint(toBullet(point * scale - own.centre), false);
    hull->setMargin(kHullMargin);
    hull->recalcLocalAabb();
    return own;
}

} // namespace

void DeleteShape::operator()(btCollisionShape* shape) const {
    if (shape->isCompound()) {
        auto* compound = static_cast<btCompoundShape*>(shape);
        for (int child = 0; child < compound->getNumChildShapes(); ++child)
            deleteFromBullet(compound->getChildShape(child));
    }
    deleteFromBullet(shape);
}

OwnShape makePrimitive(ShapeKind kind, glm::vec3 half, glm::vec3 centre) {
    OwnShape own{nullptr, centre, glm::max(half, kThinnest)};
    switch (kind) {
        case ShapeKind::Sphere: own.shape.reset(new btSphereShape(own.half.x)); break;
        case ShapeKind::Capsule:
            own.shape.reset(new btCapsuleShape(own.half.x, 2 * std::max(own.half.y - own.half.x, 0.0F)));
            break;
        case ShapeKind::Cylinder: own.shape.reset(new btCylinderShape(toBullet(own.half))); break;
        default: own.shape.reset(new btBoxShape(toBullet(own.half))); break;
    }
    return own;
}

OwnShape makeShape(const LevelView& level, Range shapes, glm::vec3 scale) {
    if (shapes.count == 1) return makeOne(level, shapes.first, scale);
    BoundsBuilder all;
    for (const Shape& shape : slice(level.shapes, shapes))
        all.add(level.shapeTrees[shape.nodes.first].bounds, toMatrix(Transform{.scale = scale}));
    auto* compound = new btCompoundShape(true, int(shapes.count));
    OwnShape own{{compound, {}},
                 (all.bounds().min + all.bounds().max) / 2.0F,
                 (all.bounds().max - all.bounds().min) / 2.0F};
    for (uint32_t index = shapes.first; index < shapes.first + shapes.count; ++index) {
        OwnShape child = makeOne(level, index, scale);
        compound->addChildShape(toBullet({1, 0, 0, 0}, child.centre - own.centre), child.shape.release());
    }
    return own;
}

} // namespace kiln
