#pragma once

#include <optional>
#include <string>

#include "formats/layout.h"
#include "formats/result.h"

namespace kiln {

constexpr uint32_t kMagic = fourCc("KILN");
constexpr uint32_t kContainerVersion = 1;
constexpr size_t kChunkAlignment = 16;

enum class FileKind : uint32_t {
    Model = fourCc("MODL"),
    Texture = fourCc("TXTR"),
    Classes = fourCc("CLAS"),
    Level = fourCc("LEVL"),
    Sound = fourCc("SOND"),
    SoundBank = fourCc("BANK"),
    Effect = fourCc("EFCT"),
    Data = fourCc("DATA"),
    Pack = fourCc("PACK"),
    Script = fourCc("SCPT"),
    Input = fourCc("INPT"),
    Save = fourCc("SAVE"),
    Replay = fourCc("RPLY"),
    Brain = fourCc("BRAN"),
    Ui = fourCc("SCRN"),
};

/// "model", "bank" and so on, as people write them.
std::string_view fileKindName(FileKind kind);

struct FileHeader {
    uint32_t magic = kMagic;
    uint32_t version = kContainerVersion;
    uint64_t checksum = 0; ///< XXH3-64 of every byte after this field.
    uint64_t size = 0;     ///< Of the whole file.
    FileKind kind{};
    uint32_t chunkCount = 0;
};
KILN_ASSERT_LAYOUT(FileHeader, 32, magic, 0, version, 4, checksum, 8, size, 16, kind, 24, chunkCount, 28);

struct ChunkEntry {
    uint32_t tag = 0;
    uint32_t version = 0;
    uint64_t offset = 0; ///< From the start of the file; a multiple of 16.
    uint64_t size = 0;
};
KILN_ASSERT_LAYOUT(ChunkEntry, 24, tag, 0, version, 4, offset, 8, size, 16);

/// Names a chunk that holds an array of `Record`, for both its writer and its reader.
template <class Record>
struct ChunkId {
    uint32_t tag = 0;
    uint32_t version = 1;
};

constexpr ChunkId<char> kStringChunk{fourCc("STRS")};

/// XXH3-64.
uint64_t hashBytes(Bytes bytes);

/// The value that belongs in the header of `file`.
uint64_t computeChecksum(Bytes file);

/// A tag's four letters, with '?' for any that cannot be printed.
std::string tagText(uint32_t tag);

/// The error for bytes that no Kiln tool wrote.
Error damagedFile(std::string_view what);

/// The header and chunk table of a baked file. It refers to the bytes and copies nothing.
class ChunkFile {
public:
    /// Checks the header and the table, but touches no payload. `bytes` must be 16-byte aligned.
    static Result<ChunkFile> open(Bytes bytes);

    /// Reads the whole file, or a pack's tables.
    Status checkChecksum() const;

    FileKind kind() const { return header().kind; }
    Bytes bytes() const { return bytes_; }
    const FileHeader& header() const { return viewAs<FileHeader>(bytes_)[0]; }
    std::span<const ChunkEntry> chunks() const;

private:
    Bytes bytes_;
};

/// Finds arrays in a file and keeps the first failure. A missing chunk is an empty array.
class ChunkReader {
public:
    ChunkReader(const ChunkFile& file, FileKind expected);

    template <class Record>
    std::span<const Record> read(ChunkId<Record> id) {
        return viewAs<Record>(find(id.tag, id.version, sizeof(Record)));
    }

    const Status& status() const { return status_; }

private:
    Bytes find(uint32_t tag, uint32_t newestVersion, size_t recordSize);

    ChunkFile file_;
    Status status_;
};

} // namespace kiln
