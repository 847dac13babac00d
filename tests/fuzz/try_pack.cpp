#include "runtime/assets/pack.h"
#include "tests/fuzz/play_asset.h"
#include "tests/fuzz/sample_project.h"
#include "tests/fuzz/targets.h"
#include "tests/support/damage.h"
#include "tools/common/text.h"

namespace kiln::fuzz {
namespace {

constexpr size_t kMostChanges = 6;

/// Any eight bytes are one, and most change a word to something near it or at a limit.
struct PackChange {
    uint8_t part;
    uint8_t how;
    uint16_t word;
    uint32_t value;
};

/// A chunk, or a file's header and table.
struct PackPart {
    size_t asset; ///< The number of assets stands for the pack itself.
    size_t offset;
    size_t words;
};

struct SamplePack {
    SamplePack() : pack(orThrow(Pack::open(kSample / "game.kpack"), "game.kpack")) {
        const PackView& view = pack.view();
        for (size_t asset = 0; asset < view.assets.size(); ++asset) {
            // Bytecode is trusted like a program.
            if (view.assets[asset].kind != FileKind::Script)
                addParts(asset, *openEmbedded(view.assets[asset], view.assetBytes));
        }
        addParts(view.assets.size(), pack.chunks());
    }

    size_t offsetOf(const void* inside) const {
        return size_t(static_cast<const std::byte*>(inside) - pack.chunks().bytes().data());
    }

    void addParts(size_t asset, const ChunkFile& file) {
        const size_t start = offsetOf(file.bytes().data());
        parts.push_back({asset, start, (sizeof(FileHeader) + file.chunks().size_bytes()) / 4});
        for (const ChunkEntry& chunk : file.chunks()) {
            if (chunk.size >= 4 && chunk.tag != kAssetDataChunk.tag && chunk.tag != kStringChunk.tag)
                parts.push_back({asset, start + chunk.offset, chunk.size / 4});
        }
    }

    Pack pack;
    std::vector<PackPart> parts;
};

uint32_t changedWord(const PackChange& change, uint32_t old, uint32_t neighbour) {
    constexpr float kFloats[] = {0,     -1,    1,     1e-42F, 1e-20F, 1e-5F,   1e5F,
                                 -1e9F, 1e19F, 3e38F, -3e38F, NAN,    INFINITY};
    switch (change.how % 8) {
        case 0: return change.value;
        case 1: return change.value % 34 - 1;
        case 2: return old + change.value % 9 - 4;
        case 3: return old ^ 1U << change.value % 32;
        case 4: return neighbour;
        case 5: return old ^ (change.value & 0xff) << (change.value >> 8) % 4 * 8;
        default: return std::bit_cast<uint32_t>(kFloats[change.value % std::size(kFloats)]);
    }
}

} // namespace

bool tryPack(Bytes input) {
    static const SamplePack kWhole;
    const PackView& view = kWhole.pack.view();
    ByteVector bytes(kWhole.pack.chunks().bytes().begin(), kWhole.pack.chunks().bytes().end());
    std::set<size_t> changedAssets;
    for (size_t count = 0; count < std::min(kMostChanges, input.size() / sizeof(PackChange)); ++count) {
        const auto change = loadUnaligned<PackChange>(&input[count * sizeof(PackChange)]);
        const PackPart& part = kWhole.parts[change.part % kWhole.parts.size()];
        const auto at = [&](size_t word) { return &bytes[part.offset + word % part.words * 4]; };
        const uint32_t word = changedWord(change, loadUnaligned<uint32_t>(at(change.word)),
                                          loadUnaligned<uint32_t>(at(change.value)));
        std::memcpy(at(change.word), &word, sizeof word);
        if (part.asset < view.assets.size()) changedAssets.insert(part.asset);
    }
    const size_t tablesEnd = kWhole.offsetOf(view.assetBytes.data());
    for (const size_t asset : changedAssets) {
        const uint64_t checksum = test::reseal(
            std::span(bytes).subspan(tablesEnd + view.assets[asset].offset, view.assets[asset].size));
        std::memcpy(&bytes[kWhole.offsetOf(&view.checksums[asset])], &checksum, sizeof checksum);
    }
    test::reseal(std::span(bytes).first(tablesEnd));
    if (!test::passesVerifier(bytes)) return false;

    Result<Pack> pack = Pack::open(TrialFile("game.kpack", bytes).path);
    if (!pack) return false;
    for (const size_t asset : changedAssets) {
        const Result<ChunkFile> changed = pack->find(view.assets[asset].name.hash);
        if (changed && changed->kind() != FileKind::Level) playAsset(*changed, &*pack);
    }
    if (const Result<ChunkFile> level = pack->findLevel("level1")) playAsset(*level, &*pack);
    return true;
}

} // namespace kiln::fuzz
