#pragma once

#include "tools/soundconv/sound_settings.h"
#include "tools/soundconv/source_sound.h"

namespace kiln {

/// Renders MIDI in stereo at 48 kHz with the settings' sound font: once through and until its last notes
/// have died away, or with a loop. Throws InputError.
SourceSound importMidi(std::string_view content, const std::string& file, const SoundSettings& settings,
                       Conversion& conversion);

} // namespace kiln
