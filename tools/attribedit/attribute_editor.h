#pragma once

#include "tools/editor/editor.h"

namespace kiln {

EditorKind attributeEditorKind();

// Its two jobs.
std::unique_ptr<Editor> makeDescriptionEditor(EditorServices services);
std::unique_ptr<Editor> makeValuesEditor(EditorServices services);

} // namespace kiln
