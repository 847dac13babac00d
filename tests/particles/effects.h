#pragma once

#include "runtime/particles/preview_motion.h"
#include "tests/particles/baked_effect.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"

namespace kiln::test {

/// An effect with one emitter, "a".
inline std::string effectOf(std::string_view emitter, std::string_view inside = "",
                            std::string_view effect = "") {
    return fmt::format("<effect {}><emitter name='a' {}>{}</emitter></effect>", effect, emitter, inside);
}

/// One particle, born at the origin at time 0.
inline std::string singleParticle(std::string_view emitter, std::string_view inside = "") {
    return effectOf(fmt::format("rate='0' shape='point' {}", emitter),
                    fmt::format("<burst count='1'/>{}", inside), "loop='false'");
}

inline std::vector<Particle> particlesOf(const EffectPlayer& player, uint32_t emitter = 0) {
    std::vector<Particle> all;
    player.forEachParticle(emitter, [&](const Particle& particle) { all.push_back(particle); });
    return all;
}

inline std::vector<Particle> particlesAt(const EffectView& effect, double time, uint32_t emitter = 0) {
    EffectPlayer player(effect);
    player.seek(time);
    return particlesOf(player, emitter);
}

inline std::vector<Particle> everyParticle(const EffectPlayer& player) {
    std::vector<Particle> all;
    for (uint32_t emitter = 0; emitter < player.effect().emitters.size(); ++emitter)
        std::ranges::copy(particlesOf(player, emitter), std::back_inserter(all));
    return all;
}

inline glm::mat4 movedTo(glm::vec3 place) {
    return {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {place, 1}};
}

/// Uses every chunk but the triangles, and every kind of force and spawn.
constexpr std::string_view kBusyEffect = R"(<effect duration="1">
  <emitter name="a" position="0 0.4 0" rate="37" perMetre="3" life="0.3 0.9" speed="1 3" shape="sphere"
           ground="bounce" speedOverLife="0 1; 0.4 2; 1 0.2" render="trail">
    <burst time="0.1" count="13" times="2"/>
    <force kind="gravity"/> <force kind="wind" direction="1 0 0" strength="2"/> <force kind="noise"/>
    <force kind="attractor" position="1 1 0" radius="2"/> <force kind="vortex" pull="2" radius="3"/>
    <spawn on="birth" emitter="b"/> <spawn on="death" emitter="b" chance="0.5"/> <spawn on="impact" emitter="b"/>
  </emitter>
  <emitter name="b" life="0.2" ground="die" blend="alpha" spread="180"/>
  <emitter name="c" space="local" rate="11" life="0.5"/>
</effect>)";

/// A folder where "two.fbx" is a model of two triangles that face +Z, with areas of 0.5 left of x = 0 and 1.5
/// right of it, and "frames.png" a texture of four frames: red, green, blue, and half-clear white.
struct ArtFolder : ScratchFolder {
    ArtFolder();
    BakedEffect bake(std::string_view xml) const;
};

} // namespace kiln::test
