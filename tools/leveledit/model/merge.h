#pragma once

#include "tools/editor/model/document.h"

// Merging two designers' versions of a level or file of prefabs, by entity and field.
namespace kiln::leveledit {

struct MergedLevel {
    std::string content; ///< Well formed, with a <conflict> that holds both values wherever they disagree.
    std::vector<std::string> conflicts;
};

/// What is not merged keeps our bytes. Throws InputError unless all three are well formed.
MergedLevel mergeLevels(Bytes base, Bytes ours, Bytes theirs, const std::string& file);

/// "entity 'guard', field 'speed': ours is "2", and theirs is "3"".
std::string describeConflict(const XmlNode& conflict);
void resolveConflict(Document& document, XmlNode& conflict, bool takesTheirs);

/// Works as a merge driver of git's: the result replaces `ours`. Other files are merged by line. Returns the
/// exit code.
int runMergeDriver(const std::string& base, const std::string& ours, const std::string& theirs,
                   const std::string& name);

} // namespace kiln::leveledit
