#include "tools/bake/pack_writer.h"

#include <future>

#include "formats/pack.h"
#include "runtime/core/staged_file.h"
#include "tools/bake/old_pack.h"
#include "tools/common/asset_collector.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

std::string levelName(const Record& level) {
    return std::filesystem::path(level.asset.name).stem();
}

const Record* findStartLevel(std::span<const Record* const> levels, const Project& project,
                             Diagnostics& diagnostics) {
    std::vector<std::string> names;
    for (const Record* level : levels) {
        if (equalsIgnoringCase(level->asset.name, project.start) ||
            equalsIgnoringCase(levelName(*level), project.start.empty() ? "level1" : project.start))
            return level;
        names.push_back(levelName(*level));
    }
    if (!project.start.empty())
        diagnostics.add(Severity::Error, project.place, "there is no level '{}' to start with; {}",
                        project.start, suggest(project.start, names));
    return levels.empty() ? nullptr : levels[0];
}

/// A game asks for a level by its name, and would get a stray copy as readily as the real one.
void reportNamesakes(std::span<const Record* const> levels, Diagnostics& diagnostics) {
    std::map<std::string, const Record*> byName;
    for (const Record* level : levels) {
        const auto [first, isNew] = byName.try_emplace(levelName(*level), level);
        if (isNew) continue;
        diagnostics.add(Severity::Warning, {level->asset.name},
                        "the level '{}' is also '{}'; rename one, or <ignore> it in project.xml",
                        first->first, first->second->asset.name);
    }
}

class Layout {
public:
    explicit Layout(std::span<const Record* const> records) : records_(records), isPlaced_(records.size()) {}

    void addLevel(const Record& level) {
        add(level.asset, false);
        for (const RoomUse& room : level.rooms) {
            for (const uint32_t reference : room.references) add(level.references[reference], true);
        }
    }

    void add(const AssetId& asset, bool withReferences) {
        const auto index =
            size_t(std::ranges::lower_bound(records_, asset, {}, &Record::asset) - records_.begin());
        if (isPlaced_[index]) return;
        isPlaced_[index] = true;
        const Record& record = *records_[index];
        const auto [entry, isNew] = groupsByContent_.try_emplace(record.output.content, groups.size());
        if (isNew) groups.emplace_back();
        groups[entry->second].push_back(&record);
        for (size_t at = 0; withReferences && at < record.references.size(); ++at)
            add(record.references[at], true);
    }

    std::vector<std::vector<const Record*>> groups; ///< Of assets with equal bytes.

private:
    std::span<const Record* const> records_;
    std::vector<bool> isPlaced_;
    std::map<Digest, size_t> groupsByContent_;
};

std::vector<PackSlot> makeIndex(const PackPlan& plan, std::span<const AssetEntry> entries,
                                Diagnostics& diagnostics) {
    std::vector<PackSlot> slots(std::bit_ceil(2 * entries.size()));
    for (uint32_t asset = 0; asset < entries.size(); ++asset) {
        const uint64_t hash = entries[asset].name.hash;
        size_t at = firstPackSlot(hash, slots.size());
        for (; slots[at].asset != kNone; at = (at + 1) & (slots.size() - 1)) {
            if (entries[slots[at].asset].name.hash != hash) continue;
            diagnostics.add(Severity::Error, {plan.assets[asset]->asset.name},
                            "it is used both as {} and as {}; make a copy for one of them",
                            fileKindName(entries[slots[at].asset].kind), fileKindName(entries[asset].kind));
        }
        slots[at] = {uint32_t(hash), asset};
    }
    return slots;
}

/// Gathers small pieces, since a write costs about as much as copying 10 kB.
class GatheringWriter {
public:
    GatheringWriter(StagedFile& file, const std::string& path) : file_(file), path_(path) {}

    void append(Bytes piece) {
        if (gathered_.size() + piece.size() > kGatheredBytes) flush();
        if (piece.size() > kGatheredBytes) {
            orThrow(file_.append(piece), path_);
        } else {
            gathered_ += asText(piece);
        }
    }
    void flush() {
        orThrow(file_.append(asBytes(gathered_)), path_);
        gathered_.clear();
    }

private:
    static constexpr size_t kGatheredBytes = 256 << 10;

    StagedFile& file_;
    const std::string& path_;
    std::string gathered_;
};

} // namespace

