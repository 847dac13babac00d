#pragma once

#include "formats/model_view.h"
#include "tools/common/chunk_writer.h"

namespace kiln {

/// A model file as it is being filled.
struct BakedModel : ModelChunks<RecordVector> {
    explicit BakedModel(const Place& source) : names(source) {}

    /// What has been added so far. Adding more leaves the view dangling.
    ModelView view();
    ByteVector finish();

    StringTable names;
};

} // namespace kiln
