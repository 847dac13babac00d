#pragma once

#include "tools/leveledit/model/ground.h"

namespace kiln::leveledit {

struct Brush {
    enum class Kind { Raise, Lower, Smooth, Flatten, Ramp, Paint, Holes, Scatter };

    Kind kind = Kind::Raise;
    float radius = 8;
    float strength = 0.5F;
    size_t index = 0; ///< Of the layer or scatter.
    bool isReversed = false;
};

/// One drag of a brush over a terrain, as part of the document's open step.
class Stroke {
public:
    /// There must be a terrain. Throws InputError if it lacks what the brush paints.
    Stroke(Ground& ground, Document& document, const Brush& brush, glm::vec3 start);

    /// The brush has been at this point for so long. A ramp is laid again from the start to here.
    void dab(glm::vec3 point, float seconds);
    /// Whether the ground has come to the lowest or highest that its heightmap can hold.
    bool hasMetLimit() const { return hasMetLimit_; }

private:
    glm::vec2 placeOf(glm::ivec2 sample) const { return corner_ + glm::vec2(sample) * pitch_; }
    MapArea areaAround(glm::vec2 from, glm::vec2 to) const;
    float storedHeight(float metres) const;
    /// `amount` is from 0 to 1.
    void change(glm::ivec2 at, float amount, uint16_t* result);
    float meanAround(glm::ivec2 at) const;
    void layRamp(glm::vec3 end);

    Document& document_;
    Brush brush_;
    glm::vec3 start_;
    std::shared_ptr<TerrainMap> map_;
    TerrainInfo info_;
    glm::vec2 corner_{0};
    glm::vec2 pitch_{1};
    std::shared_ptr<TerrainMap::Tiles> before_ = std::make_shared<TerrainMap::Tiles>();
    bool hasMetLimit_ = false;
};

} // namespace kiln::leveledit
