#pragma once

#include "tools/modelconv/settings/model_settings.h"

namespace kiln {

/// Takes the root joint's travel out of the pose and makes it the clip's root motion. Applying that motion
/// to the model puts every joint back where the animator had it.
void extractRootMotion(SourceClip& clip, const SourceModel& model, const ClipSettings& settings);

} // namespace kiln
