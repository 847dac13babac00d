#include "runtime/game/game_files.h"

#include <fmt/format.h>

#include "formats/assemble.h"
#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"

namespace kiln {

Status writeGameFile(const std::filesystem::path& path, FileKind kind, Bytes content) {
    const ChunkEntry entry{kPlainChunk.tag, kPlainChunk.version, 0, content.size()};
    const std::vector<std::byte> file = assembleFile(kind, {&entry, 1}, {&content, 1});
    std::error_code failed;
    if (kind == FileKind::Save) std::filesystem::create_directories(path.parent_path(), failed);
    return writeFileAtomically(path, file);
}

Result<std::vector<std::byte>> readGameFile(const std::filesystem::path& path, FileKind kind) {
    const Result<MappedFile> mapping = MappedFile::open(path, MappedFile::Mode::Copy);
    if (!mapping) return mapping.error();
    const Result<ChunkFile> file = ChunkFile::open(mapping->bytes());
    if (!file || !file->checkChecksum())
        return Error{fmt::format("it is damaged, or no {}; use another", fileKindName(kind))};
    ChunkReader reader(*file, kind);
    const Bytes content = reader.read(kPlainChunk);
    if (!reader.status()) return reader.status().error();
    return std::vector(content.begin(), content.end());
}

std::string folderNameOf(std::string_view title) {
    std::string name;
    for (const char letter : title.substr(0, 80)) {
        const bool isPlain = letter < 0 || letter == '-' || (letter >= '0' && letter <= '9') ||
                             ((letter | 32) >= 'a' && (letter | 32) <= 'z');
        name += isPlain || letter == ' ' ? std::string(1, letter) : fmt::format("%{:02X}", letter);
    }
    return name.empty() ? "game" : name;
}

} // namespace kiln
