#pragma once

#include "formats/effect.h"

namespace kiln {

/// The arrays of an effect, held as `Array<Record>`: spans when reading and vectors when building.
template <template <class> class Array>
struct EffectChunks {
    template <class Visitor>
    void forEachChunk(Visitor visit) {
        visit(kEffectInfoChunk, infos);
        visit(kEmitterChunk, emitters);
        visit(kBirthSeriesChunk, series);
        visit(kForceFieldChunk, fields);
        visit(kSpawnRuleChunk, spawns);
        visit(kLifeTableChunk, tables);
        visit(kShapeTriangleChunk, triangles);
    }

    Array<EffectInfo> infos; ///< One.
    Array<EffectEmitter> emitters;
    Array<BirthSeries> series;
    Array<ForceField> fields;
    Array<SpawnRule> spawns;
    Array<LifeTables> tables; ///< One for each emitter.
    Array<ShapeTriangle> triangles;
};

/// A baked effect, read in place. EffectPlayer, in runtime/particles, plays it.
struct EffectView : EffectChunks<RecordSpan> {
    /// Use the result once the checksum or the verifier has passed.
    static Result<EffectView> open(const ChunkFile& file);

    const EffectInfo& info() const { return infos[0]; }
    std::string_view text(const Name& name) const {
        return {strings.data() + name.text.first, name.text.count};
    }

    std::span<const char> strings;
    std::span<const AssetEntry> assets;
    Bytes assetBytes;
};

} // namespace kiln
