#include "runtime/input/evdev_motors.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/input.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <set>

namespace kiln {
namespace {

/// The motors stop by themselves this long after the last frame, should the game hang.
constexpr uint16_t kEffectMilliseconds = 250;

/// As GLFW makes it.
std::string guidOf(const input_id& id, const std::array<uint8_t, 12>& name) {
    const auto word = [](uint16_t value) {
        return fmt::format("{:02x}{:02x}0000", value & 0xff, value >> 8);
    };
    if (id.vendor != 0 && id.product != 0 && id.version != 0)
        return word(id.bustype) + word(id.vendor) + word(id.product) + word(id.version);
    return fmt::format("{}{:02x}00", word(id.bustype), fmt::join(name.begin(), name.end() - 1, ""));
}

} // namespace

EvdevMotors::EvdevMotors()
    : EvdevMotors("/dev/input", [](int descriptor, unsigned long request, void* data) {
          return ioctl(descriptor, request, data);
      }) {}

bool EvdevMotors::rumblesAs(int descriptor, const PadGuid& guid) const {
    input_id id{};
    std::array<uint8_t, 12> name{};
    std::array<uint8_t, FF_CNT / 8> effects{};
    if (ioctl_(descriptor, EVIOCGID, &id) < 0 ||
        ioctl_(descriptor, EVIOCGBIT(EV_FF, effects.size()), effects.data()) < 0)
        return false;
    ioctl_(descriptor, EVIOCGNAME(name.size()), name.data());
    return (effects[FF_RUMBLE / 8] >> FF_RUMBLE % 8 & 1) != 0 && std::ranges::equal(guidOf(id, name), guid);
}

void EvdevMotors::connect(uint32_t pad, const PadGuid& guid) {
    disconnect(pad);
    // GLFW does not tell a pad's path, but it numbers pads in the order of their paths.
    std::set<std::filesystem::path> paths;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder_, failure), end; entry != end;
         entry.increment(failure)) {
        if (entry->path().filename().native().starts_with("event")) paths.insert(entry->path());
    }
    for (const Device& taken : devices_) paths.erase(taken.path);
    for (const std::filesystem::path& path : paths) {
        Descriptor descriptor(open(path.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK));
        if (descriptor < 0 || !rumblesAs(descriptor, guid)) continue;
        devices_[pad] = {path, std::move(descriptor)};
        return;
    }
}

void EvdevMotors::drive(uint32_t pad, MotorSpeeds speeds) {
    Device& device = devices_[pad];
    if (device.descriptor < 0) return;
    const bool shakes = speeds != MotorSpeeds();
    if (shakes) {
        ff_effect effect{.type = FF_RUMBLE, .id = device.effect, .replay = {.length = kEffectMilliseconds}};
        effect.u.rumble = {uint16_t(speeds.strong * UINT16_MAX), uint16_t(speeds.weak * UINT16_MAX)};
        if (ioctl_(device.descriptor, EVIOCSFF, &effect) < 0) return;
        device.effect = effect.id;
    }
    if (device.effect < 0) return;
    const input_event event{.type = EV_FF, .code = uint16_t(device.effect), .value = shakes ? 1 : 0};
    if (write(device.descriptor, &event, sizeof event) < 0 && errno == ENODEV) disconnect(pad);
}

} // namespace kiln
