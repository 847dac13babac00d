#include <ranges>

#include "runtime/physics/solid_world.h"

// What happens where solids meet.
namespace kiln {
namespace {

/// Where two triangles of a flat floor meet, Bullet also finds their common edge, with a slanting normal that
/// would trip a sliding body.
void mendSeams(btPersistentManifold& manifold, const Solid& solid, const LevelShape& level) {
    const glm::vec3 centre = fromBullet(solid.body.getCenterOfMassPosition());
    for (int index = manifold.getNumContacts(); index-- > 0;) {
        btManifoldPoint& point = manifold.getContactPoint(index);
        if (point.m_normalWorldOnB.y() > kSameDirection) continue;
        const std::optional<glm::vec3> normal =
            level.findSeam(fromBullet(point.m_positionWorldOnB), fromBullet(point.m_normalWorldOnB), centre);
        if (!normal) continue;
        point.m_normalWorldOnB = toBullet(*normal);
        if (!solid.own.shape->isPolyhedral() && solid.own.shape->isConvex()) {
            // A round shape meets a plane at its lowest point, wherever the seam is.
            const btTransform& place = solid.body.getWorldTransform();
            point.m_localPointA = static_cast<const btConvexShape&>(*solid.own.shape)
                                      .localGetSupportingVertex(-point.m_normalWorldOnB * place.getBasis());
            point.m_positionWorldOnA = place * point.m_localPointA;
        }
        point.m_distance1 = (point.m_positionWorldOnA - point.m_positionWorldOnB).dot(point.m_normalWorldOnB);
        point.m_localPointB = point.m_positionWorldOnB =
            point.m_positionWorldOnA - point.m_normalWorldOnB * point.m_distance1;
    }
}

/// Bullet finds one point of a triangle in each step, so a box would land on a corner and rock. This adds its
/// other corners that lie on the same surface.
void addCorners(btPersistentManifold& manifold, const Solid& solid, const LevelShape& level) {
    if (manifold.getNumContacts() == 0 || !solid.own.shape->isPolyhedral()) return;
    const auto& shape = static_cast<const btPolyhedralConvexShape&>(*solid.own.shape);
    const btVector3 normal = manifold.getContactPoint(0).m_normalWorldOnB;
    const float surface = manifold.getContactPoint(0).m_positionWorldOnB.dot(normal);
    const float slack = manifold.getContactBreakingThreshold();
    const float margin = shape.getShapeType() == BOX_SHAPE_PROXYTYPE ? 0 : shape.getMargin();
    const btCollisionObjectWrapper own(nullptr, &shape, &solid.body, solid.body.getWorldTransform(), -1, -1);
    const btCollisionObjectWrapper other(nullptr, &level, manifold.getBody1(),
                                         manifold.getBody1()->getWorldTransform(), -1, -1);
    btManifoldResult result(&own, &other);
    result.setPersistentManifold(&manifold);
    for (int index = 0; index < shape.getNumVertices(); ++index) {
        btVector3 corner;
        shape.getVertex(index, corner);
        corner = solid.body.getWorldTransform() * corner;
        const float height = corner.dot(normal) - surface;
        const btVector3 below = corner - normal * height;
        const auto isKnown = [&](int at) {
            return manifold.getContactPoint(at).m_positionWorldOnA.distance2(corner) < slack * slack;
        };
        if (height - margin > slack ||
            std::ranges::any_of(std::views::iota(0, manifold.getNumContacts()), isKnown))
            continue;
        if (const std::optional<uint32_t> placement =
                level.findSurface(fromBullet(below), fromBullet(normal))) {
            result.setShapeIdentifiersB(int(*placement), 0);
            result.addContactPoint(normal, below, height - margin);
        }
    }
}

/// A box over one of a cylinder's flat ends. Bullet's general search finds one point of it in a step, and on
/// a wide cylinder a rough one, so that stacks would rock. The box's corners are exact, and quicker.
class BoxOnCylinder {
public:
    BoxOnCylinder(const btRigidBody& box, const btRigidBody& cylinder)
        : cylinder_(cylinder),
          half_(
              static_cast<const btCylinderShape*>(cylinder.getCollisionShape())->getHalfExtentsWithMargin()) {
        const btTransform place = cylinder.getWorldTransform().inverseTimes(box.getWorldTransform());
        const btVector3 size =
            static_cast<const btBoxShape*>(box.getCollisionShape())->getHalfExtentsWithMargin();
        side_ = std::abs(place.getOrigin().y()) > half_.y() ? std::copysign(1.0F, place.getOrigin().y()) : 0;
        for (size_t at = 0; at < corners_.size(); ++at)
            corners_[at] = place * (size * btVector3(at & 1 ? 1 : -1, at & 2 ? 1 : -1, at & 4 ? 1 : -1));
    }

