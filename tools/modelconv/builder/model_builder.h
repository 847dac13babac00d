#pragma once

#include "tools/common/conversion.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// The bytes of a model file. `source` has passed checkSource.
ByteVector buildModel(const SourceModel& source, Conversion& conversion);

} // namespace kiln
