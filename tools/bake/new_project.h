#pragma once

#include <string>

namespace kiln {

/// Writes the starter project into a folder that is new or empty. Throws InputError.
void writeNewProject(const std::string& folder);

} // namespace kiln
