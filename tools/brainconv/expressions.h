#pragma once

#include "tools/brainconv/brain_source.h"
#include "tools/common/chunk_writer.h"
#include "tools/common/text.h"

namespace kiln {

/// The index of the item with this name in any letter case, or kNone.
template <class Item>
uint32_t findWritten(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) {
        return item.name.text.size() == name.size() && equalsIgnoringCase(item.name.text, name);
    });
    return found != items.end() ? uint32_t(found - items.begin()) : kNone;
}

template <class Item>
std::vector<std::string> writtenNames(const std::vector<Item>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items) names.emplace_back(item.name.text);
    return names;
}

bool isBrainName(std::string_view text);
/// Whether expressions give the word a meaning of their own.
bool isReservedWord(std::string_view word);

/// Appends an expression's steps. Reports a bad one, and then appends nothing. States are numbered plan by
/// plan.
Range compileExpression(const Written& expression, const BrainSource& brain, std::vector<BrainStep>& steps,
                        Diagnostics& diagnostics);

} // namespace kiln
