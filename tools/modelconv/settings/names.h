#pragma once

#include "tools/common/text.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// "rig:hips" gives "hips". Maya adds a namespace to whatever a scene references.
inline std::string_view withoutNamespace(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

/// The item with exactly this name, or else the only one that matches without its namespace. May be kNone.
template <class Named>
uint32_t findNamed(const std::vector<Named>& items, std::string_view name) {
    std::vector<uint32_t> loose;
    for (uint32_t index = 0; index < items.size(); ++index) {
        if (items[index].name == name) return index;
        if (withoutNamespace(items[index].name) == withoutNamespace(name)) loose.push_back(index);
    }
    return loose.size() == 1 ? loose[0] : kNone;
}

/// As findNamed, but throws InputError with a suggestion.
template <class Named>
uint32_t requireNamed(const std::vector<Named>& items, std::string_view name, std::string_view what,
                      const Place& place) {
    const uint32_t index = findNamed(items, name);
    if (index == kNone)
        throw InputError(place, "there is no {} '{}'; {}", what, name, suggest(name, namesOf(items)));
    return index;
}

} // namespace kiln
