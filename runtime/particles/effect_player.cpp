#include "runtime/particles/effect_player.h"

#include <atomic>

#include "runtime/core/transform_math.h"
#include "runtime/particles/births.h"

namespace kiln {
namespace {

constexpr double kLatestTime = 1e9;
/// A longer leap skips the steps whose particles would all be dead by its end.
constexpr double kLongestReplay = 120;

int64_t stepAt(double clock) {
    // Sixty advances of 1/60 s, even as floats, must come to sixty steps.
    return int64_t(clock * kEffectStepsPerSecond + 1e-3);
}

double clampTime(double seconds) {
    return seconds > 0 ? std::min(seconds, kLatestTime) : 0;
}

std::atomic<float> globalQuality = 1;

float asShare(float quality) {
    return quality > 0 ? std::min(quality, 1.0F) : 0;
}

} // namespace

EffectPlayer::EffectPlayer(const EffectView& effect, uint64_t seed, std::pmr::memory_resource* memory)
    : simulation_(effect, memory) {
    restart(seed);
}

void EffectPlayer::restart(uint64_t seed) {
    simulation_.settings.seed = seed;
    simulation_.settings.stopClock = SimulationSettings().stopClock;
    placeBefore_ = place_;
    time_ = 0;
    rewind(0);
    runTo(0);
}

void EffectPlayer::advance(double seconds) {
    takeQuality();
    if (seconds > 0) runTo(clampTime(time_ + seconds));
}

void EffectPlayer::seek(double seconds) {
    takeQuality();
    seconds = clampTime(seconds);
    placeBefore_ = place_;
    if (motion_ == nullptr) simulation_.jump(place_);
    if (stepAt(seconds + effect().info().prewarm) < lastStep()) rewind(0);
    runTo(seconds);
}

void EffectPlayer::rewind(int64_t step) {
    simulation_.reset(step, placeAt(step - 1, time_));
}

void EffectPlayer::runTo(double seconds) {
    const EffectInfo& info = effect().info();
    const int64_t last = stepAt(seconds + info.prewarm);
    if (clockOfStep(last - lastStep()) > kLongestReplay + info.settling) {
        placeBefore_ = place_;
        rewind(last - stepAt(info.settling + 2));
    }
    while (lastStep() < last) simulation_.step(placeAt(lastStep() + 1, seconds));
    time_ = seconds;
    if (motion_ != nullptr) place_ = motion_->at(time_);
    placeBefore_ = place_;
}

Transform EffectPlayer::placeAt(int64_t step, double endTime) const {
    const double seconds = clockOfStep(step) - effect().info().prewarm;
    if (motion_ != nullptr) return motion_->at(seconds);
    if (endTime <= time_) return place_;
    return blendPlaces(placeBefore_, place_,
                       float(std::clamp((seconds - time_) / (endTime - time_), 0.0, 1.0)));
}

void EffectPlayer::applyToStart() {
    if (time_ > 0) return;
    rewind(0);
    runTo(0);
}

void EffectPlayer::setTransform(const glm::mat4& toWorld) {
    const Transform place = toTransform(toWorld);
    if (motion_ != nullptr || toMatrix(place) == transform()) return;
    place_ = place;
    applyToStart();
}

void EffectPlayer::teleport(const glm::mat4& toWorld) {
    setTransform(toWorld);
    placeBefore_ = place_;
    if (motion_ == nullptr) simulation_.jump(place_);
}

void EffectPlayer::setMotion(const EffectMotion* motion) {
    motion_ = motion;
    if (motion != nullptr) {
        place_ = motion->at(time_);
        simulation_.jump(placeAt(lastStep(), time_));
    }
    applyToStart();
}

void EffectPlayer::setQuality(float quality) {
    ownQuality_ = asShare(quality);
    takeQuality();
}

void EffectPlayer::setGlobalQuality(float quality) {
    globalQuality = asShare(quality);
}

void EffectPlayer::takeQuality() {
    const float quality = ownQuality_ * globalQuality;
    if (std::exchange(simulation_.settings.quality, quality) != quality) applyToStart();
}

void EffectPlayer::setGroundHeight(float height) {
    if (std::exchange(simulation_.settings.groundHeight, height) != height) applyToStart();
}

glm::mat4 EffectPlayer::transform() const {
    return toMatrix(place_);
}

glm::mat4 EffectPlayer::toWorld(uint32_t emitter) const {
    return effect().emitters[emitter].has(kEmitterLocal) ? transform() : glm::mat4(1);
}

bool EffectPlayer::isFinished() const {
    const EffectInfo& info = effect().info();
    const double stopClock = simulation_.settings.stopClock;
    return clock() > (info.loops() ? stopClock : std::min<double>(stopClock, info.duration)) + info.settling;
}

uint32_t EffectPlayer::liveCount(uint32_t emitter) const {
    if (batchCount(emitter) == 0) return pool(emitter).size();
    uint32_t count = 0;
    forEachParticle(emitter, [&](const Particle&) { ++count; });
    return count;
}

float EffectPlayer::radiusOf(uint32_t emitter, const Particle& particle) const {
    const EmitterLook& look = effect().emitters[emitter].look;
    return roll(particle.seed, Dice::Size, look.size) * std::max(look.aspect, 1.0F) * scale() / 2 *
           sampleCurve(effect().tables[emitter], kSizeCurve, particle.share);
}

Bounds EffectPlayer::bounds() const {
    BoundsBuilder box;
    for (uint32_t emitter = 0; emitter < effect().emitters.size(); ++emitter) {
        if (isHidden(emitter)) continue;
        const glm::mat4 matrix = toWorld(emitter);
        forEachParticle(emitter, [&](const Particle& one) {
            const glm::vec3 centre = transformPoint(matrix, one.position);
            const float radius = radiusOf(emitter, one);
            box.add(centre - radius);
            box.add(centre + radius);
        });
    }
    return box.bounds();
}

Particle EffectPlayer::particle(uint32_t emitter, uint32_t index) const {
    Particle one = pool(emitter).at(index);
    const EffectEmitter& source = effect().emitters[emitter];
    if (source.has(kEmitterSpeedCurve))
        one.velocity *= sampleCurve(effect().tables[emitter], kSpeedCurve, one.share);
    const auto lead = float(clock() - clockOfStep(lastStep()));
    // Sums of frame times miss a step by a rounding, which must not show.
    if (lead < kEffectStep * 1e-3F) return one;
    one.position += one.velocity * lead;
    one.share = std::min(one.share + pool(emitter).ageing(index) * lead / kEffectStep, 1.0F);
    if (source.motion.ground != GroundResponse::None) {
        const float world = source.has(kEmitterLocal) ? 0 : simulation_.settings.groundHeight;
        one.position.y = std::max(one.position.y, source.motion.groundHeight + world);
    }
    return one;
}

uint32_t EffectPlayer::batchCount(uint32_t emitter) const {
    const EffectEmitter& source = effect().emitters[emitter];
    return source.has(kEmitterStateless) ? source.series.count : 0;
}

StatelessBatch EffectPlayer::batch(uint32_t emitter, uint32_t series) const {
    const EffectEmitter& source = effect().emitters[emitter];
    const SimulationSettings& settings = simulation_.settings;
    const BirthSeries& births = effect().series[source.series.first + series];
    const uint64_t first = bornBy(births, clock() - source.launch.life.y);
    const uint64_t end = std::max(bornBy(births, std::min(clock(), settings.stopClock)), first);
    return {.emitter = emitter,
            .series = &births,
            .seed = sourceSeed(settings.seed, source, series),
            .first = first,
            .count = uint32_t(std::min<uint64_t>(end - first, source.capacity)),
            .clock = clock(),
            .quality = settings.qualityOf(source)};
}

} // namespace kiln
