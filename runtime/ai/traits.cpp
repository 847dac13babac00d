#include "runtime/ai/traits.h"

#include "formats/brain.h"
#include "runtime/core/transform_math.h"

namespace kiln {

template <class T>
Attribute<T> TraitReader::find(uint32_t type, std::string_view name, FieldType kind, T fallback) const {
    const Field* field = world_.level().findField(type, name);
    return {field != nullptr && field->type == kind && !field->isList() ? field->offset : kNone, fallback};
}

const TraitReader::Fields& TraitReader::fieldsOf(const LiveEntity& entity) {
    Fields& fields = classes_[entity.type];
    if (std::exchange(fields.isKnown, true)) return fields;
    fields.faction = find<Range>(entity.type, "faction", FieldType::String);
    fields.enemies = find<Range>(entity.type, "enemies", FieldType::String);
    fields.visibility = find(entity.type, "visibility", FieldType::Float, 1.0F);
    fields.footsteps = find<float>(entity.type, "footsteps", FieldType::Float);
    fields.speed = find(entity.type, "speed", FieldType::Float, 5.0F);
    fields.hasMind = find<uint32_t>(entity.type, "brain", FieldType::Asset).word != kNone &&
                     find<float>(entity.type, "thinkEvery", FieldType::Float).word != kNone;
    fields.isNoticed = fields.faction.word != kNone;
    fields.isCharacter = world_.isA(entity, world_.findClass("Character"));
    fields.isBody = world_.isA(entity, world_.findClass("Body"));
    return fields;
}

Bounds TraitReader::boundsOf(const LiveEntity& entity) const {
    BoundsBuilder box;
    box.add(glm::vec3(0));
    for (const Shape& shape : slice(world_.level().shapes, world_.baked(entity).shapes)) {
        const Bounds& own = world_.level().shapeTrees[shape.nodes.first].bounds;
        box.add(own.min * entity.place.scale);
        box.add(own.max * entity.place.scale);
    }
    return box.bounds();
}

Presence TraitReader::presence(const LiveEntity& entity) {
    // A larger body is more likely a floor than something to walk round.
    constexpr float kLargestObstacle = 2;
    const Fields& fields = fieldsOf(entity);
    if (!fields.isNoticed && !fields.isBody) return {};
    Presence presence{faction(entity), entity.get(fields.visibility), entity.get(fields.footsteps)};
    presence.speed = entity.get(fields.speed);
    if (fields.isCharacter) {
        presence.radius = entity.get(radius_);
        presence.height = entity.get(height_);
    } else if (fields.isBody) {
        const Bounds box = boundsOf(entity);
        const glm::vec3 reach = glm::max(box.max, -box.min);
        const float radius = (std::max(reach.x, reach.z) + glm::length(glm::vec2(reach.x, reach.z))) / 2;
        presence.radius = radius < kLargestObstacle ? radius : 0;
        presence.height = box.max.y;
    }
    return presence;
}

std::string_view TraitReader::enemies(const LiveEntity& entity) {
    const Fields& fields = fieldsOf(entity);
    if (fields.enemies.word != kNone) return world_.text(entity, fields.enemies);
    return faction(entity) == "players" ? "guards" : "players";
}

std::string_view TraitReader::tables(const LiveEntity& entity) const {
    return world_.text(entity, find<Range>(entity.type, "tables", FieldType::String));
}

std::optional<float> TraitReader::number(const LiveEntity& entity, std::string_view field) const {
    const Field* found = world_.level().findField(entity.type, field);
    if (found == nullptr || found->isList() || found->type > FieldType::Angle) {
        const bool isLent = agentClass_ != kNone && !classes_[entity.type].hasMind;
        found = isLent ? world_.level().findField(agentClass_, field) : nullptr;
        if (found == nullptr || found->type != FieldType::Float) return std::nullopt;
        return world_.level().load<float>(world_.level().types[agentClass_].defaults + found->offset);
    }
    if (found->type <= FieldType::Int) return float(entity.load<int32_t>(found->offset));
    const auto value = entity.load<float>(found->offset);
    return found->type == FieldType::Angle ? glm::degrees(value) : value;
}

uint32_t TraitReader::walkerOf(const LiveEntity& entity, uint32_t path) const {
    const LevelView& level = world_.level();
    const std::string_view name = world_.text(entity, find<Range>(entity.type, "walker", FieldType::String));
    if (!name.empty()) return findByName(level.walkers, name);
    if (path != kNone && level.paths[path].walker != kNone) return level.paths[path].walker;
    return level.walkers.empty() ? kNone : 0;
}

Traits TraitReader::traits(const LiveEntity& entity) {
    const auto word = [&](std::string_view name, FieldType kind, uint32_t fallback) {
        return entity.get(find(entity.type, name, kind, fallback));
    };
    const auto angle = [&](std::string_view name, float degrees) {
        return entity.get(find(entity.type, name, FieldType::Angle, glm::radians(degrees)));
    };
    const auto value = [&](std::string_view name, float fallback = 0) {
        return number(entity, name).value_or(fallback);
    };
    const Presence own = presence(entity);
    const bool isCharacter = fieldsOf(entity).isCharacter;
    Traits traits;
    const auto* role = std::ranges::find(kRoleNames, word("role", FieldType::Enum, 0), enumNumber);
    if (role != std::end(kRoleNames)) traits.role = uint32_t(role - kRoleNames);
    if (hasMind(entity)) traits.brain = word("brain", FieldType::Asset, kNone);
    traits.path = word("path", FieldType::Path, kNone);
    if (traits.path != kNone && world_.level().paths[traits.path].kind == PathKind::Timed)
        traits.path = kNone;
    traits.flies = word("flies", FieldType::Bool, 0) != 0;
    traits.walker = traits.flies ? kNone : walkerOf(entity, traits.path);
    traits.thinkSteps = stepsIn(value("thinkEvery"));
    traits.leader = world_.resolve(entity, word("leader", FieldType::Entity, kNone));
    traits.followsPlayer = int32_t(word("followsPlayer", FieldType::Int, 0));
    traits.animates = word("animates", FieldType::Bool, 0) != 0;
    traits.radius = own.radius;
    traits.height = own.height;
    traits.speed = std::max(value(traits.flies ? "flySpeed" : "speed", 5), 0.01F);
    traits.leastSpeed = traits.flies ? std::min(value("leastSpeed"), traits.speed) : 0;
    traits.turnRate = std::max(angle("turnRate", 360), 0.05F);
    traits.jumpHeight = isCharacter ? value("jumpHeight") : 0;
    traits.gravity = std::max(gravity_ * value("gravityScale", 1), 0.01F);
    if (traits.jumpHeight > 0) traits.abilities |= kNavJump;
    if (isCharacter && value("climbSpeed") > 0) traits.abilities |= kNavLadder;
    traits.patrolSpeed = value("patrolSpeed");
    traits.sightRange = value("sightRange");
    traits.sightAngle = angle("sightAngle", 110);
    traits.hearing = value("hearing");
    traits.memory = value("memory");
    return traits;
}

} // namespace kiln
