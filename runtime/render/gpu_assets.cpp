#include "runtime/render/gpu_assets.h"

#include "runtime/render/gpu_texture.h"

namespace kiln {

GpuAssets::GpuAssets(AssetFinder* finder) : finder_(finder) {
    const glm::u8vec4 white(255);
    bindTexture(0, GL_TEXTURE_2D, white_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &white);
}

template <class View>
std::optional<std::pair<const std::byte*, View>> GpuAssets::open(const AssetEntry& entry, Bytes data) {
    const Result<ChunkFile> file = openAsset(entry, data, finder_);
    const Result<View> view = file ? View::open(*file) : file.error();
    if (view) return std::pair(file->bytes().data(), *view);
    if (status_) status_ = view.error();
    return std::nullopt;
}

GLuint GpuAssets::texture(const AssetEntry& entry, Bytes data) {
    const GLuint uploaded = upload(entry, data, 1);
    return uploaded != 0 ? uploaded : white_;
}

GLuint GpuAssets::upload(const AssetEntry& entry, Bytes data, uint32_t faceCount) {
    const auto opened = open<TextureView>(entry, data);
    if (!opened || opened->second.info.faceCount != faceCount) return 0;
    const auto known = textures_.find(opened->first);
    return known != textures_.end()
               ? known->second
               : textures_.emplace(opened->first, uploadTexture(opened->second)).first->second;
}

const GpuModel* GpuAssets::model(const AssetEntry& entry, Bytes data) {
    const auto opened = open<ModelView>(entry, data);
    return opened ? &models_.try_emplace(opened->first, opened->second, *this).first->second : nullptr;
}

} // namespace kiln
