#include "tools/leveledit/model/level_files.h"

#include "tools/common/encoding.h"
#include "tools/common/text.h"

namespace kiln::leveledit {
namespace {

namespace fs = std::filesystem;

constexpr uint32_t kTextEntry = 3; ///< After the MapKinds.

std::vector<MapSlot> slotsOf(const Document& document) {
    XmlNode* terrain = firstChildNamed(document.root(), "terrain");
    if (terrain == nullptr) return {};
    std::vector<MapSlot> slots{{terrain, "heightmap", MapKind::Heights},
                               {terrain, "blend", MapKind::Blend},
                               {terrain, "holes", MapKind::Mask}};
    for (const XmlNode::Ptr& scatter : childrenNamed(*terrain, "scatter"))
        slots.push_back({scatter.get(), "density", MapKind::Mask});
    return slots;
}

HeightmapOptions heightmapOptionsOf(const XmlNode& terrain) {
    return {terrain.find("size") ? parseSampleCounts(terrain.get("size")) : std::nullopt,
            parseBool(trim(terrain.get("big-endian"))).value_or(false),
            equalsIgnoringCase(trim(terrain.get("no-data")), "holes")};
}

void putNumber(std::string& out, size_t number) {
    const auto word = uint32_t(number);
    out += asText(std::as_bytes(std::span(&word, 1)));
}

void putPiece(std::string& out, std::string_view piece) {
    putNumber(out, piece.size());
    out += piece;
}

/// Reads what the two above have written.
struct PieceReader {
    static void require(bool holds) {
        if (!holds)
            throw InputError({},
                             "the recovered terrain does not fit its images; restore those as they were, and "
                             "recover again");
    }

    std::string_view take(size_t size) {
        require(size <= rest.size());
        return std::exchange(rest, rest.substr(size)).substr(0, size);
    }

    uint32_t number() { return loadUnaligned<uint32_t>(asBytes(take(4)).data()); }
    std::string_view piece() { return take(number()); }

