#pragma once

#include "tools/bake/bake.h"

namespace kiln {

/// Sizes by asset, kind and room, unused sources, and the messages. The bake was asked for details.
Json makeBakeReport(const BakeResult& result, const std::string& output);

/// The same as tables, without the messages.
std::string formatBakeReport(const Json& report);

} // namespace kiln
