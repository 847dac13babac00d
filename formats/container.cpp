#include "formats/container.h"

#include <fmt/format.h>

#include "formats/asset_table.h"
#include "formats/xxhash.h"

namespace kiln {

uint64_t hashBytes(Bytes bytes) {
    const uint64_t hash = XXH3_64bits(bytes.data(), bytes.size());
    releaseWideRegisters();
    return hash;
}

uint64_t computeChecksum(Bytes file) {
    return hashBytes(file.subspan(offsetof(FileHeader, size)));
}

std::string_view fileKindName(FileKind kind) {
    switch (kind) {
        case FileKind::Model: return "model";
        case FileKind::Texture: return "texture";
        case FileKind::Classes: return "classes";
        case FileKind::Level: return "level";
        case FileKind::Sound: return "sound";
        case FileKind::SoundBank: return "bank";
        case FileKind::Effect: return "effect";
        case FileKind::Data: return "data";
        case FileKind::Script: return "script";
        case FileKind::Input: return "input";
        case FileKind::Save: return "save";
        case FileKind::Replay: return "replay";
        case FileKind::Brain: return "brain";
        case FileKind::Ui: return "ui";
        case FileKind::Pack: return "pack";
    }
    return "unknown";
}

std::string tagText(uint32_t tag) {
    std::string text;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto letter = char(tag >> shift);
        text += letter >= ' ' && letter <= '~' ? letter : '?';
    }
    return text;
}

Error damagedFile(std::string_view what) {
    return {fmt::format("the file is damaged: {}; bake it again from its source", what)};
}

Result<ChunkFile> ChunkFile::open(Bytes bytes) {
    assert(reinterpret_cast<uintptr_t>(bytes.data()) % kChunkAlignment == 0);
    if (bytes.empty()) return Error{"the file is empty; bake it again from its source"};
    if (bytes.size() < sizeof kMagic || loadUnaligned<uint32_t>(bytes.data()) != kMagic) {
        return Error{
            "this is not a baked Kiln file; convert it first, with kiln-bake or a converter such as "
            "modelconv"};
    }
    if (bytes.size() < sizeof(FileHeader)) return damagedFile("it ends inside its header");

    ChunkFile file;
    file.bytes_ = bytes;
    const FileHeader& header = file.header();
    if (header.version != kContainerVersion) {
        return Error{
            fmt::format("its container version is {}, and this Kiln reads {}; update Kiln, or bake "
                        "the file again with this one",
                        header.version, kContainerVersion)};
    }
    if (header.size != bytes.size()) {
        return damagedFile(fmt::format("it has {} bytes and should have {}", bytes.size(), header.size));
    }
    uint64_t end = sizeof(FileHeader) + uint64_t(header.chunkCount) * sizeof(ChunkEntry);
    if (end > bytes.size()) return damagedFile("its chunk table runs past its end");
    for (const ChunkEntry& chunk : file.chunks()) {
        if (chunk.offset < end || chunk.offset % kChunkAlignment != 0 ||
            !fits(chunk.offset, chunk.size, bytes.size())) {
            return damagedFile(fmt::format("chunk {} is out of place", tagText(chunk.tag)));
        }
        end = chunk.offset + chunk.size;
    }
    return file;
}

Status ChunkFile::checkChecksum() const {
    const bool stopsEarly =
        kind() == FileKind::Pack && !chunks().empty() && chunks().back().tag == kAssetDataChunk.tag;
    if (computeChecksum(stopsEarly ? bytes_.first(chunks().back().offset) : bytes_) != header().checksum)
        return damagedFile("its checksum does not match");
    return {};
}

std::span<const ChunkEntry> ChunkFile::chunks() const {
    return viewAs<ChunkEntry>(bytes_.subspan(sizeof(FileHeader))).first(header().chunkCount);
}

ChunkReader::ChunkReader(const ChunkFile& file, FileKind expected) : file_(file) {
    if (file.kind() != expected) {
        status_ = Error{fmt::format("it is a {} file where a {} file is needed; check the file's name",
                                    fileKindName(file.kind()), fileKindName(expected))};
    }
}

Bytes ChunkReader::find(uint32_t tag, uint32_t newestVersion, size_t recordSize) {
    for (const ChunkEntry& chunk : file_.chunks()) {
        if (chunk.tag != tag || !status_) continue;
        if (chunk.version > newestVersion) {
            status_ = Error{fmt::format("chunk {} has version {}, and this Kiln reads up to {}; update Kiln",
                                        tagText(tag), chunk.version, newestVersion)};
        } else if (chunk.size % recordSize != 0) {
            status_ = damagedFile(fmt::format("chunk {} ends inside a record", tagText(tag)));
        } else {
            return file_.bytes().subspan(chunk.offset, chunk.size);
        }
    }
    return {};
}

} // namespace kiln
