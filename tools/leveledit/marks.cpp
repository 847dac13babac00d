#include "tools/leveledit/marks.h"

#include "runtime/core/transform_math.h"
#include "runtime/render/frustum.h"
#include "runtime/world/paths.h"
#include "tools/common/encoding.h"
#include "tools/editor/ui_context.h"

namespace kiln::leveledit {
namespace {

constexpr size_t kMostMarked = 400;
constexpr ImU32 kMarkColor = IM_COL32(190, 205, 225, 255);
constexpr ImU32 kVolumeColor = IM_COL32(120, 220, 200, 150);
constexpr ImU32 kRoomColor = IM_COL32(200, 200, 255, 110);
constexpr ImU32 kReferenceColor = IM_COL32(130, 200, 255, 230);
constexpr ImU32 kWireColor = IM_COL32(255, 120, 230, 240);
constexpr ImU32 kPatrolColor = IM_COL32(255, 235, 130, 255);
constexpr ImU32 kAirColor = IM_COL32(140, 235, 255, 255);
constexpr ImU32 kTimedColor = IM_COL32(200, 160, 255, 255);
constexpr ImU32 kBlockedColor = IM_COL32(255, 40, 40, 255);

class MarkPainter {
public:
    MarkPainter(Workbench& bench, const Sketch& sketch)
        : bench_(bench), scene_(bench.scene), sketch_(sketch) {}

    std::vector<Spot> run() {
        const std::vector<const Item*> near = bench_.overlays.marks ? listNear() : std::vector<const Item*>();
        for (const Item* item : near) drawLinks(*item);
        for (const Item* item : near) drawItem(*item);
        for (const auto& [id, walk] : bench_.patrols.walks()) {
            const Item& owner = *scene_.itemOf(walk.owner.get());
            if (walk.owner == selectedPath_ ||
                (bench_.overlays.marks && !bench_.isHidden(owner) && frustum_.touches(owner.bounds)))
                drawWalk(walk);
        }
        for (const Thing& thing :
             std::span(bench_.selection()).first(std::min(bench_.selection().size(), kMostMarked)))
            drawSelected(thing);
        for (const Patrols::Actor& actor : bench_.patrols.actors()) {
            if (bench_.time == 0 || actor.walk == nullptr || bench_.lookingThrough == actor.thing ||
                bench_.isHidden(*scene_.itemOf(actor.thing)))
                continue;
            sketch_.label(Patrols::placeAt(actor, bench_.time).translation, scene_.idOf(actor.thing),
                          kPatrolColor);
        }
        return std::move(spots_);
    }

private:
    std::vector<const Item*> listNear() const {
        const glm::vec3 middle = bench_.camera.target;
        const float reach = 60 + 3 * bench_.camera.distance;
        std::vector<std::pair<float, const Item*>> found;
        scene_.grid().search({middle - reach, middle + reach}, [&](const Item& item) {
            const bool isPlain = item.links.empty() && item.parts.size() == 1 &&
                                 item.parts[0].model != nullptr && item.parts[0].model->view;
            if (isPlain || item.kind == Item::Kind::Path || bench_.isHidden(item) ||
                (item.links.empty() && !frustum_.touches({item.bounds.min - 20.0F, item.bounds.max + 20.0F})))
                return;
            found.emplace_back(glm::distance(middle, glm::clamp(middle, item.bounds.min, item.bounds.max)),
                               &item);
        });
        const size_t count = std::min(found.size(), kMostMarked);
        std::partial_sort(found.begin(), found.begin() + ptrdiff_t(count), found.end());
        std::vector<const Item*> items;
        for (size_t index = count; index-- > 0;) items.push_back(found[index].second);
        return items;
    }

    void addSpot(glm::vec3 point, const Thing& thing, std::optional<glm::vec3> gap = {}) {
        const std::optional<glm::vec2> pixel = sketch_.viewport.toScreen(point);
        if (!pixel || !bench_.canPick(*scene_.itemOf(thing))) return;
        spots_.push_back({*pixel, thing, gap});
        if (thing.node == selectedPath_)
            currentUi().places[fmt::format("{} {}", gap ? "gap" : "point", thing.part)] = {*pixel, *pixel};
    }

    void addPrefabPoint(const Patrols::Walk& walk, uint32_t index) {
        const std::vector<PlacedPath>& paths = scene_.itemOf(walk.owner.get())->paths;
        const auto path = std::ranges::find(paths, walk.path.id, &PlacedPath::id);
        const size_t count = spots_.size();
        addSpot(walk.path.points[index].position, {walk.owner});
        if (spots_.size() == count) return;
        spots_.back().prefabPoint = {uint32_t(path - paths.begin()), index};
        currentUi().places[fmt::format("{} point {}", walk.path.id, index + 1)] = {spots_.back().pixel,
                                                                                   spots_.back().pixel};
    }

