#pragma once

#include <filesystem>
#include <vector>

#include "formats/container.h"

// Saves and replays on disk: a container with one chunk of plain data.
namespace kiln {

constexpr ChunkId<std::byte> kPlainChunk{fourCc("PLAI")};
constexpr std::string_view kSaveExtension = ".ksave";

/// Atomic. It makes a save's folder.
Status writeGameFile(const std::filesystem::path& path, FileKind kind, Bytes content);
Result<std::vector<std::byte>> readGameFile(const std::filesystem::path& path, FileKind kind);

/// A game's title as the name of its folder.
std::string folderNameOf(std::string_view title);

} // namespace kiln
