#include "tools/leveledit/outliner.h"

#include "tools/editor/controls.h"
#include "tools/editor/ui_context.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

constexpr int kDeepestRow = 64;

/// One that is among its own parents counts too, or it could not be reached.
bool isRoot(const Scene& scene, const Item& item) {
    const Item* above = &item;
    for (int depth = 0; depth < kDeepestRow; ++depth) {
        const std::optional<Thing> parent = above->parent.empty() ? std::nullopt : scene.find(above->parent);
        if (!parent) return depth == 0;
        above = scene.itemOf(*parent);
        if (above == &item) break;
    }
    return true;
}

void drawEye(glm::vec2 centre, ImU32 color, bool isShut) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const float side : {-1.0F, 1.0F}) {
        list.AddBezierQuadratic(toIm(centre - glm::vec2(ui::em(0.45F), 0)),
                                toIm(centre + glm::vec2(0, side * ui::em(0.55F))),
                                toIm(centre + glm::vec2(ui::em(0.45F), 0)), color, 1.2F);
    }
    list.AddCircleFilled(toIm(centre), ui::em(0.15F), color);
    if (isShut) list.AddLine(toIm(centre - ui::em(0.38F)), toIm(centre + ui::em(0.38F)), color, 1.5F);
}

void drawPadlock(glm::vec2 centre, ImU32 color, bool isShut) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toIm(centre - glm::vec2(ui::em(0.3F), 0)),
                       toIm(centre + glm::vec2(ui::em(0.3F), ui::em(0.42F))), color, 1);
    list.PathArcTo(toIm(centre + glm::vec2(isShut ? 0 : ui::em(0.25F), -ui::em(0.12F))), ui::em(0.2F), 2.6F,
                   6.8F);
    list.PathStroke(color, 0, 1.3F);
}

} // namespace

std::string Outliner::kindOf(const Thing& thing) const {
    const XmlNode& node = *thing.node;
    if (node.is("path")) return node.get("kind") + " path";
    if (thing.part == 0 && !node.find("class")) return node.find("prefab").value_or(node.text.name);
    const uint32_t type = bench_.scene.typeOf(thing);
    return type != kNone ? bench_.scene.catalog().classes().types[type].name : node.get("class") + "?";
}

void Outliner::addTree(const Item& item, int depth, std::set<const Item*>& listed) {
    const std::set<Item*>& children = bench_.scene.childrenOf(item.id);
    const bool hasChildren = item.kind == Item::Kind::Entity && (!children.empty() || item.parts.size() > 1);
    rows_.emplace_back(Workbench::entryOf(item), Thing{item.node}, depth, hasChildren);
    if (!hasChildren || !flipped_.contains(item.id) || depth >= kDeepestRow || !listed.insert(&item).second)
        return;
    for (uint32_t part = 1; part < item.parts.size(); ++part) {
        const std::string& path = item.blueprint->parts[part].path;
        rows_.emplace_back(path.substr(path.rfind('/') + 1), Thing{item.node, part},
                           depth + 1 + int(std::ranges::count(path, '/')), false);
    }
    std::vector<const Item*> sorted(children.begin(), children.end());
    std::ranges::sort(sorted, {}, &Item::id);
    for (const Item* child : sorted) addTree(*child, depth + 1, listed);
}

void Outliner::listRows() {
    listedRevision_ = bench_.scene.structureRevision();
    rows_.clear();
    std::map<std::string, std::vector<Thing>> layers;
    for (const Item* item : bench_.scene.listItems()) {
        const auto isFound = [&](const Thing& thing) {
            return ui::matchesSearch(
                fmt::format("{} {} {}", bench_.scene.idOf(thing), kindOf(thing), item->layer), search_);
        };
        if (search_.empty() ? isRoot(bench_.scene, *item) : isFound({item->node})) {
            layers[item->layer].push_back({item->node});
            continue;
        }
        for (uint32_t part = 1; !search_.empty() && part < item->parts.size(); ++part) {
            if (isFound({item->node, part})) layers[item->layer].push_back({item->node, part});
        }
    }
    const bool hasLayers = layers.size() > size_t(layers.contains(""));
    std::set<const Item*> listed;
    for (const auto& [layer, things] : layers) {
        if (hasLayers) rows_.emplace_back(layer);
        if (hasLayers && flipped_.contains("/" + layer)) continue;
        for (const Thing& thing : things) {
            if (thing.part == 0) addTree(*bench_.scene.itemOf(thing), int(hasLayers), listed);
            if (thing.part > 0) rows_.emplace_back(bench_.scene.idOf(thing), thing, int(hasLayers), false);
        }
    }
}

void Outliner::revealSelection() {
    const Thing& thing = bench_.selection()[0];
    const Thing shown = thing.node->is("path") ? Thing{thing.node} : thing;
    const Item* item = bench_.scene.itemOf(thing);
    bool opened = shown.part > 0 && flipped_.insert(item->id).second;
    for (int depth = 0; depth < kDeepestRow && !item->parent.empty() && bench_.scene.find(item->parent);
         ++depth) {
        item = bench_.scene.itemOf(*bench_.scene.find(item->parent));
        opened |= flipped_.insert(item->id).second;
    }
    if (opened) listRows();
    const auto row = std::ranges::find(rows_, shown, &Row::thing);
    const float top = float(row - rows_.begin()) * ImGui::GetTextLineHeightWithSpacing();
    if (row != rows_.end() &&
        (top < ImGui::GetScrollY() || top > ImGui::GetScrollY() + ImGui::GetWindowHeight() - ui::em(2)))
        ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
}

