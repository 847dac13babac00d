#include "tools/particleconv/effect_build.h"

namespace kiln {
namespace {

/// Straight lines between the keys, and level beyond them.
template <class Key, class Value>
std::array<Value, kLifeSamples> sampleKeys(EffectBuild& build, const EmitterSource& source,
                                           std::string_view field, Value Key::*value) {
    std::array<Value, kLifeSamples> samples{};
    const std::span<const Key> keys = source.keys<Key>(field);
    if (keys.empty() || keys.front().time < 0 || keys.back().time > 1) {
        build.error(source.place(field), R"({}="{:.80}" {}; give keys at times from 0 to 1)", field,
                    source.text(field), keys.empty() ? "is empty" : "has a time out of range");
        return samples;
    }
    for (uint32_t sample = 0; sample < kLifeSamples; ++sample) {
        const float time = float(sample) / (kLifeSamples - 1);
        const auto after = std::ranges::upper_bound(keys, time, {}, &Key::time);
        const Key& from = after == keys.begin() ? *after : after[-1];
        const Key& to = after == keys.end() ? from : *after;
        const float share = &to == &from ? 0 : (time - from.time) / (to.time - from.time);
        samples[sample] = from.*value + (to.*value - from.*value) * share;
    }
    return samples;
}

} // namespace

LifeTables bakeLifeTables(EffectBuild& build, const EmitterSource& source) {
    const auto curve = [&](auto field) { return sampleKeys(build, source, field, &CurveKey::value); };
    const auto gradient = [&](auto field) { return sampleKeys(build, source, field, &GradientKey::color); };
    const auto colors = gradient("colorOverLife");
    const auto startColors = gradient("randomColor");
    const auto sizes = curve("sizeOverLife");
    const auto speeds = curve("speedOverLife");
    const auto glows = curve("glowOverLife");
    const auto rates = curve("rateOverTime");
    const glm::vec4 tint =
        source.get<glm::vec4>("color") * glm::vec4(glm::vec3(source.number("brightness")), 1);
    LifeTables tables;
    for (uint32_t at = 0; at < kLifeSamples; ++at) {
        const float glow =
            source.is("blend", "premultiplied") ? glows[at] : float(source.is("blend", "additive"));
        tables.colors[at] = colors[at] * tint;
        tables.startColors[at] = startColors[at];
        tables.curves[at] = {sizes[at], speeds[at], glow, rates[at]};
    }
    return tables;
}

} // namespace kiln
