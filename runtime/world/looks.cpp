#include "runtime/world/looks.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// A line's glow reaches this many widths from its middle.
constexpr float kGlowWidths = 4;

} // namespace

uint32_t findWord(const ClassView& classes, uint32_t type, std::string_view name, size_t size) {
    const Field* field = type != kNone ? classes.findField(type, name) : nullptr;
    const bool fits = field != nullptr && size_t{classes.fieldWords(*field)} * 4 == size;
    return fits ? field->offset : kNone;
}

LookFields::LookFields(const LevelView& level)
    : LookFields(
          level.values, level.types.size(),
          [&](std::string_view type, std::string_view field, size_t size) {
              return findWord(level, findByName(level.types, type), field, size);
          },
          [&](uint32_t type, std::string_view base) {
              return level.isA(type, findByName(level.types, base));
          }) {}

LookFields::LookFields(std::span<const uint32_t> lists, size_t typeCount, FindWord wordOf, IsA isA)
    : lists_(lists), classes_(typeCount) {
    for (uint32_t type = 0; type < typeCount; ++type)
        classes_[type] = (isA(type, "Light") ? kLight : 0) | (isA(type, "Trigger") ? kTrigger : 0);
    std::string_view type = "Entity";
    const auto find = [&](auto& attribute, std::string_view field) {
        attribute.word = wordOf(type, field, sizeof attribute.fallback);
    };
    find(model, "model");
    find(texture, "texture");
    find(drawAs, "drawAs");
    find(visible, "visible");
    find(castsShadow, "castsShadow");
    find(takesDecals, "takesDecals");
    find(tint, "tint");
    find(glow, "glow");
    find(tileSize, "tileSize");
    find(parallax, "parallax");
    find(lineWidth, "lineWidth");
    find(sway, "sway");
    find(mirror, "mirror");
    find(scrollSpeed, "scrollSpeed");
    find(drawSize_, "drawSize");
    find(collisionSize_, "collisionSize");
    find(linePoints_, "linePoints");
    type = "Light";
    find(lightKind, "kind");
    find(shadows, "shadows");
    find(staysInRoom, "staysInRoom");
    find(color, "color");
    find(intensity, "intensity");
    find(innerRadius, "innerRadius");
    find(outerRadius, "outerRadius");
    find(innerAngle, "innerAngle");
    find(outerAngle, "outerAngle");
    find(flicker, "flicker");
    type = "Trigger";
    find(triggerSize_, "size");
}

glm::vec3 LookFields::sizeOf(const ValueRecord& record) const {
    const glm::vec3 zero(0);
    for (const glm::vec3 size :
         {record.get(drawSize_), classes_[record.type] & kTrigger ? record.get(triggerSize_) : zero,
          record.get(collisionSize_)}) {
        if (size != zero) return size;
    }
    return glm::vec3(1);
}

std::span<const glm::vec3> LookFields::pointsOf(const ValueRecord& record) const {
    const Range list = record.get(linePoints_);
    if (!fits(list.first, uint64_t{list.count} * 3, lists_.size())) return {};
    return viewAs<glm::vec3>(std::as_bytes(lists_.subspan(list.first, size_t{list.count} * 3)));
}

bool LookFields::isEverywhere(const ValueRecord& record) const {
    return isDrawnAs(record, "backdrop") ||
           (isLight(record) && record.get(lightKind) == enumNumber("directional"));
}

std::optional<Bounds> LookFields::ownBoundsOf(const ValueRecord& record) const {
    if (isDrawnAs(record, "model") || isDrawnAs(record, "nothing") || isDrawnAs(record, "backdrop"))
        return std::nullopt;
    if (isDrawnAs(record, "lines")) {
        BoundsBuilder box;
        for (const glm::vec3 point : pointsOf(record)) box.add(point);
        return box.bounds();
    }
    return Bounds{-sizeOf(record) / 2.0F, sizeOf(record) / 2.0F};
}

std::optional<Bounds> LookFields::reachOf(const ValueRecord& record, const glm::mat4& toWorld) const {
    std::optional<Bounds> reach = ownBoundsOf(record);
    float radius = 0;
    if (reach) {
        if (isDrawnAs(record, "billboard")) radius = glm::length(reach->max) * largestScale(toWorld);
        const float halo = isDrawnAs(record, "lines") ? kGlowWidths * record.get(lineWidth) : 0;
        reach = transformBounds(toWorld, *reach);
        reach = {reach->min - halo, reach->max + halo};
    }
    if (isLight(record) && record.get(lightKind) != enumNumber("directional"))
        radius = std::max({radius, record.get(innerRadius), record.get(outerRadius)});
    if (radius <= 0) return reach;
    const glm::vec3 centre = toWorld[3];
    const Bounds ball{centre - radius, centre + radius};
    return reach ? Bounds{glm::min(reach->min, ball.min), glm::max(reach->max, ball.max)} : ball;
}

} // namespace kiln
