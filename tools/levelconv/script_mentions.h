#pragma once

#include "tools/attribconv/class_set.h"

namespace kiln {

/// Finds old names in Lua. Only a person can tell whether one means the renamed thing, so none is rewritten.
class ScriptMentions {
public:
    void addOldNames(const ClassSet& classes);
    /// Warns of each line in the folder's scripts that has an old field after a dot, or another old name in
    /// quotes.
    void reportIn(const std::string& folder, Diagnostics& diagnostics) const;

private:
    void reportInScript(const std::string& path, Diagnostics& diagnostics) const;

    std::map<std::string, std::string, std::less<>> fields_;
    std::map<std::string, std::string, std::less<>> others_;
};

} // namespace kiln
