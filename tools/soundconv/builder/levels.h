#pragma once

#include "tools/soundconv/sound_settings.h"
#include "tools/soundconv/source_sound.h"

namespace kiln {

/// The mean of every channel but the low-frequency one.
void mixToMono(SourceSound& sound, Diagnostics& diagnostics);

/// Applies one gain if the settings ask for a loudness or a peak. Throws InputError for a level that no real
/// sound has.
void settleLevel(SourceSound& sound, const SoundSettings& settings, Diagnostics& diagnostics);

} // namespace kiln