    void drawItem(const Item& item) {
        if (item.kind == Item::Kind::Box) {
            if (!item.node->is("room")) return;
            const glm::vec3 top(item.position().x, item.bounds.max.y, item.position().z);
            sketch_.box(glm::mat4(1), item.bounds, kRoomColor);
            sketch_.dot(top, kMarkColor, 0.55F, "R");
            sketch_.label(top, item.id, kMarkColor);
            return addSpot(top, {item.node});
        }
        for (uint32_t part = 0; part < item.parts.size(); ++part) {
            if (bench_.lookingThrough != Thing{item.node, part}) drawPart(item, part);
        }
    }

    void drawPart(const Item& item, uint32_t index) {
        const Item::Part& part = item.parts[index];
        const Thing thing{item.node, index};
        const glm::vec3 point = part.toWorld[3];
        const uint32_t type = scene_.typeOf(thing);
        if (type == kNone || (part.model != nullptr && !part.model->view)) {
            sketch_.box(part.toWorld, localBoundsOf(part), ui::kFault);
            sketch_.dot(point, ui::kFault, 0.55F, "?");
            sketch_.label(point,
                          type == kNone
                              ? "unknown " + item.node->find("class").value_or(
                                                 item.node->find("prefab").value_or(item.node->get("file")))
                              : "no " + part.model->name,
                          ui::kFault);
            return addSpot(point, thing);
        }
        const std::string& name = scene_.catalog().classes().types[type].name;
        if (part.model != nullptr || (name == "Group" && item.parts.size() > 1)) return;
        if (const std::optional<glm::vec3> size = scene_.vector(thing, "size"))
            sketch_.box(part.toWorld, {-*size / 2.0F, *size / 2.0F},
                        name == "BlockedArea" ? kBlockedColor : kVolumeColor);
        if (const std::optional<glm::vec3> end = scene_.vector(thing, "end"))
            drawArc(point, transformPoint(part.toWorld, *end), kAirColor, 0.3F);
        const float em = sketch_.viewport.emAt(point);
        // The parts of far prefabs would only be clutter.
        if (index > 0 && em > 0.5F) return;
        if (index == 0)
            sketch_.line(point, point + normalizeOr(part.toWorld[2], {0, 0, 1}) * em * 1.6F, kMarkColor,
                         0.15F);
        sketch_.dot(point, kMarkColor, index == 0 ? 0.55F : 0.25F, index == 0 ? name.substr(0, 1) : "");
        addSpot(point, thing);
    }

    void drawArc(glm::vec3 from, glm::vec3 to, ImU32 color, float rise) const {
        constexpr int kPieces = 12;
        const auto at = [&](int piece) {
            const float share = float(piece) / kPieces;
            return glm::mix(from, to, share) +
                   glm::vec3(0, 4 * share * (1 - share) * rise * glm::distance(from, to), 0);
        };
        for (int piece = 1; piece < kPieces; ++piece) sketch_.line(at(piece - 1), at(piece), color, 0.12F);
        sketch_.arrow(at(kPieces - 1), to, color);
    }

    glm::vec3 middleOf(const Thing& thing) const {
        const Item& item = *scene_.itemOf(thing);
        if (item.kind == Item::Kind::Path)
            return item.paths[0].points.empty() ? item.position() : item.paths[0].points[0].position;
        const Bounds box = boundsOfPart(item.parts[thing.part]);
        return (box.min + box.max) / 2.0F;
    }

    void drawWiresToListeners(glm::vec3 from, const std::string& mailbox) const {
        constexpr size_t kMostWires = 32;
        if (scene_.usersOfMailbox(mailbox).size() > kMostWires) return;
        for (const Item* other : scene_.usersOfMailbox(mailbox)) {
            for (const Link& end : other->links) {
                if (end.mailbox == mailbox && !end.sends())
                    drawArc(from, middleOf({other->node, end.part}), kWireColor, 0.12F);
            }
        }
    }

    void drawLinks(const Item& item) const {
        for (const Link& link : item.links) {
            const glm::vec3 here = middleOf({item.node, link.part});
            const bool isWire = link.field->type == FieldType::Mailbox;
            if (const std::optional<Thing> target =
                    link.target.empty() ? std::nullopt : scene_.find(link.target)) {
                const bool listens = isWire && !link.sends();
                drawArc(listens ? middleOf(*target) : here, listens ? here : middleOf(*target),
                        isWire ? kWireColor : kReferenceColor, 0.12F);
            }
            if (link.sends()) drawWiresToListeners(here, link.mailbox);
        }
    }

    void drawLeg(const PatrolLap::Leg& leg, const PlacedPath& path, ImU32 color, float ems) const {
        const std::vector<glm::vec3>& corners = leg.route.corners;
        if (!leg.route.reachesGoal)
            return sketch_.line(path.points[leg.from].position, path.points[leg.to].position, kBlockedColor,
                                0.25F);
        for (size_t index = 1; index < corners.size(); ++index) {
            sketch_.line(corners[index - 1], corners[index], color, ems);
            if (path.settings.kind == PathKind::Cycle && index == (corners.size() + 2) / 3)
                sketch_.arrow(corners[index - 1], glm::mix(corners[index - 1], corners[index], 0.7F), color,
                              ems);
        }
    }