PackPlan planPack(std::span<const Record* const> records, const Project& project, Diagnostics& diagnostics) {
    std::vector<const Record*> levels;
    std::ranges::copy_if(records, std::back_inserter(levels),
                         [](const Record* record) { return record->asset.kind == FileKind::Level; });
    reportNamesakes(levels, diagnostics);
    const Record* start = findStartLevel(levels, project, diagnostics);
    Layout layout(records);
    if (start != nullptr) layout.addLevel(*start);
    for (const Record* level : levels) layout.addLevel(*level);
    for (const Record* record : records) layout.add(record->asset, true);

    PackPlan plan;
    StringTable names(project.place);
    PackInfo info{names.add(project.title)};
    std::vector<AssetEntry> entries;
    std::vector<uint64_t> checksums;
    std::vector<PackLevel> packLevels;
    uint64_t end = 0;
    for (const std::vector<const Record*>& group : layout.groups) {
        const uint64_t offset = (end + kChunkAlignment - 1) / kChunkAlignment * kChunkAlignment;
        for (const Record* record : group) {
            if (start != nullptr && record == start) info.startLevel = uint32_t(packLevels.size());
            if (record->asset.kind == FileKind::Level)
                packLevels.push_back({names.add(levelName(*record)), uint32_t(entries.size())});
            entries.push_back(
                {names.add(record->asset.name), record->asset.kind, 0, offset, record->output.size});
            checksums.push_back(record->output.checksum);
            plan.assets.push_back(record);
            plan.offsets.push_back(offset);
        }
        end = offset + group[0]->output.size;
    }
    const std::vector<PackSlot> slots = makeIndex(plan, entries, diagnostics);
    ChunkWriter writer(FileKind::Pack);
    writer.add(kPackInfoChunk, {&info, 1});
    writer.add(kPackLevelChunk, packLevels);
    writer.add(kPackSlotChunk, slots);
    writer.add(kAssetChunk, entries);
    writer.add(kPackChecksumChunk, checksums);
    writer.add(kStringChunk, names.letters());
    plan.tables = writer.finish(std::pair(kAssetDataChunk, end));
    return plan;
}

std::vector<AssetId> writePack(const PackPlan& plan, const Cache& cache, const std::string& path) {
    StagedFile file = orThrow(StagedFile::create(path), path);
    GatheringWriter writer(file, path);
    writer.append(plan.tables);
    OldPack old(path);
    // What comes from the old pack is in use too. Marking it takes as long as writing it, so that runs
    // beside.
    const std::future<void> marking = std::async([&] {
        for (const Record* record : plan.assets) {
            if (old.lists(*record)) cache.keep(record->output);
        }
    });
    std::vector<AssetId> lost;
    uint64_t end = 0;
    for (size_t index = 0; index < plan.assets.size(); ++index) {
        if (plan.offsets[index] < end) continue;
        const std::array<std::byte, kChunkAlignment> zeros{};
        const auto append = [&](Bytes baked) {
            if (!lost.empty()) return;
            writer.append(std::span(zeros).first(plan.offsets[index] - end));
            writer.append(baked);
        };
        const Record& record = *plan.assets[index];
        // One long file reads much faster than many short ones.
        if (const std::optional<Bytes> kept = old.readSmall(record)) {
            append(*kept);
        } else if (!cache.read(record.output, append)) {
            lost.push_back(record.asset);
        }
        end = plan.offsets[index] + record.output.size;
    }
    if (!lost.empty()) return lost;
    writer.flush();
    orThrow(file.sync(), path);
    marking.wait();
    orThrow(file.commit(), path);
    return {};
}

void announceLiveAssets(const PackPlan& plan, const Cache& cache, const std::string& path) {
    const OldPack old(path);
    const std::optional<uint64_t> checksum = old.checksum();
    if (!checksum) return;
    std::vector<LiveAsset> live;
    StringTable paths({path});
    for (const Record* record : plan.assets) {
        if (!old.lists(*record))
            live.push_back(
                {hashName(record->asset.name), paths.add(cache.pathOf(record->output).native()).text});
    }
    ChunkWriter writer(FileKind::Data);
    writer.add(kLivePackChunk, {&*checksum, 1});
    writer.add(kLiveAssetChunk, live);
    writer.add(kStringChunk, paths.letters());
    if (!live.empty()) orThrow(writeFileAtomically(path + std::string(kLiveSuffix), writer.finish()), path);
}

} // namespace kiln
