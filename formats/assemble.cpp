#include "formats/assemble.h"

#include <cstring>

namespace kiln {

std::vector<std::byte> assembleFile(FileKind kind, std::span<const ChunkEntry> entries,
                                    std::span<const Bytes> payloads) {
    const size_t tableEnd = sizeof(FileHeader) + entries.size_bytes();
    size_t mostNeeded = tableEnd;
    for (const Bytes payload : payloads) mostNeeded += payload.size() + kChunkAlignment;
    std::vector<std::byte> file;
    file.reserve(mostNeeded);
    file.resize(tableEnd);
    FileHeader header{.size = tableEnd, .kind = kind, .chunkCount = uint32_t(entries.size())};
    for (size_t index = 0; index < entries.size(); ++index) {
        ChunkEntry entry = entries[index];
        entry.offset = (file.size() + kChunkAlignment - 1) / kChunkAlignment * kChunkAlignment;
        file.resize(entry.offset);
        file.insert(file.end(), payloads[index].begin(), payloads[index].end());
        std::memcpy(&file[sizeof header + index * sizeof entry], &entry, sizeof entry);
        header.size = entry.offset + entry.size;
    }
    std::memcpy(file.data(), &header, sizeof header);
    header.checksum = computeChecksum(file);
    std::memcpy(file.data(), &header, sizeof header);
    return file;
}

} // namespace kiln
