#pragma once

#include <optional>

#include "formats/level_view.h"
#include "runtime/core/function_ref.h"
#include "runtime/world/live_entity.h"

namespace kiln {

/// An entity's values, in the level or its own.
struct ValueRecord {
    template <class T>
    T get(const Attribute<T>& attribute) const {
        return attribute.word != kNone
                   ? loadUnaligned<T>(reinterpret_cast<const std::byte*>(words + attribute.word))
                   : attribute.fallback;
    }

    const uint32_t* words = nullptr;
    uint32_t type = 0;
};

inline ValueRecord bakedValues(const LevelView& level, uint32_t entity) {
    return {&level.values[level.entities[entity].record], level.entities[entity].type};
}

/// Where a class keeps a field of so many bytes, or kNone. `type` may be kNone.
uint32_t findWord(const ClassView& classes, uint32_t type, std::string_view name, size_t size);

/// The built-in fields that say how an entity shows, and the room that it takes in a picture.
class LookFields {
public:
    /// Where a class keeps a field of so many bytes, or kNone.
    using FindWord = FunctionRef<uint32_t(std::string_view type, std::string_view field, size_t size)>;
    using IsA = FunctionRef<bool(uint32_t type, std::string_view base)>;

    /// `lists` is the level's VALS, which must outlive it.
    LookFields(std::span<const uint32_t> lists, size_t typeCount, FindWord wordOf, IsA isA);
    explicit LookFields(const LevelView& level);

    bool isLight(const ValueRecord& record) const { return (classes_[record.type] & kLight) != 0; }
    bool isDrawnAs(const ValueRecord& record, std::string_view kind) const {
        return record.get(drawAs) == enumNumber(kind);
    }
    /// Of a box, billboard, decal or water, before the entity's scale.
    glm::vec3 sizeOf(const ValueRecord& record) const;
    std::span<const glm::vec3> pointsOf(const ValueRecord& record) const;
    /// Whether it is a backdrop or a directional light, which no box can hold.
    bool isEverywhere(const ValueRecord& record) const;
    /// Around what it shows besides a model, if anything. It leaves out what is everywhere.
    std::optional<Bounds> reachOf(const ValueRecord& record, const glm::mat4& toWorld) const;

    Attribute<uint32_t> model{kNone, kNone}, texture{kNone, kNone};
    Attribute<uint32_t> drawAs{kNone, enumNumber("model")};
    Attribute<uint32_t> visible{kNone, 1}, castsShadow{kNone, 1}, takesDecals{kNone, 1};
    Attribute<glm::vec4> tint{kNone, glm::vec4(1)};
    Attribute<float> glow, tileSize, parallax, lineWidth, sway, mirror;
    Attribute<glm::vec3> scrollSpeed;

    // Of a Light.
    Attribute<uint32_t> lightKind, shadows, staysInRoom;
    Attribute<glm::vec4> color;
    Attribute<float> intensity, innerRadius, outerRadius, innerAngle, outerAngle, flicker;

private:
    enum ClassBit : uint8_t { kLight = 1, kTrigger = 2 };

    std::optional<Bounds> ownBoundsOf(const ValueRecord& record) const;

    std::span<const uint32_t> lists_;
    std::vector<uint8_t> classes_;
    Attribute<glm::vec3> drawSize_, collisionSize_, triggerSize_;
    Attribute<Range> linePoints_;
};

} // namespace kiln
