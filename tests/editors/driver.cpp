#include "tests/editors/driver.h"

#include <thread>

namespace kiln::test {
namespace {

std::unique_ptr<HeadlessContext> startIn(const ScratchFolder& folder) {
    setenv("XDG_STATE_HOME", (folder / "state").c_str(), 1);
    setenv("XDG_CONFIG_HOME", (folder / "config").c_str(), 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    return orThrow(HeadlessContext::create(), "GL");
}

} // namespace

Driver::Driver(const ScratchFolder& folder, EditorKind kind, const std::string& file)
    : context_(startIn(folder)), shell(std::move(kind)) {
    settle();
    if (!file.empty()) shell.open(folder / file);
    settle();
}

void Driver::drawFrame() {
    constexpr float kSeconds = 0.05F;
    ui.beginFrame({1100, 700}, kSeconds, 1);
    shell.draw(kSeconds);
    ImGui::Render();
}

void Driver::settle() {
    while (!ui.events.empty()) drawFrame();
    for (int frame = 0; frame < 4; ++frame) drawFrame();
}

glm::vec2 Driver::middleOf(const std::string& control) const {
    std::vector<std::string> shown;
    shown.reserve(ui.places.size());
    for (const auto& place : ui.places) shown.push_back(place.first);
    if (!shows(control))
        throw std::runtime_error(fmt::format("'{}' is not among: {}", control, fmt::join(shown, "; ")));
    const auto [low, high] = ui.places.at(control);
    return (low + high) / 2.0F;
}

void Driver::pointAt(const std::string& control, glm::vec2 offset) {
    ui.events.push_back({UiEvent::Kind::Pointer, 0, false, middleOf(control) + offset});
}

void Driver::await(const std::function<bool()>& condition) {
    for (shell.poll(), settle(); !condition(); shell.poll(), settle())
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

void Driver::hold(int key, bool down) {
    if (key != 0) ui.events.push_back({UiEvent::Kind::Key, key, down});
}

void Driver::click(const std::string& control, int modifier, glm::vec2 offset) {
    pointAt(control, offset);
    hold(modifier, true);
    for (const bool down : {true, false}) ui.events.push_back({UiEvent::Kind::Button, 0, down});
    hold(modifier, false);
    settle();
}

void Driver::drag(const std::string& control, glm::vec2 by, glm::vec2 offset) {
    pointAt(control, offset);
    const glm::vec2 start = ui.events.back().amount;
    ui.events.push_back({UiEvent::Kind::Button, 0, true});
    for (const float part : {0.0F, 0.3F, 0.6F, 1.0F}) {
        ui.events.push_back({UiEvent::Kind::Pointer, 0, false, start + by * part});
        settle();
    }
    ui.events.push_back({UiEvent::Kind::Button, 0, false});
    settle();
}

void Driver::press(int key, int modifier) {
    hold(modifier, true);
    for (const bool down : {true, false}) hold(key, down);
    hold(modifier, false);
    settle();
}

void Driver::type(std::string_view text) {
    for (const char letter : text) ui.events.push_back({UiEvent::Kind::Letter, letter});
    settle();
}

void Driver::enter(const std::string& control, std::string_view text) {
    click(control, kUiControl);
    press('A', kUiControl);
    type(text);
    press(kUiEnter);
}

void Driver::setField(const std::string& field, std::string_view text) {
    enter("Search the fields", field);
    enter(field, text);
}

} // namespace kiln::test
