#pragma once

#include <catch2/catch.hpp>

#include "runtime/audio/sound_stream.h"
#include "tests/sound/sound_files.h"
#include "tests/support/scratch_folder.h"
#include "tools/soundconv/convert_sound.h"

namespace kiln::test {

using Catch::Matchers::Contains;
using Samples = std::span<const float>;

/// A verified sound in memory, made from a file's content and the attributes of its settings.
struct BakedSound : SoundView {
    explicit BakedSound(const std::string& content, const std::string& settings = "",
                        const std::string& name = "sound.wav");
    BakedSound(const BakedSound&) = delete;
    BakedSound& operator=(const BakedSound&) = delete;
    ~BakedSound() = default;

    /// From start to end, without looping.
    std::vector<float> playOnce() const;
    /// From the start, looping.
    std::vector<float> play(size_t frames) const;
    DecodedWav exported() const;

    ByteVector bytes;
    std::string messages;
    size_t warningCount = 0;
};

/// Runs soundconv in the folder, checks that it fails cleanly and writes nothing, and returns its messages.
std::string refusal(const ScratchFolder& folder, const std::string& arguments);

std::vector<float> channelOf(Samples samples, size_t channel, size_t channelCount);
double rms(Samples samples);
/// The root mean square of the difference, over that of `wanted`.
double relativeError(Samples got, Samples wanted);
/// The largest second difference. A click is a bend far sharper than the wave's own.
double sharpestBend(Samples mono);

} // namespace kiln::test
