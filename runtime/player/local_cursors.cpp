#include "runtime/player/local_cursors.h"

#include "runtime/core/exact_math.h"
#include "runtime/player/view_rays.h"

namespace kiln {

LocalCursors::LocalCursors(Game& game)
    : PartSystem(0, game.world.capacity(), game.memory.effects), game_(game) {
    world_.addSystem(*this);
}

LocalCursors::~LocalCursors() {
    world_.removeSystem(*this);
}

void LocalCursors::onWake(LiveEntity& entity) {
    if (world_.isA(entity, class_)) parts.obtain(entity);
}

const LiveEntity* LocalCursors::find(const Held& held) const {
    const LiveEntity* cursor = world_.findKnown(held.cursor);
    return cursor != nullptr && !cursor->has(kLiveDead) ? cursor : nullptr;
}

const LiveEntity* LocalCursors::cursorOf(int32_t seat) const {
    const LiveEntity* found = nullptr;
    parts.forEachAwake([&](const Part& part) {
        if (part.entity->get(player_) == seat) found = part.entity;
    });
    return found != nullptr && !game_.seats.driven(seat) ? found : nullptr;
}

void LocalCursors::put(Held& held, const LiveEntity& cursor, glm::vec2 place) const {
    held.place = place / std::max(glm::length(place) / cursor.get(range_), 1.0F);
}

void LocalCursors::steer(uint32_t player, int32_t seat, Actions& actions) {
    Held& held = held_[player];
    const LiveEntity* cursor = cursorOf(seat);
    if (cursor == nullptr) {
        held = {};
        return;
    }
    if (held.cursor != cursor->id) held = {cursor->id, {cursor->position().x, cursor->position().z}};
    const glm::vec3 push = exact::turnToHeading(actions.look().x) *
                           glm::vec3(-actions.get(kMoveRight), 0, actions.get(kMoveForward));
    if (player == 0 && push != glm::vec3(0)) followsPointer_ = false;
    held.pushedFor = push != glm::vec3(0) ? held.pushedFor + kSimulationStep : 0;
    const float eased = held.pushedFor / std::max({cursor->get(easing_), held.pushedFor, kSimulationStep});
    // A stick's first half is for fine work.
    const float stride = eased * glm::length(push) * cursor->get(speed_) * kSimulationStep;
    put(held, *cursor, held.place + glm::vec2(push.x, push.z) * stride);
    actions.set(kMoveRight, held.place.x / cursor->get(range_));
    actions.set(kMoveForward, held.place.y / cursor->get(range_));
}

void LocalCursors::point(std::span<const ScreenView> views, glm::vec2 pixel) {
    followsPointer_ |= std::exchange(pixel_, pixel) != pixel;
    const LiveEntity* cursor = find(held_[0]);
    const ScreenView* view = findViewAt(views, pixel);
    if (!followsPointer_ || cursor == nullptr || view == nullptr || view->seats == 0) return;
    Ray ray = rayThrough(*view, pixel);
    ray.reach = glm::length(ray.origin) + 2 * cursor->get(range_);
    const float toFloor = ray.direction.y * ray.origin.y < 0 ? -ray.origin.y / ray.direction.y : ray.reach;
    const std::optional<Contact> hit = game_.physics.castRay(ray, {.asker = cursor});
    glm::vec3 point = hit ? hit->point : ray.at(std::min(toFloor, ray.reach));
    if (hit && std::abs(hit->normal.y) < 0.5F) point -= hit->normal * cursor->get(inset_);
    put(held_[0], *cursor, {point.x, point.z});
}

void LocalCursors::settle(float share) {
    for (Held& held : held_) {
        const LiveEntity* cursor = find(held);
        if (cursor == nullptr) continue;
        const float range = cursor->get(range_);
        const Transform shown = world_.placeWithinStep(*cursor, share);
        const Probe box{ShapeKind::Box,
                        cursor->get(size_) / 2.0F,
                        {held.place.x, 2 * range, held.place.y},
                        shown.rotation};
        const std::optional<Contact> hit = game_.physics.sweep(box, {0, -3 * range, 0}, {.asker = cursor});
        const float height = hit ? box.centre.y - hit->distance : box.half.y;
        held.shift = glm::vec3(held.place.x, height, held.place.y) - shown.translation;
    }
}

glm::vec3 LocalCursors::shiftOf(const LiveEntity& entity) const {
    for (const Held& held : held_) {
        if (held.cursor == entity.id) return held.shift;
    }
    return entity.mount != nullptr ? shiftOf(*entity.parent) : glm::vec3(0);
}

} // namespace kiln
