#pragma once

#include "tools/common/converter_program.h"

namespace kiln {

/// Everything in a verified sound or sound bank except its samples.
Json describeSound(const ChunkFile& file);

/// A verified sound, or one of a bank's, as the runtime decodes it: a 16-bit WAV file with the loop in a smpl
/// chunk. A cue stands for its first variation. Throws InputError, blaming `fileName`.
ByteVector exportWav(const ChunkFile& file, const std::optional<std::string>& cueOrSound,
                     const std::string& fileName);

} // namespace kiln
