#pragma once

#include "tools/modelconv/fbx/curve.h"
#include "tools/modelconv/fbx/document.h"

namespace kiln::fbx {

/// Reads a version 7 AnimationCurve or a version 6 Channel. Null if it has no keys.
std::shared_ptr<const Curve> readCurve(const Document& document, const Record& record);

} // namespace kiln::fbx
