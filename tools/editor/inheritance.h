#pragma once

#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// What prefabs give to something before its own values count.
struct Inheritance {
    struct Layer {
        const std::vector<Setting>* settings;
        const XmlElement* element; ///< Null in a scene from an art tool.
        const Placing* placing;
    };

    std::string_view className; ///< Empty if there is no such prefab or part.
    std::vector<Layer> layers;  ///< Later ones win.
};

/// For an instance of `prefab`, or for the part of it at a path such as "lamp/glow".
Inheritance inheritance(const SourcePrefab* prefab, std::string_view part);

} // namespace kiln
