#include "tools/soundconv/builder/levels.h"

#include <algorithm>
#include <cmath>

#include "tools/soundconv/builder/loudness.h"

namespace kiln {
namespace {

/// Float exports can pass full scale, but not by 24 dB.
constexpr float kHighestPeak = 16;
/// Unrelated channels keep 1/8 of their power at the least.
constexpr double kCancelledPower = 0.05;

float peakOf(const SourceSound& sound) {
    float peak = 0;
    for (const float sample : sound.samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

double powerOf(std::span<const float> samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return sum / double(samples.size());
}

double toDecibels(double gain) {
    return 20 * std::log10(gain);
}

/// In float, whose pow gives the same bits on every processor.
float fromDecibels(double decibels) {
    return std::pow(10.0F, float(decibels) / 20);
}

std::optional<double> gainToTarget(const SourceSound& sound, const SoundSettings& settings) {
    if (settings.peak) {
        const double peak = peakOf(sound);
        return peak > 0 ? std::optional(fromDecibels(*settings.peak) / peak) : std::nullopt;
    }
    const std::optional<double> loudness = measureLoudness(sound);
    if (!loudness) return std::nullopt;
    // Rounding hides the measurement's last bits, which vary between processors.
    return fromDecibels(std::round((*settings.loudness - *loudness) * 100) / 100);
}

void normalise(SourceSound& sound, const SoundSettings& settings, Diagnostics& diagnostics) {
    const std::optional<double> gain = gainToTarget(sound, settings);
    if (!gain) {
        diagnostics.add(Severity::Warning, {sound.file},
                        "it is too quiet to measure, so its level is kept; export it louder");
        return;
    }
    for (float& sample : sound.samples) sample = float(sample * *gain);
    diagnostics.add(Severity::Changed, {sound.file}, "level by {:+.2f} dB", toDecibels(*gain));
    if (const float peak = peakOf(sound); settings.loudness && peak > 1) {
        diagnostics.add(Severity::Warning, {sound.file},
                        "at {} LUFS it peaks {:.1f} dB over full scale; set loudness to {:.0f} or less",
                        *settings.loudness, toDecibels(peak),
                        std::floor(*settings.loudness - toDecibels(peak)));
    }
}

} // namespace

void mixToMono(SourceSound& sound, Diagnostics& diagnostics) {
    const size_t channels = sound.channelCount;
    if (channels == 1) return;
    std::vector<float> mono(size_t(sound.frameCount()));
    for (size_t frame = 0; frame < mono.size(); ++frame) {
        double sum = 0;
        double count = 0;
        for (size_t channel = 0; channel < channels; ++channel) {
            if (isBassChannel(channel, channels)) continue;
            sum += sound.sample(int64_t(frame), channel);
            ++count;
        }
        mono[frame] = float(sum / count);
    }
    if (powerOf(mono) < kCancelledPower * powerOf(sound.samples)) {
        diagnostics.add(Severity::Warning, {sound.file},
                        "its channels nearly cancel when mixed to mono; export just one of them");
    }
    diagnostics.add(Severity::Changed, {sound.file}, "{} channels mixed to mono", channels);
    sound.samples = std::move(mono);
    sound.channelCount = 1;
}

void settleLevel(SourceSound& sound, const SoundSettings& settings, Diagnostics& diagnostics) {
    if (settings.loudness || settings.peak) normalise(sound, settings, diagnostics);
    if (const float peak = peakOf(sound); peak > kHighestPeak) {
        throw InputError(
            {sound.file},
            R"(it peaks {:.0f} dB over full scale; check its sample type, or set peak="-1" to scale it)",
            toDecibels(peak));
    }
}

} // namespace kiln
