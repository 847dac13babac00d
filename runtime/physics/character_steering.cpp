#include "runtime/core/exact_math.h"
#include "runtime/physics/character_step.h"

namespace kiln {
namespace {

constexpr uint32_t kGraceSteps = 7;
constexpr uint32_t kLetGoSteps = 18;
constexpr float kFastestFall = 55;
/// How squarely it must push at a ladder or a ledge.
constexpr float kFirmPush = 0.3F;

glm::vec3 atMost(glm::vec3 vector, float length) {
    const float own = glm::length(vector);
    return own > length ? vector * (length / own) : vector;
}

} // namespace

CharacterStep::CharacterStep(Characters& all, Character& character)
    : world_(all.world_),
      physics_(all.physics_),
      mover_(all.mover_),
      neighbours_(all.neighbours_),
      fields_(all.fields_),
      its_(character),
      entity_(*character.entity),
      actions_(character.stunned > 0 ? all.seats_.ofSeat(0) : all.seats_.of(entity_)),
      heading_(exact::headingOf(entity_.place.rotation)) {
    const Actions& now = actions_.now;
    rise_ = now.get(kRise);
    if (now.values[kMoveForward] == 0 && now.values[kMoveRight] == 0) return;
    const glm::vec3 ahead = exact::alongHeading(now.look().x);
    wish_ = atMost(ahead * now.get(kMoveForward) + glm::vec3(-ahead.z, 0, ahead.x) * now.get(kMoveRight), 1);
}

void CharacterStep::run() {
    const float headingBefore = heading_;
    if (actions_.wasPressed(kJump)) its_.wantsJump = kGraceSteps;
    its_.velocity += level(physics_.takeShove(entity_));
    if (its_.slides > 0) {
        // Its speed falls evenly to nothing.
        const glm::vec3 part = its_.slide * (2 / float(1 + its_.slides--));
        its_.slide -= part;
        its_.stride += part;
    }
    ride();
    chooseMode();
    steer();
    its_.velocity = atMost(its_.velocity, kFastest);
    fallSpeed_ = std::max(-its_.velocity.y, 0.0F);
    move((its_.velocity + (is(CharacterMode::Air) ? its_.drift : glm::vec3(0))) * kSimulationStep +
         its_.stride);
    if (is(CharacterMode::Ground)) weighDown();

    const bool turns = heading_ != headingBefore || is(CharacterMode::Flight) || mode_ != its_.mode;
    if (turns || feet_ != entity_.position())
        world_.place(entity_, {turns ? exact::turnToLook({heading_, pitch_}) : entity_.place.rotation, feet_,
                               entity_.place.scale});
    physics_.driveCharacter(entity_, its_.velocity + its_.drift, its_.ground);
    if (std::exchange(its_.mode, mode_) != mode_)
        world_.post({EventKind::Mode, entity_.id, kNone, kCharacterModeNames[uint32_t(mode_)], fallSpeed_});
    for (uint32_t* count : {&its_.mayJump, &its_.wantsJump, &its_.stunned, &its_.letGo, &its_.settles})
        *count -= uint32_t(*count > 0);
    its_.wind = its_.stride = glm::vec3(0);
    its_.waterSurface = Character::kDry;
    its_.ladder = kNone;
}

void CharacterStep::chooseMode() {
    using enum CharacterMode;
    if (entity_.get(fields_.flies) != 0) {
        mode_ = Flight;
        return;
    }
    const LiveEntity* ladder = its_.letGo == 0 ? world_.find(its_.ladder) : nullptr;
    if (is(Flight) || (is(Ladder) && ladder == nullptr) || (is(Ledge) && its_.letGo > 0)) mode_ = Air;
    if (is(Ground) && its_.velocity.y + its_.wind.y > gravity_ * kSimulationStep) mode_ = Air;
    const float depth = floatingHeight() - feet_.y;
    if (is(Water) && depth < -0.1F * get(fields_.height)) mode_ = Air;
    if ((is(Air) || is(Ground)) && depth > 0 && its_.letGo == 0) mode_ = Water;
    if (ladder != nullptr && glm::dot(wish_, -ladder->forward()) > kFirmPush && !is(Ledge)) mode_ = Ladder;
    if (!is(Ground) && !is(Ledge)) its_.ground = kNone;
    if (its_.ground == kNone && !is(Air)) its_.drift = glm::vec3(0);
}

void CharacterStep::steer() {
    its_.velocity += its_.wind;
    switch (mode_) {
        case CharacterMode::Ground: return walk();
        case CharacterMode::Air: return fall();
        case CharacterMode::Water: return swim();
        case CharacterMode::Flight: return fly();
        case CharacterMode::Ladder: return climb();
        case CharacterMode::Ledge: return hang();
    }
}

void CharacterStep::accelerateToward(glm::vec3 velocity, float share) {
    // Without this, feet that grip would cancel any wind weaker than their own push.
    constexpr float kWindSeconds = 0.25F;
    constexpr float kStunnedGrip = 0.2F;
    velocity += level(its_.wind) * (kWindSeconds / kSimulationStep);
    const float most =
        get(fields_.acceleration) * share * (its_.stunned > 0 ? kStunnedGrip : 1) * kSimulationStep;
    its_.velocity += atMost(velocity - its_.velocity, most);
}

void CharacterStep::turnToward(glm::vec3 direction) {
    const bool facesLook = entity_.get(fields_.facesLook) != 0 && its_.stunned == 0 &&
                           !is(CharacterMode::Ladder) && !is(CharacterMode::Ledge);
    if (!facesLook && glm::dot(level(direction), level(direction)) < 1e-4F) return;
    const float most = get(fields_.turnRate) * kSimulationStep;
    const float turn =
        exact::wrapAngle((facesLook ? actions_.now.look().x : exact::headingOf(direction)) - heading_);
    if (std::abs(turn) > 1e-5F) heading_ += glm::clamp(turn, -most, most);
}

void CharacterStep::jump(float height) {
    mode_ = CharacterMode::Air;
    // Half a step's gravity comes off, since the first step is taken at full speed.
    its_.velocity.y = std::sqrt(2 * gravity_ * height) - gravity_ * kSimulationStep / 2;
    its_.drift.y = std::max(its_.drift.y, 0.0F);
    its_.mayJump = its_.wantsJump = 0;
    its_.ground = kNone;
}

void CharacterStep::walk() {
    its_.velocity.y = 0;
    its_.mayJump = kGraceSteps;
    accelerateToward(wish_ * get(fields_.speed), 1);
    turnToward(wish_);
    if (its_.wantsJump > 0 && get(fields_.jumpHeight) > 0) jump(get(fields_.jumpHeight));
}

void CharacterStep::fall() {
    its_.velocity.y = std::max(its_.velocity.y + std::exchange(its_.drift.y, 0) - gravity_ * kSimulationStep,
                               -kFastestFall);
    // Pushing at a steep slope must not hold it up, but it may push on over an edge as it rises.
    const glm::vec3 free =
        its_.velocity.y > 0 ? wish_ : wish_ - its_.wall * std::min(glm::dot(wish_, its_.wall), 0.0F);
    if (its_.stunned == 0)
        accelerateToward(free * get(fields_.speed) + glm::vec3(0, its_.velocity.y, 0),
                         get(fields_.airControl));
    turnToward(wish_);
    if (its_.wantsJump > 0 && its_.mayJump > 0 && get(fields_.jumpHeight) > 0) jump(get(fields_.jumpHeight));
}

void CharacterStep::swim() {
    const float speed = get(fields_.swimSpeed);
    const float depth = floatingHeight() - feet_.y;
    const float upward = std::min(speed * (rise_ != 0 ? rise_ : 0.6F), 4 * depth);
    its_.velocity.y = glm::mix(its_.velocity.y, upward, 0.15F);
    accelerateToward(wish_ * speed + glm::vec3(0, its_.velocity.y, 0), 0.4F);
    turnToward(wish_);
    if (its_.wantsJump == 0 || depth > 0.2F * get(fields_.height) || get(fields_.jumpHeight) == 0) return;
    jump(get(fields_.jumpHeight) + 0.3F * get(fields_.height));
    its_.letGo = kGraceSteps;
}

void CharacterStep::fly() {
    const float pitch = actions_.now.look().y;
    const float ahead = actions_.now.get(kMoveForward);
    const glm::vec3 tilt = (exact::turnToLook(actions_.now.look()) * glm::vec3(0, 0, 1) -
                            exact::alongHeading(actions_.now.look().x)) *
                           ahead;
    const glm::vec3 wish = atMost(wish_ + (pitch != 0 ? tilt : glm::vec3(0)) + glm::vec3(0, rise_, 0), 1);
    turnToward(wish);
    if (get(fields_.leastSpeed) == 0) return accelerateToward(wish * get(fields_.flySpeed), 1);
    constexpr float kSteepest = 1.2F;
    const float most = get(fields_.turnRate) * kSimulationStep;
    pitch_ = exact::lookOf(entity_.forward()).y;
    pitch_ += glm::clamp(
        (wish == glm::vec3(0) ? 0 : glm::clamp(exact::lookOf(wish).y, -kSteepest, kSteepest)) - pitch_, -most,
        most);
    if (its_.stunned > 0) return;
    const float change = get(fields_.acceleration) * kSimulationStep;
    const float speed = glm::length(its_.velocity);
    const float next = speed + glm::clamp(glm::length(wish) * get(fields_.flySpeed) - speed, -change, change);
    its_.velocity =
        exact::turnToLook({heading_, pitch_}) * glm::vec3(0, 0, std::max(next, get(fields_.leastSpeed)));
}

void CharacterStep::climb() {
    const LiveEntity& ladder = *world_.find(its_.ladder);
    const glm::vec3 inward = -level(ladder.forward());
    const float push = glm::dot(wish_, inward);
    const float speed = get(fields_.climbSpeed);
    // It leans in as it climbs, and so steps off at the top.
    its_.velocity = ((wish_ - inward * push) * 0.5F + inward * std::max(push, 0.0F) +
                     glm::vec3(0, glm::clamp(push + rise_, -1.0F, 1.0F), 0)) *
                    speed;
    // Its body is kept within the ladder's width.
    const glm::vec3 across(inward.z, 0, -inward.x);
    const float aside = glm::dot(feet_ - ladder.position(), across);
    const float room = std::max(ladder.get(fields_.ladderSize).x / 2 - get(fields_.radius), 0.0F);
    its_.velocity += across * (8 * (glm::clamp(aside, -room, room) - aside));
    turnToward(inward);
    if (its_.wantsJump == 0) return;
    its_.velocity = -inward * (get(fields_.speed) * 0.6F);
    its_.letGo = kLetGoSteps;
    jump(get(fields_.jumpHeight) / 2);
}

void CharacterStep::hang() {
    constexpr float kClearance = 0.3F;
    its_.velocity = glm::vec3(0);
    turnToward(-its_.wall);
    const float push = glm::dot(wish_, -its_.wall);
    if (its_.wantsJump > 0 || (push > kFirmPush && its_.settles == 0)) {
        jump(get(fields_.ledgeReach) + kClearance);
    } else if (push < -kFirmPush || rise_ < 0) {
        mode_ = CharacterMode::Air;
        its_.letGo = kLetGoSteps;
    }
}

} // namespace kiln
