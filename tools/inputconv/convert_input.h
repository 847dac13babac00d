#pragma once

#include "tools/common/chunk_writer.h"

namespace kiln {

/// Bakes an <input> file. `path` is for messages.
ByteVector convertInput(Bytes content, const std::string& path, Diagnostics& diagnostics);

} // namespace kiln
