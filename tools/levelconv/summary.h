#pragma once

#include "formats/level_view.h"
#include "tools/common/converter_program.h"

namespace kiln {

/// What a designer checks first, as JSON.
Json summarizeLevel(const LevelView& level, size_t fileSize);

/// The same as a few lines of text.
std::string formatLevelSummary(const Json& summary);

} // namespace kiln
