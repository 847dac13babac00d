#pragma once

#include <map>
#include <memory>

#include "runtime/assets/asset_finder.h"
#include "runtime/render/gpu_model.h"

namespace kiln {

/// Uploads models and textures at first use, each once. Their files must outlive it.
class GpuAssets {
public:
    explicit GpuAssets(AssetFinder* finder = nullptr);

    /// `data` is the ADAT chunk of the file that lists `entry`. A missing texture is plain white.
    GLuint texture(const AssetEntry& entry, Bytes data);
    /// 0 if it is missing, or is flat.
    GLuint cubeMap(const AssetEntry& entry, Bytes data) { return upload(entry, data, 6); }
    GLuint whiteTexture() const { return white_; }
    /// Null if it is missing.
    const GpuModel* model(const AssetEntry& entry, Bytes data);

    /// The first asset that could not be had.
    const Status& status() const { return status_; }

private:
    GLuint upload(const AssetEntry& entry, Bytes data, uint32_t faceCount);
    template <class View>
    std::optional<std::pair<const std::byte*, View>> open(const AssetEntry& entry, Bytes data);

    AssetFinder* finder_;
    GlTexture white_;
    std::map<const std::byte*, GlTexture> textures_;
    std::map<const std::byte*, GpuModel> models_;
    Status status_;
};

} // namespace kiln
