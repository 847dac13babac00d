#pragma once

#include <assimp/IOSystem.hpp>
#include <map>

#include "tools/common/conversion.h"
#include "tools/common/supervisor.h"

namespace kiln {

/// Gives Assimp files as Kiln finds them: recorded, in any letter case, and with wide text made UTF-8.
class AssimpFileSystem : public Assimp::IOSystem {
public:
    AssimpFileSystem(std::string modelPath, Conversion& conversion, ForeignReader& limits)
        : modelPath_(std::move(modelPath)), conversion_(conversion), limits_(limits) {}

    bool Exists(const char* path) const override { return locate(path).has_value(); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    /// Assimp crashes on some valid glTF skins, so where Kiln reads them itself it does not see them.
    void hideGltfSkins() { hidesSkins_ = true; }
    bool hidSkins() const { return hidSkins_; }

    /// Files that were asked for and are not there, in order.
    const std::vector<std::string>& missing() const { return missing_; }

private:
    std::optional<std::filesystem::path> locate(const std::string& path) const;

    std::string modelPath_;
    Conversion& conversion_;
    ForeignReader& limits_;
    std::map<std::filesystem::path, std::string> contents_;
    std::vector<std::string> missing_;
    bool hidesSkins_ = false;
    bool hidSkins_ = false;
};

} // namespace kiln
