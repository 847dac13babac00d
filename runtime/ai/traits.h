#pragma once

#include <map>

#include "runtime/world/world.h"

namespace kiln {

/// The attributes by which agents notice and avoid an entity.
struct Presence {
    std::string_view faction;
    float visibility = 0;
    float footsteps = 0;
    float radius = 0; ///< 0 unless it is in a walker's way.
    float height = 0;
    float speed = 0;
};

/// An agent's own attributes.
struct Traits {
    uint32_t role = kNone; ///< In kRoleNames.
    uint32_t brain = kNone;
    uint32_t path = kNone; ///< Never a timed one.
    uint32_t walker = kNone;
    uint32_t thinkSteps = 1;
    EntityId leader = kNone;
    int32_t followsPlayer = 0;
    bool animates = false;
    bool flies = false;
    uint16_t abilities = kNavGround;
    float radius = 0;
    float height = 0;
    float speed = 0; ///< A flyer's flySpeed.
    float leastSpeed = 0;
    float turnRate = 0;
    float jumpHeight = 0;
    float gravity = 0;
    float patrolSpeed = 0;
    float sightRange = 0;
    float sightAngle = 0;
    float hearing = 0;
    float memory = 0;
};

/// Reads attributes by their names, since any class may use the groups Mind and Noticed.
class TraitReader {
public:
    explicit TraitReader(const World& world)
        : world_(world), classes_(world.level().types.size(), &world.memory()) {}

    bool hasMind(const LiveEntity& entity) { return fieldsOf(entity).hasMind; }
    bool isNoticed(const LiveEntity& entity) { return fieldsOf(entity).isNoticed; }
    Presence presence(const LiveEntity& entity);
    /// A character with no mind of its own gets an Agent's defaults.
    Traits traits(const LiveEntity& entity);
    std::string_view faction(const LiveEntity& entity) {
        return world_.text(entity, fieldsOf(entity).faction);
    }
    std::string_view enemies(const LiveEntity& entity);
    std::string_view tables(const LiveEntity& entity) const;
    /// A number or bool, with an angle in degrees.
    std::optional<float> number(const LiveEntity& entity, std::string_view field) const;

private:
    struct Fields {
        bool isKnown = false;
        bool hasMind = false;
        bool isNoticed = false;
        bool isCharacter = false;
        bool isBody = false;
        Attribute<Range> faction, enemies;
        Attribute<float> visibility, footsteps, speed;
    };

    const Fields& fieldsOf(const LiveEntity& entity);
    template <class T>
    Attribute<T> find(uint32_t type, std::string_view name, FieldType kind, T fallback = {}) const;
    uint32_t walkerOf(const LiveEntity& entity, uint32_t path) const;
    Bounds boundsOf(const LiveEntity& entity) const;

    const World& world_;
    std::pmr::vector<Fields> classes_;
    uint32_t agentClass_ = world_.findClass("Agent");
    Attribute<float> radius_ = world_.attribute<float>("Character", "radius");
    Attribute<float> height_ = world_.attribute<float>("Character", "height");
    float gravity_ = world_.setting("gravity", 10.0F);
};

} // namespace kiln
