#pragma once

#include <filesystem>

#include "formats/container.h"
#include "tools/bake/archive.h"
#include "tools/common/digest.h"

// What one conversion made, and all that it depended on. Paths count from the project's folder, so that
// checkouts in different places can share a cache.
namespace kiln {

struct AssetId {
    static auto members(auto& self) { return std::tie(self.kind, self.name); }
    auto operator<=>(const AssetId&) const = default;

    FileKind kind{};
    std::string name;
};

struct FileUse {
    static auto members(auto& self) { return std::tie(self.path, self.content); }

    std::string path;
    Digest content; ///< Zero if it could not be read.
};

struct FileSearch {
    static auto members(auto& self) { return std::tie(self.folder, self.written, self.found); }
    auto operator<=>(const FileSearch&) const = default;

    std::string folder;
    std::string written;
    std::string found; ///< Empty if there was none.
};

/// A baked file in the cache.
struct Output {
    Digest content;
    uint64_t size = 0;     ///< 0 if the conversion failed.
    uint64_t checksum = 0; ///< From its header.
};

struct AssetUse {
    static auto members(auto& self) { return std::tie(self.asset, self.onlySize, self.output); }

    AssetId asset;
    bool onlySize = false;
    Output output;
};

struct RoomUse {
    static auto members(auto& self) { return std::tie(self.name, self.memory, self.budget, self.references); }

    std::string name; ///< Empty for what all rooms share.
    uint64_t memory = 0;
    uint64_t budget = 0;
    std::vector<uint32_t> references; ///< Among the record's.
};

struct Record {
    static auto members(auto& self) {
        return std::tie(self.asset, self.converter, self.settings, self.files, self.searches, self.uses,
                        self.messages, self.output, self.references, self.rooms);
    }
    bool succeeded() const { return output.size > 0; }

    AssetId asset;
    Digest converter;
    Digest settings;
    std::vector<FileUse> files;
    std::vector<FileSearch> searches;
    std::vector<AssetUse> uses;

    std::vector<Diagnostic> messages;
    Output output;
    std::vector<AssetId> references; ///< What must be in a pack with it.
    std::vector<RoomUse> rooms;
};

/// `root` is absolute.
inline std::string pathFromRoot(const std::filesystem::path& root, const std::filesystem::path& path) {
    return (root / path).lexically_normal().lexically_relative(root);
}

} // namespace kiln
