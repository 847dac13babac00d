#include "runtime/game/cameras.h"

namespace kiln {

template <class Suits>
const LiveEntity* Cameras::findBest(Suits suits) const {
    const LiveEntity* best = nullptr;
    const auto rank = [&](const LiveEntity& camera) {
        return std::pair(camera.get(priority_), camera.get(player_));
    };
    parts.forEachAwake([&](const Part& part) {
        const LiveEntity& camera = *part.entity;
        if (!suits(camera)) return;
        if (best == nullptr || rank(camera) > rank(*best) ||
            (rank(camera) == rank(*best) && world_.nameOf(camera) < world_.nameOf(*best)))
            best = &camera;
    });
    return best;
}

const LiveEntity* Cameras::choose(int32_t seat) const {
    return findBest([&](const LiveEntity& camera) {
        return camera.get(inset_) == enumNumber("none") &&
               (camera.get(player_) == 0 || camera.get(player_) == seat);
    });
}

const LiveEntity* Cameras::chooseInset(std::string_view corner) const {
    return findBest([&](const LiveEntity& camera) {
        return camera.get(inset_) == enumNumber(corner) && camera.get(visible_) != 0;
    });
}

} // namespace kiln
