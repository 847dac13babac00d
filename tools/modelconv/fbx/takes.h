#pragma once

#include <array>

#include "tools/modelconv/fbx/curve.h"
#include "tools/modelconv/fbx/document.h"

namespace kiln::fbx {

struct AnimatedProperty {
    const Object* object = nullptr;
    std::string name;
    std::array<std::shared_ptr<const Curve>, 3> curves;
    std::array<std::optional<double>, 3> stillValues; ///< For components with no curve.
};

struct LayerBlend {
    enum class Mode { Additive, Override, OverridePassthrough };

    Mode mode = Mode::Additive;
    bool composesRotations = true; ///< As whole rotations, not angle by angle.
    bool multipliesScales = true;
    double weightPercent = 100;
    std::shared_ptr<const Curve> weightCurve;
};

struct Layer {
    LayerBlend blend;
    bool isBase = false;
    std::vector<AnimatedProperty> properties;
};

struct Take {
    std::string name;
    Place place;
    double start = 0;
    double end = 0;            ///< Equal to `start` if the file gives no range.
    std::vector<Layer> layers; ///< Those that play, bottom first.
};

/// From version 7's stacks, or from version 6's Takes section.
std::vector<Take> readTakes(const Document& document);

} // namespace kiln::fbx
