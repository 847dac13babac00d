#include "tests/particles/effects.h"

#include "tools/textureconv/texture_builder.h"

namespace kiln::test {
namespace {

ByteVector makeArt(FileKind kind, const std::string&, AssetBaker&) {
    if (kind == FileKind::Model) {
        return Baked(modelOf({.points = {{-1, 0, 0}, {0, 0, 0}, {0, 1, 0}, {3, 0, 0}},
                              .cornerPoints = {0, 1, 2, 1, 3, 2},
                              .faceStarts = {0, 3, 6}}))
            .bytes;
    }
    const Pixel colors[] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 128}};
    Image image(16, 16);
    for (int at = 0; at < 256; ++at) image.at(at % 16, at / 16) = colors[at / 128 * 2 + at % 16 / 8];
    Conversion conversion;
    return buildTexture({.faces = {image}}, {.format = PixelFormat::Rgba8, .mipmaps = false}, conversion);
}

} // namespace

ArtFolder::ArtFolder() {
    write("two.fbx", "");
    write("frames.png", "");
}

BakedEffect ArtFolder::bake(std::string_view xml) const {
    return BakedEffect(xml, *this / "effect.xml", makeArt);
}

} // namespace kiln::test