    void collide(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
                 const btDispatcherInfo& info) const {
        const bool isClearOfRim = side_ != 0 && std::ranges::all_of(corners_, [&](const btVector3& corner) {
                                      return isOver(corner);
                                  });
        const bool isNew = pair.m_algorithm == nullptr;
        if (isNew || !isClearOfRim) btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
        btManifoldArray manifolds;
        btPersistentManifold* room = nullptr;
        manifolds.initializeFromBuffer(&room, 0, 1);
        if (pair.m_algorithm != nullptr) pair.m_algorithm->getAllContactManifolds(manifolds);
        if (manifolds.size() == 0 || side_ == 0) return;
        if (isNew && isClearOfRim) manifolds[0]->clearManifold();
        addCorners(*manifolds[0], isClearOfRim);
    }

private:
    bool isOver(const btVector3& corner) const {
        return corner.x() * corner.x() + corner.z() * corner.z() < half_.x() * half_.x();
    }

    void addCorners(btPersistentManifold& manifold, bool isClearOfRim) const {
        const auto wrap = [](const btCollisionObject* object) {
            return btCollisionObjectWrapper(nullptr, object->getCollisionShape(), object,
                                            object->getWorldTransform(), -1, -1);
        };
        const btCollisionObjectWrapper first = wrap(manifold.getBody0());
        const btCollisionObjectWrapper second = wrap(manifold.getBody1());
        btManifoldResult result(&first, &second);
        result.setPersistentManifold(&manifold);
        const btVector3 up = cylinder_.getWorldTransform().getBasis().getColumn(1) * side_;
        const float slack = manifold.getContactBreakingThreshold();
        for (const btVector3& corner : corners_) {
            const float height = corner.y() * side_ - half_.y();
            // A box that tips over the rim can reach round under it.
            if (height > slack || !isOver(corner) || (!isClearOfRim && height < -slack)) continue;
            const btVector3 point = cylinder_.getWorldTransform() * corner;
            manifold.getBody1() == &cylinder_ ? result.addContactPoint(up, point - up * height, height)
                                              : result.addContactPoint(-up, point, height);
        }
        result.refreshContactPoints();
    }

    const btRigidBody& cylinder_;
    btVector3 half_;
    float side_ = 0;                   ///< 1 above it, -1 below, and 0 beside it.
    std::array<btVector3, 8> corners_; ///< In the cylinder's space.
};

bool isBoxOnCylinder(const Solid* box, const Solid* cylinder) {
    return box != nullptr && cylinder != nullptr && box->kind == kSolidFree &&
           cylinder->own.shape->getShapeType() == CYLINDER_SHAPE_PROXYTYPE &&
           box->own.shape->getShapeType() == BOX_SHAPE_PROXYTYPE &&
           cylinder->own.half.x > std::min({box->own.half.x, box->own.half.y, box->own.half.z});
}

/// Finds the first thing that a body has gone too far into for an ordinary contact to push it back.
struct TunnelSearch : btCollisionWorld::ClosestConvexResultCallback {
    TunnelSearch(const SolidWorld& all, const Solid& own, const btVector3& way, float depth)
        : ClosestConvexResultCallback({0, 0, 0}, way), solids(all), solid(own), safeDepth(depth) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        const Filter filter{solid.entity};
        const Solid* other = solidOf(proxy);
        return other != nullptr ? solids.accepts(filter, *other) && solid.body.checkCollideWith(&other->body)
                                : solids.acceptsLevel(filter);
    }
    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& result, bool isInWorld) override {
        const btVector3 others =
            btRigidBody::upcast(result.m_hitCollisionObject)->getLinearVelocity() * kSimulationStep;
        const float depth =
            -(m_convexToWorld - others).dot(result.m_hitNormalLocal) * (1 - result.m_hitFraction);
        return depth > safeDepth ? ClosestConvexResultCallback::addSingleResult(result, isInWorld)
                                 : m_closestHitFraction;
    }

    const SolidWorld& solids;
    const Solid& solid;
    float safeDepth;
};

} // namespace

void SolidWorld::collidePair(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
                             const btDispatcherInfo& info) {
    const Solid* first = solidOf(pair.m_pProxy0);
    const Solid* second = solidOf(pair.m_pProxy1);
    for (const auto& [box, cylinder] : {std::pair(first, second), std::pair(second, first)}) {
        if (!isBoxOnCylinder(box, cylinder)) continue;
        if (dispatcher.needsCollision(&box->body, &cylinder->body))
            BoxOnCylinder(box->body, cylinder->body).collide(pair, dispatcher, info);
        return;
    }
    // The level was added first, and Bullet orders a pair by age.
    auto* level =
        first != nullptr
            ? nullptr
            : static_cast<LevelShape*>(
                  static_cast<btCollisionObject*>(pair.m_pProxy0->m_clientObject)->getCollisionShape());
    if (level != nullptr && !second->body.isActive()) return;
    if (level != nullptr) level->filter = {second->entity};
    btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    const bool isStoodOn =
        first != nullptr && (first->ground == second->entity->id || second->ground == first->entity->id);
    if (pair.m_algorithm == nullptr || (level == nullptr && !isStoodOn)) return;
    btManifoldArray manifolds;
    std::array<btPersistentManifold*, 8> room{};
    manifolds.initializeFromBuffer(room.data(), 0, int(room.size()));
    pair.m_algorithm->getAllContactManifolds(manifolds);
    for (int index = 0; index < manifolds.size(); ++index) {
        isStoodOn ? manifolds[index]->clearManifold() : mendSeams(*manifolds[index], *second, *level);
        if (!isStoodOn) addCorners(*manifolds[index], *second, *level);
    }
}

