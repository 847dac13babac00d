// Preloaded into a program, this comes between it and its GL driver. It writes a file when the program ends:
// to $KILN_SPY_UPLOADS all that was uploaded, or to $KILN_SPY_SHADERS the milliseconds that the driver took
// to build shaders. For the second it drops the draw calls, in which a software driver builds them once more
// and does a GPU's work.
#include <dlfcn.h>
#include <glad/gl.h>

#include <fstream>
#include <string_view>

#include "bench/thread_time.h"
#include "bench/upload.h"

namespace kiln::bench {
namespace {

using Function = void (*)();

struct Findings {
    ~Findings() {
        if (uploadFile != nullptr) std::ofstream(uploadFile, std::ios::binary) << uploads;
        if (shaderFile != nullptr) std::ofstream(shaderFile) << shaderMilliseconds;
    }

    const char* uploadFile = std::getenv("KILN_SPY_UPLOADS");
    const char* shaderFile = std::getenv("KILN_SPY_SHADERS");
    std::string uploads;
    double shaderMilliseconds = 0;
} findings;

template <class Pointer = Function>
Pointer driversOwn(const char* name) {
    static const auto kFind =
        reinterpret_cast<Function (*)(const char*)>(dlsym(RTLD_NEXT, "eglGetProcAddress"));
    return reinterpret_cast<Pointer>(kFind(name));
}

void note(const Upload& upload, const void* bytes) {
    if (bytes == nullptr) return;
    findings.uploads.append(reinterpret_cast<const char*>(&upload), sizeof upload);
    findings.uploads.append(static_cast<const char*>(bytes), upload.size);
    findings.uploads.append(upload.paddedSize() - upload.size, '\0');
}

void noteBuffer(GLenum target, GLsizeiptr size, const void* bytes, GLenum usage) {
    note({Upload::Kind::Buffer, uint32_t(size)}, bytes);
    driversOwn<PFNGLBUFFERDATAPROC>("glBufferData")(target, size, bytes, usage);
}

void noteImage(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height, GLint border,
               GLenum format, GLenum type, const void* bytes) {
    const int channels = format == GL_RGBA ? 4 : format == GL_RGB ? 3 : format == GL_RG ? 2 : 1;
    const int channelSize = type == GL_UNSIGNED_BYTE ? 1 : type == GL_UNSIGNED_SHORT ? 2 : 4;
    note({Upload::Kind::Image, uint32_t(width * height * channels * channelSize), level, GLenum(internal),
          width, height, format, type},
         bytes);
    driversOwn<PFNGLTEXIMAGE2DPROC>("glTexImage2D")(target, level, internal, width, height, border, format,
                                                    type, bytes);
}

void noteCompressedImage(GLenum target, GLint level, GLenum internal, GLsizei width, GLsizei height,
                         GLint border, GLsizei size, const void* bytes) {
    note({Upload::Kind::CompressedImage, uint32_t(size), level, internal, width, height}, bytes);
    driversOwn<PFNGLCOMPRESSEDTEXIMAGE2DPROC>("glCompressedTexImage2D")(target, level, internal, width,
                                                                        height, border, size, bytes);
}

void timeBuilding(const char* call, GLuint object) {
    findings.shaderMilliseconds += threadMilliseconds([&] { driversOwn<void (*)(GLuint)>(call)(object); });
}

Function findStandIn(std::string_view name) {
    if (findings.uploadFile != nullptr) {
        if (name == "glBufferData") return Function(noteBuffer);
        if (name == "glTexImage2D") return Function(noteImage);
        if (name == "glCompressedTexImage2D") return Function(noteCompressedImage);
    } else if (findings.shaderFile != nullptr) {
        for (const char* drawing :
             {"glDrawArrays", "glDrawElements", "glBlitFramebuffer", "glGenerateMipmap"}) {
            if (name.starts_with(drawing)) return [] {};
        }
        if (name == "glCompileShader")
            return Function(+[](GLuint shader) { timeBuilding("glCompileShader", shader); });
        if (name == "glLinkProgram")
            return Function(+[](GLuint program) { timeBuilding("glLinkProgram", program); });
    }
    return nullptr;
}

} // namespace

extern "C" Function eglGetProcAddress(const char* name) {
    const Function standIn = findStandIn(name);
    return standIn != nullptr ? standIn : driversOwn(name);
}

} // namespace kiln::bench
