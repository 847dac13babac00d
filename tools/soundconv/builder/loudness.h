#pragma once

#include "tools/soundconv/source_sound.h"

namespace kiln {

/// Integrated loudness in LUFS, by ITU-R BS.1770, or nothing if all of the sound is below -70 LUFS. One
/// shorter than the standard's 0.4 s block is measured whole.
std::optional<double> measureLoudness(const SourceSound& sound);

} // namespace kiln
