#pragma once

#include "tools/common/chunk_writer.h"
#include "tools/common/conversion.h"
#include "tools/soundconv/source_sound.h"

namespace kiln {

/// The sound's length, loop and seam at Opus's rate. The lead-in is left to buildOpusSound.
SoundInfo describeAsOpus(const SourceSound& sound);

/// `bitrate` is in kilobits a second.
ByteVector buildOpusSound(const SourceSound& sound, std::optional<uint32_t> bitrate, Conversion& conversion);

} // namespace kiln