    void drawWalk(const Patrols::Walk& walk) {
        const PlacedPath& path = walk.path;
        const bool isSelected = walk.owner == selectedPath_;
        const bool isOfSelectedUse = !walk.owner->is("path") && bench_.isSelected({walk.owner});
        const bool isBold = isSelected || isOfSelectedUse;
        const float ems = isBold ? 0.2F : 0.11F;
        ImU32 color = path.walker == "none" ? kAirColor : kPatrolColor;
        if (!walk.lap)
            forEachPathLine(path.settings, path.points, [&](glm::vec3 from, glm::vec3 to) {
                sketch_.line(from, to, color = kTimedColor, ems);
            });
        for (const PatrolLap::Leg& leg : walk.lap ? walk.lap->legs() : std::span<const PatrolLap::Leg>())
            drawLeg(leg, path, color, ems);
        for (uint32_t index = 0; index < path.points.size(); ++index) {
            const glm::vec3 point = path.points[index].position;
            const Thing thing{walk.owner, walk.owner->is("path") ? index + 1 : 0};
            if (isSelected) drawPointDetail(path, index);
            sketch_.dot(point, thing.part > 0 && bench_.isSelected(thing) ? ui::kAccent : color,
                        isBold ? 0.6F : 0.25F, isBold ? std::to_string(index + 1) : "");
            if (thing.part > 0) addSpot(point, thing);
            if (isOfSelectedUse) addPrefabPoint(walk, index);
        }
    }

    void drawPointDetail(const PlacedPath& path, uint32_t index) {
        const PathPoint& point = path.points[index];
        const float floor = scene_.ground.heightAt(point.position).value_or(0);
        if (point.position.y > floor + 0.3F)
            sketch_.line(point.position, {point.position.x, floor, point.position.z},
                         IM_COL32(255, 255, 255, 110));
        if ((point.flags & kPointHasRotation) != 0)
            sketch_.arrow(point.position,
                          point.position +
                              point.rotation * glm::vec3(0, 0, 2.5F * sketch_.viewport.emAt(point.position)),
                          IM_COL32_WHITE);
        if (point.seconds > 0)
            sketch_.label(point.position,
                          fmt::format("{}{:.4g} s", path.settings.kind == PathKind::Timed ? "" : "waits ",
                                      point.seconds),
                          IM_COL32_WHITE);
        if (index + 1 == path.points.size() && path.settings.kind != PathKind::Cycle) return;
        glm::vec3 gap = (point.position + path.points[(index + 1) % path.points.size()].position) / 2.0F;
        if (glm::distance(gap, point.position) < 1.5F * sketch_.viewport.emAt(gap)) return;
        gap.y = std::max(gap.y, scene_.ground.heightAt(gap).value_or(gap.y));
        sketch_.dot(gap, IM_COL32(255, 255, 255, 190), 0.4F, "+");
        addSpot(gap, {selectedPath_, index + 1}, gap);
    }

    void drawSelected(const Thing& thing) const {
        const Item& item = *scene_.itemOf(thing);
        if (item.kind == Item::Kind::Path && selectedPath_) return;
        const bool isSingle = item.kind == Item::Kind::Entity && (thing.part > 0 || item.parts.size() == 1);
        if (isSingle)
            sketch_.box(item.parts[thing.part].toWorld, localBoundsOf(item.parts[thing.part]), ui::kAccent);
        if (!isSingle) sketch_.box(glm::mat4(1), scene_.boundsOf(thing), ui::kAccent);
        if (const std::optional<Thing> parent = item.parent.empty() ? std::nullopt : scene_.find(item.parent))
            sketch_.line(item.position(), scene_.positionOf(*parent), IM_COL32(255, 255, 255, 120));
        if (bench_.selection().size() > 1) return;
        for (const Item* referrer : scene_.referrersOf(item.id)) {
            if (scene_.referrersOf(item.id).size() < kMostMarked) drawLinks(*referrer);
        }
    }

    Workbench& bench_;
    Scene& scene_;
    const Sketch& sketch_;
    Frustum frustum_{sketch_.viewport.view().worldToClip()};
    XmlNode::Ptr selectedPath_ = bench_.selectedPath();
    std::vector<Spot> spots_;
};

} // namespace

const Spot* spotUnder(std::span<const Spot> spots, glm::vec2 pixel) {
    const Spot* nearest = nullptr;
    for (const Spot& spot : spots) {
        if (glm::distance(spot.pixel, pixel) <=
            (nearest != nullptr ? glm::distance(nearest->pixel, pixel) : ui::em(0.75F)))
            nearest = &spot;
    }
    return nearest;
}

std::vector<Spot> drawMarks(Workbench& bench, const Sketch& sketch) {
    return MarkPainter(bench, sketch).run();
}

} // namespace kiln::leveledit
