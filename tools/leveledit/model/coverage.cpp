#include "tools/leveledit/model/coverage.h"

namespace kiln::leveledit {
namespace {

constexpr float kMostSquares = 100'000;
/// A guard must see this much of someone above the ground.
constexpr float kTargetHeight = 1;

} // namespace

Coverage::Coverage(const Patrols& patrols) : patrols_(patrols) {
    const LevelView& level = *patrols.level();
    if (level.walkers.empty()) return;
    const Walker& walker = level.walkers[0];
    size_ = std::ceil(walker.tileSize * std::sqrt(float(std::max(walker.tiles.count, 1U)) / kMostSquares));
    for (const Range tile : slice(level.navTiles, walker.tiles))
        level.navTile(tile).forEachTriangle(
            [&](const Triangle& corners, glm::bvec3) { addTriangle(corners); });
}

void Coverage::addTriangle(const Triangle& corners) {
    const glm::vec3 second = corners[1] - corners[0];
    const glm::vec3 third = corners[2] - corners[0];
    const glm::mat2 sides(second.x, second.z, third.x, third.z);
    if (std::abs(glm::determinant(sides)) < 1e-6F) return;
    const glm::mat2 toShares = glm::inverse(sides);
    const glm::ivec3 low = glm::ceil(glm::min(glm::min(corners[0], corners[1]), corners[2]) / size_);
    const glm::ivec3 high = glm::floor(glm::max(glm::max(corners[0], corners[1]), corners[2]) / size_);
    for (int row = low.z; row <= high.z; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const glm::vec2 shares =
                toShares * (glm::vec2(column, row) * size_ - glm::vec2(corners[0].x, corners[0].z));
            if (shares.x < -1e-4F || shares.y < -1e-4F || shares.x + shares.y > 1.0001F) continue;
            const glm::vec3 centre = corners[0] + second * shares.x + third * shares.y;
            std::vector<Square>& floors = squares_[{row, column}];
            if (std::ranges::none_of(
                    floors, [&](const Square& other) { return std::abs(other.centre.y - centre.y) < 1; }))
                floors.push_back({centre, glm::normalize(glm::cross(second, third))});
        }
    }
}

void Coverage::lookAt(const Patrols::Actor& actor, float seconds) {
    const SightCone cone = Patrols::sightAt(actor, seconds);
    const glm::ivec3 low = glm::floor((cone.eye - std::min(cone.range, 1000.0F)) / size_);
    const glm::ivec3 high = glm::ceil((cone.eye + std::min(cone.range, 1000.0F)) / size_);
    for (int row = low.z; row <= high.z; ++row) {
        for (auto at = squares_.lower_bound({row, low.x});
             at != squares_.end() && at->first <= std::pair(row, high.x); ++at) {
            for (Square& square : at->second) {
                const glm::vec3 target = square.centre + glm::vec3(0, kTargetHeight, 0);
                if (square.isSeen || !cone.holds(target) || !patrols_.isInPlainSight(cone.eye, target))
                    continue;
                square.isSeen = true;
                seen_.push_back(&square);
            }
        }
    }
}

bool Coverage::advance() {
    constexpr float kMetresBetweenLooks = 0.75F;
    constexpr float kMostLooksALap = 2000;
    if (actor_ >= patrols_.actors().size()) return false;
    const Patrols::Actor& actor = patrols_.actors()[actor_];
    const float lap = actor.sightRange > 0 ? Patrols::lapSeconds(actor) : 0;
    if (actor.sightRange > 0) lookAt(actor, seconds_);
    seconds_ += std::max(std::min(kMetresBetweenLooks / actor.speed, 0.5F), lap / kMostLooksALap);
    if (seconds_ >= lap) std::tie(actor_, seconds_) = std::pair(actor_ + 1, 0.0F);
    return true;
}

void Coverage::forEachSquare(const std::function<void(const Square&)>& visit) const {
    for (const auto& [place, floors] : squares_) std::ranges::for_each(floors, visit);
}

const Coverage::Square* Coverage::squareNear(glm::vec3 point) const {
    const auto found = squares_.find({int(std::round(point.z / size_)), int(std::round(point.x / size_))});
    if (found == squares_.end()) return nullptr;
    return &*std::ranges::min_element(
        found->second, {}, [&](const Square& square) { return std::abs(square.centre.y - point.y); });
}

void Coverage::forgetSeen() {
    for (Square* square : std::exchange(seen_, {})) square->isSeen = false;
}

} // namespace kiln::leveledit
