#pragma once

#include "formats/verify.h"
#include "runtime/input/controls.h"
#include "tests/support/checks.h"
#include "tools/common/text.h"
#include "tools/inputconv/convert_input.h"

namespace kiln::test {

constexpr std::string_view kSampleInput = R"(<input dead-zone="0.25">
  <action name="move" bind="WASD Arrows Left-Stick"><second-player bind="Arrows"/></action>
  <action name="jump" bind="Space Pad-A"><second-player bind="Right-Ctrl"/></action>
  <action name="look" mouse-speed="0.1" stick-speed="90"/>
  <action name="slash" label="Slash or use" was="hit" bind="Mouse-Left Pad-RT"/>
  <action name="aim" kind="vector" bind="Mouse" up="T" dead-zone="0"/>
  <action name="zoom" kind="axis" bind="Wheel Triggers"/>
  <rumble name="hit"><key time="0" strong="1" weak="0.5"/><key time="0.5"/></rumble>
  <rumble name="tick"><key time="0"/><key time="0.01" weak="0.75"/><key time="0.02"/></rumble>
</input>)";

enum SampleValue : uint32_t { kSlash = kFirstOwnAction, kAimRight, kAimUp, kZoom };

/// A verified input file in memory.
struct BakedInput : InputView {
    explicit BakedInput(std::string_view xml = kSampleInput) {
        Diagnostics diagnostics;
        recordFailures("i.xml", diagnostics,
                       [&] { bytes = convertInput(asBytes(xml), "i.xml", diagnostics); });
        REQUIRE(messagesOf(diagnostics).empty());
        requireUsable(bytes, "i.xml");
        static_cast<InputView&>(*this) = *InputView::open(*ChunkFile::open(bytes));
    }
    BakedInput(const BakedInput&) = delete;
    BakedInput& operator=(const BakedInput&) = delete;
    ~BakedInput() = default;

    ByteVector bytes;
};

/// A pad of the make `make`, with its first button held or not.
inline PadState padOf(char make, bool holdsA = false) {
    PadState pad{.connected = true, .buttons = {holdsA}};
    pad.guid.fill(make);
    return pad;
}

inline void tap(Controls& controls, int key) {
    controls.onKey(key, true);
    controls.onKey(key, false);
}

/// A letter for each of the next steps: X while the value is down.
inline std::string stepsOf(Controls& controls, uint32_t value, size_t count, uint32_t seat = 0) {
    std::string steps;
    while (steps.size() < count) steps += controls.take(seat).isDown(value) ? 'X' : '-';
    return steps;
}

} // namespace kiln::test
