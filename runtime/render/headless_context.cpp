#include "runtime/render/headless_context.h"

#include <glad/gl.h>
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <string_view>

namespace kiln {

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    const Error unavailable{
        "OpenGL 3.3 is not available without a display; update the graphics driver, or install libegl-mesa0 "
        "and libgl1-mesa-dri"};
    auto owner = std::make_unique<HeadlessContext>();
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (display == EGL_NO_DISPLAY) display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) return unavailable;
    owner->display_ = display;
    constexpr EGLint kAttributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                      3,
                                      EGL_CONTEXT_MINOR_VERSION,
                                      3,
                                      EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                      EGL_NONE};
    owner->context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kAttributes);
    if (owner->context_ == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, owner->context_)) {
        return unavailable;
    }
    if (const Status loaded = loadGl(eglGetProcAddress); !loaded) return loaded.error();
    return owner;
}

HeadlessContext::~HeadlessContext() {
    if (display_ == nullptr) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context_ != nullptr) eglDestroyContext(display_, context_);
}

Status loadGl(void (*(*getProcAddress)(const char*))()) {
    if (gladLoadGL(getProcAddress) < GLAD_MAKE_VERSION(3, 3) || !GLAD_GL_EXT_texture_compression_s3tc) {
        return Error{"the graphics driver lacks OpenGL 3.3 or S3TC textures; update it"};
    }
    return {};
}

bool isSoftwareRenderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

} // namespace kiln
