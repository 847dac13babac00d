#pragma once

#include <memory>

#include "tools/soundconv/source_sound.h"

struct soxr;

namespace kiln {

/// Reads a sound at another rate, a little at a time, and on past both its ends. There it gives silence, or
/// the loop's other end where the loop is near: filters and codecs then see what a listener would hear.
class Resampler {
public:
    /// Starts `leadIn` frames of the new rate before the sound does.
    Resampler(const SourceSound& sound, uint32_t rate, uint32_t leadIn);

    void read(std::span<float> out);

private:
    void refill();
    std::optional<int64_t> frameHeardAt(int64_t frame) const;

    const SourceSound& sound_;
    std::unique_ptr<soxr, void (*)(soxr*)> converter_;
    int64_t nextFrame_ = 0;
    std::vector<float> block_;
    std::span<const float> unread_;
};

} // namespace kiln
