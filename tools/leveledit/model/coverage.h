#pragma once

#include "tools/leveledit/model/patrols.h"

namespace kiln::leveledit {

/// The squares of walkable ground, and those on which a guard would at some time see someone standing.
class Coverage {
public:
    struct Square {
        glm::vec3 centre;
        glm::vec3 normal;
        bool isSeen = false;
    };

    /// The patrols must have a level, and stay as they are while this is used.
    explicit Coverage(const Patrols& patrols);

    /// Looks through one guard's eyes at one time.
    void lookAt(const Patrols::Actor& actor, float seconds);
    /// Takes the next of all the looks that guards have in their laps. Returns false when none is left.
    bool advance();
    float squareSize() const { return size_; }
    void forEachSquare(const std::function<void(const Square&)>& visit) const;
    /// Null where there is no walkable ground.
    const Square* squareNear(glm::vec3 point) const;
    void forgetSeen();

private:
    void addTriangle(const Triangle& corners);

    const Patrols& patrols_;
    float size_ = 1;
    std::map<std::pair<int, int>, std::vector<Square>>
        squares_; ///< By row and column, with one for each floor.
    std::vector<Square*> seen_;
    size_t actor_ = 0;
    float seconds_ = 0;
};

} // namespace kiln::leveledit
