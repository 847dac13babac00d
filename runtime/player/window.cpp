#include "runtime/player/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <utility>

#include "runtime/render/headless_context.h"
#include "runtime/ui/seat_signal.h"

namespace kiln {
namespace {

static_assert(kDeviceEscape == GLFW_KEY_ESCAPE && kDeviceBackspace == GLFW_KEY_BACKSPACE &&
              kDeviceEnd == GLFW_KEY_END && kDeviceF1 == GLFW_KEY_F1 &&
              kDeviceKeypadEnter == GLFW_KEY_KP_ENTER);

/// Outside the window, so that a click while the pointer is held hits no screen.
constexpr glm::vec2 kNowhere(-1);

char32_t specialKeyFor(int key) {
    switch (key) {
        case GLFW_KEY_ESCAPE: return kKeyEscape;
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
    window->windowedSize_ = size;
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
        of(handle).fromDevices_.push_back({DeviceEvent::Kind::Letter, int(letter)});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int, int action, int modifiers) {
        of(handle).onKey(key, action, modifiers);
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int) {
        of(handle).onButton(button, action == GLFW_PRESS);
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        of(handle).onPointer({x, y});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        of(handle).fromDevices_.push_back({DeviceEvent::Kind::Wheel, 0, false, {x, y}});
        of(handle).events_.push_back({Kind::Scroll, 0, {x, y}});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        of(handle).fromDevices_.push_back({DeviceEvent::Kind::Focus, 0, focused == GLFW_TRUE});
    });
    glfwSetWindowIconifyCallback(
        handle_, [](GLFWwindow* handle, int minimised) { of(handle).isMinimised_ = minimised == GLFW_TRUE; });
    // A key that means nothing still asks for a new picture.
    glfwSetWindowRefreshCallback(handle_,
                                 [](GLFWwindow* handle) { of(handle).events_.push_back({Kind::Key}); });
    glm::dvec2 point;
    glfwGetCursorPos(handle_, &point.x, &point.y);
    onPointer(point);
    // A pointer that happens to lie there chooses nothing.
    fromDevices_.clear();
}

void Window::onKey(int key, int action, int modifiers) {
    if (action != GLFW_REPEAT && flyingKeyFor(key) != 0)
        events_.push_back(
            {action == GLFW_PRESS ? InputEvent::Kind::Hold : InputEvent::Kind::Release, flyingKeyFor(key)});
    if (action != GLFW_RELEASE && specialKeyFor(key) != 0)
        events_.push_back({InputEvent::Kind::Key, specialKeyFor(key)});
    fromDevices_.push_back({DeviceEvent::Kind::Key,
                            key,
                            action != GLFW_RELEASE,
                            {0, 0},
                            action == GLFW_REPEAT,
                            (modifiers & GLFW_MOD_SHIFT) != 0});
    const bool pastes =
        key == GLFW_KEY_V && action == GLFW_PRESS && modifiers == GLFW_MOD_CONTROL && !holdsPointer_;
    const char* copied = pastes ? glfwGetClipboardString(handle_) : nullptr;
    for (std::string_view rest =
             std::string_view(copied != nullptr ? copied : "").substr(0, kLongestTypedText);
         !rest.empty();)
        fromDevices_.push_back({DeviceEvent::Kind::Letter, int(takeCodePoint(rest))});
}

void Window::onButton(int button, bool pressed) {
    fromDevices_.push_back({DeviceEvent::Kind::Button, button, pressed, holdsPointer_ ? kNowhere : pointer_});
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
    // Screens lay themselves out for each place, and only the last matters.
    if (pixel != pointer_ && !holdsPointer_ && !fromDevices_.empty() &&
        fromDevices_.back().kind == DeviceEvent::Kind::Pointer)
        fromDevices_.pop_back();
    // Taking the pointer or letting it go moves it, which must not turn the view or choose a button.
    if (!std::exchange(skipsMotion_, false) && pixel != pointer_)
        fromDevices_.push_back({holdsPointer_ ? DeviceEvent::Kind::Motion : DeviceEvent::Kind::Pointer, 0,
                                false, holdsPointer_ ? pixel - pointer_ : pixel});
    if (drag_) events_.push_back({*drag_, 0, pixel - pointer_, pixel, dragStart_});
    pointer_ = pixel;
}

std::span<const InputEvent> Window::takeEvents(double seconds) {
    if (seconds > 0) glfwWaitEventsTimeout(seconds);
    glfwPollEvents();
    glm::ivec2 pixels;
    glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
    isHidden_ = pixels.x <= 0 || pixels.y <= 0 || isMinimised_;
    takenFromDevices_.clear();
    takenFromDevices_.swap(fromDevices_);
    taken_.clear();
    taken_.swap(events_);
    return taken_;
}

void Window::holdPointer(bool holds) {
    if (std::exchange(holdsPointer_, holds) == holds) return;
    skipsMotion_ = true;
    glfwSetInputMode(handle_, GLFW_CURSOR, holds ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (holds) return fromDevices_.push_back({DeviceEvent::Kind::Pointer, 0, false, kNowhere});
    glm::dvec2 point;
    glfwGetCursorPos(handle_, &point.x, &point.y);
    onPointer(point);
}

bool Window::closed() const {
    return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

glm::ivec2 Window::size() const {
    glm::ivec2 pixels;
    glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

std::vector<glm::ivec2> Window::listSizes() {
    std::vector<glm::ivec2> sizes{{800, 450},   {960, 540},   {1280, 720}, {1600, 900},
                                  {1920, 1080}, {2560, 1440}, {3840, 2160}};
    int count = 0;
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* modes = monitor != nullptr ? glfwGetVideoModes(monitor, &count) : nullptr;
    if (modes == nullptr || count == 0) return sizes;
    std::erase_if(sizes, [&](glm::ivec2 size) {
        return size.x > modes[count - 1].width || size.y > modes[count - 1].height;
    });
    for (const GLFWvidmode& mode : std::span(modes, size_t(count))) {
        if (mode.width >= 800 && std::ranges::count(sizes, glm::ivec2(mode.width, mode.height)) == 0)
            sizes.emplace_back(mode.width, mode.height);
    }
    return sizes;
}

glm::ivec2 Window::chosenSize() const {
    glm::ivec2 size;
    glfwGetWindowSize(handle_, &size.x, &size.y);
    return size;
}

bool Window::isFullScreen() const {
    return glfwGetWindowMonitor(handle_) != nullptr;
}

void Window::setDisplay(glm::ivec2 size, bool fillsScreen) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    if (mode == nullptr) return;
    const glm::ivec2 whole(mode->width, mode->height);
    if (fillsScreen && !isFullScreen()) windowedSize_ = chosenSize();
    if (size.x == 0) size = fillsScreen ? whole : windowedSize_;
    if (!fillsScreen && !isFullScreen())
        return glfwSetWindowSize(handle_, std::min(size.x, whole.x), std::min(size.y, whole.y));
    glm::ivec2 corner;
    glfwGetMonitorPos(monitor, &corner.x, &corner.y);
    corner += glm::max((whole - size) / 2, 0);
    glfwSetWindowMonitor(handle_, fillsScreen ? monitor : nullptr, corner.x, corner.y, size.x, size.y,
                         GLFW_DONT_CARE);
    glfwSwapInterval(1);
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

} // namespace kiln
