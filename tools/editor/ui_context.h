#pragma once

#include <imgui.h>

#include <deque>
#include <glm/glm.hpp>
#include <map>
#include <string>

namespace kiln {

/// GLFW's numbers. A letter is its capital.
enum UiKey {
    kUiEscape = 256,
    kUiEnter,
    kUiTab,
    kUiBackspace,
    kUiInsert,
    kUiDelete,
    kUiRight,
    kUiLeft,
    kUiDown,
    kUiUp,
    kUiPageUp,
    kUiPageDown,
    kUiHome,
    kUiEnd,
    kUiF1 = 290,
    kUiShift = 340,
    kUiControl,
    kUiAlt,
};

struct UiEvent {
    enum class Kind { Pointer, Button, Wheel, Key, Letter };

    Kind kind{};
    int code = 0;
    bool down = false;
    glm::vec2 amount{0}; ///< The pointer's place in pixels, or notches of the wheel.
    int place = 0;       ///< Of a key, as on a US keyboard, if that is known.
};

/// Dear ImGui with Kiln's font and theme, fed from a queue. It needs a current GL context, but no window.
class UiContext {
public:
    UiContext();
    UiContext(const UiContext&) = delete;
    UiContext& operator=(const UiContext&) = delete;
    ~UiContext();

    /// `scale` is 1 on a screen of 96 dots an inch.
    void beginFrame(glm::ivec2 size, float seconds, float scale);
    /// Draws into the framebuffer.
    static void endFrame(unsigned framebuffer);

    std::deque<UiEvent> events;
    /// If this frame will not be seen, viewports keep their last picture.
    bool isShown = true;
    /// Hears each event as it is taken, for a game in the editor.
    std::function<void(const UiEvent&)> overhear;
    /// While it does, the pointer is hidden and works no control.
    bool holdsPointer = false;
    /// Where each named control was in the last frame, so that tests can find it.
    std::map<std::string, std::pair<glm::vec2, glm::vec2>> places;

private:
    void takeEvents();

    float scale_ = 0;
};

/// The one between whose beginFrame and endFrame this is called.
UiContext& currentUi();

/// Names the control that was just drawn.
void markControl(std::string_view name);

} // namespace kiln
