#include "formats/texture_view.h"

namespace kiln {
namespace {

size_t faceByteCount(const TextureInfo& info, uint32_t level) {
    return imageByteCount(info.format, levelExtent(info.width, level), levelExtent(info.height, level));
}

size_t levelOffset(const TextureInfo& info, uint32_t level) {
    size_t offset = 0;
    for (uint32_t finer = 0; finer < level; ++finer) offset += faceByteCount(info, finer) * info.faceCount;
    return offset;
}

bool isPossible(const TextureInfo& info) {
    const uint32_t longest = std::max(info.width, info.height);
    const bool isCube = info.faceCount == 6 && info.width == info.height;
    return info.format <= PixelFormat::Bc5 && info.width > 0 && info.height > 0 &&
           longest <= kMaxTextureSize && info.levelCount > 0 &&
           info.levelCount <= uint32_t(std::bit_width(longest)) && (info.faceCount == 1 || isCube);
}

} // namespace

Result<TextureView> TextureView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Texture);
    const auto infos = reader.read(kTextureInfoChunk);
    const auto strings = reader.read(kStringChunk);
    TextureView view;
    view.regions = reader.read(kAtlasRegionChunk);
    view.pixels = reader.read(kPixelChunk);
    view.strings = {strings.data(), strings.size()};
    if (!reader.status()) return reader.status().error();
    if (infos.size() != 1 || !isPossible(infos[0])) return damagedFile("the texture's description is wrong");
    view.info = infos[0];
    if (view.pixels.size() != levelOffset(view.info, view.info.levelCount)) {
        return damagedFile("the texture's pixels do not match its size");
    }
    return view;
}

Bytes TextureView::image(uint32_t level, uint32_t face) const {
    assert(level < info.levelCount && face < info.faceCount);
    const size_t size = faceByteCount(info, level);
    return pixels.subspan(levelOffset(info, level) + face * size, size);
}

} // namespace kiln
