#include "runtime/player/profiler.h"

#include <fmt/format.h>

#include <algorithm>

namespace kiln {
namespace {

constexpr double kAveragedMilliseconds = 500;
/// Most laps are of systems with nothing to do, which would treble a trace.
constexpr double kShortestTracedMicroseconds = 1;
constexpr size_t kTraceBuffer = 1 << 16;

} // namespace

void Profiler::lap(std::string_view name) {
    const Clock::time_point start = std::exchange(lastLap_, Clock::now());
    Part* part = std::ranges::find(parts_.data(), parts_.data() + partCount_, name, &Part::name);
    if (part == parts_.data() + partCount_ && partCount_ < parts_.size()) parts_[partCount_++] = {name};
    if (part != parts_.data() + partCount_)
        part->sum += std::chrono::duration<double, std::milli>(lastLap_ - start).count();
    span(name, start);
}

void Profiler::span(std::string_view name, Clock::time_point start) {
    const double length = microsecondsAt(lastLap_) - microsecondsAt(start);
    if (!trace_ || length < kShortestTracedMicroseconds) return;
    fmt::format_to(std::back_inserter(unwritten_),
                   ",\n{{\"name\":\"{}\",\"ph\":\"X\",\"pid\":1,\"tid\":1,\"ts\":{:.3f},\"dur\":{:.3f}}}",
                   name, microsecondsAt(start), length);
}

void Profiler::count(std::string_view name, double value) {
    if (!trace_) return;
    fmt::format_to(std::back_inserter(unwritten_),
                   ",\n{{\"name\":\"{}\",\"ph\":\"C\",\"pid\":1,\"ts\":{:.3f},\"args\":{{\"value\":{}}}}}",
                   name, microsecondsAt(lastLap_), value);
}

void Profiler::endFrame() {
    span("frame", frameStart_);
    const double milliseconds =
        (microsecondsAt(lastLap_) - microsecondsAt(std::exchange(frameStart_, lastLap_))) / 1000;
    std::shift_left(history_.begin(), history_.end(), 1);
    history_.back() = float(milliseconds);
    summed_ += milliseconds;
    ++summedFrames_;
    if (unwritten_.size() > kTraceBuffer) flushTrace();
    if (summed_ < kAveragedMilliseconds && average_ > 0) return;
    for (Part& part : parts_) part.milliseconds = float(std::exchange(part.sum, 0) / summedFrames_);
    average_ = float(std::exchange(summed_, 0) / summedFrames_);
    summedFrames_ = 0;
}

Status Profiler::startTrace(const std::filesystem::path& path) {
    Result<StagedFile> file = StagedFile::create(path);
    if (!file) return file.error();
    trace_.emplace(std::move(*file));
    traceStatus_ = {};
    unwritten_.reserve(2 * kTraceBuffer);
    unwritten_ = R"({"displayTimeUnit":"ms","traceEvents":[
{"name":"process_name","ph":"M","pid":1,"args":{"name":"kiln-play"}})";
    return {};
}

void Profiler::flushTrace() {
    if (trace_ && traceStatus_) traceStatus_ = trace_->append(std::as_bytes(std::span(unwritten_)));
    unwritten_.clear();
}

Status Profiler::endTrace() {
    if (!trace_) return {};
    unwritten_ += "\n]}\n";
    flushTrace();
    if (traceStatus_) traceStatus_ = trace_->sync();
    if (traceStatus_) traceStatus_ = trace_->commit();
    trace_.reset();
    return traceStatus_;
}

} // namespace kiln
