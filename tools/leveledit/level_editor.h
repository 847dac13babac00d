#pragma once

#include "tools/editor/editor.h"

namespace kiln::leveledit {

EditorKind levelEditorKind();

} // namespace kiln::leveledit
