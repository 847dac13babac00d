#include "tools/levelconv/builder/entity_values.h"

namespace kiln {

void forEachEntityValues(const LevelBuild& build, const std::function<bool(uint32_t type)>& wanted,
                         bool withSpawnable, const std::function<void(const EntityValues&)>& visit) {
    std::vector<bool> isWanted(build.source.classes.types.size());
    for (uint32_t type = 0; type < isWanted.size(); ++type) isWanted[type] = wanted(type);
    const auto hashOf = [&](uint32_t entity) { return build.entities[entity].name.hash; };
    for (uint32_t index = 0; index < build.expansion.instances.size(); ++index) {
        const Instance& instance = build.expansion.instances[index];
        if (instance.type == kNone || !isWanted[instance.type]) continue;
        if (index >= build.entities.size()) {
            if (withSpawnable)
                visit(
                    {build, build.prefabParts[index - build.entities.size()], index, instance.source->line});
            continue;
        }
        const auto found = std::ranges::lower_bound(build.entitiesByHash, instance.name.hash, {}, hashOf);
        // A duplicate id may lead to another entity, and has been reported.
        if (found != build.entitiesByHash.end() && build.entities[*found].type == instance.type)
            visit({build, build.entities[*found], *found, instance.source->line});
    }
}

} // namespace kiln
