#pragma once

#include "formats/container.h"
#include "tools/common/converter_program.h"

namespace kiln {

/// Everything in a verified file except its bulk data.
Json describeFile(const ChunkFile& file);

/// The same for people: a line for each record.
std::string formatDescription(const Json& description);

} // namespace kiln
