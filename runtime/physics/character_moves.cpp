#include "runtime/core/exact_math.h"
#include "runtime/core/transform_math.h"
#include "runtime/physics/character_step.h"
#include "runtime/physics/pieces.h"

namespace kiln {
namespace {

/// A body lighter than this share of a character is kicked aside, and never blocks or carries it.
constexpr float kKickedShare = 0.1F;
constexpr float kSnapSlack = 0.02F;

} // namespace

void CharacterStep::ride() {
    constexpr float kLongestRide = 3;
    if (its_.ground == kNone) return;
    const LiveEntity* ground = world_.find(its_.ground);
    its_.drift = glm::vec3(0);
    if (ground == nullptr && is(CharacterMode::Ledge)) mode_ = CharacterMode::Air;
    if (ground == nullptr || !ground->has(kLiveMoves)) return;
    const Transform before = std::exchange(its_.groundPlace, ground->place);
    if (before.translation == ground->position() && before.rotation == ground->place.rotation) return;
    const glm::quat turn = ground->place.rotation * glm::conjugate(before.rotation);
    const glm::vec3 carried = ground->position() + turn * (feet_ - before.translation) - feet_;
    // What has teleported leaves its riders behind.
    if (glm::length(carried) > kLongestRide) return;
    its_.drift = carried / kSimulationStep;
    feet_ += carried;
    if (before.rotation == ground->place.rotation) return;
    heading_ += exact::headingOf(turn);
    its_.wall = normalizeOr(level(turn * its_.wall), glm::vec3(0));
}

void CharacterStep::gather(glm::vec3 motion) {
    const float radius = get(fields_.radius);
    const float reach = get(fields_.ledgeReach);
    const float side = radius * (reach > 0 ? 3 : 2) + glm::length(level(motion));
    const Bounds box{feet_ + glm::vec3(-side, std::min(motion.y, 0.0F) - stepHeight_ - side, -side),
                     feet_ + glm::vec3(side,
                                       std::max(motion.y, 0.0F) + get(fields_.height) +
                                           std::max(stepHeight_, reach) + radius,
                                       side)};
    mover_.reset({radius, get(fields_.height), exact::cos(get(fields_.slopeLimit)) - 1e-4F});
    neighbours_.clear();
    physics_.forEachFixedTriangle(box, {&entity_},
                                  [&](const Triangle& corners, EntityId id) { mover_.add(corners, id); });
    physics_.forEachSolid(box, {&entity_}, [&](LiveEntity& other) {
        const Range shapes = world_.baked(other).shapes;
        if (shapes.count == 0) return neighbours_.push_back(&other);
        if (physics_.isFreeBody(other) && physics_.mass(other) < kKickedShare * get(fields_.mass)) return;
        forEachTriangle(world_.level(), shapes, toMatrix(other.place), box,
                        [&](const Triangle& corners, uint32_t) { mover_.add(corners, other.id); });
    });
}

/// Characters that overlap each give way by the other's share of their mass.
glm::vec3 CharacterStep::jostle() {
    glm::vec3 total(0);
    for (const LiveEntity* other : neighbours_) {
        const glm::vec3 away = feet_ - other->position();
        const float depth = get(fields_.radius) + other->get(fields_.radius) - glm::length(level(away));
        if (depth <= 0 || away.y > other->get(fields_.height) || -away.y > get(fields_.height)) continue;
        const glm::vec3 normal = normalizeOr(level(away), {entity_.id < other->id ? 1 : -1, 0, 0});
        total += normal * (depth * other->get(fields_.mass) / (get(fields_.mass) + other->get(fields_.mass)));
        physics_.noteTouch(entity_, {other->id, feet_ - normal * get(fields_.radius), normal},
                           std::max(-glm::dot(its_.velocity, normal), 0.0F));
    }
    const float most = get(fields_.radius);
    return total * (most / std::max(glm::length(total), most));
}

void CharacterStep::move(glm::vec3 motion) {
    constexpr float kLiftChange = 0.06F;
    if (is(CharacterMode::Ledge)) return;
    gather(motion);
    motion += jostle();
    its_.wall = glm::vec3(0);
    its_.lift = is(CharacterMode::Ground) ? stepHeight_
                                          : std::max(std::min(its_.lift, stepHeight_) - kLiftChange, 0.0F);
    const float heightBefore = feet_.y;
    // No piece is long enough to take it through a wall.
    const int pieces = countPieces(2 * glm::length(motion), get(fields_.radius), 2048);
    glm::vec3 piece = motion / float(pieces);
    for (int done = 0; done < pieces; ++done) {
        const glm::vec3 before = feet_;
        if (is(CharacterMode::Ground)) piece.y = 0;
        feet_ += piece;
        const bool isHeldUp = pushOut();
        if (is(CharacterMode::Ground)) {
            keepToGround(before);
        } else if ((is(CharacterMode::Air) && (piece.y <= 0 || isHeldUp) && its_.velocity.y <= 0) ||
                   (is(CharacterMode::Ladder) && piece.y < 0)) {
            land(its_.lift + kLiftChange - piece.y, isHeldUp ? get(fields_.radius) / 2 : 0);
        }
    }
    if (!is(CharacterMode::Air) || motion.y >= 0) return;
    // Wedged between steep slopes, it could otherwise never leave.
    if (heightBefore - feet_.y < -0.05F * motion.y) its_.mayJump = 2;
    catchLedge(heightBefore - feet_.y);
}

/// Returns whether something held it up.
bool CharacterStep::pushOut() {
    constexpr int kMostPushes = 6;
    bool isHeldUp = false;
    for (int push = 0; push < kMostPushes; ++push) {
        const std::optional<Contact> overlap = mover_.findOverlap(feet_, its_.lift);
        if (!overlap) break;
        const float across = glm::length(level(overlap->normal));
        // On the ground, and on slopes too steep to stand on, only walking changes its height.
        const bool sideways =
            across > 0.1F && (is(CharacterMode::Ground) || (is(CharacterMode::Air) && overlap->normal.y > 0 &&
                                                            !mover_.canStandOn(overlap->normal)));
        const glm::vec3 normal = sideways ? level(overlap->normal) / across : overlap->normal;
        const bool isWedged = push >= kMostPushes / 2 && !is(CharacterMode::Ground);
        feet_ += isWedged || !sideways ? overlap->normal * overlap->distance
                                       : normal * std::min(overlap->distance / across, get(fields_.radius));
        isHeldUp |= mover_.canStandOn(overlap->normal);
        meet(*overlap,
             sideways && (is(CharacterMode::Ground) || its_.velocity.y > 0) ? normal : overlap->normal);
    }
    return isHeldUp;
}

void CharacterStep::meet(const Contact& contact, glm::vec3 normal) {
    const float closing = std::max(-glm::dot(its_.velocity, normal), 0.0F);
    physics_.noteTouch(entity_, contact, closing);
    if (!mover_.canStandOn(glm::abs(normal))) its_.wall = normalizeOr(level(normal), glm::vec3(0));
    if (is(CharacterMode::Air) && mover_.canStandOn(normal)) {
        its_.velocity.y = std::min(its_.velocity.y + closing, std::max(its_.velocity.y, 0.0F));
        return;
    }
    // Against a body it keeps its speed, which Bullet then shares out by their masses.
    const LiveEntity* other = world_.findKnown(contact.entity);
    if (other != nullptr && physics_.isFreeBody(*other) && std::abs(normal.y) < 0.5F) return;
    const float upward = its_.velocity.y;
    its_.velocity += normal * closing;
    if (is(CharacterMode::Air)) its_.velocity.y = std::min(its_.velocity.y, std::max(upward, 0.0F));
}

void CharacterStep::keepToGround(glm::vec3 before) {
    const float radius = get(fields_.radius);
    const float reach = std::max(stepHeight_, 4 * glm::length(level(feet_ - before))) + kSnapSlack;
    const auto probe = [&](glm::vec3 at) { return mover_.findGround(at, reach, reach); };
    std::optional<Contact> ground = probe(feet_);
    if (ground && !mover_.canStandOn(ground->normal)) {
        const glm::vec3 downhill = glm::normalize(level(ground->normal));
        const std::optional<Contact> top = probe(feet_ - downhill * radius);
        if (top && mover_.canStandOn(top->normal) && top->distance <= stepHeight_ &&
            top->distance >= ground->distance && ground->distance > 0)
            return standOn(*ground);
        if (ground->distance > 0) {
            feet_ +=
                downhill * (ground->distance * ground->normal.y / glm::length(level(ground->normal)) + 1e-3F);
            meet(*ground, downhill);
            ground = probe(feet_);
        }
    }
    // A slope may rise further in one piece than a step may.
    const bool isTooHigh = ground && ground->distance > stepHeight_ + kSnapSlack && ground->normal.y > 0.99F;
    if (ground && mover_.canStandOn(ground->normal) && !isTooHigh) return standOn(*ground);
    const std::optional<Contact> behind = mover_.findGround(before, kSnapSlack, kSnapSlack);
    if (behind && (isTooHigh || (entity_.get(fields_.avoidsDrops) != 0 && its_.stunned == 0))) {
        its_.wall = normalizeOr(level(before - feet_), glm::vec3(0));
        its_.velocity = glm::vec3(0);
        feet_ = before;
        return;
    }
    mode_ = CharacterMode::Air;
    its_.ground = kNone;
}

void CharacterStep::land(float above, float below) {
    const std::optional<Contact> ground = mover_.findGround(feet_, above, below + 1e-3F);
    if (!ground || !mover_.canStandOn(ground->normal)) return;
    mode_ = CharacterMode::Ground;
    its_.lift = stepHeight_;
    its_.velocity.y = 0;
    its_.drift = glm::vec3(0);
    standOn(*ground);
}

void CharacterStep::standOn(const Contact& ground) {
    feet_.y = ground.point.y;
    its_.groundNormal = ground.normal;
    its_.ground = ground.entity;
    if (const LiveEntity* entity = world_.find(ground.entity)) its_.groundPlace = entity->place;
    physics_.noteTouch(entity_, ground, fallSpeed_);
}

void CharacterStep::catchLedge(float fallen) {
    constexpr uint32_t kSettleSteps = 15;
    const float reach = get(fields_.ledgeReach);
    const float radius = get(fields_.radius);
    if (reach == 0 || its_.letGo > 0 || its_.stunned > 0 || glm::length(wish_) < 0.3F) return;
    const std::optional<Contact> wall = mover_.findOverlap(feet_ + wish_ * (radius / 2), stepHeight_);
    if (!wall || std::abs(wall->normal.y) > 0.5F || glm::dot(wish_, wall->normal) > -0.3F) return;
    const glm::vec3 outward = glm::normalize(level(wall->normal));
    const glm::vec3 hands = glm::vec3(wall->point.x, feet_.y + reach, wall->point.z) - outward * (radius / 2);
    const std::optional<Contact> top = mover_.findGround(hands, std::max(fallen, 0.0F) + kSnapSlack, radius);
    if (!top || !mover_.canStandOn(top->normal) || mover_.findOverlap(top->point, stepHeight_)) return;
    mode_ = CharacterMode::Ledge;
    standOn(*top);
    feet_ = top->point + outward * (1.5F * radius) - glm::vec3(0, reach, 0);
    its_.wall = outward;
    its_.velocity = its_.drift = glm::vec3(0);
    its_.settles = kSettleSteps;
}

void CharacterStep::weighDown() {
    // More would shoot a light body out from under it.
    constexpr float kMostLoad = 10;
    LiveEntity* ground = world_.find(its_.ground);
    if (ground == nullptr || !physics_.isFreeBody(*ground)) return;
    const float mass = std::min(get(fields_.mass), kMostLoad * physics_.mass(*ground));
    physics_.push(*ground, {0, -mass * gravity_ * kSimulationStep, 0}, feet_);
}

} // namespace kiln
