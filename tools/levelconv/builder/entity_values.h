#pragma once

#include "tools/levelconv/builder/level_build.h"

namespace kiln {

/// A baked entity's values by name, and the line that made it.
struct EntityValues {
    const SourceField* field(std::string_view name) const {
        return findDescribed(build.source.classes.types[entity.type].fields, name);
    }
    /// `fallback` if its class has no such field.
    template <class T>
    T get(std::string_view name, T fallback = {}) const {
        const SourceField* found = field(name);
        if (found == nullptr || found->isList || wordCount(found->type) * 4 != sizeof(T)) return fallback;
        return loadUnaligned<T>(
            reinterpret_cast<const std::byte*>(&build.table.records.values()[entity.record + found->offset]));
    }
    std::string text(std::string_view name) const {
        return std::string(build.expansion.nameOf({0, get<Range>(name)}));
    }
    std::string_view id() const { return build.expansion.nameOf(entity.name); }

    const LevelBuild& build;
    const Entity& entity;
    uint32_t index;
    const SourceLine& line;
};

/// Visits, as they were written, the entities whose class `wanted` accepts.
void forEachEntityValues(const LevelBuild& build, const std::function<bool(uint32_t type)>& wanted,
                         bool withSpawnable, const std::function<void(const EntityValues&)>& visit);

inline void forEachEntityOfClass(const LevelBuild& build, std::string_view name,
                                 const std::function<void(const EntityValues&)>& visit) {
    const ClassSet& classes = build.source.classes;
    const uint32_t base = classes.findType(name);
    forEachEntityValues(
        build, [&](uint32_t type) { return classes.isA(type, base); }, false, visit);
}

} // namespace kiln
