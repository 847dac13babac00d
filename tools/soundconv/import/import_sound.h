#pragma once

#include "tools/soundconv/sound_settings.h"
#include "tools/soundconv/source_sound.h"

namespace kiln {

enum class SourceFormat { Wav, Aiff, Flac, Ogg, Mpeg, Raw, Module, Midi };

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& path);
std::optional<SourceFormat> formatOfExtension(std::string_view extension);

/// Decodes or renders any sound, to at least one frame of finite samples. Throws InputError.
SourceSound importSound(const std::string& path, const SoundSettings& settings, Conversion& conversion);

} // namespace kiln
