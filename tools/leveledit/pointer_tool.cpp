#include "tools/leveledit/pointer_tool.h"

#include "runtime/render/frustum.h"
#include "tools/leveledit/model/prefab_edits.h"

namespace kiln::leveledit {

void PointerTool::use(const Pointer& pointer, const Sketch& sketch, std::span<const Spot> spots) {
    if (bench_.held) return putDown(pointer, sketch);
    if (const std::optional<Thing> target =
            bench_.request && pointer.isOver ? thingUnder(pointer, sketch, spots) : std::nullopt) {
        sketch.box(glm::mat4(1), bench_.scene.boundsOf(*target), ui::kCaution);
        sketch.label(bench_.scene.positionOf(*target), bench_.scene.idOf(*target), ui::kCaution);
    }
    if (pointer.isPressed) press(pointer, sketch, spots);
    hasDragged_ |= pointer.isHeld && ImGui::IsMouseDragging(0, ui::em(0.3F));
    if (pointer.isHeld && hasDragged_) drag(pointer, sketch);
    if (pointer.isReleased) release(pointer, sketch);
    const XmlNode::Ptr path =
        bench_.tool == Tool::Path && pointer.isOver && !pointer.isHeld && !bench_.request
            ? bench_.selectedPath()
            : nullptr;
    if (path && bench_.cursor && bench_.selection().back().part > 0)
        sketch.line(bench_.scene.positionOf(bench_.selection().back()), bench_.cursor->point,
                    IM_COL32(255, 255, 255, 130));
}

std::optional<Thing> PointerTool::thingUnder(const Pointer& pointer, const Sketch& sketch,
                                             std::span<const Spot> spots) const {
    if (const Spot* spot = spotUnder(spots, pointer.pixel)) return spot->thing;
    return pickThing(bench_.scene, sketch.pointerRay(),
                     [&](const Item& item) { return bench_.canPick(item); });
}

void PointerTool::putDown(const Pointer& pointer, const Sketch& sketch) {
    if (!pointer.isOver) return;
    // Shift reaches the tops of models, which would otherwise be in the way.
    if (ImGui::GetIO().KeyShift || !bench_.scene.ground.view())
        bench_.cursor = pickSurface(bench_.scene, sketch.pointerRay(),
                                    [&](const Item& item) { return !bench_.isHidden(item); });
    if (!bench_.cursor) return;
    for (const int axis : {0, 2})
        bench_.cursor->point[axis] =
            bench_.snapping.apply(bench_.cursor->point[axis], bench_.snapping.metres);
    sketch.viewport.circle(bench_.cursor->point, {0, 1, 0}, sketch.viewport.emAt(bench_.cursor->point),
                           ui::kAccent);
    if (!ImGui::IsMouseReleased(0)) return;
    const Ingredient ingredient = *bench_.held;
    bench_.edit("adding " + ingredient.name,
                [&] { bench_.select({addEntity(bench_.scene, ingredient, *bench_.cursor)}); });
    // After a click on a tile, and not a drag from it, each click puts down another.
    if (!pointer.isReleased) bench_.held.reset();
    if (bench_.tool >= Tool::Path) bench_.tool = Tool::Move;
}

void PointerTool::press(const Pointer& pointer, const Sketch& sketch, std::span<const Spot> spots) {
    gesture_.reset();
    clicked_.reset();
    carried_.reset();
    boxStart_.reset();
    hasDragged_ = false;
    const Spot* spot = spotUnder(spots, pointer.pixel);
    const std::optional<Thing> under = thingUnder(pointer, sketch, spots);
    if (bench_.request) return under ? bench_.click(*under) : void();
    if (spot != nullptr && spot->prefabPoint) {
        carried_ = {spot->thing, *spot->prefabPoint};
        grabOffset_ = spot->pixel - pointer.pixel;
        return;
    }
    if (spot != nullptr && spot->gap) {
        const bool isOnTerrain =
            std::abs(bench_.scene.ground.heightAt(*spot->gap).value_or(INFINITY) - spot->gap->y) < 2;
        bench_.edit("adding a point", [&] {
            bench_.select({insertPoint(bench_.scene, under->node, under->part, {*spot->gap, isOnTerrain})});
        });
        return beginDrag(pointer, sketch);
    }
    if (bench_.tool == Tool::Path && !(under && under->node->is("path"))) {
        drawPath(under, sketch);
        return bench_.selectedPath() && bench_.selection()[0].part > 0 && !under ? beginDrag(pointer, sketch)
                                                                                 : void();
    }
    if (under) return pressThing(*under, pointer, sketch);
    boxStart_ = pointer.pixel;
}

void PointerTool::pressThing(const Thing& thing, const Pointer& pointer, const Sketch& sketch) {
    // A prefab is one thing until a double click goes into it.
    const auto isFellowPart = [&](const Thing& other) { return other.node == thing.node && other.part > 0; };
    const bool meansPart = thing.node->is("path") || ImGui::IsMouseDoubleClicked(0) ||
                           std::ranges::any_of(bench_.selection(), isFellowPart);
    const Thing meant = meansPart ? thing : Thing{thing.node};
    if (bench_.isSelected(meant)) {
        clicked_ = meant;
    } else if (bench_.tool == Tool::Path && meant.part == 1 && bench_.selection().size() == 1 &&
               bench_.selection()[0].node == meant.node && bench_.selection()[0].part > 2 &&
               !bench_.scene.holds({meant.node, bench_.selection()[0].part + 1})) {
        bench_.edit("closing the path", [&] { closePath(bench_.scene, meant.node); });
        bench_.tool = Tool::Move;
        return bench_.select({{meant.node}});
    } else {
        bench_.click(meant);
    }
    beginDrag(pointer, sketch);
}

void PointerTool::drawPath(const std::optional<Thing>& under, const Sketch& sketch) {
    Scene& scene = bench_.scene;
    const XmlNode::Ptr path = bench_.selectedPath();
    if (path && under && scene.value(*under, "speed")) {
        return bench_.edit("assigning a guard", [&] {
            bench_.services.announce(scene.idOf(*under) + (toggleFollower(scene, path, *under)
                                                               ? " now follows this path."
                                                               : " has left this path."));
        });
    }
    const std::optional<Landing> landing = pickSurface(scene, sketch.pointerRay(), [&](const Item& item) {
        return !bench_.isHidden(item) && !scene.value({item.node}, "speed");
    });
    if (!landing) return;
    bench_.edit("adding a point", [&] {
        if (!path) return bench_.select({addPath(scene, newPaths, *landing)});
        const uint32_t after = bench_.selection().back().part;
        bench_.select({insertPoint(
            scene, path, after > 0 ? after : scene.itemOf(path.get())->paths[0].points.size(), *landing)});
    });
}

void PointerTool::beginDrag(const Pointer& pointer, const Sketch& sketch) {
    if (bench_.selection().empty()) return;
    const glm::vec3 pivot = gesture_.emplace(bench_.scene, bench_.selection()).pivot();
    grabOffset_ = sketch.viewport.toScreen(pivot).value_or(pointer.pixel) - pointer.pixel;
    lift_ = pivot.y - bench_.scene.ground.heightAt(pivot).value_or(0);
}

void PointerTool::drag(const Pointer& pointer, const Sketch& sketch) {
    if (boxStart_) {
        ImGui::GetWindowDrawList()->AddRectFilled(toIm(glm::min(*boxStart_, pointer.pixel)),
                                                  toIm(glm::max(*boxStart_, pointer.pixel)),
                                                  IM_COL32(255, 160, 64, 40));
        ImGui::GetWindowDrawList()->AddRect(toIm(glm::min(*boxStart_, pointer.pixel)),
                                            toIm(glm::max(*boxStart_, pointer.pixel)), ui::kAccent);
    }
    if (carried_) dragPrefabPoint(pointer, sketch);
    if (!gesture_) return;
    if (ImGui::GetIO().KeyShift && bench_.selection().size() == 1) {
        const Thing thing = bench_.selection()[0];
        const std::vector<const Item*> carried = withDescendants(bench_.scene, std::array{Thing{thing.node}});
        const auto bears = [&](const Item& item) {
            return !bench_.isHidden(item) && std::ranges::count(carried, &item) == 0;
        };
        if (const std::optional<Landing> landing = pickSurface(bench_.scene, sketch.pointerRay(), bears))
            bench_.edit("moving", [&] { landThing(bench_.scene, thing, *landing); });
        return;
    }
    Ray ray = sketch.rayAt(pointer.pixel + grabOffset_);
    ray.origin.y -= lift_;
    const std::optional<Landing> landing = pickGround(bench_.scene, ray);
    if (!landing) return;
    glm::vec3 by(0);
    for (const int axis : {0, 2})
        by[axis] =
            bench_.snapping.apply(landing->point[axis], bench_.snapping.metres) - gesture_->pivot()[axis];
    bench_.edit("moving", [&] { gesture_->move(by, true); });
}

void PointerTool::dragPrefabPoint(const Pointer& pointer, const Sketch& sketch) {
    // An undo, or a change on disk, may take it away in mid-drag.
    const Item* use = bench_.scene.itemOf(carried_->use);
    const auto [path, index] = carried_->which;
    if (use == nullptr || path >= use->paths.size() || index >= use->paths[path].points.size())
        return carried_.reset();
    const std::vector<PathPoint>& points = use->paths[path].points;
    const glm::vec3 from = points[index].position;
    const glm::vec3 lift(0, from.y - bench_.scene.ground.heightAt(from).value_or(0), 0);
    Ray ray = sketch.rayAt(pointer.pixel + grabOffset_);
    ray.origin -= lift;
    const std::optional<Landing> landing = pickGround(bench_.scene, ray);
    if (!landing) return;
    glm::vec3& to = carried_->to.emplace(landing->point + lift);
    for (const int axis : {0, 2}) to[axis] = bench_.snapping.apply(to[axis], bench_.snapping.metres);
    for (const uint32_t neighbour : {index - 1, index + 1}) {
        if (neighbour < points.size()) sketch.line(points[neighbour].position, to, ui::kAccent);
    }
    sketch.dot(to, ui::kAccent, 0.6F, std::to_string(index + 1));
    sketch.label(to, "in every use of the prefab", ui::kAccent);
}

void PointerTool::release(const Pointer& pointer, const Sketch& sketch) {
    if (carried_ && hasDragged_) dragPrefabPoint(pointer, sketch);
    if (carried_ && carried_->to)
        bench_.edit("moving a prefab's point",
                    [&] { movePrefabPoint(bench_.scene, carried_->use, carried_->which, *carried_->to); });
    if (clicked_ && !hasDragged_ && bench_.scene.holds(*clicked_)) bench_.click(*clicked_);
    if (boxStart_)
        selectInBox(glm::min(*boxStart_, pointer.pixel), glm::max(*boxStart_, pointer.pixel), sketch);
    gesture_.reset();
    clicked_.reset();
    carried_.reset();
    boxStart_.reset();
}

void PointerTool::selectInBox(glm::vec2 low, glm::vec2 high, const Sketch& sketch) {
    const auto isInside = [&](glm::vec3 point) {
        const std::optional<glm::vec2> pixel = sketch.viewport.toScreen(point);
        return hasDragged_ && pixel && glm::clamp(*pixel, low, high) == *pixel;
    };
    const Frustum frustum(sketch.viewport.view().worldToClip());
    std::vector<const Item*> items;
    if (hasDragged_)
        bench_.scene.grid().search([&](const Bounds& cell) { return frustum.touches(cell); },
                                   [&](const Item& item) { items.push_back(&item); });
    std::erase_if(items, [&](const Item* item) {
        if (item->kind != Item::Kind::Path)
            return item->kind == Item::Kind::Box || !isInside(item->position()) || !bench_.canPick(*item);
        return !std::ranges::all_of(item->paths[0].points, isInside, &PathPoint::position) ||
               !bench_.canPick(*item);
    });
    std::ranges::sort(items, {}, &Item::id);
    std::vector<Thing> things =
        ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl ? bench_.selection() : std::vector<Thing>();
    for (const Item* item : items) things.push_back({item->node});
    bench_.select(std::move(things));
}

} // namespace kiln::leveledit
