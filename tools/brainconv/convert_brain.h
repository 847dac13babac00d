#pragma once

#include "tools/common/chunk_writer.h"
#include "tools/common/conversion.h"

namespace kiln {

/// Checks a brain and bakes it. Every error is reported before it throws ErrorsReported.
ByteVector convertBrain(const std::string& path, Conversion& conversion);

/// A ready-made brain, by its place in kRoleNames.
ByteVector convertRole(size_t role);

} // namespace kiln
