#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "formats/result.h"
#include "runtime/player/device_event.h"
#include "runtime/player/input_event.h"

struct GLFWwindow;

namespace kiln {

/// The process's one window, with a current OpenGL 3.3 context.
class Window {
public:
    static Result<std::unique_ptr<Window>> open(const std::string& title, glm::ivec2 size);

    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Everything since the last call, in order, so that a slow frame loses nothing. Waits up to
    /// `seconds` for something to happen. The events last until the next call.
    std::span<const InputEvent> takeEvents(double seconds);
    /// The same events, as a game needs them.
    std::span<const DeviceEvent> deviceEvents() const { return takenFromDevices_; }
    /// Hides it and keeps it in the window. It then has motion, and no place.
    void holdPointer(bool holds);
    bool closed() const;
    /// In pixels, and at least 1.
    glm::ivec2 size() const;
    /// It is minimised or has no size, so there is nothing to draw.
    bool isHidden() const { return isHidden_; }

    // These count in the desktop's units, which may be several pixels.

    /// The usual sizes that fit the monitor.
    static std::vector<glm::ivec2> listSizes();
    glm::ivec2 chosenSize() const;
    bool isFullScreen() const;
    /// A size of 0 is the monitor's, or the one that it had before it filled the screen.
    void setDisplay(glm::ivec2 size, bool fillsScreen);
    void present();

private:
    static Window& of(GLFWwindow* handle);
    void listen();
    void onKey(int key, int action, int modifiers);
    void onButton(int button, bool pressed);
    void onPointer(glm::vec2 point);

    GLFWwindow* handle_ = nullptr;
    std::vector<InputEvent> events_;
    std::vector<InputEvent> taken_;
    std::vector<DeviceEvent> fromDevices_;
    std::vector<DeviceEvent> takenFromDevices_;
    glm::ivec2 windowedSize_{0};
    bool isMinimised_ = false;
    bool isHidden_ = false;
    bool holdsPointer_ = false;
    bool skipsMotion_ = false;
    std::optional<InputEvent::Kind> drag_;
    glm::vec2 pointer_{0};
    glm::vec2 dragStart_{0};
};

} // namespace kiln
