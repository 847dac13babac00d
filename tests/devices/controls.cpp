#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "runtime/player/glfw_pads.h"
#include "tests/devices/baked_input.h"
#include "tests/particles/heap_count.h"

namespace kiln::test {
namespace {

struct SampleControls {
    glm::vec3 move(uint32_t seat = 0) {
        const Actions actions = controls.take(seat);
        return {actions.get(kMoveRight), actions.get(kMoveForward), actions.get(kRise)};
    }
    glm::vec3 degrees() const { return {glm::degrees(controls.look(0)), 0}; }

    BakedInput input;
    Controls controls{input};
};

} // namespace

TEST_CASE("controls have GLFW's numbers") {
    const std::pair<std::string_view, int> known[] = {
        {"space", GLFW_KEY_SPACE},
        {"9", GLFW_KEY_9},
        {"Right-Bracket", GLFW_KEY_RIGHT_BRACKET},
        {"PAGE_UP", GLFW_KEY_PAGE_UP},
        {"End", GLFW_KEY_END},
        {"Pause", GLFW_KEY_PAUSE},
        {"F25", GLFW_KEY_F25},
        {"KeypadEqual", GLFW_KEY_KP_EQUAL},
        {"Menu", GLFW_KEY_MENU},
        {"Mouse-Middle", int(kFirstMouseButton) + GLFW_MOUSE_BUTTON_MIDDLE},
        {"Pad-Start", int(kFirstPadButton) + GLFW_GAMEPAD_BUTTON_START},
        {"Dpad-Left", int(kFirstPadButton) + GLFW_GAMEPAD_BUTTON_DPAD_LEFT},
        {"Pad-RT", kRightTrigger},
        {"-", kNoControl}};
    for (const auto& [name, number] : known) CHECK(findControl(name) == number);
}

TEST_CASE("a game with no input file has the usual controls") {
    Controls controls;
    controls.onKey(GLFW_KEY_W, true);
    controls.onKey(GLFW_KEY_SPACE, true);
    Actions wanted;
    wanted.values[kMoveForward] = wanted.values[kJump] = wanted.values[kRise] = kFullAction;
    tap(controls, GLFW_KEY_ESCAPE);
    for (const int unknown : {-1, 1, 349, int(kFirstPadButton), 1 << 20}) controls.onKey(unknown, true);
    CHECK(controls.take(0) == wanted);
    CHECK(controls.take(1) == Actions());
    CHECK(controls.takePause());
    CHECK(!controls.takePause());
}

TEST_CASE_METHOD(SampleControls, "keys make a vector no longer than one") {
    controls.onKey(GLFW_KEY_W, true);
    controls.onKey(GLFW_KEY_UP, true);
    controls.onKey(GLFW_KEY_A, true);
    CHECK(move() == Near({-0.7071F, 0.7071F, 0}));
    controls.onKey(GLFW_KEY_D, true);
    controls.onKey(GLFW_KEY_W, false);
    controls.onKey(GLFW_KEY_C, true);
    CHECK(move() == Near({0, 1, -1}));
}

TEST_CASE_METHOD(SampleControls, "no press or release is lost between two steps") {
    tap(controls, GLFW_KEY_SPACE);
    CHECK(stepsOf(controls, kJump, 3) == "X--");
    tap(controls, GLFW_KEY_SPACE);
    controls.onKey(GLFW_KEY_SPACE, true);
    controls.onKey(GLFW_KEY_SPACE, true);
    CHECK(stepsOf(controls, kJump, 4) == "X-XX");
    controls.onKey(GLFW_KEY_SPACE, false);
    controls.onKey(GLFW_KEY_SPACE, true);
    CHECK(stepsOf(controls, kJump, 3) == "-XX");
    for (int count = 0; count < 1000; ++count) tap(controls, GLFW_KEY_SPACE);
    CHECK(stepsOf(controls, kJump, 8) == "-X-X----");
    controls.onPad(0, padOf('a', true));
    controls.onPad(0, padOf('a'));
    CHECK(stepsOf(controls, kJump, 2) == "X-");
    tap(controls, GLFW_KEY_SPACE);
    controls.onMouseButton(GLFW_MOUSE_BUTTON_LEFT, true);
    controls.dropPresses();
    const Actions resumed = controls.take(0);
    CHECK((!resumed.isDown(kJump) && resumed.isDown(kSlash)));
}

TEST_CASE_METHOD(SampleControls, "losing focus releases everything") {
    PadState pad = padOf('a', true);
    pad.leftStick = pad.rightStick = {1, 0};
    controls.onKey(GLFW_KEY_W, true);
    controls.onPad(0, pad);
    controls.take(0);
    controls.onFocus(false);
    controls.onPad(0, pad);
    controls.onMouseMotion({50, 0});
    controls.turnLooks(1);
    CHECK(controls.take(0) == Actions());
    controls.onFocus(true);
    CHECK(move() == Near({1, 0, 0}));
}

TEST_CASE_METHOD(SampleControls, "a stick's dead zone is round, and its travel starts at the edge") {
    PadState pad = padOf('a');
    const auto moveWith = [&](glm::vec2 stick) {
        pad.leftStick = stick;
        controls.onPad(0, pad);
        return move();
    };
    CHECK(moveWith({0.17F, -0.17F}) == Near({0, 0, 0}, 0));
    CHECK(moveWith({0.375F, -0.5F}) == Near({0.3F, -0.4F, 0}));
    CHECK(moveWith({0.1F, 0.995F}) == Near({0.1F, 0.995F, 0}));
    CHECK(moveWith({1, 1}) == Near({0.7071F, 0.7071F, 0}));
    CHECK(moveWith({NAN, INFINITY}) == Near({0, 0, 0}, 0));
}

TEST_CASE_METHOD(SampleControls, "a trigger is an axis or a button that does not chatter") {
    PadState pad = padOf('a');
    std::string steps;
    for (const float travel : {0.45F, 0.55F, 0.45F, 0.35F, 0.625F}) {
        pad.rightTrigger = travel;
        controls.onPad(0, pad);
        steps += stepsOf(controls, kSlash, 1);
    }
    CHECK(steps == "-XX-X");
    CHECK(controls.take(0).get(kZoom) == Approx(0.5).margin(1e-4));
}

TEST_CASE_METHOD(SampleControls, "the wheel and the mouse's motion work actions") {
    controls.onWheel({0, 0.6F});
    CHECK(stepsOf(controls, kZoom, 1) == "-");
    controls.onWheel({0, 1.6F});
    CHECK(stepsOf(controls, kZoom, 5) == "X-X--");
    controls.onWheel({0, -1.3F});
    controls.onMouseMotion({4, 0});
    controls.onMouseMotion({6, 5});
    const Actions actions = controls.take(0);
    CHECK(glm::vec3(actions.get(kAimRight), actions.get(kAimUp), actions.get(kZoom)) ==
          Near({0.5F, -0.25F, -1}));
    CHECK(controls.take(0).get(kAimRight) == 0);
}

TEST_CASE_METHOD(SampleControls, "the look turns between steps, within its limits") {
    controls.onMouseMotion({100, -200});
    CHECK(degrees() == Near({-10, 20, 0}));
    CHECK(glm::vec3(glm::degrees(controls.take(0).look()), 0) == Near({-10, 20, 0}, 0.01F));
    controls.limitPitch(0, glm::radians(-30.0F), glm::radians(15.0F));
    CHECK(degrees() == Near({-10, 15, 0}));
    PadState pad = padOf('a');
    pad.rightStick = {-1, 0};
    controls.onPad(0, pad);
    for (int frame = 0; frame < 30; ++frame) controls.turnLooks(0.1F);
    CHECK(degrees() == Near({-100, 15, 0}, 0.01F));
    controls.setLook(0, {0, 0});
    controls.setLook(0, {NAN, 0});
    controls.lookPreferences(0) = {2, true};
    controls.onMouseMotion({100, -100});
    CHECK(degrees() == Near({-20, -20, 0}));
    controls.onMouseMotion({0, -1000});
    CHECK(degrees() == Near({-20, -30, 0}));
}

TEST_CASE_METHOD(SampleControls, "a second player takes their keys from the first") {
    controls.onKey(GLFW_KEY_UP, true);
    controls.onKey(GLFW_KEY_RIGHT_CONTROL, true);
    CHECK(move() == Near({0, 1, 0}));
    CHECK(controls.take(1) == Actions());
    controls.setPlayerCount(2);
    controls.onKey(GLFW_KEY_A, true);
    CHECK(move(0) == Near({-1, 0, 0}));
    CHECK(move(1) == Near({0, 1, 0}));
    CHECK(stepsOf(controls, kJump, 1, 0) + stepsOf(controls, kJump, 1, 1) == "-X");
}

TEST_CASE_METHOD(SampleControls, "a pad that is pulled out lets go, and gets its seat back") {
    const auto seats = [&] {
        std::string text;
        for (uint32_t pad = 0; pad < kMaxPads; ++pad)
            text += controls.pads().seatOf(pad) == kNone ? '-' : char('0' + controls.pads().seatOf(pad));
        return text;
    };
    controls.onPad(0, padOf('a', true));
    controls.onPad(1, padOf('b'));
    CHECK(seats() == "00--");
    controls.setPlayerCount(3);
    CHECK(seats() == "12--");
    controls.onPad(2, padOf('a'));
    controls.onPad(3, padOf('c'));
    CHECK(seats() == "120-");
    CHECK(stepsOf(controls, kJump, 2, 1) == "XX");
    CHECK_FALSE(controls.takePadLoss());
    for (const uint32_t pad : {0, 1, 2}) controls.onPad(pad, {});
    CHECK(controls.takePadLoss());
    controls.onPad(3, padOf('c'));
    CHECK(seats() == "----");
    CHECK(stepsOf(controls, kJump, 1, 1) == "-");
    controls.onPad(2, padOf('a'));
    controls.onPad(0, padOf('b'));
    CHECK(seats() == "2-0-");
    controls.onPad(3, padOf('c', true));
    CHECK(seats() == "2-01");
    controls.givePad(3, 0);
    CHECK(seats() == "2-10");
}

TEST_CASE_METHOD(SampleControls, "prompts follow the bindings and the device in hand") {
    CHECK(controls.prompt(0, hashName("jump")) == "Space");
    CHECK(controls.prompt(0, hashName("move"), kDownward) == "S");
    CHECK(controls.prompt(0, hashName("fly")).empty());
    controls.onPad(0, padOf('a', true));
    CHECK(controls.prompt(0, hashName("jump")) == "Pad-A");
    controls.onPad(0, {});
    REQUIRE(controls.rebind(0, "jump", "left-shift"));
    CHECK(controls.prompt(0, hashName("jump")) == "Left-Shift");
    controls.dropPresses();
    tap(controls, GLFW_KEY_SPACE);
    CHECK(stepsOf(controls, kJump, 2) == "--");
    tap(controls, GLFW_KEY_LEFT_SHIFT);
    CHECK(stepsOf(controls, kJump, 2) == "X-");
    CHECK_THAT(controls.rebind(0, "move", "X").error().message, Contains("use 'move.right' or 'move.left'"));
    CHECK_THAT(controls.rebind(0, "fly", "X").error().message, Contains("no action 'fly'"));
    CHECK_THAT(controls.rebind(0, "jump", "Any").error().message, Contains("no control 'Any'"));
}

TEST_CASE_METHOD(SampleControls, "a captured control is bound, and does nothing until pressed again") {
    controls.capture({0, kJumpAction});
    controls.onMouseMotion({500, 0});
    controls.onKey(GLFW_KEY_W, true);
    controls.onKey(GLFW_KEY_W, true);
    CHECK(!controls.capturing());
    CHECK(controls.take(0) == Actions());
    controls.onKey(GLFW_KEY_W, false);
    tap(controls, GLFW_KEY_W);
    CHECK(stepsOf(controls, kJump, 2) == "X-");

    const BindingSlot padJump{0, kJumpAction, kPositive, InputDevice::Pad};
    PadState pad = padOf('a', true);
    controls.onPad(0, pad);
    controls.capture(padJump);
    controls.onPad(0, pad);
    tap(controls, GLFW_KEY_Q);
    CHECK(controls.capturing());
    pad.leftStick = {0, -1};
    controls.onPad(0, pad);
    CHECK(controlName(controls.bindings().first(padJump)) == "Left-Stick-Down");
    CHECK(controls.take(0) == Actions());

    controls.capture(padJump);
    tap(controls, GLFW_KEY_ESCAPE);
    CHECK((!controls.capturing() && !controls.takePause()));
    controls.capture({0, kRiseAction, kNegative});
    for (int count = 0; count < 20; ++count) controls.onMouseMotion({1, 9});
    CHECK(controlName(controls.bindings().first({0, kRiseAction, kNegative})) == "Motion-Down");
    controls.resetBindings();
    CHECK(controlName(controls.bindings().first(padJump)) == "Pad-A");
}

TEST_CASE_METHOD(SampleControls, "steady input does not allocate") {
    controls.setPlayerCount(2);
    const size_t before = heapAllocations();
    for (int frame = 0; frame < 200; ++frame) {
        controls.onKey(GLFW_KEY_SPACE, frame % 2 == 0);
        controls.onMouseMotion({1, 2});
        controls.onWheel({0, 1});
        controls.onPad(0, frame % 50 == 0 ? PadState() : padOf('a', frame % 3 == 0));
        controls.turnLooks(0.01F);
        controls.prompt(0, hashName("jump"));
        controls.take(0);
        controls.take(1);
    }
    const size_t after = heapAllocations();
    CHECK(after == before);
}

TEST_CASE("a trigger that a pad lacks is not half pulled") {
    CHECK(travelOfTrigger(0) == 0);
    CHECK(travelOfTrigger(-1) == 0);
    CHECK(travelOfTrigger(0.5F) == 0.75F);
}

TEST_CASE("a fifth seat at one machine gets no controls") {
    SampleControls sample;
    sample.controls.setPlayerCount(5);
    for (uint32_t pad = 0; pad < kMaxPads; ++pad)
        sample.controls.onPad(pad, {.connected = true, .guid = {char('a' + pad)}, .leftStick = {1, 0}});
    CHECK(sample.move(3) == Near({1, 0, 0}));
    CHECK(sample.move(4) == Near({0, 0, 0}));
}

} // namespace kiln::test