void Outliner::drawSwitches(const std::string& entry, const std::string& label) {
    for (const bool isLock : {false, true}) {
        std::set<std::string>& list = isLock ? bench_.view.locked : bench_.view.hidden;
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ui::em(isLock ? 1.1F : 2.3F));
        if (ImGui::InvisibleButton(isLock ? "lock" : "hide", {ui::em(1.2F), ImGui::GetTextLineHeight()}))
            bench_.flip(list, entry);
        markControl((isLock ? "lock " : "hide ") + label);
        ui::tooltip(isLock ? "Lock it against clicks in the views" : "Hide it");
        const ImU32 quiet = ImGui::IsItemHovered() ? IM_COL32_WHITE : IM_COL32(96, 103, 116, 255);
        (isLock ? drawPadlock : drawEye)(
            (toGlm(ImGui::GetItemRectMin()) + toGlm(ImGui::GetItemRectMax())) / 2.0F,
            list.contains(entry) ? ui::kAccent : quiet, list.contains(entry));
    }
}

void Outliner::clickRow(size_t index) {
    const Row row = rows_[index];
    std::vector<Thing> things;
    if (!row.thing.node) {
        for (const Item* item : bench_.scene.listItems()) {
            if (item->layer == row.label) things.push_back({item->node});
        }
        bench_.select(std::move(things));
    } else if (ImGui::GetIO().KeyShift && anchor_ < rows_.size()) {
        for (size_t at = std::min(anchor_, index); at <= std::max(anchor_, index); ++at) {
            if (rows_[at].thing.node) things.push_back(rows_[at].thing);
        }
        bench_.select(std::move(things));
    } else {
        anchor_ = index;
        bench_.click(row.thing);
        if (ImGui::IsMouseDoubleClicked(0)) bench_.frameSelection();
    }
    if (bench_.tool == Tool::Terrain) bench_.tool = Tool::Move;
}

void Outliner::takeDrop(const Row& row) {
    if (row.thing.node && ImGui::BeginDragDropSource()) {
        if (!bench_.isSelected(row.thing)) bench_.select({row.thing});
        ImGui::SetDragDropPayload("things", nullptr, 0);
        ui::text("Drop it on its new parent or layer");
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) return;
    if (ImGui::AcceptDragDropPayload("things") != nullptr) {
        bench_.edit(row.thing.node ? "setting the parent" : "changing the layer", [&] {
            if (row.thing.node) return bench_.select(setParent(bench_.scene, bench_.selection(), row.thing));
            setLayer(bench_.scene, bench_.selection(), row.label);
        });
    }
    ImGui::EndDragDropTarget();
}

void Outliner::drawRow(size_t index) {
    const Row row = rows_[index];
    const bool isLayer = !row.thing.node;
    // A drop on an earlier row may have changed the level.
    if (!isLayer && !bench_.scene.holds(row.thing)) return ui::text("");
    const std::string entry = isLayer ? "/" + row.label : row.label;
    const std::string label = isLayer && row.label.empty() ? "No layer" : row.label;
    ImGui::PushID(isLayer ? rows_.data() + index : static_cast<const void*>(row.thing.node.get()));
    ImGui::PushID(int(row.thing.part));
    ImGui::SetCursorPosX(ui::em(0.2F + 0.7F * float(row.depth)));
    const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
    if (ImGui::InvisibleButton("open", {ui::em(1), ImGui::GetTextLineHeight()}) && row.hasChildren) {
        if (flipped_.erase(entry) == 0) flipped_.insert(entry);
        listedRevision_ = 0;
    }
    markControl("open " + label);
    if (row.hasChildren)
        ImGui::GetWindowDrawList()->AddText(toIm(corner + glm::vec2(ui::em(0.15F), 0)), ui::kDim,
                                            flipped_.contains(entry) != isLayer ? "▾" : "▸");
    ImGui::SameLine(0, ui::em(0.15F));
    ImU32 color = isLayer ? ui::kAccent : 0;
    if (!isLayer && (row.thing.part > 0 || !bench_.canPick(*bench_.scene.itemOf(row.thing))))
        color = ui::kDim;
    const bool isSelected =
        !isLayer && (bench_.isSelected(row.thing) || bench_.selectedPath() == row.thing.node);
    if (ui::selectable(label, isSelected, ImGuiSelectableFlags_AllowDoubleClick, color,
                       std::max(ImGui::GetContentRegionAvail().x - ui::em(2.6F), 1.0F)))
        clickRow(index);
    if (!isLayer && ImGui::IsItemHovered())
        ui::tooltip(bench_.scene.idOf(row.thing) + ": " + kindOf(row.thing));
    takeDrop(row);
    if (row.thing.part == 0) drawSwitches(entry, label);
    ImGui::PopID();
    ImGui::PopID();
}

void Outliner::draw() {
    ImGui::SetNextItemWidth(-1);
    if (ui::searchBox("Search the level", search_) || listedRevision_ != bench_.scene.structureRevision())
        listRows();
    ImGui::BeginChild("rows");
    if (std::exchange(seenSelection_, bench_.selectionRevision()) != bench_.selectionRevision() &&
        bench_.selection().size() == 1)
        revealSelection();
    if (rows_.empty())
        ui::wrappedText(search_.empty() ? "Drag something in from the palette below."
                                        : "Nothing has that id, class, prefab or layer.",
                        ui::kDim);
    ImGuiListClipper clipper;
    for (clipper.Begin(int(rows_.size()), ImGui::GetTextLineHeightWithSpacing()); clipper.Step();) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) drawRow(size_t(index));
    }
    ImGui::EndChild();
}

} // namespace kiln::leveledit
