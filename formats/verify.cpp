#include "formats/verify.h"

#include <fmt/format.h>

#include "formats/ui.h"
#include "formats/verifier.h"

namespace kiln {
namespace {

Status verifyTexture(const TextureView& texture) {
    Verifier verifier(texture.strings);
    verifier.each("atlas region", texture.regions, [&](const AtlasRegion& region) {
        verifier.require(fits(region.x, region.width, texture.info.width) &&
                             fits(region.y, region.height, texture.info.height),
                         "it lies outside the texture");
    });
    return verifier.status();
}

} // namespace

void Verifier::fail(std::string_view fault) {
    if (status_) status_ = damagedFile(fmt::format("in {} {}, {}", kind_, index_, fault));
}

bool Verifier::range(Range range, size_t size, std::string_view what) {
    if (fits(range.first, range.count, size)) return true;
    fail(fmt::format("its {} are out of range", what));
    return false;
}

void Verifier::name(const Name& name) {
    if (!range(name.text, strings_.size(), "name's letters")) return;
    require(hashName(strings_.substr(name.text.first, name.text.count)) == name.hash,
            "a name does not match its hash");
}

void Verifier::assets(std::span<const AssetEntry> entries, Bytes data) {
    uint64_t end = 0;
    each("asset", entries, [&](const AssetEntry& entry) {
        if (!entry.embedded()) return;
        // Overlaps and deep nesting would let a small file ask for endless checking.
        const bool holdsOthers =
            entry.kind == FileKind::Level || entry.kind == FileKind::Classes || entry.kind == FileKind::Pack;
        const Result<ChunkFile> file = openEmbedded(entry, data);
        require(entry.offset >= end && !holdsOthers && file && verify(*file),
                "its bytes are not a whole asset");
        end = entry.offset + entry.size;
    });
}

void Verifier::finiteFloats(Bytes bytes) {
    for (const float value : viewAs<float>(bytes)) require(std::isfinite(value), "a number is not finite");
}

Status verify(const ChunkFile& file) {
    if (Status checksum = file.checkChecksum(); !checksum) return checksum;
    if (file.kind() == FileKind::Classes) return verifyClasses(file);
    if (file.kind() == FileKind::Pack) return verifyPack(file);
    if (file.kind() == FileKind::Level) return verifyLevel(file);
    if (file.kind() == FileKind::Model) {
        const Result<ModelView> model = ModelView::open(file);
        return model ? verifyModel(*model) : model.error();
    }
    if (file.kind() == FileKind::Texture) {
        const Result<TextureView> texture = TextureView::open(file);
        return texture ? verifyTexture(*texture) : texture.error();
    }
    if (file.kind() == FileKind::Brain) return verifyBrain(file);
    if (file.kind() == FileKind::Effect) return verifyEffect(file);
    if (file.kind() == FileKind::Input) return verifyInput(file);
    if (file.kind() == FileKind::Ui) return verifyUi(file);
    if (file.kind() == FileKind::Sound) return verifySound(file);
    if (file.kind() == FileKind::SoundBank) return verifySoundBank(file);
    if (file.kind() == FileKind::Script) return verifyScript(file);
    // Saves and replays are checked as they are read, against the game that they belong to.
    if (file.kind() == FileKind::Data || file.kind() == FileKind::Save || file.kind() == FileKind::Replay)
        return {};
    return Error{
        fmt::format("this Kiln does not know files of kind {}; update Kiln", tagText(uint32_t(file.kind())))};
}

} // namespace kiln
