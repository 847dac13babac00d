#pragma once

#include "tools/modelconv/builder/clip_tracks.h"

namespace kiln {

struct ReducedBlock {
    struct TrackKeys {
        uint32_t keptRows = 0;        ///< A bit a row.
        std::vector<glm::uvec3> keys; ///< For every row, kept or not.
    };

    std::vector<TrackKeys> tracks; ///< As in the plan.
    std::vector<RootMotion> rootMotion;
    float error = 0;
};

/// Drops every key of up to 32 rows that can go without the whole posed model leaving the bound. The error
/// is measured against the source's curves, at the rows and halfway between them.
ReducedBlock reduceKeys(const ClipEvaluator& evaluator, const TrackPlan& plan,
                        std::span<const TimelineRow> rows, float bound);

} // namespace kiln
