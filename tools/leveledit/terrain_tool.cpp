#include "tools/leveledit/terrain_tool.h"

#include "tools/editor/ui_context.h"
#include "tools/leveledit/element_forms.h"

namespace kiln::leveledit {

void TerrainTool::drawCreation() {
    const std::vector<std::string> sizes{"65", "129", "257", "513", "1025", "2049", "4097"};
    const auto beside = [](const char* words) {
        ImGui::SameLine();
        ui::text(words, ui::kDim);
    };
    ImGui::PushItemWidth(ui::em(7));
    if (const std::optional<size_t> size = ui::choice("samples", std::to_string(samples_), sizes))
        samples_ = std::stoi(sizes[*size]);
    beside("samples a side, if new");
    ImGui::DragFloat("##spacing", &spacing_, 0.01F, 0.01F, 1000, "%.3g m", ImGuiSliderFlags_AlwaysClamp);
    beside("between samples");
    ImGui::DragFloat("##height", &height_, 0.5F, 0.01F, 100000, "%.5g m", ImGuiSliderFlags_AlwaysClamp);
    beside("at white, if imported");
    ImGui::PopItemWidth();
    if (ui::button("Create", fmt::format("Level ground, {:.5g} m a side", float(samples_ - 1) * spacing_)))
        bench_.edit("making a terrain", [&] { bench_.scene.ground.create(samples_, spacing_); });
    ImGui::SameLine();
    if (!ui::button("Import…", "A PNG, PGM, RAW or TIFF heightmap")) return;
    bench_.services.browser.open(
        {"Import a heightmap", bench_.scene.folder(), "", false, [this](const std::filesystem::path& path) {
             bench_.edit("importing a terrain", [&] { bench_.scene.ground.import(path, spacing_, height_); });
             bench_.frameSelection();
         }});
}

void TerrainTool::drawBrushes() {
    constexpr std::pair<const char*, const char*> kBrushes[] = {
        {"Raise", "With Shift, it lowers."},
        {"Lower", "With Shift, it raises."},
        {"Smooth", "Evens out bumps."},
        {"Flatten", "To the height at which you press."},
        {"Ramp", "Drag from one end to the other."},
        {"Paint", "The chosen layer. With Shift, the first."},
        {"Holes", "With Shift, it fills them."},
        {"Scatter", "The chosen model. With Shift, it clears."}};
    for (size_t kind = 0; kind < std::size(kBrushes); ++kind) {
        if (kind != 0 && kind != size_t(Brush::Kind::Paint)) ImGui::SameLine();
        if (!ui::toggle(kBrushes[kind].first, brush_.kind == Brush::Kind(kind), kBrushes[kind].second))
            continue;
        brush_.kind = Brush::Kind(kind);
        brush_.index = size_t(brush_.kind == Brush::Kind::Paint);
    }
    ui::text(kBrushes[size_t(brush_.kind)].second, ui::kDim);
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##radius", &brush_.radius, 0.25F, 250, "radius %.1f m",
                       ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
    markControl("radius");
    ui::tooltip("[ and ]");
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##strength", &brush_.strength, 0.02F, 1, "strength %.2f",
                       ImGuiSliderFlags_AlwaysClamp);
    if (ui::shortcut('[')) brush_.radius = std::max(brush_.radius / 1.25F, 0.25F);
    if (ui::shortcut(']')) brush_.radius = std::min(brush_.radius * 1.25F, 250.0F);
}

XmlNode* TerrainTool::drawChoices(const char* element, const char* shownAttribute) {
    const std::vector<XmlNode::Ptr> nodes = childrenNamed(*bench_.scene.ground.node(), element);
    if (nodes.empty()) return nullptr;
    brush_.index = std::min(brush_.index, nodes.size() - 1);
    for (size_t index = 0; index < nodes.size(); ++index) {
        const std::string name = std::filesystem::path(nodes[index]->get(shownAttribute)).stem();
        if (ui::selectable(fmt::format("{}  {}", index + 1, name.empty() ? "a plain colour" : name),
                           index == brush_.index))
            brush_.index = index;
    }
    return nodes[brush_.index].get();
}

