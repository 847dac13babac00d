#pragma once

#include "tools/soundconv/source_sound.h"

namespace kiln {

/// Renders a tracker module in stereo at 48 kHz: once through, or with a loop back to where the song
/// restarts. Throws InputError.
SourceSound importModule(std::string_view content, const std::string& file, bool loops,
                         Diagnostics& diagnostics);

} // namespace kiln
