#pragma once

#include <memory>

#include "formats/result.h"

namespace kiln {

/// An OpenGL 3.3 context with no window or display, current on this thread while it lives.
class HeadlessContext {
public:
    static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext() = default;
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

/// Loads GL's functions for the current context and checks that it has what the renderer needs.
Status loadGl(void (*(*getProcAddress)(const char*))());

/// Whether the current context draws on the CPU.
bool isSoftwareRenderer();

} // namespace kiln
