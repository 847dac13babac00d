#include "tools/soundconv/convert_sound.h"

#include "tools/soundconv/bank/bank_builder.h"
#include "tools/soundconv/builder/levels.h"
#include "tools/soundconv/builder/loops.h"
#include "tools/soundconv/builder/sound_builder.h"
#include "tools/soundconv/import/import_sound.h"

namespace kiln {
namespace {

SoundSettings gatherSettings(const std::filesystem::path& sound, const SoundOptions& options,
                             Conversion& conversion) {
    std::optional<std::filesystem::path> path = options.settingsFile;
    if (options.settingsFile.empty()) {
        path = conversion.files.find(sound.parent_path(), sound.filename().native() + ".xml");
    }
    SoundSettings settings = path ? readSoundSettings(*path, conversion) : SoundSettings{};
    settings.overrideWith(options.overrides);
    if (!settings.soundFont && !options.soundFont.empty()) settings.soundFont = options.soundFont;
    return settings;
}

} // namespace

ByteVector convertSound(const std::string& path, const SoundOptions& options, Conversion& conversion) {
    const SoundSettings settings = gatherSettings(path, options, conversion);
    SourceSound sound = importSound(path, settings, conversion);
    if (settings.mono == true) mixToMono(sound, conversion.diagnostics);
    settleLoop(sound, settings, conversion.diagnostics);
    settleLevel(sound, settings, conversion.diagnostics);
    return buildSound(sound, settings, conversion);
}

ByteVector convertSoundBank(const std::string& path, AssetBaker& baker, Conversion& conversion) {
    const size_t errorsBefore = conversion.diagnostics.errorCount();
    const SourceBank bank = readBank(conversion.files.read(path).bytes(), path, conversion.diagnostics);
    ByteVector baked = buildBank(bank, baker, conversion);
    if (conversion.diagnostics.errorCount() > errorsBefore) throw ErrorsReported();
    return baked;
}

} // namespace kiln
