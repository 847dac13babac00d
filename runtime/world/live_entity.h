#pragma once

#include "formats/level.h"

namespace kiln {

/// Names an entity for ever: once that is destroyed, it finds nothing. A level's own entity has its index.
using EntityId = uint32_t;

/// Where a field of 32-bit words lies in the records of a class. World::attribute makes one.
template <class T>
struct Attribute {
    uint32_t word = kNone; ///< kNone in a level that was baked before the field was added.
    T fallback{};
};

enum LiveFlag : uint32_t {
    kLiveKnown = 1 << 0,
    kLiveAwake = 1 << 1,
    kLiveDead = 1 << 2,
    kLiveMoves = 1 << 3,
    kLiveStranger = 1 << 4, ///< It is listed in a room that it was not baked in.
    kLivePlaced = 1 << 5,   ///< It is no longer where the level put it.
    kLiveOwnValues = 1 << 6,
    kLiveWakesRooms = 1 << 7,
    kLiveFallen = 1 << 8,
};

struct LiveEntity;

struct EntityLinks {
    LiveEntity* next;
    LiveEntity* previous;
};

/// A string that a field was given while playing. Its letters follow it.
struct OwnText {
    std::string_view view() const { return {reinterpret_cast<const char*>(this + 1), size}; }

    OwnText* next;
    uint32_t word;
    uint32_t size;
};

/// How a carried entity sits on its parent.
struct Mount {
    Transform socket; ///< In the parent's space.
    Transform local;  ///< In the socket's.
};

/// An entity while a level runs. Only World changes it. Its address is fixed, but keep an id between steps.
struct alignas(64) LiveEntity {
    bool has(LiveFlag flag) const { return (flags & flag) != 0; }
    bool isAwake() const { return has(kLiveAwake); }
    glm::vec3 position() const { return place.translation; }
    glm::vec3 forward() const { return place.rotation * glm::vec3(0, 0, 1); }

    template <class T>
    T load(uint32_t word) const {
        return loadUnaligned<T>(reinterpret_cast<const std::byte*>(values + word));
    }
    /// It must be of the attribute's class.
    template <class T>
    T get(const Attribute<T>& attribute) const {
        return attribute.word != kNone ? load<T>(attribute.word) : attribute.fallback;
    }

    // A search by distance reads only this first cache line, and a step seldom more than three.
    Transform place; ///< In the world.
    uint32_t flags;
    uint32_t cell;
    EntityLinks cellMates;

    const uint32_t* values; ///< In the mapped level, until one is changed.
    uint32_t moveCount;     ///< Goes up whenever `place` changes.
    uint32_t movedIn;
    uint32_t room;
    EntityId id;
    uint32_t index;  ///< Below World::capacity(). No other living entity has it.
    uint32_t source; ///< For LevelView::entityOrPart.
    uint32_t type;
    uint32_t awakeSlot;
    LiveEntity* parent; ///< A baked parent that never moves is left out.
    LiveEntity* firstChild;
    Mount* mount; ///< Set if its parent carries it.

    glm::quat rotationBefore;
    glm::vec3 positionBefore; ///< At the start of the step `movedIn`.
    uint32_t pathHolds;       ///< The awake rooms that its path reaches.
    OwnText* texts;
    EntityLinks siblings;
    EntityLinks roomMates;
};

inline void linkEntity(LiveEntity*& head, LiveEntity& entity, EntityLinks LiveEntity::*links) {
    entity.*links = {head, nullptr};
    if (head != nullptr) (head->*links).previous = &entity;
    head = &entity;
}

inline void unlinkEntity(LiveEntity*& head, LiveEntity& entity, EntityLinks LiveEntity::*links) {
    const auto [next, previous] = entity.*links;
    (previous != nullptr ? (previous->*links).next : head) = next;
    if (next != nullptr) (next->*links).previous = previous;
}

/// `inner` in the space that `outer` is in. Shear is lost.
inline Transform operator*(const Transform& outer, const Transform& inner) {
    return {outer.rotation * inner.rotation,
            outer.translation + outer.rotation * (outer.scale * inner.translation),
            outer.scale * inner.scale};
}

/// What `outer` must be multiplied by to give `whole`.
inline Transform relativeTo(const Transform& outer, const Transform& whole) {
    const glm::quat back = glm::conjugate(outer.rotation);
    return {back * whole.rotation, back * (whole.translation - outer.translation) / outer.scale,
            whole.scale / outer.scale};
}

} // namespace kiln
