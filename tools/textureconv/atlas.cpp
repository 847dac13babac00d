#include "tools/textureconv/atlas.h"

#include <stb_rect_pack.h>

#include "tools/common/text.h"

namespace kiln {
namespace {

std::string regionName(const NamedImage& image) {
    return toUtf8(image.path.stem().native());
}

/// Returns the size, in cells, of the smallest power-of-two sheet that takes them all.
std::optional<glm::ivec2> placeRectangles(std::vector<stbrp_rect>& rectangles, int longestSide) {
    for (glm::ivec2 size(1); size.x <= longestSide; (size.x == size.y ? size.x : size.y) *= 2) {
        stbrp_context context;
        std::vector<stbrp_node> nodes(size_t(size.x));
        stbrp_init_target(&context, size.x, size.y, nodes.data(), size.x);
        if (stbrp_pack_rects(&context, rectangles.data(), int(rectangles.size())) != 0) return size;
    }
    return std::nullopt;
}

void sortAndCheckNames(std::vector<NamedImage>& images) {
    std::ranges::stable_sort(images, {}, regionName);
    const auto twin = std::ranges::adjacent_find(images, {}, regionName);
    if (twin != images.end()) {
        throw InputError({twin[1].path}, "'{}' also gives the region name '{}'; rename one",
                         twin->path.native(), regionName(*twin));
    }
}

} // namespace

SourceTexture packAtlas(std::vector<NamedImage> images, int padding, int maxSize) {
    sortAndCheckNames(images);
    SourceTexture atlas{{images[0].path}};
    atlas.mostLevels = std::max(int(std::bit_width(unsigned(padding))), 1);
    // Whole cells keep two pictures out of one compressed block, at every level.
    const int cell = 4 << (atlas.mostLevels - 1);

    std::vector<stbrp_rect> rectangles(images.size());
    for (size_t index = 0; index < images.size(); ++index) {
        rectangles[index].w = (images[index].image.width + 2 * padding + cell - 1) / cell;
        rectangles[index].h = (images[index].image.height + 2 * padding + cell - 1) / cell;
    }
    const std::optional<glm::ivec2> cells = placeRectangles(rectangles, maxSize / cell);
    if (!cells) {
        throw InputError(atlas.place,
                         "the images do not fit in {0} x {0} pixels; split them over two atlases, or "
                         "lower --padding",
                         maxSize);
    }

    const bool transparent = std::ranges::any_of(images, &Image::hasTransparency, &NamedImage::image);
    Image& sheet =
        atlas.faces.emplace_back(cells->x * cell, cells->y * cell, Pixel(0, 0, 0, transparent ? 0 : 255));
    for (size_t index = 0; index < images.size(); ++index) {
        const Image& image = images[index].image;
        const stbrp_rect& box = rectangles[index];
        const glm::ivec2 corner = glm::ivec2(box.x, box.y) * cell + padding;
        for (int y = -padding; y < box.h * cell - padding; ++y) {
            for (int x = -padding; x < box.w * cell - padding; ++x) {
                sheet.at(corner.x + x, corner.y + y) = image.clamped(x, y);
            }
        }
        atlas.regions.push_back({regionName(images[index]), corner, {image.width, image.height}});
    }
    return atlas;
}

} // namespace kiln
