#pragma once

#include "formats/texture.h"

namespace kiln {

/// A baked texture, read in place.
struct TextureView {
    static Result<TextureView> open(const ChunkFile& file);

    /// One face of one mip level, top row first, as GL takes it.
    Bytes image(uint32_t level, uint32_t face = 0) const;
    std::string_view text(const Name& name) const { return strings.substr(name.text.first, name.text.count); }

    TextureInfo info;
    std::span<const AtlasRegion> regions;
    Bytes pixels;
    std::string_view strings;
};

} // namespace kiln
