#include <fmt/format.h>

#include <algorithm>

#include "formats/pack.h"
#include "formats/verifier.h"
#include "formats/verify.h"

namespace kiln {
namespace {

void verifyIndex(const PackView& pack, Verifier& verifier) {
    verifier.each("slot", pack.slots, [&](const PackSlot& slot) {
        verifier.require(slot.asset == kNone || slot.asset < pack.assets.size(), "its asset is missing");
    });
    verifier.each("pack", std::span(&pack.info, 1), [&](const PackInfo& info) {
        verifier.name(info.title);
        verifier.require(
            pack.levels.empty() ? info.startLevel == kNone : info.startLevel < pack.levels.size(),
            "its first level is missing");
        verifier.require(
            size_t(std::ranges::count(pack.slots, kNone, &PackSlot::asset)) * 2 >= pack.slots.size(),
            "its index is too full");
    });
    verifier.each("asset", pack.assets, [&](const AssetEntry& asset) {
        verifier.require(pack.find(asset.name.hash) == size_t(&asset - pack.assets.data()),
                         "the index does not lead to it");
    });
    verifier.each("level", pack.levels, [&](const PackLevel& level) {
        verifier.require(level.asset < pack.assets.size() && pack.assets[level.asset].kind == FileKind::Level,
                         "its asset is missing");
    });
}

Status verifyPackedAsset(const PackView& pack, const AssetEntry& asset) {
    const Result<ChunkFile> file = asset.kind != FileKind::Pack && asset.embedded()
                                       ? openEmbedded(asset, pack.assetBytes)
                                       : damagedFile("it is out of place");
    if (Status verified = file ? verify(*file) : file.error(); !verified) return verified;
    if (file->header().checksum != pack.checksums[size_t(&asset - pack.assets.data())])
        return damagedFile("it is not the one that was packed");
    ChunkReader reader(*file, asset.kind);
    for (const AssetEntry& used : reader.read(kAssetChunk)) {
        const uint32_t found = used.embedded() ? kNone : pack.find(used.name.hash);
        if (!used.embedded() && (found == kNone || pack.assets[found].kind != used.kind))
            return damagedFile("an asset that it uses is missing");
    }
    return {};
}

} // namespace

Status verifyPack(const ChunkFile& file) {
    const Result<PackView> pack = PackView::open(file);
    if (!pack) return pack.error();
    Verifier verifier({pack->strings.data(), pack->strings.size()});
    verifyIndex(*pack, verifier);
    if (!verifier.status()) return verifier.status();
    const AssetEntry* previous = nullptr;
    uint64_t end = 0;
    for (const AssetEntry& asset : pack->assets) {
        if (previous != nullptr && std::tie(asset.offset, asset.size, asset.kind) ==
                                       std::tie(previous->offset, previous->size, previous->kind))
            continue;
        if (const Status verified = verifyPackedAsset(*pack, asset); !verified)
            return Error{fmt::format("in '{}', {}", pack->text(asset.name), verified.error().message)};
        const auto isZero = [](std::byte byte) { return byte == std::byte{0}; };
        if (asset.offset < end ||
            !std::ranges::all_of(pack->assetBytes.subspan(end, asset.offset - end), isZero))
            return damagedFile("its assets overlap, or something lies between them");
        end = asset.offset + asset.size;
        previous = &asset;
    }
    return end == pack->assetBytes.size() ? Status() : damagedFile("something follows its last asset");
}

} // namespace kiln
