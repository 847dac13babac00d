#include "runtime/ai/crowding.h"

namespace kiln {
namespace {

constexpr float kNever = 1000;
constexpr float kElbowRoom = 0.1F;

struct Obstacle {
    /// Until the two circles touch.
    float secondsToHit(glm::vec3 ownVelocity) const {
        const glm::vec3 closing = ownVelocity - velocity;
        const float toward = glm::dot(closing, offset);
        if (toward <= 1e-4F) return kNever;
        const float gap = glm::dot(offset, offset) - reach * reach;
        if (gap <= 0) return 0;
        const float square = toward * toward - glm::dot(closing, closing) * gap;
        return square > 0 ? gap / (toward + std::sqrt(square)) : kNever;
    }

    const LiveEntity* entity;
    glm::vec3 offset;
    glm::vec3 velocity;
    float reach;
};

/// The nearest few, nearest first.
class Obstacles {
public:
    Obstacles(const Agent& agent, Surroundings& surroundings, float range) {
        surroundings.world.forEachNear(agent.position(), range, [&](const LiveEntity& other) {
            if (&other == agent.entity || !other.has(kLiveMoves) || other.mount != nullptr) return;
            const Presence presence = surroundings.reader.presence(other);
            const glm::vec3 offset = other.position() - agent.position();
            if (presence.radius == 0 || offset.y > agent.traits.height ||
                offset.y + presence.height < agent.traits.height / 6 ||
                !surroundings.collide(*agent.entity, other))
                return;
            add({&other, flat(offset), flat(surroundings.motionOf(other).velocity),
                 agent.traits.radius + presence.radius + kElbowRoom});
        });
    }

    std::span<const Obstacle> all() const { return std::span(nearest_).first(count_); }

    float secondsToHit(glm::vec3 velocity) const {
        float soonest = kNever;
        for (const Obstacle& obstacle : all()) soonest = std::min(soonest, obstacle.secondsToHit(velocity));
        return soonest;
    }

private:
    void add(const Obstacle& obstacle) {
        const auto rank = [](const Obstacle& one) {
            return std::pair(glm::dot(one.offset, one.offset), one.entity->id);
        };
        size_t at = count_;
        for (; at > 0 && rank(obstacle) < rank(nearest_[at - 1]); --at) {
            if (at < nearest_.size()) nearest_[at] = nearest_[at - 1];
        }
        if (at < nearest_.size()) nearest_[at] = obstacle;
        count_ = std::min(count_ + 1, nearest_.size());
    }

