#pragma once

#include "tools/soundconv/source_sound.h"

namespace kiln {

/// MPEG audio of any layer. Throws InputError.
SourceSound importMpeg(std::string_view content, const std::string& file, Diagnostics& diagnostics);

inline bool startsWithMpegFrame(std::string_view bytes) {
    // Layer 0 is AAC, and FF FE, which would be layer I, is far more often the start of UTF-16 text.
    return bytes.size() >= 2 && bytes[0] == '\xff' && (bytes[1] & 0xe0) == 0xe0 && (bytes[1] & 6) != 0 &&
           bytes[1] != '\xfe';
}

} // namespace kiln
