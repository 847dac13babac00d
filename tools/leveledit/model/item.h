#pragma once

#include "formats/level.h"
#include "tools/leveledit/model/catalog.h"

namespace kiln::leveledit {

/// What can be selected: an element of the level, a part of its prefab, or a point of its path.
struct Thing {
    auto operator<=>(const Thing&) const = default;

    XmlNode::Ptr node;
    uint32_t part = 0; ///< 0 for the whole. A path's points count from 1.
};

/// A point of one of the paths that a use of a prefab has.
struct PrefabPoint {
    uint32_t path = 0;
    uint32_t point = 0;
};

/// A path in the world.
struct PlacedPath {
    std::string id;
    Path settings;
    std::string walker;
    std::vector<PathPoint> points;
};

/// A value that names an entity, a path or a mailbox.
struct Link {
    /// By its field's name: onEnter, occupied.
    bool sends() const {
        return field->name == "occupied" || (field->name.size() > 2 && field->name.starts_with("on") &&
                                             std::isupper(uint8_t(field->name[2])) != 0);
    }

    uint32_t part = 0;
    const SourceField* field = nullptr;
    std::string target;  ///< Empty for a mailbox that belongs to no other entity.
    std::string mailbox; ///< Of one that belongs to the level.
};

/// An entity, scene, path, room or the navigation box, where it is now.
struct Item {
    enum class Kind { Entity, Path, Box };

    struct Part {
        glm::mat4 toWorld{1};
        Transform local;
        XmlNode* values = nullptr; ///< The entity itself, or the part's <override> if it has one.
        const LoadedModel* model = nullptr;
        bool isOnGround = false;
    };

    glm::vec3 position() const { return parts[0].toWorld[3]; }

    XmlNode::Ptr node;
    Kind kind{};
    std::string id;
    std::string parent;
    std::string layer;
    const Blueprint* blueprint = nullptr; ///< Of an entity.
    std::vector<Part> parts;              ///< At least one.
    std::vector<PlacedPath> paths;
    std::vector<Link> links;
    Bounds bounds;
    bool isPlaced = false;

    // ItemGrid's.
    glm::ivec4 cells{0, 0, -1, -1};
    mutable uint64_t lastSearch = 0;
};

/// Something with no model has a small box.
Bounds localBoundsOf(const Item::Part& part);
Bounds boundsOfPart(const Item::Part& part);

} // namespace kiln::leveledit
