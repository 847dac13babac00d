#include "tools/common/text.h"
#include "tools/particleconv/effect_build.h"

namespace kiln {
namespace {

/// Times that are written to add up need not as floats.
constexpr double kTimeSlack = 1e-4;

void addSpawns(EffectBuild& build, const EmitterSource& source, EffectEmitter& emitter) {
    std::vector<std::string> names;
    names.reserve(build.source.emitters.size());
    for (const EmitterSource& other : build.source.emitters) names.emplace_back(other.name());
    std::vector<SpawnRule> rules;
    for (const EffectRecord& spawn : source.spawns) {
        const std::string_view wanted = spawn.text("emitter");
        const auto child = uint32_t(std::ranges::find(names, wanted) - names.begin());
        if (wanted.empty()) {
            build.error(spawn.place(), R"(<spawn> has no emitter; add emitter="...")");
        } else if (child == names.size()) {
            build.error(spawn.place("emitter"), "there is no emitter '{}'; {}", wanted,
                        suggest(wanted, names));
        } else {
            rules.push_back({spawn.choice<SpawnTrigger>("on", kSpawnTriggerNames), child,
                             spawn.get<uint32_t>("count"), spawn.number("chance")});
        }
        if (spawn.is("on", "impact") && source.is("ground", "none")) {
            build.diagnostics.add(
                Severity::Warning, spawn.place("on"),
                R"('{}' passes through the ground, so it has no impacts; give it ground="bounce" or "die")",
                source.name());
        }
    }
    emitter.spawns = appendRange(build.spawns, rules);
}

/// After n rounds, bit j of a mask is set if n or fewer spawns lead to emitter j.
void numberGenerations(EffectBuild& build) {
    std::vector<uint64_t> descendants(build.emitters.size());
    for (size_t round = 0; round < build.emitters.size(); ++round) {
        for (size_t parent = 0; parent < build.emitters.size(); ++parent) {
            for (const SpawnRule& rule : slice(std::span(build.spawns), build.emitters[parent].spawns)) {
                descendants[parent] |= uint64_t(1) << rule.emitter | descendants[rule.emitter];
                uint32_t& generation = build.emitters[rule.emitter].generation;
                generation = std::max(generation, build.emitters[parent].generation + 1);
            }
        }
    }
    for (size_t emitter = 0; emitter < build.emitters.size(); ++emitter) {
        const EmitterSource& source = build.source.emitters[emitter];
        if (descendants[emitter] >> emitter & 1) {
            build.error(source.place(), "the spawns of '{}' lead back to it, and would never end; remove one",
                        source.name());
        }
    }
}

BirthSeries seriesOfRate(const EmitterSource& source, const EmitterWake& window, bool neverPauses) {
    const double rate = std::max(source.number("rate"), 1e-6F);
    const auto isShaped = [](const CurveKey& key) { return key.value != 1; };
    BirthSeries series{.start = window.start, .interval = float(1 / rate), .period = window.period};
    if (std::ranges::any_of(source.keys<CurveKey>("rateOverTime"), isShaped)) {
        series.flags = kSeriesFollowsRateCurve;
    } else if (neverPauses) {
        // With rounds of its own, the rate holds even if a loop does not last a whole number of births.
        // A power of two makes the period exact.
        series.shots = 1024;
        series.period = series.interval * float(series.shots);
        return series;
    }
    series.shots = uint32_t(std::max(std::ceil(rate * window.length * (1 - 1e-6)), 1.0));
    return series;
}

void addBurst(EffectBuild& build, const EffectRecord& burst, const EmitterWake& window) {
    const float duration = build.infos[0].duration;
    const BirthSeries series{window.start + burst.number("time"), burst.number("interval"), window.period,
                             burst.get<uint32_t>("times"), burst.get<uint32_t>("count")};
    const double last = series.start + double(series.interval) * (series.shots - 1);
    if (last >= duration) {
        build.error(
            burst.place("time"),
            "this burst goes off at {:.6g} s, and the effect ends at {} s; move it, or raise the duration "
            "of <effect>",
            last, duration);
    }
    build.series.push_back(series);
}

void addBirths(EffectBuild& build, const EmitterSource& source, EffectEmitter& emitter) {
    const EffectInfo& info = build.infos[0];
    const float delay = source.number("delay");
    const float length = source.number("duration") > 0 ? source.number("duration") : info.duration - delay;
    if (length <= 0 || delay + length > info.duration + kTimeSlack) {
        return build.error(
            source.place(length <= 0 ? "delay" : "duration"),
            "'{}' emits past the effect's end at {} s; shorten its delay or duration, or raise "
            "the duration of <effect>",
            source.name(), info.duration);
    }
    emitter.wake = {source.number("perMetre"), delay, std::min(length, info.duration),
                    info.loops() ? info.duration : 0};
    emitter.series.first = uint32_t(build.series.size());
    if (source.number("rate") > 0)
        build.series.push_back(seriesOfRate(source, emitter.wake, info.loops() && length == info.duration));
    for (const EffectRecord& burst : source.bursts) addBurst(build, burst, emitter.wake);
    emitter.series.count = uint32_t(build.series.size()) - emitter.series.first;
    if (emitter.series.count > 0 || emitter.wake.perMetre > 0) return;
    build.diagnostics.add(Severity::Warning, source.place("rate"),
                          "'{}' emits nothing; give it a rate, a <burst> or perMetre, or <spawn> it",
                          source.name());
}

void warnOfUnusedBirths(EffectBuild& build, const EmitterSource& source) {
    const auto asks = [&](std::string_view field) {
        return source.written(field) && source.number(field) > 0;
    };
    if (source.bursts.empty() && !asks("rate") && !asks("perMetre") && !asks("delay")) return;
    build.diagnostics.add(Severity::Warning, source.place(),
                          "'{}' is spawned, so its rate, perMetre, delay and bursts do nothing; remove them, "
                          "and set the count of the <spawn>",
                          source.name());
}

} // namespace

void addEmission(EffectBuild& build) {
    for (size_t index = 0; index < build.emitters.size(); ++index)
        addSpawns(build, build.source.emitters[index], build.emitters[index]);
    numberGenerations(build);
    for (size_t index = 0; index < build.emitters.size(); ++index) {
        if (build.emitters[index].generation == 0) {
            addBirths(build, build.source.emitters[index], build.emitters[index]);
        } else {
            warnOfUnusedBirths(build, build.source.emitters[index]);
        }
    }
}

} // namespace kiln
