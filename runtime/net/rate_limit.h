#pragma once

#include <algorithm>

namespace kiln::net {

/// A bucket that holds `burst` and refills at a steady rate. Times are seconds from any start.
class RateLimit {
public:
    RateLimit(double burst, double perSecond) : burst_(burst), perSecond_(perSecond), left_(burst) {}

    bool has(double cost, double now) {
        left_ = std::min(left_ + (now - last_) * perSecond_, burst_);
        last_ = now;
        return left_ >= cost;
    }
    /// Takes nothing unless there is enough.
    bool take(double cost, double now) {
        if (!has(cost, now)) return false;
        left_ -= cost;
        return true;
    }

private:
    double burst_;
    double perSecond_;
    double left_;
    double last_ = 0;
};

} // namespace kiln::net
