#pragma once

#include <LinearMath/btTransform.h>

#include "formats/mesh.h"
#include "formats/skeleton.h"
#include "runtime/core/memory_pool.h"

namespace kiln {

/// Every call into Bullet is made within one. It gives Bullet this pool, and maths that is the same on every
/// processor.
class BulletScope {
public:
    explicit BulletScope(MemoryPool& pool);
    BulletScope(const BulletScope&) = delete;
    BulletScope& operator=(const BulletScope&) = delete;
    ~BulletScope();

private:
    PoolScope memory_;
    bool wasInside_;
};

/// What `delete` does for Bullet's classes, whose own operator clang's analyzer misreads.
template <class Object>
void deleteFromBullet(Object* object) {
    object->~Object();
    btAlignedFree(object);
}

inline btVector3 toBullet(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline btTransform toBullet(glm::quat rotation, glm::vec3 position) {
    return btTransform(btQuaternion(rotation.x, rotation.y, rotation.z, rotation.w), toBullet(position));
}

inline glm::vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

inline glm::quat fromBullet(const btQuaternion& rotation) {
    return {rotation.w(), rotation.x(), rotation.y(), rotation.z()};
}

} // namespace kiln
