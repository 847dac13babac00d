#pragma once

#include "runtime/particles/effect_player.h"

namespace kiln {

/// Carries an effect about as a game might, so that trails and emission by distance show.
class PreviewMotion : public EffectMotion {
public:
    explicit PreviewMotion(PreviewPath chosen) : path(chosen) {}

    Transform at(double seconds) const override;

    PreviewPath path;
};

} // namespace kiln
