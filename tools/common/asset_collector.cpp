#include "tools/common/asset_collector.h"

#include "tools/common/text.h"

namespace kiln {

ByteVector makeDataFile(Bytes content) {
    ChunkWriter writer(FileKind::Data);
    writer.add(kDataChunk, content);
    return writer.finish();
}

std::string AssetBaker::nameOf(const std::filesystem::path& source) const {
    const auto whole = [](const std::filesystem::path& path) {
        return std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
    };
    return whole(source).lexically_relative(whole(root_));
}

Bytes EmbeddingBaker::bytes(FileKind kind, const std::string& name) {
    const auto [entry, isNew] = baked_.try_emplace({kind, name});
    if (isNew) entry->second = convert_(kind, name, *this);
    // It failed before, and said why then.
    if (entry->second.empty()) throw ErrorsReported();
    return entry->second;
}

std::optional<std::string> AssetCollector::locate(std::string_view written, const Place& place) {
    const std::optional<std::filesystem::path> path = conversion_.findNamedFile(written, place);
    return path ? std::optional(baker_.nameOf(*path)) : std::nullopt;
}

uint32_t AssetCollector::add(FileKind kind, const std::string& name, const Place& place, bool used) {
    const auto [entry, isNew] = indices_.try_emplace({kind, name}, uint32_t(entries_.size()));
    if (isNew) {
        entries_.push_back({names_.add(name), kind});
        states_.push_back({name, place});
    }
    states_[entry->second].used |= used;
    return entry->second;
}

Bytes AssetCollector::bytes(uint32_t asset) {
    State& state = states_[asset];
    if (state.bytes) return *state.bytes;
    recordFailures(baker_.pathOf(state.name), conversion_.diagnostics,
                   [&] { state.bytes = baker_.bytes(entries_[asset].kind, state.name); });
    if (state.bytes) return *state.bytes;
    conversion_.diagnostics.add(
        {.severity = Severity::Error,
         .place = state.place,
         .message = fmt::format("'{}' does not bake; fix that file's errors", sourceOfAsset(state.name)),
         .isEcho = true});
    return state.bytes.emplace();
}

uint64_t AssetCollector::size(uint32_t asset) {
    const uint64_t known = sizeOf(entries_[asset].kind, states_[asset].name);
    return known > 0 ? known : bytes(asset).size();
}

uint64_t AssetCollector::sizeOf(FileKind kind, const std::string& name) {
    uint64_t found = 0;
    recordFailures(baker_.pathOf(name), conversion_.diagnostics, [&] { found = baker_.size(kind, name); });
    return found;
}

void AssetCollector::writeTo(ChunkWriter& writer) {
    for (uint32_t asset = 0; asset < entries_.size() && baker_.embeds(); ++asset) {
        if (!states_[asset].used) continue;
        const Bytes file = bytes(asset);
        entries_[asset].offset = appendAligned(data_, file, kChunkAlignment);
        entries_[asset].size = file.size();
    }
    writer.add(kAssetChunk, entries_);
    writer.add(kAssetDataChunk, data_);
}

} // namespace kiln
