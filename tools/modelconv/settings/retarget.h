#pragma once

#include "tools/modelconv/settings/model_settings.h"

namespace kiln {

/// Makes `clip`, of the model `from`, play on the joints and channels of `onto` that have the same names.
SourceClip retargetClip(SourceClip clip, const SourceModel& from, const SourceModel& onto,
                        const ClipSettings& settings, Diagnostics& diagnostics);

} // namespace kiln
