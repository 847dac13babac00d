#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "formats/result.h"
#include "runtime/player/input_event.h"

struct GLFWwindow;

namespace kiln {

class Controls;

/// The process's one window, with a current OpenGL 3.3 context.
class Window {
public:
    static Result<std::unique_ptr<Window>> open(const std::string& title, glm::ivec2 size);

    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Everything since the last call, in order, so that a slow frame loses nothing. Waits up to
    /// `seconds` for something to happen. `controls`, if given, hears of it all too. The events last until
    /// the next call.
    std::span<const InputEvent> takeEvents(double seconds, Controls* controls = nullptr);
    /// Hides it and keeps it in the window. Only then do controls hear it move.
    void holdPointer(bool holds);
    bool closed() const;
    /// In pixels.
    glm::ivec2 size() const;
    void present();

private:
    static Window& of(GLFWwindow* handle);
    void listen();
    void onButton(int button, bool pressed);
    void onPointer(glm::vec2 point);

    GLFWwindow* handle_ = nullptr;
    std::vector<InputEvent> events_;
    std::vector<InputEvent> taken_;
    Controls* controls_ = nullptr;
    bool holdsPointer_ = false;
    bool skipsMotion_ = false;
    std::optional<InputEvent::Kind> drag_;
    glm::vec2 pointer_{0};
    glm::vec2 dragStart_{0};
};

} // namespace kiln
