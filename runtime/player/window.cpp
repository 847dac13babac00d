#include "runtime/player/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <utility>

#include "runtime/input/controls.h"
#include "runtime/render/headless_context.h"

namespace kiln {
namespace {

char32_t specialKeyFor(int key) {
    switch (key) {
        case GLFW_KEY_ESCAPE: return kKeyEscape;
        case GLFW_KEY_ENTER: return kKeyEnter;
        case GLFW_KEY_F3: return kKeyAgents;
        case GLFW_KEY_F5: return kKeySave;
        case GLFW_KEY_F9: return kKeyLoad;
        case GLFW_KEY_LEFT: return kKeyLeft;
        case GLFW_KEY_RIGHT: return kKeyRight;
        case GLFW_KEY_UP: return kKeyUp;
        case GLFW_KEY_TAB:
        case GLFW_KEY_DOWN: return kKeyDown;
        default: return 0;
    }
}

char32_t flyingKeyFor(int key) {
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return kKeyShift;
    return key < 128 && std::string_view("WASDQE").find(char(key)) != std::string_view::npos
               ? char32_t(key - 'A' + 'a')
               : 0;
}

} // namespace

Result<std::unique_ptr<Window>> Window::open(const std::string& title, glm::ivec2 size) {
    if (glfwInit() == GLFW_FALSE)
        return Error{"there is no display; add --headless --screenshot picture.png"};
    auto window = std::make_unique<Window>();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    window->handle_ = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
    if (window->handle_ == nullptr)
        return Error{"the display has no OpenGL 3.3; update the graphics driver, or add --headless"};
    glfwMakeContextCurrent(window->handle_);
    glfwSwapInterval(1);
    if (const Status loaded = loadGl(glfwGetProcAddress); !loaded) return loaded.error();
    window->listen();
    return window;
}

Window::~Window() {
    glfwTerminate();
}

Window& Window::of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void Window::listen() {
    using Kind = InputEvent::Kind;
    glfwSetWindowUserPointer(handle_, this);
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned letter) {
        of(handle).events_.push_back(
            {Kind::Key, letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int, int action, int) {
        if (of(handle).controls_ != nullptr && action != GLFW_REPEAT)
            of(handle).controls_->onKey(key, action == GLFW_PRESS);
        if (action != GLFW_REPEAT && flyingKeyFor(key) != 0)
            of(handle).events_.push_back(
                {action == GLFW_PRESS ? Kind::Hold : Kind::Release, flyingKeyFor(key)});
        if (action != GLFW_RELEASE && specialKeyFor(key) != 0)
            of(handle).events_.push_back({Kind::Key, specialKeyFor(key)});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int) {
        of(handle).onButton(button, action == GLFW_PRESS);
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        of(handle).onPointer({x, y});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        if (of(handle).controls_ != nullptr) of(handle).controls_->onWheel({x, y});
        of(handle).events_.push_back({Kind::Scroll, 0, {x, y}});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        if (of(handle).controls_ != nullptr) of(handle).controls_->onFocus(focused == GLFW_TRUE);
    });
    // A key that means nothing still asks for a new picture.
    glfwSetWindowRefreshCallback(handle_,
                                 [](GLFWwindow* handle) { of(handle).events_.push_back({Kind::Key}); });
    glm::dvec2 point;
    glfwGetCursorPos(handle_, &point.x, &point.y);
    onPointer(point);
}

void Window::onButton(int button, bool pressed) {
    if (controls_ != nullptr) controls_->onMouseButton(button, pressed);
    drag_.reset();
    if (!pressed) return;
    drag_ = button == GLFW_MOUSE_BUTTON_LEFT ? InputEvent::Kind::LeftDrag : InputEvent::Kind::OtherDrag;
    dragStart_ = pointer_;
    events_.push_back({*drag_, 0, {0, 0}, pointer_, dragStart_});
}

void Window::onPointer(glm::vec2 point) {
    glm::ivec2 points;
    glfwGetWindowSize(handle_, &points.x, &points.y);
    const glm::vec2 pixel = point * glm::vec2(size()) / glm::vec2(glm::max(points, 1));
    // Taking the pointer moves it, which must not turn the view.
    if (controls_ != nullptr && holdsPointer_ && !std::exchange(skipsMotion_, false))
        controls_->onMouseMotion(pixel - pointer_);
    if (drag_) events_.push_back({*drag_, 0, pixel - pointer_, pixel, dragStart_});
    pointer_ = pixel;
}

std::span<const InputEvent> Window::takeEvents(double seconds, Controls* controls) {
    controls_ = controls;
    if (seconds > 0) glfwWaitEventsTimeout(seconds);
    glfwPollEvents();
    controls_ = nullptr;
    taken_.clear();
    taken_.swap(events_);
    return taken_;
}

void Window::holdPointer(bool holds) {
    if (std::exchange(holdsPointer_, holds) == holds) return;
    skipsMotion_ = true;
    glfwSetInputMode(handle_, GLFW_CURSOR, holds ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

bool Window::closed() const {
    return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

glm::ivec2 Window::size() const {
    glm::ivec2 pixels;
    glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

} // namespace kiln
