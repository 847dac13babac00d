// What is drawn over the scene: navmeshes, collision, and what guards can see.
#include <chrono>

#include "runtime/player/level_gizmos.h"
#include "tools/editor/controls.h"
#include "tools/leveledit/scene_renderer.h"

namespace kiln::leveledit {

void SceneRenderer::dropStaleCoverage() {
    if (std::exchange(coveredRevision_, bench_.patrols.revision()) == bench_.patrols.revision()) return;
    if (std::exchange(coveredLevel_, bench_.bake.latest()) != bench_.bake.latest()) sight_.reset();
    unseen_.reset();
    isCovered_ = false;
}

bool SceneRenderer::advanceCoverage() {
    dropStaleCoverage();
    if (!bench_.overlays.unseen || isCovered_ || bench_.patrols.level() == nullptr ||
        ImGui::IsAnyItemActive())
        return false;
    if (!unseen_) unseen_.emplace(bench_.patrols);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(25);
    while (!isCovered_ && std::chrono::steady_clock::now() < deadline) isCovered_ = !unseen_->advance();
    return true;
}

void SceneRenderer::addSquares(const Frustum& frustum, const Coverage& coverage, bool seen, glm::vec4 color) {
    const float half = coverage.squareSize() / 2;
    coverage.forEachSquare([&](const Coverage::Square& square) {
        if (square.isSeen != seen || !frustum.touches({square.centre - half, square.centre + half})) return;
        const auto corner = [&](float x, float z) {
            glm::vec3 point = square.centre + glm::vec3(x, 0, z) * half;
            const float ground = bench_.scene.ground.heightAt(point).value_or(-INFINITY);
            point.y = (std::abs(ground - point.y) < 1 + half ? ground : point.y) + 0.12F;
            return point;
        };
        overlay_.surface({corner(-1, -1), corner(-1, 1), corner(1, 1)}, color);
        overlay_.surface({corner(-1, -1), corner(1, 1), corner(1, -1)}, color);
    });
}

void SceneRenderer::addOverlays(const Frame& frame, const View& view) {
    dropStaleCoverage();
    const LevelView& level = *bench_.patrols.level();
    const Frustum frustum(view.worldToClip());
    const LevelGizmos gizmos{level, overlay_, view, frame.size(),
                             100 + 2 * glm::distance(view.eye, bench_.camera.target)};
    if (bench_.overlays.navmesh && !level.walkers.empty()) gizmos.addNavmesh(level.walkers[0]);
    if (bench_.overlays.collision) gizmos.addCollision();
    if (bench_.overlays.unseen && isCovered_)
        addSquares(frustum, *unseen_, false, {0.05F, 0.02F, 0.45F, 0.5F});
    if (bench_.overlays.sight) {
        if (!sight_) sight_.emplace(bench_.patrols);
        sight_->forgetSeen();
        for (Patrols::Actor actor : bench_.patrols.actors()) {
            if (bench_.time == 0) actor.walk = nullptr;
            if (actor.sightRange > 0 && !bench_.isHidden(*bench_.scene.itemOf(actor.thing)))
                sight_->lookAt(actor, bench_.time);
        }
        addSquares(frustum, *sight_, true, {1, 0.65F, 0.05F, 0.35F});
    }
    overlay_.draw(frame, view.worldToClip());
}

} // namespace kiln::leveledit
