#include "tools/editor/asset_picker.h"

#include "runtime/anim/sampling.h"
#include "runtime/render/gpu_assets.h"
#include "tools/common/source_kinds.h"
#include "tools/common/text.h"
#include "tools/modelconv/convert_model.h"
#include "tools/textureconv/mipmaps.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

constexpr int kThumbnailPixels = 128;
constexpr float kTileEms = 7;

void makeImagePicture(const fs::path& path, Picture& picture) {
    const Image image = decodeImage(orThrow(MappedFile::open(path), path).bytes(), path);
    const Image small =
        resizeImage(image, kThumbnailPixels, kThumbnailPixels, TextureUsage::Color, ResizeFilter::Clamped);
    picture.upload(glm::ivec2(kThumbnailPixels), small.pixels.data());
}

} // namespace

std::vector<fs::path> findSources(FileKind kind, const fs::path& project) {
    // The file's folder may be a whole home.
    constexpr size_t kMostVisited = 200'000;
    std::vector<fs::path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(project, fs::directory_options::skip_permission_denied, error);
    for (size_t visited = 0; entry != fs::end(entry) && visited < kMostVisited;
         entry.increment(error), ++visited) {
        if (entry->path().filename().native().starts_with('.')) entry.disable_recursion_pending();
        if (entry->path().filename().native().starts_with('.') || !entry->is_regular_file(error)) continue;
        if (kind == FileKind::Data || kindOfSourceFile(entry->path()) == kind) files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

void AssetPicker::open(FileKind kind, const fs::path& project, fs::path base,
                       std::function<void(const std::string&)> onChosen) {
    kind_ = kind;
    base_ = std::move(base);
    files_ = findSources(kind, project);
    onChosen_ = std::move(onChosen);
    search_.clear();
    thumbnails_.clear();
}

void AssetPicker::makeModelPicture(const fs::path& path, Picture& picture) {
    Conversion conversion;
    const ByteVector baked = convertModel(path, {}, conversion);
    requireUsable(baked, path);
    const ModelView model = *ModelView::open(*ChunkFile::open(baked));
    GpuAssets assets;
    const GpuModel gpu(model, assets);
    const Pose pose(model);
    std::vector<glm::mat4> matrices(model.nodes.size());
    computeModelMatrices(model.nodes, pose.locals, matrices);
    OrbitCamera camera;
    camera.frame(model.bounds[0], 1);
    const Frame frame(glm::ivec2(kThumbnailPixels), true);
    if (!renderer_) renderer_.emplace();
    renderer_->begin(frame, camera.view(model.bounds[0], 1));
    renderer_->add(gpu, matrices, pose.channels);
    renderer_->draw({.previewed = model.bounds[0]});
    picture.copyFrom(frame);
}

const Picture* AssetPicker::thumbnail(const fs::path& path) {
    if (kind_ != FileKind::Model && kind_ != FileKind::Texture) return nullptr;
    // One a frame keeps the dialog quick to open.
    if (!thumbnails_.contains(path) && !std::exchange(isBusy_, true)) {
        std::optional<Picture>& picture = thumbnails_[path] = Picture();
        Diagnostics diagnostics;
        recordFailures(path, diagnostics, [&] {
            kind_ == FileKind::Model ? makeModelPicture(path, *picture) : makeImagePicture(path, *picture);
        });
        if (diagnostics.errorCount() > 0) picture.reset();
    }
    const auto found = thumbnails_.find(path);
    return found != thumbnails_.end() && found->second ? &*found->second : nullptr;
}

bool AssetPicker::drawTile(const fs::path& path) {
    const std::string name = path.filename();
    const glm::vec2 low = toGlm(ImGui::GetCursorScreenPos());
    const glm::vec2 high = low + ui::em(kTileEms);
    ImGui::PushID(path.c_str());
    const bool picked = ImGui::Button("##tile", {ui::em(kTileEms), ui::em(kTileEms + 1.5F)});
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return false;
    markControl(name);
    ui::tooltip(path.lexically_relative(base_).native());
    if (const Picture* picture = thumbnail(path)) picture->draw(low + ui::em(0.2F), high - ui::em(0.2F));
    const ImVec4 limit(low.x, high.y, high.x - ui::em(0.2F), high.y + ui::em(1.5F));
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {low.x + ui::em(0.3F), high.y + ui::em(0.1F)},
                                        ImGui::GetColorU32(ImGuiCol_Text), name.c_str(), nullptr, 0, &limit);
    return picked;
}

bool AssetPicker::drawContent() {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ui::searchBox("Search the files", search_);
    ui::pane("tiles", {0, -ImGui::GetFrameHeightWithSpacing()}, [&] {
        if (files_.empty())
            ui::wrappedText(
                "The project has no such file. Put one in its folder, or type a path in the field.",
                ui::kDim);
        for (const fs::path& path : files_) {
            if (!ui::matchesSearch(path.native().substr(std::min(base_.parent_path().native().size(),
                                                                 path.parent_path().native().size())),
                                   search_))
                continue;
            if (ImGui::GetContentRegionAvail().x < ui::em(kTileEms)) ImGui::NewLine();
            if (drawTile(path)) chosen_ = path.lexically_relative(base_);
            ImGui::SameLine();
        }
    });
    if (ui::button("None")) chosen_ = "";
    ImGui::SameLine();
    return ui::button("Cancel") || chosen_;
}

void AssetPicker::draw() {
    isBusy_ = false;
    if (!onChosen_ ||
        ui::dialog(fmt::format("Choose a {}", fileKindName(kind_)), {49, 34}, [&] { return drawContent(); }))
        return;
    const auto onChosen = std::exchange(onChosen_, nullptr);
    if (const std::optional<std::string> chosen = std::exchange(chosen_, std::nullopt)) onChosen(*chosen);
}

} // namespace kiln
