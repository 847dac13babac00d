#include "tools/particleedit/particle_editor.h"

#include "runtime/core/staged_file.h"
#include "tools/common/text.h"
#include "tools/editor/property_sheet.h"
#include "tools/particleconv/convert_effect.h"
#include "tools/particleedit/effect_gizmos.h"
#include "tools/particleedit/effect_preview.h"
#include "tools/particleedit/emitter_list.h"

namespace kiln {
namespace {

constexpr float kMeasuringSeconds = 0.5F;

class ParticleEditor : public Editor {
public:
    explicit ParticleEditor(EditorServices services)
        : services_(std::move(services)),
          document_(*services_.file.document()),
          preview_(services_.file),
          list_(document_, selection_),
          sheet_(services_.file, services_.picker) {
        selection_.set(
            {document_.root().children.empty() ? document_.tree().root() : document_.root().children[0]});
    }

    bool isAnimating() const override {
        return (isPlaying_ && !document_.root().children.empty()) || bakedRevision_ != document_.revision();
    }
    void reveal(const XmlNode::Ptr& node) override { selection_.set({node}); }

    void draw(float seconds) override {
        catchUp(seconds);
        ui::pane("emitters", {ui::em(leftEms_), 0}, [&] { list_.draw(preview_.player()); });
        ui::splitter("left splitter", true, leftEms_);
        refreshObjects();
        ImGui::BeginChild("middle", {-ui::em(rightEms_ + 0.4F), 0}, false,
                          ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
        const float timeline = 2 * ImGui::GetFrameHeightWithSpacing() + ui::em(1);
        ImGui::BeginChild("view", {0, -timeline}, false,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        drawViewport();
        ImGui::EndChild();
        ui::pane(
            "timeline", {0, 0}, [&] { drawTimeline(); }, ImGuiWindowFlags_NoScrollbar);
        ImGui::EndChild();
        ui::splitter("right splitter", true, rightEms_, -1);
        ui::pane("properties", {0, 0}, [&] { drawProperties(); });
        if (isExporting_)
            isExporting_ = ui::dialog("Export a flip-book", {26, 0}, [&] { return drawExport(); });
    }

    void drawMenus() override {
        if (ui::beginMenu("View")) {
            if (ui::menuItem("Frame the effect", "F")) needsFraming_ = true;
            for (const auto& [label, flag] : {std::pair("Gizmos", &showsGizmos_),
                                              {"Ground", &preview_.showsGround},
                                              {"Daylight", &preview_.isDay},
                                              {"Overdraw", &preview_.showsOverdraw}}) {
                if (ui::menuItem(label, nullptr, *flag)) *flag = !*flag;
            }
            ImGui::EndMenu();
        }
        if (ui::beginMenu("Backdrop")) {
            drawBackdropMenu();
            ImGui::EndMenu();
        }
        if (!ui::beginMenu("Export", preview_.player() != nullptr)) return;
        if (ui::menuItem("This frame as a PNG…")) exportPicture(1024, {1, 1}, preview_.time, preview_.time);
        if (ui::menuItem("A flip-book…")) {
            isExporting_ = true;
            // A loop's first round starts empty, so it would not join up.
            const float first =
                preview_.player()->effect().info().loops()
                    ? float(preview_.length() *
                            std::ceil(preview_.player()->effect().info().settling / preview_.length()))
                    : 0;
            exportSpan_ = {first, first + preview_.length()};
        }
        ImGui::EndMenu();
    }

private:
    void catchUp(float seconds) {
        if (isPlaying_) preview_.time += std::min(seconds, 0.1F);
        sinceMeasured_ += seconds;
        const bool looksAround = sinceMeasured_ > kMeasuringSeconds || !isPlaying_;
        if (std::exchange(bakedRevision_, document_.revision()) != document_.revision() ||
            (looksAround && preview_.assetsChanged())) {
            const bool wasEmpty =
                preview_.player() == nullptr || preview_.player()->effect().emitters.empty();
            problems = preview_.bake();
            if (document_.root().children.empty()) problems.clear();
            needsFraming_ |= wasEmpty;
        }
        if (preview_.player() != nullptr) preview_.hidden = list_.hiddenMask(*preview_.player());
    }

    void refreshObjects() {
        selection_.prune(document_.tree());
        if (selection_.nodes().empty()) selection_.set({document_.tree().root()});
        const ClassSet& classes = effectClasses();
        const uint32_t type = classes.findType(selection_.nodes().back()->text.name);
        objects_.clear();
        if (type == kNone || classes.types[type].kind != TypeKind::Struct) return;
        std::shared_ptr<const FlatValues>& defaults = defaults_[type];
        if (!defaults) defaults = std::make_shared<FlatValues>(defaultValues(classes, classes.types[type]));
        for (const XmlNode::Ptr& node : selection_.nodes()) {
            if (classes.findType(node->text.name) == type)
                objects_.emplace_back(classes, classes.types[type], defaults, node.get(),
                                      FormObject::Storage::Attributes);
        }
    }

    void drawViewport() {
        const Bounds box = preview_.bounds();
        if (std::exchange(needsFraming_, false) || ui::shortcut('F')) {
            viewport_.camera.frame(
                box, ImGui::GetContentRegionAvail().x / std::max(ImGui::GetContentRegionAvail().y, 1.0F));
            viewport_.camera.zoom(0.5F);
        }
        const float reach = 2 * glm::distance(box.min, box.max) + 4;
        viewport_.draw({box.min - reach, box.max + reach},
                       [&](const Frame& frame, const View& view) { preview_.render(frame, view); });
        if (showsGizmos_ && objects_.size() == 1 && preview_.player() != nullptr)
            drawEffectGizmo(viewport_, preview_.player()->transform(), objects_[0], document_);
        viewport_.finish();
        if (!currentUi().isShown || (isPlaying_ && sinceMeasured_ < kMeasuringSeconds)) return;
        sinceMeasured_ = 0;
        overdraw_ = preview_.measureOverdraw(viewport_.view(), viewport_.aspect());
    }

    void drawTimeline() {
        if (ImGui::Button(isPlaying_ ? "Pause###play" : "Play###play", {ui::em(4), 0}) || ui::shortcut(' '))
            isPlaying_ = !isPlaying_;
        markControl("Play");
        ImGui::SameLine();
        if (ui::button("Restart", "R") || ui::shortcut('R')) preview_.time = 0;
        ImGui::SameLine();
        const double start = preview_.time - preview_.timeShown();
        auto shown = float(preview_.timeShown());
        ImGui::SetNextItemWidth(-1);
        const bool scrubbed = ImGui::SliderFloat("##time", &shown, 0, float(preview_.length()) - 1e-3F,
                                                 "%.2f s", ImGuiSliderFlags_AlwaysClamp);
        markControl("time");
        const int steps = int(ui::shortcut(kUiRight)) - int(ui::shortcut(kUiLeft));
        if (scrubbed || steps != 0) {
            isPlaying_ = false;
            preview_.time = std::max(start + shown + steps * kEffectStep, 0.0);
        }
        if (ui::button(fmt::format("Seed {}###seed", preview_.seed), "Try the next seed")) {
            ++preview_.seed;
            preview_.replay();
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ui::em(7));
        if (ImGui::SliderFloat("##quality", &preview_.quality, 0, 1, "quality %.2f",
                               ImGuiSliderFlags_AlwaysClamp))
            preview_.replay();
        ImGui::SameLine();
        drawCounts();
    }

    void drawCounts() const {
        const EffectPlayer* player = preview_.player();
        if (player == nullptr) return;
        size_t alive = 0;
        for (uint32_t emitter = 0; emitter < player->effect().emitters.size(); ++emitter)
            alive += player->liveCount(emitter);
        ui::text(fmt::format("{}, {}, overdraw {:.1f} (peak {})", counted(alive, "particle"),
                             formatBytes(player->memoryBytes()), overdraw_.meanCovered, overdraw_.peak),
                 ui::kDim);
        ui::tooltip("Overdraw is the number of layers on a pixel that has any.");
    }

    std::vector<std::string> emitterNames() const {
        std::vector<std::string> names;
        for (const XmlNode::Ptr& emitter : document_.root().children) names.push_back(emitter->get("name"));
        return names;
    }

    void drawProperties() {
        if (objects_.empty())
            return ui::wrappedText("Kiln does not know this element. It stays in the file as it is.",
                                   ui::kDim);
        const SourceType& type = objects_[0].type();
        ui::text(objects_.size() > 1 ? counted(objects_.size(), lowercase(type.label)) : type.label,
                 ui::kAccent);
        ui::tooltip(type.help);
        sheet_.drawSearch();
        const std::string oldName = objects_[0].own.node->get("name");
        ui::pane("fields", {0, 0}, [&] {
            sheet_.draw({effectClasses(),
                         [&](const SourceField& field) {
                             return field.name == "emitter" ? emitterNames() : std::vector<std::string>();
                         }},
                        type, objects_);
        });
        const std::string newName = objects_[0].own.node->get("name");
        if (newName == oldName || objects_.size() > 1) return;
        for (const auto& [node, line] : document_.tree().elements()) {
            if (node->is("spawn") && node->get("emitter") == oldName)
                document_.set(*node, "emitter", newName);
        }
    }

    void setBackdrop(const std::string& path) {
        services_.attempt([&] {
            // The player must let go of the old one first.
            const std::unique_ptr<Backdrop> old =
                std::exchange(preview_.backdrop, path.empty() ? nullptr : std::make_unique<Backdrop>(path));
            preview_.replay();
            needsFraming_ = true;
        });
    }

    void drawBackdropMenu() {
        const std::filesystem::path project = services_.file.projectFolder();
        if (ui::menuItem("A model of the project…"))
            services_.picker.open(FileKind::Model, project, project,
                                  [this, project](const std::string& path) {
                                      setBackdrop(path.empty() ? path : (project / path).native());
                                  });
        if (ui::menuItem("Any model…"))
            services_.browser.open({"Backdrop", project, "", false,
                                    [this](const std::filesystem::path& path) { setBackdrop(path); }});
        if (ui::menuItem("None", nullptr, !preview_.backdrop)) setBackdrop("");
        if (!preview_.backdrop) return;
        const ModelView& model = preview_.backdrop->model();
        const auto choose = [&](const char* label, auto records, uint32_t& chosen) {
            if (!ui::beginMenu(label, !records.empty())) return;
            for (uint32_t index = 0; index < records.size(); ++index) {
                if (!ui::menuItem(std::string(model.text(records[index].name)), nullptr, chosen == index))
                    continue;
                chosen = chosen == index ? kNone : index;
                preview_.replay();
            }
            ImGui::EndMenu();
        };
        choose("Play a clip", model.clips, preview_.backdrop->clip);
        choose("Attach to a socket", model.sockets, preview_.backdrop->socket);
    }

    bool drawExport() {
        ImGui::SliderInt2("columns, rows", &exportGrid_.x, 1, 16, "%d", ImGuiSliderFlags_AlwaysClamp);
        ImGui::SliderInt("pixels a frame", &exportPixels_, 16, 512, "%d", ImGuiSliderFlags_AlwaysClamp);
        ImGui::DragFloatRange2("from, to", &exportSpan_.x, &exportSpan_.y, 0.01F, 0, 600, "%.2f s", nullptr,
                               ImGuiSliderFlags_AlwaysClamp);
        ui::wrappedText("Frames are square, seen from the viewport's camera, on a clear background.",
                        ui::kDim);
        const bool exports = ui::button("Export…");
        if (exports) exportPicture(exportPixels_, exportGrid_, exportSpan_.x, exportSpan_.y);
        ImGui::SameLine();
        return ui::button("Cancel") || exports;
    }

    void exportPicture(int pixels, glm::ivec2 grid, double first, double end) {
        const auto write = [=, this](const std::filesystem::path& path) {
            services_.attempt([&] {
                const View view = viewport_.camera.view(preview_.bounds(), 1);
                orThrow(writeFileAtomically(path,
                                            encodePng(preview_.exportFrames(view, pixels, grid, first, end))),
                        path);
                services_.announce("Wrote " + path.filename().native());
            });
        };
        // An untitled copy's folder is that of the installed presets.
        std::filesystem::path start = services_.file.path();
        if (services_.file.isUntitled) start = std::filesystem::current_path() / start.filename();
        services_.browser.open({"Export", start.replace_extension(".png"), ".png", true, write});
    }

    EditorServices services_;
    Document& document_;
    Selection selection_;
    EffectPreview preview_;
    EmitterList list_;
    PropertySheet sheet_;
    Viewport viewport_;
    std::vector<FormObject> objects_;
    std::map<uint32_t, std::shared_ptr<const FlatValues>> defaults_;
    uint64_t bakedRevision_ = UINT64_MAX;
    Overdraw overdraw_;
    float sinceMeasured_ = 0;
    float leftEms_ = 16;
    float rightEms_ = 27;
    bool isPlaying_ = true;
    bool needsFraming_ = true;
    bool showsGizmos_ = true;
    bool isExporting_ = false;
    glm::ivec2 exportGrid_{8, 8};
    int exportPixels_ = 128;
    glm::vec2 exportSpan_{0};
};

} // namespace

EditorKind particleEditorKind() {
    return {"particleedit",
            "Builds particle effects, and shows them as a game would.",
            {"effect"},
            {{"effect", "<effect>\n</effect>\n"}},
            "../share/kiln/effects",
            "drag\torbit; with Shift or the right button, pan\nwheel\tzoom\nF\tframe the effect\nspace\tplay "
            "or pause\nleft, right\tstep a frame\n"
            "R\trestart\nCtrl+click, Shift+click\tselect several, and edit them together\nCtrl+D, "
            "Delete\tduplicate, delete\nCtrl+F\tsearch the fields\n"
            "drag a number\tchange it; click it to type, or Ctrl+click a slider",
            [](EditorServices services) { return std::make_unique<ParticleEditor>(std::move(services)); }};
}

} // namespace kiln
