#include "tools/editor/inheritance.h"

namespace kiln {
namespace {

void addLayers(const SourceEntity& entity, std::string_view part, Inheritance& found) {
    if (part.empty()) {
        if (!entity.className.empty()) found.className = entity.className;
        found.layers.push_back({&entity.settings, entity.line.element, &entity.placing});
    }
    for (const SourceOverride& override : entity.overrides) {
        if (override.target == part)
            found.layers.push_back({&override.settings, override.line.element, &override.placing});
    }
}

} // namespace

Inheritance inheritance(const SourcePrefab* prefab, std::string_view part) {
    if (prefab == nullptr) return {};
    if (part == ".") part = {};
    Inheritance found = inheritance(prefab->root.prefab, part);
    if (part.empty() && found.className.empty()) found.className = "Group";
    for (size_t index = 0; !part.empty() && index < prefab->content.entities.size(); ++index) {
        const SourceEntity& entity = prefab->content.entities[index];
        if (part != entity.id && !(part.starts_with(entity.id) && part[entity.id.size()] == '/')) continue;
        const std::string_view rest = part.substr(std::min(entity.id.size() + 1, part.size()));
        found = inheritance(entity.prefab, rest);
        addLayers(entity, rest, found);
    }
    addLayers(prefab->root, part, found);
    return found;
}

} // namespace kiln
