#include "tools/levelconv/asset_conversion.h"

#include "tools/brainconv/convert_brain.h"
#include "tools/inputconv/convert_input.h"
#include "tools/modelconv/builder/map_recipe.h"
#include "tools/modelconv/convert_model.h"
#include "tools/particleconv/convert_effect.h"
#include "tools/scriptconv/convert_script.h"
#include "tools/soundconv/convert_sound.h"
#include "tools/textureconv/texture_file.h"
#include "tools/uiconv/convert_ui.h"

namespace kiln {

ByteVector convertAsset(FileKind kind, const std::string& name, AssetBaker& baker, Conversion& conversion) {
    const std::string path = baker.pathOf(name);
    if (const std::optional<MapRecipe> recipe = MapRecipe::fromName(name))
        return bakeMapRecipe(*recipe, baker, conversion);
    switch (kind) {
        case FileKind::Model:
            return convertModel(path, {.baker = baker.embeds() ? nullptr : &baker}, conversion);
        case FileKind::Texture: return convertTextureFile(path, variantOfAsset(name), conversion);
        case FileKind::Brain: return convertBrain(path, conversion);
        case FileKind::Input:
            return convertInput(conversion.files.read(path).bytes(), path, conversion.diagnostics);
        case FileKind::Ui: return convertUi(path, baker, conversion);
        case FileKind::Sound: return convertSound(path, {}, conversion);
        case FileKind::SoundBank: return convertSoundBank(path, baker, conversion);
        case FileKind::Script: return convertScript(name, baker, conversion);
        case FileKind::Effect:
            return convertEffect(conversion.files.read(path).bytes(), path, baker, conversion);
        default: return makeDataFile(conversion.files.read(path).bytes());
    }
}

EmbeddingBaker makeEmbeddingBaker(const std::filesystem::path& file, Conversion& conversion) {
    return {file.parent_path(), [&conversion](FileKind kind, const std::string& name, AssetBaker& baker) {
                // A converter stops at any error that it sees, so it must not see the level's.
                Diagnostics outer = std::exchange(conversion.diagnostics, {});
                ByteVector baked;
                const std::string path = baker.pathOf(name);
                recordFailures(path, conversion.diagnostics, [&] {
                    ByteVector converted = convertAsset(kind, name, baker, conversion);
                    conversion.diagnostics.stopIfErrors();
                    requireUsable(converted, path);
                    baked = std::move(converted);
                });
                const Diagnostics inner = std::exchange(conversion.diagnostics, std::move(outer));
                for (const Diagnostic& diagnostic : inner.all()) {
                    if (diagnostic.severity != Severity::Changed) conversion.diagnostics.add(diagnostic);
                }
                return baked;
            }};
}

} // namespace kiln
