#pragma once

#include <functional>

#include "tools/common/asset_collector.h"
#include "tools/soundconv/sound_settings.h"

namespace kiln {

struct SoundOptions {
    std::filesystem::path soundFont;    ///< For MIDI whose own settings name none.
    std::filesystem::path settingsFile; ///< In place of the sound's own NAME.xml.
    SoundSettings overrides;            ///< These win over the settings file.
};

/// Bakes a sound, with the settings file beside it. Throws InputError or ErrorsReported.
ByteVector convertSound(const std::string& path, const SoundOptions& options, Conversion& conversion);

/// Bakes a bank. Only a baker that embeds is asked for the sounds. Throws InputError or ErrorsReported.
ByteVector convertSoundBank(const std::string& path, AssetBaker& baker, Conversion& conversion);

} // namespace kiln
