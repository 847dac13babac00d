#include "tools/common/text.h"
#include "tools/levelconv/builder/level_build.h"

namespace kiln {
namespace {

/// The bytes of each file that loading something brings in, by name.
using Files = std::map<std::string_view, uint64_t>;

class MemoryAccount {
public:
    explicit MemoryAccount(AssetCollector& assets)
        : assets_(assets), needs_(assets.entries().size()), lastListOf_(needs_.size()) {}

    /// Tidies `list`, and marks its assets as used.
    Files filesFor(std::vector<uint32_t>& list) {
        // Thousands of copies of a few models are slow to sort.
        std::erase_if(list,
                      [&](uint32_t asset) { return std::exchange(lastListOf_[asset], &list) == &list; });
        std::ranges::sort(list);
        // Another level is named so that a game can go there, and is not loaded with this one.
        std::erase_if(list, [&](uint32_t asset) { return assets_.entries()[asset].kind == FileKind::Level; });
        Files files;
        for (const uint32_t asset : list) {
            if (!needs_[asset]) needs_[asset] = measure(asset);
            files.insert(needs_[asset]->begin(), needs_[asset]->end());
        }
        return files;
    }

private:
    Files measure(uint32_t asset) {
        assets_.markUsed(asset);
        const FileKind kind = assets_.entries()[asset].kind;
        if (kind != FileKind::Model && kind != FileKind::SoundBank && kind != FileKind::Effect)
            return {{assets_.name(asset), assets_.size(asset)}};
        const Bytes baked = assets_.bytes(asset);
        Files files{{assets_.name(asset), baked.size()}};
        if (baked.empty()) return files;
        ChunkReader reader(*ChunkFile::open(baked), kind);
        const std::span<const char> strings = reader.read(kStringChunk);
        for (const AssetEntry& entry : reader.read(kAssetChunk)) {
            const std::string_view name(strings.data() + entry.name.text.first, entry.name.text.count);
            if (!entry.embedded()) files[name] = assets_.sizeOf(entry.kind, std::string(name));
        }
        return files;
    }

    AssetCollector& assets_;
    std::vector<std::optional<Files>> needs_;
    std::vector<const std::vector<uint32_t>*> lastListOf_;
};

uint64_t totalOf(const Files& files) {
    return std::accumulate(files.begin(), files.end(), uint64_t{0},
                           [](uint64_t sum, const auto& file) { return sum + file.second; });
}

std::string listLargest(const Files& files, uint64_t entityBytes) {
    std::vector<std::pair<std::string_view, uint64_t>> sorted(files.begin(), files.end());
    sorted.emplace_back("its entities", entityBytes);
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& file) { return file.second; });
    std::vector<std::string> parts;
    for (const auto& [name, size] : std::span(sorted).first(std::min<size_t>(sorted.size(), 5)))
        parts.push_back(fmt::format("{} ({})", sourceOfAsset(name), formatBytes(size)));
    return fmt::to_string(fmt::join(parts, ", "));
}

} // namespace

void accountForRooms(LevelBuild& build) {
    for (const Placement& placement : build.placements) {
        if (placement.model == kNone) continue;
        const auto reaches = [&](const Bounds& box) { return overlaps(box, placement.bounds); };
        bool inAnyRoom = false;
        searchBoxTree(build.roomTree, reaches, [&](uint32_t room) {
            if (!reaches(build.rooms[room].bounds)) return;
            build.roomAssets[room].push_back(placement.model);
            inAnyRoom = true;
        });
        if (!inAnyRoom) build.sharedAssets.push_back(placement.model);
    }
    MemoryAccount account(build.table.assets);
    build.infos[0].sharedMemory =
        totalOf(account.filesFor(build.sharedAssets)) + build.heights.size() + build.navBytes.size();
    build.infos[0].sharedAssets = appendRange(build.lists, build.sharedAssets);
    for (size_t index = 0; index < build.rooms.size(); ++index) {
        Room& room = build.rooms[index];
        const Files files = account.filesFor(build.roomAssets[index]);
        uint64_t entityBytes = 0;
        for (const Entity& entity : slice(std::span(build.entities), room.entities))
            entityBytes += sizeof entity + size_t{4} * build.source.classes.types[entity.type].words;
        room.assets = appendRange(build.lists, build.roomAssets[index]);
        room.memory = totalOf(files) + entityBytes;
        if (room.budget == 0 || room.memory <= room.budget) continue;
        build.sourceRooms[index].line.error(build.diagnostics,
                                            "room '{}' needs {}, over its budget of {}, most of it for {}; "
                                            "shrink or move those, or raise the budget",
                                            build.sourceRooms[index].name, formatBytes(room.memory),
                                            formatBytes(room.budget), listLargest(files, entityBytes));
    }
}

} // namespace kiln
