#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/input/evdev_motors.h"
#include "runtime/player/game_screens.h"
#include "runtime/render/headless_context.h"
#include "tests/game/test_game.h"

namespace kiln::test {

/// A game's screens over a black picture, with a keyboard, a mouse and pads to work them.
class ScreenRig : public TestGame {
public:
    /// `ui` goes inside <ui>, and `lua` is the script of the entity "self", which stands at the origin.
    explicit ScreenRig(const std::string& ui = "", const std::string& lua = "", uint32_t players = 1) {
        controls.setPlayerCount(players);
        if (!ui.empty()) open(ui, lua);
    }
    ~ScreenRig() { CHECK(glGetError() == GL_NO_ERROR); }

    void open(const std::string& ui, const std::string& lua = "", const std::string& content = "") {
        write("ui.xml", "<ui>" + ui + "</ui>");
        write("self.lua", lua);
        start(R"(<settings><set field="ui" value="ui.xml"/></settings>)" +
              entityXml("self", "Entity", {0, 0, 0}, "script=self.lua; moves=true; alwaysOn=true") + content);
        show();
    }
    void show() {
        screens.show(*game, controls, rumble, false);
        frame();
    }

    /// One step, and a picture with no transition under way.
    void frame() {
        for (uint32_t seat = 0; seat < taken.size(); ++seat)
            screens.router.mask(int32_t(seat) + 1, taken[seat] = controls.take(seat));
        game->step(taken, screens.takeSignals());
        if (!game->world.problems.empty()) FAIL(problems());
        screens.advance(clock, kSimulationStep);
        draw();
    }
    void draw(bool isStill = true, double depth = 1) {
        picture->bind();
        glClearColor(0, 0, 0, 1);
        glClearDepth(depth);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        screens.draw(*picture, views, assets, isStill);
    }
    void resize(glm::ivec2 size) {
        picture.emplace(size, false);
        views = {viewOf({0, 0}, size, 0b1111)};
    }
    /// It looks at the origin from `eye`.
    static ScreenView viewOf(glm::ivec2 corner, glm::ivec2 size, uint32_t seats, glm::vec3 eye = {0, 0, 5}) {
        return {corner,
                size,
                {eye, glm::lookAt(eye, glm::vec3(0), {0, 1, 0}),
                 glm::perspective(glm::radians(90.0F), float(size.x) / float(size.y), 0.1F, 100.0F)},
                seats};
    }

    void press(std::initializer_list<int> keys) {
        for (const int key : keys) {
            for (const bool down : {true, false}) screens.handle({DeviceEvent::Kind::Key, key, down});
        }
        frame();
    }
    void type(std::u32string_view letters) {
        for (const char32_t letter : letters) {
            screens.handle({DeviceEvent::Kind::Key, 'Q', true});
            screens.handle({DeviceEvent::Kind::Letter, int(letter)});
        }
    }
    void click(glm::vec2 pixel) {
        screens.handle({DeviceEvent::Kind::Pointer, 0, false, pixel});
        for (const bool down : {true, false}) screens.handle({DeviceEvent::Kind::Button, 0, down, pixel});
        frame();
    }
    /// By their names: "Pad-A".
    void pressOnPad(uint32_t pad, std::initializer_list<std::string_view> buttons) {
        for (const std::string_view button : buttons) {
            for (const bool down : {true, false}) holdOnPad(pad, button, down);
        }
    }
    void holdOnPad(uint32_t pad, std::string_view button, bool down) {
        PadState state{true, {char('a' + pad)}};
        state.buttons.at(findControl(button) - kFirstPadButton) = down;
        const bool wasCapturing = controls.capturing();
        controls.onPad(pad, state);
        screens.router.followPads(controls, wasCapturing, kSimulationStep);
        frame();
    }

    UiRect where(std::string_view idOrText) { return screens.interface.locate(idOrText).value(); }
    std::string shown() { return screens.interface.transcript(); }
    std::string printed() { return std::exchange(stage.printed, ""); }
    glm::vec3 colorAt(glm::ivec2 pixel) const {
        return picture->readPixels().at(size_t(pixel.y) * size_t(picture->size().x) + size_t(pixel.x));
    }
    /// The left, top, right and bottom of the pixels in which this channel is over half.
    glm::vec4 extentOf(int channel) const {
        const std::vector<glm::u8vec3> pixels = picture->readPixels();
        UiRect found{kEverywhere.high, kEverywhere.low};
        for (int at = 0; at < int(pixels.size()); ++at) {
            const glm::vec2 pixel(at % picture->size().x, at / picture->size().x);
            if (pixels[size_t(at)][channel] > 127)
                found = {glm::min(found.low, pixel), glm::max(found.high, pixel + 1.0F)};
        }
        return found.isEmpty() ? glm::vec4(0) : glm::vec4(found.low, found.high);
    }

    std::unique_ptr<HeadlessContext> context = orThrow(HeadlessContext::create(), "GL");
    Settings settings{""};
    Mixer mixer{{.output = SoundOutput::Silent}};
    Controls controls;
    EvdevMotors motors;
    Rumble rumble{controls.input(), motors};
    GameScreens screens{settings, mixer};
    GameClock clock;
    GpuAssets assets;
    std::array<Actions, 2> taken;
    /// A unit is half a pixel.
    std::optional<Frame> picture{std::in_place, glm::ivec2(480, 360), false};
    std::vector<ScreenView> views{viewOf({0, 0}, {480, 360}, 0b1111)};
};

} // namespace kiln::test
