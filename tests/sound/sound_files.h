#pragma once

#include <sndfile.h>

#include <optional>
#include <string>
#include <vector>

// Writes source files with none of the importers' code, so that the two check each other.
namespace kiln::test {

struct Wave {
    size_t frameCount() const { return samples.size() / size_t(channels); }

    int rate = 48000;
    int channels = 1;
    std::vector<float> samples;
};

/// A sine in each channel. It starts at 1 radian, so that a cut at any whole cycle is on a slope.
Wave sine(int rate, size_t frames, const std::vector<double>& hertz = {440}, double amplitude = 0.5);
/// Rises from 200 Hz, so that no two stretches are alike.
Wave sweep(int rate, size_t frames);

constexpr int kWav16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int kWavFloat = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
constexpr int kAiff16 = SF_FORMAT_AIFF | SF_FORMAT_PCM_16;
constexpr int kFlac16 = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int kVorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int kOggOpus = SF_FORMAT_OGG | SF_FORMAT_OPUS;
constexpr int kMp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

std::string encoded(const Wave& wave, int format = kWav16);

struct DecodedWav : Wave {
    std::optional<std::pair<uint32_t, uint32_t>> loop;
};
DecodedWav decodeWav(const std::string& content);

std::string littleEndian(uint64_t value, size_t size);
std::string bigEndian(uint64_t value, size_t size);

/// `end` is one past the loop's last frame. WAV's type 0 and AIFF's mode 1 play forward.
std::string loopedWav(const Wave& wave, uint32_t start, uint32_t end, uint32_t type = 0);
std::string loopedAiff(const Wave& wave, uint32_t start, uint32_t end);
std::string taggedFlac(const Wave& wave, const std::vector<std::string>& tags);
std::string taggedOgg(const Wave& wave, int format, const std::string& tag);

/// MPEG-1 layer II at 48 kHz: 1152 frames for each of `count`, holding a 250 Hz sine of amplitude 0.5.
std::string mp2File(size_t count);

/// Two patterns of 7.68 s that hold one note. If it `jumps`, the song restarts at the second.
std::string modFile(bool jumps = false);

/// Type 1, at 96 ticks a beat. A track is its events, each after its delay.
std::string midiFile(const std::vector<std::string>& tracks);
std::string midiEvent(uint32_t delay, const std::vector<int>& bytes);
std::string midiMarker(uint32_t delay, const std::string& text);

} // namespace kiln::test
