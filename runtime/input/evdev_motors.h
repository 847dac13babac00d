#pragma once

#include <filesystem>

#include "runtime/core/descriptor.h"
#include "runtime/input/rumble.h"

namespace kiln {

/// Shakes pads through Linux's event devices. A pad that has no motors, or may not be opened, stays still.
class EvdevMotors : public Motors {
public:
    using Ioctl = int (*)(int descriptor, unsigned long request, void* data);

    EvdevMotors();
    EvdevMotors(std::filesystem::path folder, Ioctl control) : folder_(std::move(folder)), ioctl_(control) {}

    void connect(uint32_t pad, const PadGuid& guid) override;
    void disconnect(uint32_t pad) override { devices_[pad] = {}; }
    void drive(uint32_t pad, MotorSpeeds speeds) override;

private:
    /// Closing it removes its effect, which stops the motors.
    struct Device {
        std::filesystem::path path;
        Descriptor descriptor{-1};
        int16_t effect = -1;
    };

    bool rumblesAs(int descriptor, const PadGuid& guid) const;

    std::filesystem::path folder_;
    Ioctl ioctl_;
    std::array<Device, kMaxPads> devices_;
};

} // namespace kiln
