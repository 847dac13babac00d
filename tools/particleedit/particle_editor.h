#pragma once

#include "tools/editor/editor.h"

namespace kiln {

EditorKind particleEditorKind();

} // namespace kiln
