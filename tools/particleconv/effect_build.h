#pragma once

#include "formats/effect_view.h"
#include "tools/particleconv/effect_source.h"

// The steps of convertEffect, which is the way in.
namespace kiln {

struct EffectBuild : EffectChunks<RecordVector> {
    template <class... Args>
    void error(const Place& place, fmt::format_string<Args...> format, Args&&... args) {
        diagnostics.add(Severity::Error, place, format, std::forward<Args>(args)...);
    }

    const EffectSource& source;
    StringTable& names;
    AssetCollector& assets;
    Diagnostics& diagnostics;
};

/// All but its births, spawns and pool.
void addEmitter(EffectBuild& build, const EmitterSource& source);
LifeTables bakeLifeTables(EffectBuild& build, const EmitterSource& source);
Range addMeshShape(EffectBuild& build, const EmitterSource& source);

/// Gives each emitter its spawns, its generation, and its own births unless it is spawned.
void addEmission(EffectBuild& build);

/// Also decides which emitters are stateless, and how long the effect takes to settle.
void sizePools(EffectBuild& build);

/// Plays the effect to find its bounds.
Bounds measureFraming(const EffectView& effect);

} // namespace kiln
