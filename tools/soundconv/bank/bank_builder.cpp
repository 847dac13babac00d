#include "tools/soundconv/bank/bank_builder.h"

#include <algorithm>
#include <map>

#include "formats/sound_view.h"
#include "tools/common/text.h"
#include "tools/soundconv/import/import_sound.h"

namespace kiln {
namespace {

class BankBuilder {
public:
    BankBuilder(const SourceBank& bank, AssetBaker& baker, Conversion& conversion)
        : diagnostics_(conversion.diagnostics), names_({bank.file}), sounds_(baker, names_, conversion) {
        for (const SourceCategory& category : bank.categories) addCategory(category);
        for (const SourceCue& cue : bank.cues) addCue(cue);
    }

    ByteVector finish() {
        std::ranges::sort(cues_, {}, [](const Cue& cue) { return cue.name.hash; });
        std::vector<CueVariation> sorted;
        for (Cue& cue : cues_)
            cue.variations = appendRange(sorted, slice(std::span(variations_), cue.variations));

        ChunkWriter writer(FileKind::SoundBank);
        writer.add(kStringChunk, names_.letters());
        writer.add(kCategoryChunk, categories_);
        writer.add(kCueChunk, cues_);
        writer.add(kVariationChunk, sorted);
        sounds_.writeTo(writer);
        return writer.finish();
    }

private:
    void addCategory(const SourceCategory& category) {
        categoryIndices_[category.name] = uint32_t(categories_.size());
        categories_.push_back({names_.add(category.name), category.volume});
    }

    void addCue(const SourceCue& source) {
        Cue cue = source.values;
        cue.name = names_.add(source.name);
        cue.category = categoryIndices_[source.category];
        cue.variations.first = uint32_t(variations_.size());
        for (const SourceVariation& variation : source.variations) {
            const std::optional<uint32_t> sound = addSound(variation);
            if (!sound) continue;
            variations_.push_back({*sound, variation.weight});
            ++cue.variations.count;
            if (cue.flags & kCuePositional) warnUnlessMono(*sound, variation);
        }
        cues_.push_back(cue);
    }

    std::optional<uint32_t> addSound(const SourceVariation& variation) {
        const std::optional<std::string> name = sounds_.locate(variation.file, variation.place);
        if (!name) return std::nullopt;
        if (formatOfExtension(extensionOf(*name)))
            return sounds_.add(FileKind::Sound, *name, variation.place);
        diagnostics_.add(Severity::Error, variation.place,
                         "'{}' does not have a sound's extension; name a file such as a .wav, .flac or .ogg",
                         variation.file);
        return std::nullopt;
    }

    void warnUnlessMono(uint32_t sound, const SourceVariation& variation) {
        if (!sounds_.baker().embeds()) return;
        const Result<ChunkFile> file = ChunkFile::open(sounds_.bytes(sound));
        const Result<SoundView> view = file ? SoundView::open(*file) : file.error();
        if (!view || view->info.channelCount == 1) return;
        diagnostics_.add(
            Severity::Warning, variation.place,
            R"('{0}' has {1} channels, and only one can be placed in 3D; put <sound mono="true"/> in {0}.xml)",
            variation.file, view->info.channelCount);
    }

    Diagnostics& diagnostics_;
    StringTable names_;
    AssetCollector sounds_;
    std::map<std::string, uint32_t> categoryIndices_;
    std::vector<SoundCategory> categories_;
    std::vector<Cue> cues_;
    std::vector<CueVariation> variations_;
};

} // namespace

ByteVector buildBank(const SourceBank& bank, AssetBaker& baker, Conversion& conversion) {
    return BankBuilder(bank, baker, conversion).finish();
}

} // namespace kiln
