#include "tools/soundconv/builder/loudness.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace kiln {
namespace {

constexpr double kStepSeconds = 0.1;
constexpr size_t kStepsPerBlock = 4;
constexpr double kLoudnessOffset = -0.691;
/// The mean square of -70 LUFS.
constexpr double kAbsoluteGate = 1.1724653e-7;
constexpr double kRelativeGate = 0.1;

struct Biquad {
    double run(double in) {
        const double out = b0 * in + z1;
        z1 = b1 * in - a1 * out + z2;
        z2 = b2 * in - a2 * out;
        return out;
    }

    double b0, b1, b2, a1, a2;
    double z1 = 0, z2 = 0;
};

// The standard gives its two filters for 48 kHz only. These are their analogue shapes, fitted to any rate.
Biquad headShelf(double rate) {
    constexpr double kQ = 0.7071752;
    constexpr double kHighGain = 1.5848647;
    constexpr double kBandGain = 1.2587209;
    const double k = std::tan(std::numbers::pi * 1681.97445 / rate);
    const double a0 = 1 + k / kQ + k * k;
    return {(kHighGain + kBandGain * k / kQ + k * k) / a0, 2 * (k * k - kHighGain) / a0,
            (kHighGain - kBandGain * k / kQ + k * k) / a0, 2 * (k * k - 1) / a0, (1 - k / kQ + k * k) / a0};
}

Biquad bassCut(double rate) {
    constexpr double kQ = 0.5003270;
    const double k = std::tan(std::numbers::pi * 38.13547 / rate);
    const double a0 = 1 + k / kQ + k * k;
    return {1, -2, 1, 2 * (k * k - 1) / a0, (1 - k / kQ + k * k) / a0};
}

double channelWeight(size_t channel, size_t channelCount) {
    if (isBassChannel(channel, channelCount)) return 0;
    const bool isSurround = channelCount >= 4 && channel >= channelCount - 2;
    return isSurround ? 1.41 : 1;
}

/// The weighted sum of squares in each step, the last of which may be short.
std::vector<double> stepEnergies(const SourceSound& sound, int64_t stepFrames) {
    std::vector<double> energies(size_t((sound.frameCount() + stepFrames - 1) / stepFrames));
    for (size_t channel = 0; channel < sound.channelCount; ++channel) {
        Biquad shelf = headShelf(sound.sampleRate);
        Biquad cut = bassCut(sound.sampleRate);
        const double weight = channelWeight(channel, sound.channelCount);
        for (int64_t frame = 0; frame < sound.frameCount(); ++frame) {
            const double filtered = cut.run(shelf.run(sound.sample(frame, channel)));
            energies[size_t(frame / stepFrames)] += weight * filtered * filtered;
        }
    }
    return energies;
}

double sumOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

std::vector<double> blockPowers(const SourceSound& sound) {
    const int64_t stepFrames = sound.framesIn(kStepSeconds);
    const std::vector<double> energies = stepEnergies(sound, stepFrames);
    const auto wholeSteps = size_t(sound.frameCount() / stepFrames);
    if (wholeSteps < kStepsPerBlock) return {sumOf(energies) / double(sound.frameCount())};
    std::vector<double> powers;
    for (size_t step = 0; step + kStepsPerBlock <= wholeSteps; ++step) {
        powers.push_back(sumOf({&energies[step], kStepsPerBlock}) / double(stepFrames * kStepsPerBlock));
    }
    return powers;
}

} // namespace

std::optional<double> measureLoudness(const SourceSound& sound) {
    std::vector<double> powers = blockPowers(sound);
    std::erase_if(powers, [](double power) { return power <= kAbsoluteGate; });
    if (powers.empty()) return std::nullopt;
    const double gate = kRelativeGate * sumOf(powers) / double(powers.size());
    std::erase_if(powers, [gate](double power) { return power <= gate; });
    return kLoudnessOffset + 10 * std::log10(sumOf(powers) / double(powers.size()));
}

} // namespace kiln
