#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "runtime/render/headless_context.h"
#include "tools/editor/shell.h"

namespace kiln {
namespace {

constexpr double kPollSeconds = 0.5;
constexpr double kQuickPollSeconds = 0.04;
/// ImGui needs this many frames to settle a layout after an event.
constexpr int kSettlingFrames = 4;

/// Shortcuts go by the letter on the key, whatever the layout.
int keyOf(int key, int scancode) {
    if (key >= GLFW_KEY_RIGHT_SHIFT && key <= GLFW_KEY_RIGHT_ALT)
        return key - GLFW_KEY_RIGHT_SHIFT + GLFW_KEY_LEFT_SHIFT;
    if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    const char* name = key < GLFW_KEY_ESCAPE ? glfwGetKeyName(key, scancode) : nullptr;
    return name != nullptr && name[0] >= 'a' && name[0] <= 'z' && name[1] == 0 ? name[0] - 'a' + 'A' : key;
}

class EditorWindow {
public:
    EditorWindow(GLFWwindow* window, EditorKind kind) : window_(window), shell_(std::move(kind)) {
        glfwSetWindowUserPointer(window, this);
        listenForInput();
        listenForWindowEvents();
        ImGuiIO& io = ImGui::GetIO();
        io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
        io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
    }

    void run(const std::string& path) {
        if (!path.empty()) shell_.open(path);
        for (double last = glfwGetTime(), lastPoll = last; !shell_.hasQuit();) {
            const bool isBusy = framesDue_ > 0 || !ui_.events.empty() || shell_.isAnimating() ||
                                ImGui::IsAnyMouseDown() || isKeyHeld();
            const double pause = shell_.isWaiting() ? kQuickPollSeconds : kPollSeconds;
            isBusy ? glfwPollEvents() : glfwWaitEventsTimeout(pause);
            const double now = glfwGetTime();
            if (now - lastPoll >= pause && !ImGui::IsAnyMouseDown()) {
                lastPoll = now;
                if (shell_.poll()) framesDue_ = kSettlingFrames;
            }
            if (!ui_.events.empty()) framesDue_ = kSettlingFrames;
            if (isBusy || framesDue_ > 0) drawFrame(float(now - std::exchange(last, now)));
        }
    }

private:
    static EditorWindow& of(GLFWwindow* window) {
        return *static_cast<EditorWindow*>(glfwGetWindowUserPointer(window));
    }
    static bool isKeyHeld() {
        return std::any_of(ImGui::GetIO().KeysDown + kUiBackspace, ImGui::GetIO().KeysDown + kUiHome,
                           std::identity());
    }

    void listenForInput() {
        using Kind = UiEvent::Kind;
        glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
            glm::ivec2 points;
            glfwGetWindowSize(window, &points.x, &points.y);
            of(window).ui_.events.push_back(
                {Kind::Pointer, 0, false,
                 glm::vec2(x, y) * glm::vec2(of(window).size()) / glm::vec2(glm::max(points, 1))});
        });
        glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
            if (button < ImGuiMouseButton_COUNT)
                of(window).ui_.events.push_back({Kind::Button, button, action == GLFW_PRESS});
        });
        glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
            of(window).ui_.events.push_back({Kind::Wheel, 0, false, {x, y}});
        });
        glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int) {
            if (key >= 0 && action != GLFW_REPEAT)
                of(window).ui_.events.push_back(
                    {Kind::Key, keyOf(key, scancode), action == GLFW_PRESS, {}, key});
        });
        glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned letter) {
            of(window).ui_.events.push_back({Kind::Letter, int(letter)});
        });
    }

    void listenForWindowEvents() {
        glfwSetDropCallback(window_, [](GLFWwindow* window, int, const char** paths) {
            // An open dialog's answer belongs to the file that is open now.
            if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) of(window).shell_.open(paths[0]);
        });
        glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { of(window).shell_.quit(); });
        glfwSetWindowRefreshCallback(window_,
                                     [](GLFWwindow* window) { of(window).framesDue_ = kSettlingFrames; });
        glfwSetFramebufferSizeCallback(
            window_, [](GLFWwindow* window, int, int) { of(window).framesDue_ = kSettlingFrames; });
    }

    glm::ivec2 size() const {
        glm::ivec2 pixels;
        glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
        return glm::max(pixels, 1);
    }

    void drawFrame(float seconds) {
        framesDue_ = std::max(framesDue_ - 1, 0);
        float scale = 1;
        glfwGetWindowContentScale(window_, &scale, nullptr);
        ui_.beginFrame(size(), seconds, scale * shell_.zoom());
        // Frames that only work through a backlog of input need not be shown.
        ui_.isShown = ui_.events.empty() || ++skipped_ % 64 == 0;
        shell_.draw(seconds);
        if (!ui_.isShown) return ImGui::EndFrame();
        UiContext::endFrame(0);
        glfwSwapBuffers(window_);
        if (std::exchange(holdsPointer_, ui_.holdsPointer) != ui_.holdsPointer)
            glfwSetInputMode(window_, GLFW_CURSOR, holdsPointer_ ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
        glfwSetCursor(window_,
                      cursor > 0 && size_t(cursor) < cursors_.size() ? cursors_[size_t(cursor)] : nullptr);
        if (const std::string title = shell_.title(); title != title_)
            glfwSetWindowTitle(window_, (title_ = title).c_str());
    }

    GLFWwindow* window_;
    UiContext ui_;
    Shell shell_;
    std::string title_;
    int framesDue_ = kSettlingFrames;
    unsigned skipped_ = 0;
    bool holdsPointer_ = false;
    /// In the order of ImGuiMouseCursor.
    std::array<GLFWcursor*, 5> cursors_{nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR), nullptr,
                                        glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR),
                                        glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)};
};

Result<GLFWwindow*> openWindow(const std::string& title) {
    if (glfwInit() == GLFW_FALSE) return Error{"there is no display; run it on a desktop"};
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(1280, 760, title.c_str(), nullptr, nullptr);
    if (window == nullptr) return Error{"the display has no OpenGL 3.3; update the graphics driver"};
    // Scaled for a dense screen, it may not fit.
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glm::ivec2 room;
        glm::ivec2 size;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
        glfwGetWindowSize(window, &size.x, &size.y);
        if (glm::min(size, room) != size)
            glfwSetWindowSize(window, std::min(size.x, room.x), std::min(size.y, room.y));
    }
    glfwSetWindowSizeLimits(window, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    const Status loaded = loadGl(glfwGetProcAddress);
    return loaded ? Result(window) : loaded.error();
}

} // namespace

int runEditor(EditorKind kind, const std::string& path) {
    const Result<GLFWwindow*> window = openWindow(kind.program);
    if (!window) fmt::print(stderr, "{}: error: {}\n", kind.program, window.error().message);
    if (window) EditorWindow(*window, std::move(kind)).run(path);
    glfwTerminate();
    return window ? 0 : 1;
}

} // namespace kiln
