#pragma once

#include <cstdint>

namespace kiln {

/// Turns real time into whole steps. Pausing and slow motion change only how many, so they never change a
/// game.
class GameClock {
public:
    /// How many steps to take for a frame that lasted this long. It catches up at most 0.1 s.
    uint32_t advance(double seconds);
    /// How far the picture is into the last step.
    float share() const { return isPaused || isStarved ? 1 : float(owed_); }
    /// The game's seconds in the last frame.
    double elapsed() const { return elapsed_; }
    float speed() const { return gameSpeed * watchingSpeed; }
    /// Pauses, and lets the next frame take one step.
    void stepOnce() { isPaused = stepsOnce_ = true; }

    bool isPaused = false;
    bool isStarved = false;  ///< The steps that were due have not come, so the picture must not go back.
    float gameSpeed = 1;     ///< The scripts' slow motion.
    float watchingSpeed = 1; ///< From the command line or the console.

private:
    double owed_ = 0; ///< Of a step.
    double elapsed_ = 0;
    bool stepsOnce_ = false;
};

} // namespace kiln
