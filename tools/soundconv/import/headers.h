#pragma once

#include "tools/soundconv/source_sound.h"

// libsndfile takes a file that is cut short for a shorter sound, and hides most loop points. These read the
// headers for both. Each throws InputError.
namespace kiln {

struct HeaderFacts {
    /// The end of a loop that names only its start.
    static constexpr int64_t kToTheEnd = -1;

    std::optional<Loop> loop;
    std::optional<int64_t> frameCount; ///< Where a codec pads the sound to whole blocks.
};

HeaderFacts readWavHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics);
HeaderFacts readAiffHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics);
HeaderFacts readFlacHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics);
HeaderFacts readOggHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics);

/// The first loop in the payload of WAV's smpl chunk, which FLAC can carry too.
std::optional<Loop> readSamplerLoop(std::string_view chunk, const std::string& file,
                                    Diagnostics& diagnostics);

} // namespace kiln
