#include "runtime/physics/capsule_mover.h"

namespace kiln {
namespace {

float squaredLength(glm::vec3 vector) {
    return glm::dot(vector, vector);
}

/// How far along an edge it comes nearest to the vertical through the origin.
float nearestToVertical(glm::vec3 start, glm::vec3 along) {
    const float flat = along.x * along.x + along.z * along.z;
    return flat > 1e-12F ? glm::clamp(-(start.x * along.x + start.z * along.z) / flat, 0.0F, 1.0F) : 0;
}

/// The point of an edge that is nearest to the line from the origin up to `top`.
glm::vec3 nearestToSpine(glm::vec3 start, glm::vec3 along, float top) {
    const glm::vec3 guess = start + along * nearestToVertical(start, along);
    const glm::vec3 onSpine(0, glm::clamp(guess.y, 0.0F, top), 0);
    return start + along * glm::clamp(glm::dot(onSpine - start, along) / squaredLength(along), 0.0F, 1.0F);
}

Triangle shifted(const Triangle& corners, glm::vec3 origin) {
    return {corners[0] - origin, corners[1] - origin, corners[2] - origin};
}

} // namespace

void CapsuleMover::reset(const Build& build) {
    build_ = build;
    faces_.clear();
}

void CapsuleMover::add(const Triangle& corners, EntityId entity) {
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (squaredLength(normal) > 1e-16F)
        faces_.push_back({corners, glm::normalize(normal.y < 0 ? -normal : normal), entity});
}

std::optional<Contact> CapsuleMover::findOverlap(glm::vec3 feet, float lift) const {
    constexpr float kSlack = 1e-4F;
    const float highest = std::max(build_.height - build_.radius, build_.radius);
    const glm::vec3 base = feet + glm::vec3(0, std::min(lift + build_.radius, highest), 0);
    const float top = feet.y + highest - base.y;
    std::optional<Contact> deepest;
    float nearest = build_.radius - kSlack;
    for (const Face& face : faces_) {
        const Triangle corners = shifted(face.corners, base);
        const float low = -glm::dot(corners[0], face.normal);
        const float high = low + top * face.normal.y;
        if (low >= nearest || high <= -nearest) continue;
        const auto consider = [&](glm::vec3 point) {
            const glm::vec3 away = glm::vec3(0, glm::clamp(point.y, 0.0F, top), 0) - point;
            const float distance = glm::length(away);
            if (distance >= nearest) return;
            nearest = distance;
            deepest = {face.entity, base + point, distance > 1e-6F ? away / distance : face.normal,
                       build_.radius - distance};
        };
        for (const glm::vec3 onPlane : {-face.normal * low, glm::vec3(0, top, 0) - face.normal * high}) {
            if (liesWithin(corners, onPlane, face.normal)) consider(onPlane);
        }
        for (size_t at = 0; at < 3; ++at)
            consider(nearestToSpine(corners[at], corners[(at + 1) % 3] - corners[at], top));
    }
    return deepest;
}

std::optional<Contact> CapsuleMover::findGround(glm::vec3 feet, float above, float below) const {
    const float footprint = build_.radius * 0.6F;
    std::optional<Contact> highest;
    for (const Face& face : faces_) {
        if (face.normal.y < 0.05F) continue;
        const Triangle corners = shifted(face.corners, feet);
        float height = glm::dot(corners[0], face.normal) / face.normal.y;
        if (!liesWithin(corners, glm::vec3(0), {0, 1, 0})) {
            if (!canStandOn(face.normal)) continue;
            glm::vec3 nearest(1e9F);
            for (size_t at = 0; at < 3; ++at) {
                const glm::vec3 along = corners[(at + 1) % 3] - corners[at];
                const glm::vec3 point = corners[at] + along * nearestToVertical(corners[at], along);
                if (squaredLength({point.x, 0, point.z}) < squaredLength({nearest.x, 0, nearest.z}))
                    nearest = point;
            }
            if (squaredLength({nearest.x, 0, nearest.z}) > footprint * footprint) continue;
            // Taking the lower keeps the next triangle up a slope from lifting the feet off this one.
            height = std::min(height, nearest.y);
        }
        if (height > above || height < -below || (highest && height <= highest->distance)) continue;
        highest = {face.entity, feet + glm::vec3(0, height, 0), face.normal, height};
    }
    return highest;
}

} // namespace kiln
