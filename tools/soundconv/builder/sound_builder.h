#pragma once

#include "tools/common/chunk_writer.h"
#include "tools/soundconv/sound_settings.h"
#include "tools/soundconv/source_sound.h"

namespace kiln {

/// Bakes a sound whose loop and level are settled, as PCM or Opus. Throws InputError.
ByteVector buildSound(const SourceSound& sound, const SoundSettings& settings, Conversion& conversion);

} // namespace kiln