    std::string_view rest;
};

TerrainMap recoverMap(PieceReader& reader, MapKind kind, const fs::path& path) {
    const glm::uvec2 size{reader.number(), reader.number()};
    PieceReader::require(std::min(size.x, size.y) > 0 && std::max(size.x, size.y) <= 16384);
    TerrainMap map(kind, size, 0);
    const uint32_t count = reader.number();
    if (count < map.tileCount()) map = TerrainMap::read(kind, path, {});
    PieceReader::require(map.size == glm::ivec2(size));
    TerrainMap::Tiles tiles;
    for (uint32_t taken = 0; taken < count; ++taken) {
        const uint32_t index = reader.number();
        const std::string_view piece = reader.piece();
        PieceReader::require(index < map.tileCount() && piece.size() == 2 * map.tileLength(index));
        tiles[index].resize(piece.size() / 2);
        std::memcpy(tiles[index].data(), piece.data(), piece.size());
    }
    map.swapTiles(tiles);
    return map;
}

std::shared_ptr<const ByteVector> sharedBytes(std::string_view text) {
    return std::make_shared<ByteVector>(asBytes(text).begin(), asBytes(text).end());
}

} // namespace

XmlNode* firstChildNamed(const XmlNode& parent, std::string_view name) {
    const auto found =
        std::ranges::find_if(parent.children, [&](const XmlNode::Ptr& child) { return child->is(name); });
    return found != parent.children.end() ? found->get() : nullptr;
}

std::vector<XmlNode::Ptr> childrenNamed(const XmlNode& parent, std::string_view name) {
    std::vector<XmlNode::Ptr> found;
    std::ranges::copy_if(parent.children, std::back_inserter(found),
                         [&](const XmlNode::Ptr& child) { return child->is(name); });
    return found;
}

fs::path LevelFiles::pathOf(const MapSlot& slot, const fs::path& folder) {
    const std::string written = slot.node->get(slot.attribute);
    return written.empty() ? "" : finder_.find(folder, written).value_or(folder / written).lexically_normal();
}

std::shared_ptr<TerrainMap> LevelFiles::map(const MapSlot& slot, const fs::path& folder) {
    const fs::path path = pathOf(slot, folder);
    if (path.empty()) return nullptr;
    std::shared_ptr<TerrainMap>& map = content_.maps[{path, slot.kind}];
    if (map) return map;
    OnDisk& disk = disk_[path] = {FileStamp::of(path)};
    Diagnostics toldByTheBake;
    recordFailures(path, toldByTheBake, [&] {
        map = std::make_shared<TerrainMap>(TerrainMap::read(slot.kind, path, heightmapOptionsOf(*slot.node)));
        disk.digest = map->digest();
    });
    return map;
}

std::shared_ptr<TerrainMap> LevelFiles::adopt(Document& document, const MapSlot& slot, TerrainMap map,
                                              const fs::path& level, const fs::path& otherFolder) {
    std::string role = slot.kind == MapKind::Heights ? "heights" : slot.attribute;
    if (slot.node->is("scatter")) role = fs::path(slot.node->get("model")).stem().native() + "_" + role;
    const std::string stem = fmt::format("terrain/{}_{}", level.stem().native(), role);
    std::string name = stem + ".png";
    const auto isTaken = [&] {
        return disk_.contains(level.parent_path() / name) || FileStamp::of(level.parent_path() / name) ||
               (!otherFolder.empty() && FileStamp::of(otherFolder / name));
    };
    for (int number = 2; isTaken(); ++number) name = fmt::format("{}{}.png", stem, number);
    disk_[level.parent_path() / name] = {};
    document.set(*slot.node, slot.attribute, name);
    return content_.maps[{level.parent_path() / name, slot.kind}] =
               std::make_shared<TerrainMap>(std::move(map));
}

bool LevelFiles::isSaved(const fs::path& path, Digest digest) const {
    return disk_.contains(path) && disk_.at(path).digest == digest;
}

void LevelFiles::editText(Document& level, const fs::path& path, const std::function<void(Document&)>& edit) {
    std::shared_ptr<const ByteVector> before = content_.texts.contains(path) ? content_.texts[path] : nullptr;
    if (!before) {
        before = sharedBytes(asText(orThrow(MappedFile::open(path), path).bytes()));
        disk_[path] = {FileStamp::of(path), Digest::of(*before)};
    }
    Document other(*before, path);
    edit(other);
    content_.texts[path] = sharedBytes(other.tree().bytes());
    ++generation_;
    level.record([this, path, before]() mutable {
        std::swap(content_.texts[path], before);
        ++generation_;
    });
}

UnsavedFiles LevelFiles::standIns() {
    UnsavedFiles files = content_.texts;
    for (const auto& [key, map] : content_.maps) {
        if (!map || !map->standsInForFile()) continue;
        if (map->kind == MapKind::Heights) files.try_emplace(key.first, nothing_);
        if (map->kind != MapKind::Heights) files[key.first] = map->quickFile();
    }
    return files;
}

/// A copy of a level gets its own images, or sculpting one level would change the other.
void LevelFiles::prepareToSave(Document& document, const fs::path& from, const fs::path& to) {
    if (from == to) return;
    for (const MapSlot& slot : slotsOf(document)) {
        const std::shared_ptr<TerrainMap> shared = map(slot, from.parent_path());
        if (shared && shared->isWritable) adopt(document, slot, shared->copy(), to, from.parent_path());
    }
}

Companions::Files LevelFiles::unsavedFiles(const Document& document, const fs::path& folder) {
    Files files;
    for (const MapSlot& slot : slotsOf(document)) {
        const fs::path path = pathOf(slot, folder);
        const std::shared_ptr<TerrainMap> edited = map(slot, folder);
        if (!edited || edited->unsavedTiles.empty() || isSaved(path, edited->digest())) continue;
        std::error_code toldByTheWrite;
        fs::create_directories(path.parent_path(), toldByTheWrite);
        files.emplace_back(path, edited->fileContent());
    }
    for (const auto& [path, text] : content_.texts) {
        if (!isSaved(path, Digest::of(*text))) files.emplace_back(path, *text);
    }
    return files;
}

void LevelFiles::noteSaved(const fs::path& file) {
    OnDisk& disk = disk_[file] = {FileStamp::of(file)};
    if (content_.texts.contains(file)) disk.digest = Digest::of(*content_.texts[file]);
    for (const auto& [key, map] : content_.maps) {
        if (key.first != file || !map) continue;
        disk.digest = map->digest();
        map->unsavedTiles.clear();
    }
}

bool LevelFiles::changedOnDisk() {
    return std::ranges::any_of(
        disk_, [](const auto& file) { return FileStamp::of(file.first) != file.second.stamp; });
}

void LevelFiles::replaceContent(Content other, Document& document) {
    std::swap(content_, other);
    ++generation_;
    document.record([this, other = std::move(other)]() mutable {
        std::swap(content_, other);
        ++generation_;
        for (const auto& [key, map] : content_.maps) {
            if (map && map->isWritable && !isSaved(key.first, map->digest())) map->markAllUnsaved();
        }
    });
}

void LevelFiles::reload(Document& document) {
    replaceContent({}, document);
    disk_.clear();
}

void LevelFiles::ignoreDiskChange() {
    for (const auto& [key, map] : content_.maps) {
        if (map && map->isWritable && FileStamp::of(key.first) != disk_[key.first].stamp)
            map->markAllUnsaved();
    }
    for (auto& [path, disk] : disk_) {
        if (FileStamp::of(path) != disk.stamp) disk = {FileStamp::of(path)};
    }
}

std::string LevelFiles::changes() {
    std::string out;
    for (const auto& [path, text] : content_.texts) {
        putNumber(out, kTextEntry);
        putPiece(out, path.native());
        putPiece(out, asText(*text));
    }
    for (const auto& [key, map] : content_.maps) {
        if (!map || map->unsavedTiles.empty()) continue;
        putNumber(out, size_t(map->kind));
        putPiece(out, key.first.native());
        for (const size_t number : {size_t(map->size.x), size_t(map->size.y), map->unsavedTiles.size()})
            putNumber(out, number);
        for (const uint32_t index : map->unsavedTiles) {
            const std::vector<uint16_t> tile = map->tile(index);
            putNumber(out, index);
            putPiece(out, asText(std::as_bytes(std::span(tile))));
        }
    }
    return out;
}

void LevelFiles::recover(std::string_view changes, Document& document) {
    Content recovered;
    for (PieceReader reader{changes}; !reader.rest.empty();) {
        const uint32_t kind = reader.number();
        const fs::path path = reader.piece();
        PieceReader::require(kind <= kTextEntry);
        disk_[path] = {FileStamp::of(path)};
        if (kind == kTextEntry) {
            recovered.texts[path] = sharedBytes(reader.piece());
        } else {
            recovered.maps[{path, MapKind(kind)}] =
                std::make_shared<TerrainMap>(recoverMap(reader, MapKind(kind), path));
        }
    }
    replaceContent(std::move(recovered), document);
}

} // namespace kiln::leveledit
