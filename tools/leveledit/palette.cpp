#include "tools/leveledit/palette.h"

#include "tools/editor/controls.h"
#include "tools/editor/ui_context.h"

namespace kiln::leveledit {
namespace {

constexpr float kTileEms = 5.6F;
constexpr const char* kKindNames[] = {"class", "prefab", "model"};
constexpr ImU32 kKindColors[] = {IM_COL32(130, 200, 255, 255), IM_COL32(255, 190, 110, 255),
                                 IM_COL32(170, 225, 150, 255)};

} // namespace

void Palette::listTiles() {
    const Catalog& catalog = bench_.scene.catalog();
    const ClassSet& classes = catalog.classes();
    tiles_.clear();
    for (const SourcePrefab& prefab : catalog.prefabs()) {
        if (!prefab.isScene)
            tiles_.push_back(
                {{Ingredient::Kind::Prefab, std::string(prefab.root.id)}, std::string(prefab.root.id)});
    }
    for (uint32_t type = 0; type < classes.types.size(); ++type) {
        const SourceType& described = classes.types[type];
        if (!described.isAbstract && classes.isA(type, classes.findType("Entity")))
            tiles_.push_back({{Ingredient::Kind::Class, described.name}, described.name, described.help});
    }
    for (const std::filesystem::path& path :
         findSources(FileKind::Model, bench_.services.file.projectFolder()))
        tiles_.push_back(
            {{Ingredient::Kind::Model, path.lexically_relative(bench_.scene.folder())}, path.stem()});
    for (Tile& tile : tiles_) {
        tile.models = renderer_.modelsOf(tile.ingredient);
        std::erase(tile.models, "");
    }
    // The project's own things come before the built-in classes.
    std::ranges::stable_partition(tiles_, [](const Tile& tile) {
        return !tile.models.empty() || tile.ingredient.kind != Ingredient::Kind::Class;
    });
}

bool Palette::isReady(const Tile& tile) const {
    return std::ranges::all_of(tile.models, [&](const std::string& model) {
        return bench_.scene.assets->has(FileKind::Model, model);
    });
}

bool Palette::hasNews() const {
    return isWaiting_ && std::ranges::any_of(tiles_, [&](const Tile& tile) {
               return tile.isWanted && !tile.picture && isReady(tile);
           });
}

void Palette::drawPicture(Tile& tile, glm::vec2 low, glm::vec2 high) {
    tile.isWanted = !tile.models.empty() && !tile.picture;
    isWaiting_ |= tile.isWanted;
    if (tile.isWanted && !isReady(tile)) {
        for (const std::string& model : tile.models) bench_.bake.prefetch(model);
    } else if (tile.isWanted && currentUi().isShown && !std::exchange(hasPainted_, true)) {
        renderer_.makeThumbnail(tile.ingredient, tile.picture.emplace());
    }
    if (tile.picture) return tile.picture->draw(low, high);
    const std::string letter = tile.models.empty() ? tile.label.substr(0, 1) : "…";
    ImGui::GetWindowDrawList()->AddCircleFilled(toIm((low + high) / 2.0F), ui::em(1.1F),
                                                IM_COL32(190, 205, 225, 255));
    ImGui::GetWindowDrawList()->AddText(
        toIm(glm::round((low + high - toGlm(ImGui::CalcTextSize(letter.c_str()))) / 2.0F)), IM_COL32_BLACK,
        letter.c_str());
}

void Palette::drawTile(Tile& tile) {
    const auto kind = size_t(tile.ingredient.kind);
    const glm::vec2 low = toGlm(ImGui::GetCursorScreenPos());
    const glm::vec2 high = low + glm::vec2(ui::em(kTileEms), ui::em(kTileEms - 1));
    const bool isHeld =
        bench_.held && bench_.held->kind == tile.ingredient.kind && bench_.held->name == tile.ingredient.name;
    ImGui::PushID(&tile);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(isHeld ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    const bool isClicked = ImGui::Button("##tile", {ui::em(kTileEms), ui::em(kTileEms + 0.3F)});
    ImGui::PopStyleColor();
    ImGui::PopID();
    if (ImGui::IsItemActivated()) bench_.held = tile.ingredient;
    // A drag that ends nowhere puts nothing down.
    if (ImGui::IsItemDeactivated() && !isClicked) bench_.held.reset();
    if (!ImGui::IsItemVisible()) return;
    markControl(fmt::format("{} {}", kKindNames[kind], tile.label));
    ui::tooltip(fmt::format("The {} {}. {}", kKindNames[kind], tile.ingredient.name, tile.help));
    drawPicture(tile, low + glm::vec2(ui::em(0.7F), ui::em(0.2F)),
                high - glm::vec2(ui::em(0.7F), ui::em(0.2F)));
    const ImVec4 limit(low.x, high.y, high.x, high.y + ui::em(1.3F));
    const float inset =
        std::max(std::round((ui::em(kTileEms) - ImGui::CalcTextSize(tile.label.c_str()).x) / 2), 2.0F);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {low.x + inset, high.y}, kKindColors[kind],
                                        tile.label.c_str(), nullptr, 0, &limit);
}

void Palette::drawFilter() {
    constexpr const char* kLabels[] = {"Classes", "Prefabs", "Models"};
    ImGui::SetNextItemWidth(ui::em(10));
    ui::searchBox("Search the palette", search_);
    for (size_t kind = 0; kind < std::size(kLabels); ++kind) {
        ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Text, kKindColors[kind]);
        if (ui::toggle(kLabels[kind], onlyKind_ == Ingredient::Kind(kind)))
            onlyKind_ =
                onlyKind_ == Ingredient::Kind(kind) ? std::nullopt : std::optional(Ingredient::Kind(kind));
        ImGui::PopStyleColor();
    }
    ImGui::SameLine();
    if (ui::button("↻", "Look for new model files")) listedRevision_ = 0;
}

void Palette::draw() {
    if (std::exchange(listedRevision_, bench_.scene.catalogRevision()) != bench_.scene.catalogRevision())
        listTiles();
    isWaiting_ = hasPainted_ = false;
    for (Tile& tile : tiles_) {
        tile.isWanted = false;
        if (onlyKind_.value_or(tile.ingredient.kind) != tile.ingredient.kind ||
            !ui::matchesSearch(tile.label, search_))
            continue;
        if (ImGui::GetContentRegionAvail().x < ui::em(kTileEms)) ImGui::NewLine();
        drawTile(tile);
        ImGui::SameLine();
    }
}

} // namespace kiln::leveledit
