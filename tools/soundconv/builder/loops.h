#pragma once

#include "tools/soundconv/sound_settings.h"
#include "tools/soundconv/source_sound.h"

namespace kiln {

/// Leaves the sound with the loop that it and its settings ask for, inside its frames. Throws InputError.
void settleLoop(SourceSound& sound, const SoundSettings& settings, Diagnostics& diagnostics);

/// Whether the wave breaks where the loop turns, far more than it does nearby.
bool loopClicks(const SourceSound& sound);

/// For a song rendered once and then `overhang` frames into its repeat. Notes ring on across the turn, so
/// only that much later do the loop's two ends sound alike; this moves the loop there.
void loopAfterOverhang(SourceSound& sound, Loop song, int64_t overhang);

/// How much of a rendered song's repeat is worth keeping for loopAfterOverhang.
int64_t overhangFor(const SourceSound& sound, Loop song);

} // namespace kiln
