#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "runtime/core/staged_file.h"

namespace kiln {

/// Shares out each frame's time among named parts, and can write all of it as a trace in Chrome's format.
/// Names are string literals.
class Profiler {
public:
    using Clock = std::chrono::steady_clock;

    struct Part {
        std::string_view name;
        float milliseconds = 0; ///< A frame, on average over the last half second.
        double sum = 0;
    };

    /// The time since the last lap belongs to this part.
    void lap(std::string_view name);
    /// For the trace: a stretch that holds the laps since `start`, which lastLap() gave.
    void span(std::string_view name, Clock::time_point start);
    Clock::time_point lastLap() const { return lastLap_; }
    void count(std::string_view name, double value);
    void endFrame();

    std::span<const Part> parts() const { return std::span(parts_).first(partCount_); }
    float averageMilliseconds() const { return average_; }
    /// Of the last frames, the oldest first.
    std::span<const float> history() const { return history_; }

    /// The file appears when the trace ends.
    Status startTrace(const std::filesystem::path& path);
    Status endTrace();
    bool isTracing() const { return trace_.has_value(); }

private:
    double microsecondsAt(Clock::time_point time) const {
        return std::chrono::duration<double, std::micro>(time - origin_).count();
    }
    void flushTrace();

    Clock::time_point origin_ = Clock::now();
    Clock::time_point lastLap_ = origin_;
    Clock::time_point frameStart_ = origin_;
    std::array<Part, 32> parts_;
    size_t partCount_ = 0;
    std::array<float, 120> history_{};
    double summed_ = 0;
    uint32_t summedFrames_ = 0;
    float average_ = 0;
    std::optional<StagedFile> trace_;
    std::string unwritten_;
    Status traceStatus_;
};

} // namespace kiln
