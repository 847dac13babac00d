#include "tools/modelconv/assimp/file_system.h"

#include <assimp/MemoryIOWrapper.h>

#include "tools/common/text.h"
#include "tools/modelconv/assimp/scene_import.h"

namespace kiln {
namespace {

/// Misspells the key in place, which keeps a GLB's lengths right. Returns whether there was one.
bool hideSkinKeys(std::string& gltf) {
    bool found = false;
    constexpr std::string_view kKey = "\"skin\"";
    const bool isBinary = gltf.size() >= 20 && gltf.starts_with("glTF");
    const size_t jsonEnd = isBinary ? size_t{20} + loadUnaligned<uint32_t>(&asBytes(gltf)[12]) : gltf.size();
    for (size_t at = gltf.find(kKey); at < jsonEnd; at = gltf.find(kKey, at + 1)) {
        const size_t next = gltf.find_first_not_of(" \t\r\n", at + kKey.size());
        if (next == std::string::npos || gltf[next] != ':') continue;
        gltf[at + 1] = '_';
        found = true;
    }
    return found;
}

/// Assimp skips an indented line, and a vertex with a number such as ".5".
std::string tidyObj(std::string_view obj) {
    std::string mended;
    mended.reserve(obj.size());
    char keyword = 0;
    for (const char letter : obj) {
        const bool isBlank = letter == ' ' || letter == '\t';
        if (keyword == 0 && isBlank) continue;
        if (keyword == 0) keyword = letter;
        if (letter == '\n' || letter == '\r') keyword = 0;
        if (keyword == 'v' && letter == '.' && (mended.back() == ' ' || mended.back() == '\t')) mended += '0';
        mended += letter;
    }
    return mended;
}

/// Assimp keeps them as a part of a file's or material's name.
std::string withoutTrailingBlanks(std::string_view text) {
    std::string kept;
    kept.reserve(text.size());
    for (const char letter : text) {
        if (letter == '\n' || letter == '\r') kept.resize(kept.find_last_not_of(" \t") + 1);
        kept += letter;
    }
    return kept;
}

/// STL and PLY may be binary too, but then no text editor has marked or widened them.
bool isTextModel(std::string_view extension, Bytes file) {
    if (extension != ".stl" && extension != ".ply")
        return extension == ".obj" || extension == ".mtl" || extension == ".gltf";
    const std::string_view keyword = extension == ".stl" ? "solid" : "ply";
    return !asText(file).starts_with(keyword) &&
           decodeTextFile(asBytes(asText(file).substr(0, 32))).starts_with(keyword);
}

} // namespace

std::optional<std::filesystem::path> AssimpFileSystem::locate(const std::string& path) const {
    if (path == modelPath_) return path;
    if (auto found = conversion_.files.find({}, path)) return found;
    return conversion_.files.find(std::filesystem::path(modelPath_).parent_path(), fileNameOf(path));
}

Assimp::IOStream* AssimpFileSystem::Open(const char* path, const char* /*mode*/) {
    const std::optional<std::filesystem::path> found = locate(path);
    if (!found) {
        missing_.emplace_back(path);
        return nullptr;
    }
    const auto [entry, isNew] = contents_.try_emplace(*found);
    std::string& content = entry->second;
    if (isNew) {
        const MappedFile file = conversion_.files.read(*found);
        limits_.allow(file.bytes().size());
        const std::string extension = lowercase(found->extension().native());
        const bool isText = isTextModel(extension, file.bytes());
        content = isText ? decodeTextFile(file.bytes()) : std::string(asText(file.bytes()));
        if (extension == ".obj") content = tidyObj(content);
        // Assimp skips a last line that has no line break.
        if (isText) content += '\n';
        if (extension == ".obj" || extension == ".mtl") content = withoutTrailingBlanks(content);
        if (extension == ".mtl" && trim(content).empty()) {
            conversion_.diagnostics.add(Severity::Missing, {*found},
                                        "this material library is empty; export it again");
            content = "# Assimp would refuse the model for so short a file.\n";
        }
        if (hidesSkins_ && isGltfExtension(extension)) hidSkins_ |= hideSkinKeys(content);
    }
    return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(content.data()), content.size());
}

void AssimpFileSystem::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace kiln