void TerrainTool::drawLayers() {
    Ground& ground = bench_.scene.ground;
    const size_t count = childrenNamed(*ground.node(), "layer").size();
    if (ui::button("Add a layer", "There can be five", count < kTerrainLayerCount)) {
        bench_.edit("adding a layer", [&] { ground.addLayer(); });
        brush_.index = count;
    }
    ImGui::SameLine();
    if (ui::button("Remove the last", "", count > 0))
        bench_.edit("removing a layer", [&] { ground.removeLastLayer(); });
    XmlNode* layer = drawChoices("layer", "texture");
    if (layer == nullptr) return;
    const bool wasPlain = !layer->find("texture");
    drawElementForm(sheet_, bench_.scene.document, "Layer", {&layer, 1});
    // The colour that stood in for a texture would darken it.
    if (wasPlain && layer->find("texture")) bench_.scene.document.set(*layer, "color", std::nullopt);
}

void TerrainTool::drawScatters() {
    if (ui::button("Add a model…")) {
        bench_.services.picker.open(FileKind::Model, bench_.services.file.projectFolder(),
                                    bench_.scene.folder(), [this](const std::string& model) {
                                        if (!model.empty() && bench_.scene.ground.view())
                                            bench_.edit("adding a scatter",
                                                        [&] { bench_.scene.ground.addScatter(model); });
                                        brush_.index = SIZE_MAX;
                                    });
    }
    XmlNode* scatter = drawChoices("scatter", "model");
    if (scatter == nullptr) return;
    drawElementForm(sheet_, bench_.scene.document, "Scatter", {&scatter, 1});
    if (ui::button("Remove it"))
        bench_.edit("removing a scatter", [&] { bench_.scene.document.remove(*scatter); });
}

void TerrainTool::drawPanel() {
    ui::text("Terrain", ui::kAccent);
    if (!bench_.scene.ground.view()) {
        ui::wrappedText(bench_.scene.ground.node() == nullptr
                            ? "This level has none yet."
                            : "Its heightmap cannot be read. See the problems, or replace it.",
                        ui::kDim);
        return drawCreation();
    }
    drawBrushes();
    ImGui::Separator();
    if (brush_.kind == Brush::Kind::Paint) return drawLayers();
    if (brush_.kind == Brush::Kind::Scatter) return drawScatters();
    XmlNode* terrain = bench_.scene.ground.node();
    drawElementForm(sheet_, bench_.scene.document, "Terrain", {&terrain, 1});
    if (!ImGui::TreeNode("Replace its heights")) return;
    drawCreation();
    ImGui::TreePop();
}

void TerrainTool::paint(glm::vec3 point, float seconds) {
    constexpr float kLeastSecondsADab = 0.07F;
    // A quick hand or a slow frame must leave no gaps.
    const float travel =
        glm::distance(lastPoint_ * glm::vec3(1, 0, 1), point * glm::vec3(1, 0, 1)) / (brush_.radius / 4);
    const int dabs = brush_.kind == Brush::Kind::Ramp ? 1 : int(std::clamp(std::ceil(travel), 1.0F, 200.0F));
    const float each =
        std::max(std::min(seconds, 0.25F), kLeastSecondsADab * std::min(travel, 200.0F)) / float(dabs);
    for (int dab = 1; dab <= dabs; ++dab)
        stroke_->dab(glm::mix(lastPoint_, point, float(dab) / float(dabs)), each);
    lastPoint_ = point;
    if (stroke_->hasMetLimit())
        bench_.services.announce("The ground is as high, or as low, as its heightmap can go.");
}

void TerrainTool::use(const Pointer& pointer, const Sketch& sketch, float seconds) {
    if (pointer.isReleased || !ImGui::IsAnyItemActive()) stroke_.reset();
    if (!(pointer.isOver || pointer.isHeld) || !bench_.cursor || !bench_.cursor->isOnTerrain) return;
    const glm::vec3 point = bench_.cursor->point;
    bench_.edit("the brush stroke", [&] {
        brush_.isReversed = ImGui::GetIO().KeyShift;
        if (pointer.isPressed) {
            stroke_.emplace(bench_.scene.ground, bench_.scene.document, brush_, lastPoint_ = point);
            bench_.scene.update();
        }
        if (pointer.isHeld && stroke_) paint(point, pointer.isPressed ? 0.1F : seconds);
    });
    std::vector<glm::vec3> rim = Sketch::ring(point, {0, 1, 0}, brush_.radius);
    for (size_t index = 0; index < rim.size(); ++index) {
        rim[index].y = bench_.scene.ground.heightAt(rim[index]).value_or(point.y);
        if (index > 0) sketch.line(rim[index - 1], rim[index], IM_COL32_WHITE, 0.12F);
    }
    sketch.label(point, fmt::format("{:.1f} m", point.y + 0.001F), IM_COL32_WHITE, 1.3F);
}

} // namespace kiln::leveledit
