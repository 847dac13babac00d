#include "tools/textureconv/texture_file.h"

#include "tools/common/xml_fields.h"
#include "tools/textureconv/cube_map.h"

namespace kiln {

TextureSettings readTextureSettings(const std::filesystem::path& image, Conversion& conversion) {
    const auto path = conversion.files.find(image.parent_path(), image.filename().native() + ".xml");
    if (!path) return {};
    const XmlDocument document(conversion.files.read(*path).bytes(), *path);
    XmlFields fields(document.root("texture"), document.file(), conversion.diagnostics);
    TextureOptions options;
    if (const auto format = fields.choice("format", {"rgba8", "bc1", "bc3", "bc4", "bc5"}))
        options.format = PixelFormat(*format);
    if (options.format == PixelFormat::Bc4) options.usage = TextureUsage::Data;
    if (options.format == PixelFormat::Bc5) options.usage = TextureUsage::Normal;
    if (const auto usage = fields.choice("usage", {"color", "normal", "data"}))
        options.usage = TextureUsage(*usage);
    if (options.usage == TextureUsage::Color && options.format >= PixelFormat::Bc4)
        fields.reject(*fields.find("format"), "cannot hold colour; use bc1, bc3 or rgba8");
    options.cutoff = fields.number("cutout", 0, 1);
    options.mipmaps = fields.flag("mips").value_or(true);
    options.tiling = fields.flag("tiling").value_or(false);
    options.flipGreen = fields.flag("flip-green").value_or(false);
    options.maxSize = int(fields.integer("max-size", 1, kMaxTextureSize).value_or(kMaxTextureSize));
    const bool isCube = fields.flag("cube").value_or(false);
    fields.rejectTheRest();
    conversion.diagnostics.stopIfErrors();
    return {options, isCube};
}

ByteVector convertTextureFile(const std::string& path, std::string_view variant, Conversion& conversion) {
    auto [options, isCube] = readTextureSettings(path, conversion);
    Image image = decodeImage(conversion.files.read(path).bytes(), path);
    if (isCube && variant.empty())
        return buildTexture(assembleCubeMap({{path, std::move(image)}}), options, conversion);
    options.tiling |= variant == kTilingVariant;
    if (variant == kNormalVariant) options.usage = TextureUsage::Normal;
    if (variant == kScreenVariant) {
        options.format = options.format.value_or(PixelFormat::Rgba8);
        options.cutoff = options.cutoff.value_or(0);
    }
    if (variant == kWeightsVariant) {
        options.usage = TextureUsage::Data;
        options.format = PixelFormat::Rgba8;
        // An image with no alpha reads as opaque, which would put the last layer everywhere.
        const bool hasAlpha = image.hasTransparency();
        for (Pixel& pixel : image.pixels) pixel.a = hasAlpha ? pixel.a : 0;
    }
    SourceTexture source{{path}};
    source.faces.push_back(std::move(image));
    return buildTexture(std::move(source), options, conversion);
}

} // namespace kiln