    std::array<Obstacle, 8> nearest_;
    size_t count_ = 0;
};

/// Whether it is up against one that stands on its goal, or that gets no further for the same reason.
bool isGoalTaken(const Agent& agent, const Surroundings& surroundings, const Obstacles& obstacles,
                 float distance) {
    const Travel& travel = agent.travel;
    const glm::vec3 toGoal = flat(travel.goal - agent.position());
    // It may be on the other side of a wall.
    if (distance > glm::length(toGoal) + 1) return false;
    return std::ranges::any_of(obstacles.all(), [&](const Obstacle& obstacle) {
        if (glm::length(obstacle.offset) > obstacle.reach + 0.3F) return false;
        const bool stands = glm::length(obstacle.velocity) <= 0.3F;
        const float fromGoal = glm::distance(obstacle.offset, toGoal);
        if (stands && fromGoal < obstacle.reach && travel.stopWithin < obstacle.reach) return true;
        // There is often room on the far side, so it tries for a while first.
        const Agent* other = surroundings.agents.find(*obstacle.entity);
        if (other == nullptr || travel.stillSteps <= kStepsPerSecond * 2 / 3 ||
            fromGoal >= glm::length(toGoal) || flatDistance(other->travel.goal, travel.goal) >= 1.5F)
            return false;
        // In a corner all may shove for ever, with none of them standing.
        return (stands && other->travel.arrived) ||
               (travel.stillSteps > kStepsPerSecond && glm::length(toGoal) < 3 * obstacle.reach);
    });
}

} // namespace

Swerve avoidOthers(const Agent& agent, const NavMesh* mesh, Surroundings& surroundings, glm::vec3 move,
                   float distance) {
    // Right comes first, so that two who meet head on pass each other.
    constexpr std::array<std::array<float, 2>, 12> kChoices = {{{0.94F, -0.34F},
                                                                {0.94F, 0.34F},
                                                                {0.77F, -0.64F},
                                                                {0.77F, 0.64F},
                                                                {0.5F, 0},
                                                                {0.42F, -0.9F},
                                                                {0.42F, 0.9F},
                                                                {0, -0.8F},
                                                                {0, 0.8F},
                                                                {-0.4F, -0.6F},
                                                                {-0.4F, 0.6F},
                                                                {0, 0}}};
    const Travel& travel = agent.travel;
    const glm::vec3 wanted = move * agent.traits.speed;
    const float speed = glm::length(wanted);
    const float horizon = std::min(1.2F, distance / std::max(speed, 0.1F));
    const Obstacles obstacles(agent, surroundings,
                              2 * agent.traits.radius + 1.5F + std::min(speed * 1.5F, 5.0F));
    const auto danger = [&](glm::vec3 velocity) {
        return 3 * std::max(1 - obstacles.secondsToHit(velocity) / horizon, 0.0F);
    };
    Swerve best{.isGoalTaken = isGoalTaken(agent, surroundings, obstacles, distance)};
    float least = danger(wanted);
    // When giving way has got it nowhere, it shoves.
    if (least == 0 || travel.stillSteps > kStepsPerSecond) return best;
    const glm::vec2 before(travel.dodge.x + 1, travel.dodge.y);
    least += 0.3F * glm::distance(best.shares, before);
    for (const auto& [along, aside] : kChoices) {
        const glm::vec2 shares(along, aside);
        const glm::vec3 velocity = wanted * along + leftOf(wanted) * aside;
        const float cost = (1 - along) + 0.3F * std::abs(aside) + (aside > 0 ? 0.1F : 0) +
                           (shares == glm::vec2(0) ? 0.6F : 0) + 0.3F * glm::distance(shares, before) +
                           danger(velocity);
        if (cost >= least) continue;
        const glm::vec3 probe = travel.corridor.position + directionOf(velocity) * 0.4F;
        if (aside != 0 && mesh != nullptr && travel.corridor.count > 0 &&
            flatDistance(mesh->slide(travel.corridor.place(), probe), probe) > 0.15F)
            continue;
        least = cost;
        best.shares = shares;
    }
    return best;
}

Berth avoidFlyers(const Agent& agent, Surroundings& surroundings, glm::vec3 velocity, float distance) {
    constexpr float kWingRoom = 0.6F;
    constexpr float kSoonest = 0.3F;
    const float speed = glm::length(velocity);
    // A wide turner must start sooner.
    const float horizon =
        std::min(glm::clamp(2.4F / agent.traits.turnRate, 1.2F, 3.0F), distance / std::max(speed, 0.1F));
    const float own = std::max(agent.traits.radius, agent.traits.height / 2);
    Berth berth;
    std::pair<float, EntityId> mostUrgent{0, 0};
    const float range = std::min(4 * own + 1 + 2 * horizon * agent.traits.speed, 30.0F);
    surroundings.world.forEachNear(agent.position(), range, [&](const LiveEntity& other) {
        if (&other == agent.entity || !other.has(kLiveMoves)) return;
        const Motion motion = surroundings.motionOf(other);
        if (motion.mode != CharacterMode::Flight || !surroundings.collide(*agent.entity, other)) return;
        const Presence presence = surroundings.reader.presence(other);
        const float reach = own + std::max(presence.radius, presence.height / 2) + kWingRoom;
        const glm::vec3 offset = other.position() + glm::vec3(0, presence.height / 2, 0) - agent.middle();
        berth.isGoalTaken |= glm::length(motion.velocity) < 0.3F && glm::length(offset) < reach + 0.3F &&
                             glm::distance(agent.middle() + offset, agent.travel.goal) < reach;
        const glm::vec3 closing = velocity - motion.velocity;
        const float seconds = glm::clamp(
            glm::dot(offset, closing) / std::max(glm::dot(closing, closing), 1e-4F), 0.0F, horizon);
        const glm::vec3 clearance = closing * seconds - offset;
        const std::pair urgency((reach - glm::length(clearance)) / std::max(seconds / 2, kSoonest), other.id);
        if (urgency.first <= 0 || urgency < mostUrgent) return;
        mostUrgent = urgency;
        // Two who meet dead on each keep to the right. The part along the way would only change their speeds.
        const glm::vec3 along = seconds > 0 ? directionOf(closing) : glm::vec3(0);
        const glm::vec3 right = directionOf(-leftOf(along), {agent.entity->id < other.id ? 1 : -1, 0, 0});
        const glm::vec3 aside =
            directionOf(clearance - along * glm::dot(clearance, along) + right * 0.05F, right);
        berth.direction = directionOf(velocity + aside * urgency.first, aside);
    });
    return berth;
}

Collision foreseeCollision(const Agent& agent, Surroundings& surroundings) {
    constexpr float kSecondsAhead = 3;
    const glm::vec3 velocity = agent.motion.velocity;
    Collision first;
    const glm::vec3 reach = velocity * kSecondsAhead + directionOf(velocity) * agent.traits.radius;
    if (const float share = surroundings.shareInSight(*agent.entity, agent.middle(), reach); share < 1)
        first = {std::max(share * glm::length(reach) - agent.traits.radius, 0.0F) / glm::length(velocity),
                 velocity};
    const Obstacles obstacles(agent, surroundings,
                              std::min(5 + 2 * kSecondsAhead * agent.traits.speed, 30.0F));
    for (const Obstacle& obstacle : obstacles.all()) {
        const float seconds = obstacle.secondsToHit(flat(velocity));
        if (seconds < std::min(first.seconds, kSecondsAhead)) first = {seconds, obstacle.offset};
    }
    return first;
}

} // namespace kiln
