#include "runtime/physics/solid_world.h"

namespace kiln {
namespace {

/// One of Bullet's callbacks, which asks a Filter what to look at.
template <class Callback>
struct Filtered : Callback {
    template <class... Args>
    Filtered(const SolidWorld& all, const Filter& chosen, bool withLevel, Args... args)
        : Callback(args...), solids(all), filter(chosen), seesLevel(withLevel && all.acceptsLevel(chosen)) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        return solidOf(proxy) != nullptr ? solids.accepts(filter, *solidOf(proxy)) : seesLevel;
    }

    const SolidWorld& solids;
    const Filter& filter;
    bool seesLevel;
};

struct SweepSearch : Filtered<btCollisionWorld::ClosestConvexResultCallback> {
    using Filtered::Filtered;

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& result, bool isInWorld) override {
        part = result.m_localShapeInfo != nullptr ? result.m_localShapeInfo->m_shapePart : -1;
        return Filtered::addSingleResult(result, isInWorld);
    }

    int part = -1;
};

struct OverlapSearch : Filtered<btCollisionWorld::ContactResultCallback> {
    OverlapSearch(const SolidWorld& all, const Filter& chosen, const btCollisionObject& own,
                  FunctionRef<void(const Contact&)> found)
        : Filtered(all, chosen, true), probe(own), visit(found) {}

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first, int firstPart,
                             int, const btCollisionObjectWrapper* second, int secondPart, int) override {
        if (point.getDistance() > 0) return 0;
        if (first->getCollisionObject() == &probe) {
            visit({solids.entityOf(second->getCollisionObject(), secondPart),
                   fromBullet(point.m_positionWorldOnB), fromBullet(point.m_normalWorldOnB)});
        } else {
            visit({solids.entityOf(first->getCollisionObject(), firstPart),
                   fromBullet(point.m_positionWorldOnA), -fromBullet(point.m_normalWorldOnB)});
        }
        return 0;
    }

    const btCollisionObject& probe;
    FunctionRef<void(const Contact&)> visit;
};

std::optional<RayHit> castAtLevel(const SolidWorld& solids, Ray ray, const Filter& filter) {
    if (!solids.acceptsLevel(filter)) return std::nullopt;
    const LevelView& level = solids.world.level();
    const std::optional<RayHit> ground =
        !level.terrainInfos.empty() && !filter.scenery ? castRay(*level.terrain(), ray) : std::nullopt;
    if (ground) ray.reach = ground->distance;
    const std::optional<RayHit> nearer = castRayAtPlacements(
        level, ray, [&](const Placement& placement) { return solids.accepts(filter, placement); });
    return nearer ? nearer : ground;
}

} // namespace

void SolidWorld::forEachSolid(const Bounds& box, FunctionRef<void(Solid&)> visit) {
    struct Search : btBroadphaseAabbCallback {
        explicit Search(FunctionRef<void(Solid&)> found) : visit(found) {}
        bool process(const btBroadphaseProxy* proxy) override {
            if (Solid* solid = solidOf(proxy)) visit(*solid);
            return true;
        }
        FunctionRef<void(Solid&)> visit;
    } search(visit);
    broadphase.aabbTest(toBullet(box.min), toBullet(box.max), search);
}

void Physics::forEachSolid(const Bounds& box, const Filter& filter,
                           FunctionRef<void(LiveEntity&)> visit) const {
    const BulletScope scope(memory_);
    solids_->forEachSolid(box, [&](Solid& solid) {
        if (solids_->accepts(filter, solid)) visit(*solid.entity);
    });
}

void Physics::forEachFixedTriangle(const Bounds& box, const Filter& filter,
                                   FunctionRef<void(const Triangle&, EntityId)> visit) const {
    if (!solids_->acceptsLevel(filter)) return;
    solids_->forEachLevelTriangle(box, filter, [&](const Triangle& corners, uint32_t placement, uint32_t) {
        visit(corners, solids_->entityOf(&solids_->levelBody, int(placement)));
    });
}

std::optional<Contact> Physics::castRay(const Ray& ray, const Filter& filter) const {
    constexpr float kLongestRay = 1e5F;
    std::optional<Contact> nearest;
    if (const auto hit = castAtLevel(*solids_, ray, filter)) {
        nearest = {solids_->entityOf(&solids_->levelBody, int(hit->placement)), ray.at(hit->distance),
                   hit->normal, hit->distance};
    }
    const float reach = std::min(nearest ? nearest->distance : ray.reach, kLongestRay);
    if (solids_->parts.all().empty() || !(reach > 1e-4F)) return nearest;
    const BulletScope scope(memory_);
    Filtered<btCollisionWorld::ClosestRayResultCallback> search(*solids_, filter, false, toBullet(ray.origin),
                                                                toBullet(ray.at(reach)));
    solids_->dynamics.rayTest(search.m_rayFromWorld, search.m_rayToWorld, search);
    if (!search.hasHit()) return nearest;
    return Contact{solids_->entityOf(search.m_collisionObject, -1), fromBullet(search.m_hitPointWorld),
                   fromBullet(search.m_hitNormalWorld), reach * search.m_closestHitFraction};
}

std::optional<Contact> Physics::sweep(const Probe& probe, glm::vec3 motion, const Filter& filter) const {
    // Bullet tries every triangle in the box around a sweep, so a long one goes in pieces.
    constexpr float kPieceLength = 4;
    const BulletScope scope(memory_);
    const OwnShape own = makePrimitive(probe.kind, probe.half, {});
    const float length = glm::length(motion);
    const float pieces = std::min(std::ceil(length / kPieceLength), 4096.0F);
    solids_->levelShape.filter = filter;
    for (int piece = 0; piece < int(pieces); ++piece) {
        const btTransform from = toBullet(probe.rotation, probe.centre + motion * (float(piece) / pieces));
        const btTransform to = toBullet(probe.rotation, probe.centre + motion * (float(piece + 1) / pieces));
        SweepSearch search(*solids_, filter, true, from.getOrigin(), to.getOrigin());
        solids_->dynamics.convexSweepTest(static_cast<btConvexShape*>(own.shape.get()), from, to, search);
        if (!search.hasHit()) continue;
        return Contact{solids_->entityOf(search.m_hitCollisionObject, search.part),
                       fromBullet(search.m_hitPointWorld), fromBullet(search.m_hitNormalWorld),
                       length * (float(piece) + search.m_closestHitFraction) / pieces};
    }
    return std::nullopt;
}

void Physics::overlap(const Probe& probe, const Filter& filter,
                      FunctionRef<void(const Contact&)> visit) const {
    const BulletScope scope(memory_);
    const OwnShape own = makePrimitive(probe.kind, probe.half, {});
    btCollisionObject object;
    object.setCollisionShape(own.shape.get());
    object.setWorldTransform(toBullet(probe.rotation, probe.centre));
    solids_->levelShape.filter = filter;
    OverlapSearch search(*solids_, filter, object, visit);
    solids_->dynamics.contactTest(&object, search);
}

} // namespace kiln
