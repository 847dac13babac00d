#pragma once

#include "formats/model_view.h"
#include "tools/common/converter_program.h"

namespace kiln {

/// What an artist checks first, as JSON.
Json summarizeModel(const ModelView& model, size_t fileSize);

/// The same as a few lines of text.
std::string formatModelSummary(const Json& summary);

} // namespace kiln
