#include "tools/common/chunk_writer.h"

namespace kiln {

ByteVector ChunkWriter::finish() {
    const size_t tableEnd = sizeof(FileHeader) + entries_.size() * sizeof(ChunkEntry);
    size_t mostNeeded = tableEnd;
    for (const Bytes payload : payloads_) mostNeeded += payload.size() + kChunkAlignment;
    ByteVector file;
    file.reserve(mostNeeded);
    file.resize(tableEnd);
    for (size_t index = 0; index < entries_.size(); ++index) {
        entries_[index].offset = appendAligned(file, payloads_[index], kChunkAlignment);
        std::memcpy(&file[sizeof(FileHeader) + index * sizeof(ChunkEntry)], &entries_[index],
                    sizeof(ChunkEntry));
    }
    FileHeader header{.size = file.size(), .kind = kind_, .chunkCount = uint32_t(entries_.size())};
    std::memcpy(file.data(), &header, sizeof header);
    header.checksum = computeChecksum(file);
    std::memcpy(file.data(), &header, sizeof header);
    return file;
}

Name StringTable::add(std::string_view text) {
    const uint64_t hash = hashName(text);
    const auto [entry, isNew] = byHash_.try_emplace(hash);
    if (isNew) entry->second = appendRange(letters_, text);
    const std::string_view stored(letters_.data() + entry->second.first, entry->second.count);
    if (stored != text) {
        throw InputError(source_, "the names '{}' and '{}' have the same hash; rename one", stored, text);
    }
    return {hash, entry->second};
}

size_t appendAligned(ByteVector& bytes, Bytes more, size_t alignment) {
    const size_t start = (bytes.size() + alignment - 1) / alignment * alignment;
    bytes.resize(start);
    bytes.insert(bytes.end(), more.begin(), more.end());
    return start;
}

} // namespace kiln
