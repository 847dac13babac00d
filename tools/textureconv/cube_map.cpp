#include "tools/textureconv/cube_map.h"

#include <array>

namespace kiln {
namespace {

/// Where each face lies in one image, counted in faces.
struct CubeLayout {
    glm::ivec2 size;
    std::array<glm::ivec2, 6> cells;
    bool lastFaceUpsideDown = false;
};

const CubeLayout kCubeLayouts[] = {
    {{6, 1}, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}}},
    {{1, 6}, {{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}},
    {{4, 3}, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}}},
    {{3, 4}, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3}}}, true},
};

Image cutSquare(const Image& image, glm::ivec2 corner, int side) {
    Image square(side, side);
    for (int y = 0; y < side; ++y) std::copy_n(&image.at(corner.x, corner.y + y), side, &square.at(0, y));
    return square;
}

std::vector<Image> cutFaces(const NamedImage& sheet) {
    for (const CubeLayout& layout : kCubeLayouts) {
        const int side = sheet.image.width / layout.size.x;
        if (layout.size * side != glm::ivec2(sheet.image.width, sheet.image.height)) continue;
        std::vector<Image> faces;
        faces.reserve(std::size(layout.cells));
        for (const glm::ivec2 cell : layout.cells) faces.push_back(cutSquare(sheet.image, cell * side, side));
        if (layout.lastFaceUpsideDown) std::ranges::reverse(faces.back().pixels);
        return faces;
    }
    throw InputError({sheet.path},
                     "{} x {} is not a cube map's shape; use a 6:1 or 1:6 strip, a 4:3 or 3:4 cross, "
                     "or six square images",
                     sheet.image.width, sheet.image.height);
}

} // namespace

SourceTexture assembleCubeMap(std::vector<NamedImage> images) {
    assert(images.size() == 1 || images.size() == 6);
    SourceTexture cube{{images[0].path}};
    if (images.size() == 1) {
        cube.faces = cutFaces(images[0]);
        return cube;
    }
    const int side = images[0].image.width;
    for (NamedImage& face : images) {
        if (face.image.width != side || face.image.height != side) {
            throw InputError({face.path}, "this face is {} x {}; make all six {} x {}", face.image.width,
                             face.image.height, side, side);
        }
        cube.faces.push_back(std::move(face.image));
    }
    return cube;
}

} // namespace kiln
