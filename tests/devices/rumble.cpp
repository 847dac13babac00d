#include <linux/input.h>

#include "runtime/input/evdev_motors.h"
#include "tests/devices/baked_input.h"
#include "tests/particles/heap_count.h"
#include "tests/support/scratch_folder.h"

namespace kiln::test {
namespace {

struct FakeMotors : Motors {
    void connect(uint32_t pad, const PadGuid& guid) override { makes[pad] = guid[0]; }
    void disconnect(uint32_t pad) override { makes[pad] = '-'; }
    void drive(uint32_t pad, MotorSpeeds wanted) override {
        speeds[pad] = {wanted.strong, wanted.weak, 0};
        ++driveCount;
    }

    std::string makes = "----";
    std::array<glm::vec3, kMaxPads> speeds{};
    int driveCount = 0;
};

/// A mock device is a file whose first letter says what it is: 'p' a pad, 'm' one with no motors, 'k' another
/// device. Effects are appended to it, as are the events that EvdevMotors writes.
int mockIoctl(int descriptor, unsigned long request, void* data) {
    char kind = 0;
    REQUIRE(pread(descriptor, &kind, 1, 0) == 1);
    lseek(descriptor, 0, SEEK_END);
    if (request == EVIOCGID) {
        *static_cast<input_id*>(data) = {BUS_USB, 0x045e, uint16_t(kind == 'k' ? 0x0001 : 0x028e), 0x0114};
    } else if (request == EVIOCGBIT(EV_FF, FF_CNT / 8)) {
        static_cast<uint8_t*>(data)[10] = kind == 'm' ? 0 : 1;
    } else if (request == EVIOCSFF) {
        REQUIRE(write(descriptor, data, sizeof(ff_effect)) == sizeof(ff_effect));
        static_cast<ff_effect*>(data)->id = 5;
    }
    return 0;
}

} // namespace

TEST_CASE("rumble effects add up on the pads of their seat") {
    const BakedInput input;
    FakeMotors motors;
    Rumble rumble(input, motors);
    PadSeats pads;
    pads.set(0, padOf('a'));
    pads.set(2, padOf('b'));
    pads.setPlayerCount(2);
    rumble.update(0.25F, pads);
    CHECK((motors.makes == "a-b-" && motors.driveCount == 0));
    CHECK((!rumble.play(0, hashName("other")) && !rumble.play(9, hashName("hit"))));

    REQUIRE(rumble.play(1, hashName("hit")));
    rumble.update(0.25F, pads);
    CHECK((motors.speeds[2] == Near({1, 0.5F, 0}) && motors.speeds[0] == Near({0, 0, 0})));
    rumble.play(1, hashName("hit"), 0.75F);
    rumble.play(0, hashName("tick"));
    rumble.update(0.125F, pads);
    CHECK(motors.speeds[2] == Near({1, 0.625F, 0}));
    CHECK(motors.speeds[0] == Near({0, 0.75F, 0}));
    rumble.setStrength(0.5F);
    rumble.update(1, pads);
    CHECK(motors.speeds[2] == Near({0.40625F, 0.203125F, 0}));
    rumble.update(1, pads);
    CHECK(motors.speeds[2] == Near({0, 0, 0}, 0));

    const size_t before = heapAllocations();
    for (int count = 0; count < 20; ++count) {
        rumble.play(0, hashName("hit"));
        rumble.update(0.01F, pads);
    }
    const size_t after = heapAllocations();
    CHECK(after == before);
    rumble.stopAll();
    pads.set(2, {});
    rumble.update(0, pads);
    CHECK((motors.speeds[0] == Near({0, 0, 0}, 0) && motors.makes == "a---"));
}

TEST_CASE("evdev motors find each pad's device, and reuse one effect") {
    const ScratchFolder folder;
    const std::string kinds = "kmpp";
    for (size_t index = 0; index < kinds.size(); ++index)
        folder.write(fmt::format("input/event{}", index), kinds.substr(index, 1));
    PadGuid guid;
    std::string_view("030000005e0400008e02000014010000").copy(guid.data(), guid.size());
    EvdevMotors motors(folder / "input", mockIoctl);
    for (const uint32_t pad : {0, 1, 2}) motors.connect(pad, guid);
    motors.drive(2, {1, 1});
    motors.drive(1, {1, 0.5F});
    motors.drive(1, {0, 0.25F});
    motors.drive(1, {});
    CHECK(folder.read("input/event0") + folder.read("input/event1") + folder.read("input/event2") == "kmp");

    struct Frame {
        ff_effect effect;
        input_event event;
    };
    const std::string written = folder.read("input/event3").substr(1);
    REQUIRE(written.size() == 2 * sizeof(Frame) + sizeof(input_event));
    const std::byte* bytes = asBytes(written).data();
    const auto [first, start] = loadUnaligned<Frame>(bytes);
    CHECK((first.type == FF_RUMBLE && first.id == -1 && first.replay.length > 0));
    CHECK((first.u.rumble.strong_magnitude == 0xffff && first.u.rumble.weak_magnitude == 0x7fff));
    CHECK((start.type == EV_FF && start.code == 5 && start.value == 1));
    CHECK(loadUnaligned<Frame>(bytes + sizeof(Frame)).effect.id == 5);
    CHECK(loadUnaligned<input_event>(bytes + 2 * sizeof(Frame)).value == 0);

    EvdevMotors without(folder / "missing", mockIoctl);
    without.connect(0, guid);
    without.drive(0, {1, 1});
}

} // namespace kiln::test
