#include "runtime/world/looks.h"
#include "tools/levelconv/builder/box_tree_builder.h"
#include "tools/levelconv/builder/level_build.h"

namespace kiln {

void indexFixtures(LevelBuild& build) {
    const ClassSet& classes = build.source.classes;
    const std::span<const uint32_t> values = build.table.records.values();
    const LookFields fields(
        values, classes.types.size(),
        [&](std::string_view type, std::string_view field, size_t) { return build.offsetOf(type, field); },
        [&](uint32_t type, std::string_view base) { return classes.isA(type, classes.findType(base)); });
    constexpr float kFarthest = 1e12F;
    for (uint32_t index = 0; index < build.entities.size(); ++index) {
        const Entity& entity = build.entities[index];
        if (entity.flags & kEntityMoves) continue;
        if (const auto reach = fields.reachOf({&values[entity.record], entity.type}, entity.toWorld)) {
            // A light's radius may be any float, and a box around that would overflow.
            build.fixtures.push_back(
                {{glm::max(glm::vec3(-kFarthest), reach->min), glm::min(glm::vec3(kFarthest), reach->max)},
                 index});
        }
    }
    build.fixtureTree = sortIntoBoxTree(build.fixtures, &Fixture::bounds);
}

} // namespace kiln
