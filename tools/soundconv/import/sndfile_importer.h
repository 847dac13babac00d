#pragma once

#include "tools/soundconv/import/headers.h"
#include "tools/soundconv/sound_settings.h"

namespace kiln {

/// WAV, AIFF, FLAC, Vorbis or Opus, whose headers have been read. Throws InputError.
SourceSound importWithSndfile(std::string_view content, const std::string& file, const HeaderFacts& facts);

/// Samples with no header, which the settings describe. Throws InputError.
SourceSound importRaw(std::string_view content, const std::string& file, const SoundSettings& settings);

std::vector<std::string> rawTypeNames();

} // namespace kiln
