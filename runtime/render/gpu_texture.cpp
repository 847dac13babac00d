#include "runtime/render/gpu_texture.h"

#include "runtime/render/headless_context.h"

namespace kiln {
namespace {

GLenum internalFormat(const TextureInfo& info) {
    const bool srgb = (info.flags & kTextureSrgb) != 0;
    switch (info.format) {
        case PixelFormat::Bc1:
            return srgb ? GL_COMPRESSED_SRGB_S3TC_DXT1_EXT : GL_COMPRESSED_RGB_S3TC_DXT1_EXT;
        case PixelFormat::Bc3:
            return srgb ? GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT : GL_COMPRESSED_RGBA_S3TC_DXT5_EXT;
        case PixelFormat::Bc4: return GL_COMPRESSED_RED_RGTC1;
        case PixelFormat::Bc5: return GL_COMPRESSED_RG_RGTC2;
        case PixelFormat::Rgba8: break;
    }
    return srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
}

void uploadImage(const TextureView& texture, uint32_t level, uint32_t face) {
    const TextureInfo& info = texture.info;
    const GLenum target = info.faceCount == 6 ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
    const auto width = GLsizei(levelExtent(info.width, level));
    const auto height = GLsizei(levelExtent(info.height, level));
    const Bytes image = texture.image(level, face);
    if (info.format == PixelFormat::Rgba8) {
        glTexImage2D(target, GLint(level), GLint(internalFormat(info)), width, height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image.data());
    } else {
        glCompressedTexImage2D(target, GLint(level), internalFormat(info), width, height, 0,
                               GLsizei(image.size()), image.data());
    }
}

} // namespace

GlTexture uploadTexture(const TextureView& texture) {
    GlTexture uploaded;
    const GLenum target = textureTarget(texture.info);
    bindTexture(0, target, uploaded);
    for (uint32_t level = 0; level < texture.info.levelCount; ++level) {
        for (uint32_t face = 0; face < texture.info.faceCount; ++face) uploadImage(texture, level, face);
    }
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, GLint(texture.info.levelCount - 1));
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (texture.info.format == PixelFormat::Bc4) {
        glTexParameteri(target, GL_TEXTURE_SWIZZLE_G, GL_RED);
        glTexParameteri(target, GL_TEXTURE_SWIZZLE_B, GL_RED);
    }
    // It would triple a software renderer's frame time.
    if (GLAD_GL_EXT_texture_filter_anisotropic && !isSoftwareRenderer())
        glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    return uploaded;
}

} // namespace kiln
