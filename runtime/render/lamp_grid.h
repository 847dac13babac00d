#pragma once

#include "runtime/render/scene_items.h"
#include "runtime/render/shading.h"
#include "runtime/render/texture_buffer.h"

namespace kiln {

/// Lists for each tile of a view the lamps that can reach it, so that a pixel pays only for those.
class LampGrid {
public:
    /// Uploads the lamps for this view's passes, and returns what they need of a shader.
    LampKinds upload(std::span<const Lamp> lamps);
    /// Uploads the lists, and returns ViewLighting::tiling.
    glm::vec4 sortIntoTiles(std::span<const Lamp> lamps, const View& view, const PixelArea& area);

private:
    std::vector<glm::vec4> texels_;
    std::vector<glm::ivec4> spans_;
    std::vector<uint32_t> lists_;
    TextureBuffer lampBuffer_;
    TextureBuffer listBuffer_;
};

} // namespace kiln