void SolidWorld::stopTunnelling(Solid& solid) {
    constexpr float kSinkDepth = 0.003F;
    const float thinnest = std::min({solid.own.half.x, solid.own.half.y, solid.own.half.z});
    const LiveEntity& entity = *solid.entity;
    btTransform to = solid.body.getWorldTransform();
    const btVector3 motion =
        to.getOrigin() - toBullet(entity.position() + entity.place.rotation * solid.own.centre);
    if (motion.length2() < thinnest * thinnest) return;
    const btTransform from(to.getBasis(), to.getOrigin() - motion);
    TunnelSearch search(*this, solid, motion, thinnest * 0.9F);
    levelShape.filter = {&entity};
    const auto sweep = [&](const btCollisionShape* shape, const btTransform& local) {
        dynamics.convexSweepTest(static_cast<const btConvexShape*>(shape), from * local, to * local, search);
    };
    if (solid.own.shape->isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(*solid.own.shape);
        for (int child = 0; child < compound.getNumChildShapes(); ++child)
            sweep(compound.getChildShape(child), compound.getChildTransform(child));
    } else {
        sweep(solid.own.shape.get(), btTransform::getIdentity());
    }
    if (!search.hasHit()) return;
    to.setOrigin(from.getOrigin() + motion * search.m_closestHitFraction +
                 motion.normalized() * std::min(kSinkDepth, thinnest / 4));
    solid.body.setCenterOfMassTransform(to);
}

bool SolidWorld::hasScript(EntityId id) const {
    const LiveEntity* entity = world.findKnown(id);
    return entity != nullptr && entity->get(script_) != kNone;
}

void SolidWorld::noteTouch(const LiveEntity& entity, const Contact& contact, float speed) {
    if (entity.get(script_) == kNone && !hasScript(contact.entity)) return;
    const uint64_t pair =
        uint64_t{std::min(entity.id, contact.entity)} << 32 | std::max(entity.id, contact.entity);
    touches_.push_back({pair, uint32_t(touches_.size()), entity.id, contact, speed});
}

void SolidWorld::noteContacts() {
    constexpr float kTouching = 0.005F;
    for (int index = 0; index < dispatcher.getNumManifolds(); ++index) {
        const btPersistentManifold& manifold = *dispatcher.getInternalManifoldPointer()[index];
        const Solid* first = solidOf(manifold.getBody0());
        const Solid* second = solidOf(manifold.getBody1());
        if (first == nullptr || manifold.getNumContacts() == 0) continue;
        if (second != nullptr && first->entity->get(script_) == kNone &&
            second->entity->get(script_) == kNone)
            continue;
        for (int at = 0; at < manifold.getNumContacts(); ++at) {
            const btManifoldPoint& point = manifold.getContactPoint(at);
            if (point.getDistance() > kTouching && point.getAppliedImpulse() == 0) continue;
            const Contact contact{entityOf(manifold.getBody1(), point.m_partId1),
                                  fromBullet(point.m_positionWorldOnB), fromBullet(point.m_normalWorldOnB)};
            const glm::vec3 closing = (second != nullptr ? second->velocity : glm::vec3(0)) - first->velocity;
            noteTouch(*first->entity, contact, std::max(glm::dot(closing, contact.normal), 0.0F));
            break;
        }
    }
}

void SolidWorld::postTouches() {
    std::ranges::sort(touches_, {}, [](const Touch& touch) { return std::pair(touch.pair, touch.order); });
    touches_.erase(std::ranges::unique(touches_, {}, &Touch::pair).begin(), touches_.end());
    auto before = touchedBefore_.begin();
    for (const auto& [pair, order, entity, contact, speed] : touches_) {
        while (before != touchedBefore_.end() && *before < pair) ++before;
        if (before != touchedBefore_.end() && *before == pair) continue;
        world.post({EventKind::Touch, entity, contact.entity, {}, speed, contact.point, contact.normal});
        if (contact.entity != kNone)
            world.post({EventKind::Touch, contact.entity, entity, {}, speed, contact.point, -contact.normal});
    }
    touchedBefore_.clear();
    for (const Touch& touch : touches_) touchedBefore_.push_back(touch.pair);
    touches_.clear();
}

} // namespace kiln
