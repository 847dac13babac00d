#include "tools/leveledit/reports.h"

#include "tools/common/text.h"
#include "tools/editor/controls.h"
#include "tools/editor/ui_context.h"
#include "tools/leveledit/model/merge.h"

namespace kiln::leveledit {
namespace {

void collectConflicts(const XmlNode& parent, std::vector<XmlNode::Ptr>& found) {
    for (const XmlNode::Ptr& child : parent.children) {
        if (child->is("conflict"))
            found.push_back(child);
        else
            collectConflicts(*child, found);
    }
}

void drawMeter(Workbench& bench, const LevelView& level, const Room& room) {
    const std::string name(level.text(room.name));
    if (ui::selectable(name, false, 0, 0, ui::em(11))) {
        const Bounds all = bench.scene.bounds();
        bench.camera.frame(
            {glm::clamp(room.bounds.min, all.min, all.max), glm::clamp(room.bounds.max, all.min, all.max)},
            1.3F);
        for (const XmlNode::Ptr& node : childrenNamed(bench.scene.document.root(), "room")) {
            if (node->get("name") == name) bench.select({{node}});
        }
    }
    ImGui::SameLine();
    const float share = room.budget > 0 ? float(room.memory) / float(room.budget) : 0;
    ImU32 color = share > 0.85F ? IM_COL32(170, 130, 30, 255) : IM_COL32(60, 125, 70, 255);
    if (share > 1) color = IM_COL32(190, 55, 50, 255);
    const std::string words = fmt::format("{} of {}, {}", formatBytes(room.memory),
                                          room.budget > 0 ? formatBytes(room.budget) : "no budget",
                                          counted(room.entities.count, "entity", "entities"));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, color);
    ImGui::ProgressBar(share, {-1, ImGui::GetTextLineHeight()}, words.c_str());
    ImGui::PopStyleColor();
    markControl(name + (share > 1 ? " is over budget" : " is within budget"));
}

} // namespace

void drawRoomMeters(Workbench& bench) {
    const LevelView* level = bench.patrols.level();
    if (level == nullptr) return;
    ui::text(fmt::format("Besides these, {} is always loaded.", formatBytes(level->info().sharedMemory)),
             ui::kDim);
    std::vector<const Room*> rooms;
    for (const Room& room : level->rooms) rooms.push_back(&room);
    std::ranges::stable_sort(rooms, std::greater(), [](const Room* room) {
        return std::pair(room->budget > 0 ? double(room->memory) / double(room->budget) : 0, room->memory);
    });
    ImGuiListClipper clipper;
    for (clipper.Begin(int(rooms.size())); clipper.Step();) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
            drawMeter(bench, *level, *rooms[size_t(index)]);
    }
}

size_t ConflictList::count() {
    const bool isNewFile =
        std::exchange(seenCatalog_, bench_.scene.catalogRevision()) != bench_.scene.catalogRevision();
    if (std::exchange(seenScene_, bench_.scene.revision()) != bench_.scene.revision() &&
        (isNewFile || hasHadAny_)) {
        conflicts_.clear();
        collectConflicts(bench_.scene.document.root(), conflicts_);
        hasHadAny_ |= !conflicts_.empty();
    }
    return conflicts_.size();
}

void ConflictList::draw() {
    for (const XmlNode::Ptr& conflict : conflicts_) {
        ImGui::PushID(conflict.get());
        const bool keepsOurs = ui::button("Keep ours");
        ImGui::SameLine();
        const bool takesTheirs = ui::button("Take theirs");
        ImGui::SameLine();
        if (ui::selectable(describeConflict(*conflict), false)) revealElement(bench_, *conflict);
        ImGui::PopID();
        if (keepsOurs || takesTheirs)
            return bench_.edit("resolving a conflict",
                               [&] { resolveConflict(bench_.scene.document, *conflict, takesTheirs); });
    }
}

void revealElement(Workbench& bench, const XmlNode& node) {
    const Scene& scene = bench.scene;
    const XmlNode* inner = nullptr;
    for (const XmlNode* at = &node; at != nullptr; inner = std::exchange(at, at->parent)) {
        const Item* item = scene.itemOf(at);
        if (at->is("terrain")) bench.tool = Tool::Terrain;
        if (at->is("terrain")) return;
        for (const Item* use : at->is("prefab") ? scene.listItems() : std::vector<const Item*>()) {
            if (item == nullptr && use->node->get("prefab") == at->get("name")) item = use;
        }
        if (item == nullptr) continue;
        Thing thing{item->node};
        const std::vector<XmlNode::Ptr> points = childrenNamed(*at, "point");
        if (const auto point = std::ranges::find(points, inner, &XmlNode::Ptr::get); point != points.end())
            thing.part = uint32_t(point - points.begin()) + 1;
        if (const auto part = std::ranges::find(item->parts, inner, &Item::Part::values);
            inner != nullptr && part != item->parts.end())
            thing.part = uint32_t(part - item->parts.begin());
        bench.select({scene.holds(thing) ? thing : Thing{item->node}});
        bench.tool = Tool::Move;
        bench.frameSelection();
        bench.camera.distance = std::max(bench.camera.distance, 15.0F);
        return;
    }
    bench.select({});
    bench.tool = Tool::Move;
}

} // namespace kiln::leveledit
