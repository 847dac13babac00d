#pragma once

#include <unistd.h>

#include <utility>

namespace kiln {

/// Owns a file descriptor. A negative one is none.
class Descriptor {
public:
    explicit Descriptor(int opened = -1) : value_(opened) {}
    Descriptor(Descriptor&& other) noexcept : value_(std::exchange(other.value_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(value_, other.value_);
        return *this;
    }
    ~Descriptor() {
        if (value_ >= 0) close(value_);
    }

    operator int() const { return value_; }

private:
    int value_;
};

} // namespace kiln
