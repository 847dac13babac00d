#pragma once

#include "tools/brainconv/expressions.h"

namespace kiln {

/// A brain's tables as they are being filled.
struct BrainBuild : BrainChunks<RecordVector> {
    Range compile(const Written& expression) {
        return compileExpression(expression, source, steps, diagnostics);
    }
    Range addAssignments(std::span<const SourceAssignment> written);

    /// kNone, after an error, if there is none of this name.
    template <class Item>
    uint32_t find(const std::vector<Item>& items, std::string_view kind, const Written& name) {
        const uint32_t index = findWritten(items, name.text);
        if (index == kNone && name) {
            name.line.error(diagnostics, "there is no {} '{}'; {}", kind, name.text,
                            items.empty() ? "add it" : suggest(name.text, writtenNames(items)));
        }
        return index;
    }

    const BrainSource& source;
    StringTable names;
    Diagnostics& diagnostics;
};

void buildMachines(BrainBuild& build);
void buildRules(BrainBuild& build);

} // namespace kiln
