#pragma once

#include <vector>

#include "formats/level_view.h"

namespace kiln {

/// Moves a level's entities along their timed paths, with their children. Nothing else is simulated.
class LevelMotion {
public:
    explicit LevelMotion(const LevelView& level);

    void setTime(double seconds);
    bool hasMovers() const { return !movers_.empty(); }
    glm::mat4 toWorld(uint32_t entity) const { return matrices_[entity]; }

private:
    struct Mover {
        uint32_t entity;
        uint32_t path; ///< kNone if it only follows its parent.
    };

    const LevelView& level_;
    std::vector<Mover> movers_; ///< Parents first.
    std::vector<glm::mat4x3> matrices_;
};

} // namespace kiln
