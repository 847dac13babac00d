#include "tools/leveledit/level_editor.h"

#include <imgui_stdlib.h>

#include "tools/common/text.h"
#include "tools/editor/ui_context.h"
#include "tools/leveledit/commands.h"
#include "tools/leveledit/inspector.h"
#include "tools/leveledit/model/written_values.h"
#include "tools/leveledit/new_level.h"
#include "tools/leveledit/outliner.h"
#include "tools/leveledit/palette.h"
#include "tools/leveledit/play_mode.h"
#include "tools/leveledit/reports.h"
#include "tools/leveledit/views.h"

namespace kiln::leveledit {
namespace {

constexpr ImGuiWindowFlags kBareChild =
    ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

constexpr const char* kHelp =
    "right button\tlook round; with W A S D, Q E and Shift, fly\n"
    "middle button, Alt+drag\torbit; with Shift, pan\n"
    "wheel\tzoom toward the pointer\n"
    "1 to 9; with Ctrl\tgo to a bookmark; set it\n"
    "click; drag on the ground\tselect; select in a box. Shift adds, and Ctrl toggles\n"
    "double click\tselect a part of a prefab\n"
    "drag a thing\tmove it over the ground; with Shift, onto models\n"
    "Ctrl, Esc while dragging\tsnap the other way; cancel\n"
    "arrows, Page Up and Down\tnudge by the snapping step\n"
    "W, E, R, P, T\tmove, rotate, scale, paths, terrain\n"
    "[ and ]\ta smaller or larger brush\n"
    "F5\tplay from the pointer, or stop; with Shift, from the start\n"
    "F6, F7\tpause; step";

class LevelEditor : public Editor {
public:
    explicit LevelEditor(EditorServices services) : bench_(std::move(services)) {
        commands_.add({"View", "3D, both, or from above", "B", [this] {
                           showViews(!views_.showsAbove || !views_.showsPerspective, views_.showsPerspective);
                       }});
        commands_.add(
            {"View", "Run the patrols' time", "Space", [this] { runsTime_ = !runsTime_; }, 0, &runsTime_});
        commands_.add({"Selection", "Rename", "F2", [this] { inspector_.wantsToRename = true; }, 1});
        if (conflicts_.count() > 0) tab_ = Tab::Conflicts;
    }

    bool isAnimating() const override {
        return runsTime_ || isCovering_ || (play_.isPlaying() && !play_.isPaused());
    }
    bool takesKeyboard() const override { return play_.isPlaying() && !play_.isPaused(); }
    bool isWaiting() const override {
        return !bench_.bake.isCurrent() || (tab_ == Tab::Palette && palette_.isWaiting());
    }
    bool listsProblems() const override { return true; }
    void reveal(const XmlNode::Ptr& node) override { revealElement(bench_, *node); }

    /// The window polls only between drags, so those never wait for a copy of the level.
    bool poll() override {
        bench_.bake.noticeDiskChanges();
        const bool reloads = bench_.scene.noticeDiskChanges();
        bench_.catchUp();
        return bench_.bake.advance() || reloads || (tab_ == Tab::Palette && palette_.hasNews());
    }

    void drawMenus() override {
        bench_.catchUp();
        if (!play_.isPlaying()) commands_.drawMenus();
    }

    void draw(float seconds) override {
        bench_.catchUp();
        play_.takeKeys();
        if (play_.isRequested()) bench_.bake.advance();
        if (!play_.followBake()) {
            tab_ = Tab::Problems;
            bench_.services.announce("A level with errors cannot be played. Click a problem to go there.");
        }
        if (!play_.isPlaying()) takeKeys();
        if (runsTime_) bench_.time = std::fmod(bench_.time + std::min(seconds, 0.5F), timeRange());
        const float bar = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
        ui::pane(
            "toolbar", {0, bar}, [&] { drawToolbar(); }, ImGuiWindowFlags_NoScrollbar);
        ImGui::BeginChild("work", {-ui::em(rightEms_ + 0.4F), 0}, false, kBareChild);
        ImGui::BeginChild("upper", {0, -ui::em(bottomEms_ + 0.4F)}, false, kBareChild);
        ui::pane("outliner", {ui::em(leftEms_), 0}, [&] { outliner_.draw(); });
        ui::splitter("left splitter", true, leftEms_);
        ImGui::BeginChild("middle", {0, 0}, false, kBareChild);
        play_.isPlaying() ? play_.drawView(seconds) : drawViews(bar, seconds);
        ImGui::EndChild();
        ImGui::EndChild();
        ui::splitter("bottom splitter", false, bottomEms_, -1);
        ui::pane("shelf", {0, 0}, [&] { drawShelf(); });
        ImGui::EndChild();
        ui::splitter("right splitter", true, rightEms_, -1);
        ui::pane("properties", {0, 0}, [&] { drawProperties(); });
        commands_.drawDialogs();
        bench_.catchUp();
        bench_.patrols.update(bench_.scene, bench_.bake.latest());
        isCovering_ = views_.renderer.advanceCoverage();
        listProblems();
    }

private:
    enum class Tab { Palette, Problems, Rooms, Conflicts };

    void listProblems() {
        const std::pair now(bench_.bake.latest(), play_.problems.size());
        if (!now.first || std::exchange(listed_, now) == now) return;
        problems = now.first->problems;
        problems.insert(problems.end(), play_.problems.begin(), play_.problems.end());
        if (play_.isPlaying() && now.second > 0) tab_ = Tab::Problems;
    }

    void drawViews(float barHeight, float seconds) {
        ImGui::BeginChild("views", {0, -barHeight - ImGui::GetStyle().ItemSpacing.y}, false, kBareChild);
        views_.draw(seconds);
        ImGui::EndChild();
        ui::pane(
            "timeline", {0, 0}, [&] { drawTimeline(); }, ImGuiWindowFlags_NoScrollbar);
    }

    void drawProperties() {
        if (!play_.isPlaying())
            return bench_.tool == Tool::Terrain ? views_.terrainTool.drawPanel() : inspector_.draw();
        if (ui::toggle("Live", showsLive_, "Its values in the running game")) showsLive_ = true;
        ImGui::SameLine();
        if (ui::toggle("In the level", !showsLive_, "The game takes up what you change here"))
            showsLive_ = false;
        showsLive_ ? play_.drawValues() : inspector_.draw();
    }

    void showViews(bool perspective, bool above) {
        views_.showsPerspective = perspective;
        views_.showsAbove = above;
    }

    void takeKeys() {
        commands_.takeKeys();
        for (const auto& [key, tool] : {std::pair('W', Tool::Move),
                                        {'E', Tool::Rotate},
                                        {'R', Tool::Scale},
                                        {'P', Tool::Path},
                                        {'T', Tool::Terrain}}) {
            if (ui::shortcut(key)) choose(tool);
        }
        if (bench_.tool == Tool::Path && ui::shortcut(kUiEnter)) {
            if (const XmlNode::Ptr path = bench_.selectedPath()) bench_.select({{path}});
            bench_.tool = Tool::Move;
        }
        if (!ui::shortcut(kUiEscape)) return;
        if (!bench_.request && !bench_.held && !bench_.lookingThrough)
            bench_.tool >= Tool::Path ? void(bench_.tool = Tool::Move) : bench_.select({});
        bench_.request.reset();
        bench_.held.reset();
        bench_.lookingThrough.reset();
    }

    void choose(Tool tool) {
        bench_.held.reset();
        typedChange_.clear();
        // Only a selected point says that a path is to go on.
        if (tool == Tool::Terrain ||
            (tool == Tool::Path &&
             (!bench_.selectedPath() || bench_.selection()[0].part == 0 || bench_.tool == Tool::Path)))
            bench_.select({});
        bench_.tool = tool;
    }

    void drawTypedChange() {
        constexpr const char* kHints[] = {"move by x y z", "turn by degrees", "scale by"};
        ImGui::SetNextItemWidth(ui::em(8.5F));
        ImGui::BeginDisabled(bench_.selection().empty());
        const bool isEntered = ImGui::InputTextWithHint(
            "##by", kHints[size_t(bench_.tool)], &typedChange_,
            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        ImGui::EndDisabled();
        markControl("change by");
        ui::tooltip("Three numbers, or one: a height, a turn about Y, or an even scale. Enter applies it.");
        if (!isEntered || bench_.selection().empty()) return;
        bench_.edit(kHints[size_t(bench_.tool)], [&] {
            std::optional<glm::vec3> by = parseVector(typedChange_);
            if (!by)
                throw InputError({}, "'{}' is not one or three numbers; write them as 2 0 0.5", typedChange_);
            if (splitWords(typedChange_).size() == 1 && bench_.tool != Tool::Scale) *by *= glm::vec3(0, 1, 0);
            const Gesture gesture(bench_.scene, bench_.selection());
            if (bench_.tool == Tool::Move) gesture.move(*by, by->y == 0);
            if (bench_.tool == Tool::Rotate) gesture.turn(glm::quat(glm::radians(*by)));
            if (bench_.tool == Tool::Scale) gesture.scale(*by);
        });
    }

    void drawToolOptions() {
        if (bench_.tool == Tool::Path) {
            for (const auto& [label, use] : {std::pair("Patrol", PathUse::Patrol),
                                             {"Air path", PathUse::Air},
                                             {"Timed path", PathUse::Timed}}) {
                if (ui::toggle(label, views_.pointerTool.newPaths == use, "What a new path is")) {
                    views_.pointerTool.newPaths = use;
                    bench_.select({});
                }
                ImGui::SameLine();
            }
        }
        if (bench_.tool >= Tool::Path) return;
        Snapping& snapping = bench_.snapping;
        if (ui::toggle("Snap", snapping.isOn, "Ctrl turns it the other way during a drag"))
            snapping.isOn = !snapping.isOn;
        ImGui::SameLine();
        constexpr const char* kFormats[] = {"%.3g m", "%.3g°", "× %.3g"};
        ImGui::SetNextItemWidth(ui::em(4));
        ImGui::DragFloat(
            "##step", std::array{&snapping.metres, &snapping.degrees, &snapping.factor}[size_t(bench_.tool)],
            0.01F, 0.001F, 1000, kFormats[size_t(bench_.tool)], ImGuiSliderFlags_AlwaysClamp);
        ImGui::SameLine();
        drawTypedChange();
        ImGui::SameLine();
    }

    void drawToolbar() {
        play_.drawButtons();
        if (play_.isPlaying()) return;
        ImGui::SameLine(0, ui::em(1.5F));
        for (const auto& [label, key, tool] : {std::tuple("Move", "W", Tool::Move),
                                               {"Rotate", "E", Tool::Rotate},
                                               {"Scale", "R", Tool::Scale},
                                               {"Paths", "P", Tool::Path},
                                               {"Terrain", "T", Tool::Terrain}}) {
            if (ui::toggle(label, bench_.tool == tool, key)) choose(tool);
            ImGui::SameLine();
        }
        ImGui::SameLine(0, ui::em(1.5F));
        drawToolOptions();
        ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ui::em(47)));
        for (const auto& [label, perspective, above] :
             {std::tuple("3D", true, false), {"Both", true, true}, {"Above", false, true}}) {
            if (ui::toggle(label, views_.showsPerspective == perspective && views_.showsAbove == above, "B"))
                showViews(perspective, above);
            ImGui::SameLine();
        }
        ImGui::SameLine(0, ui::em(1.5F));
        if (!bench_.bake.isCurrent()) return ui::text("Checking…", ui::kDim);
        const size_t errors = bench_.bake.latest()->errorCount;
        ui::text(errors > 0 ? counted(errors, "error") : "No errors", errors > 0 ? ui::kFault : ui::kDim);
        markControl("checked");
    }

    float timeRange() const { return std::max(std::ceil(bench_.patrols.longestLap()), 1.0F); }

    void drawTimeline() {
        if (ui::button(runsTime_ ? "■###time" : "▶###time", "Run the patrols' time. Space"))
            runsTime_ = !runsTime_;
        ImGui::SameLine();
        if (ui::button("0", "Back to where things are placed"))
            std::tie(bench_.time, runsTime_) = std::pair(0.0F, false);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - ui::em(13.6F), ui::em(4)));
        runsTime_ &= !ImGui::SliderFloat("##time", &bench_.time, 0, timeRange(), "%.1f s",
                                         ImGuiSliderFlags_AlwaysClamp);
        markControl("time");
        Overlays& shown = bench_.overlays;
        for (const auto& [label, tip, flag] :
             {std::tuple("Sight", "What each guard sees at this time. V", &shown.sight),
              {"Unseen", "The ground that no guard ever sees. U", &shown.unseen},
              {"Navmesh", "N", &shown.navmesh}}) {
            ImGui::SameLine();
            if (ui::toggle(label, *flag, tip)) *flag = !*flag;
        }
    }

    void drawShelf() {
        const auto tab = [&](Tab own, const std::string& label, size_t count = 0) {
            if (ui::toggle(
                    fmt::format("{}{}###{}", label, count > 0 ? fmt::format(" ({})", count) : "", label),
                    tab_ == own))
                tab_ = own;
            markControl(label);
            ImGui::SameLine();
        };
        tab(Tab::Palette, "Palette");
        tab(Tab::Problems, "Problems", problems.size());
        tab(Tab::Rooms, "Rooms");
        if (conflicts_.count() > 0) tab(Tab::Conflicts, "Conflicts", conflicts_.count());
        if (conflicts_.count() == 0 && tab_ == Tab::Conflicts) tab_ = Tab::Problems;
        ImGui::SameLine(0, ui::em(1.5F));
        tab_ == Tab::Palette ? palette_.drawFilter() : ImGui::NewLine();
        ImGui::BeginChild(ImGuiID(tab_) + 1);
        if (tab_ == Tab::Palette) palette_.draw();
        if (tab_ == Tab::Problems)
            problems.empty() ? ui::text("None. It bakes as it is.", ui::kDim)
                             : bench_.services.drawProblems();
        if (tab_ == Tab::Rooms) drawRoomMeters(bench_);
        if (tab_ == Tab::Conflicts) conflicts_.draw();
        ImGui::EndChild();
    }

    Workbench bench_;
    Views views_{bench_};
    Outliner outliner_{bench_};
    Palette palette_{bench_, views_.renderer};
    Inspector inspector_{bench_};
    ConflictList conflicts_{bench_};
    Commands commands_{bench_};
    PlayMode play_{bench_};
    std::pair<std::shared_ptr<BakedLevel>, size_t> listed_; ///< With the number of the game's problems.
    Tab tab_ = Tab::Palette;
    std::string typedChange_;
    float leftEms_ = 14;
    float rightEms_ = 23;
    float bottomEms_ = 9.2F;
    bool runsTime_ = false;
    bool showsLive_ = true;
    bool isCovering_ = false;
};

} // namespace

EditorKind levelEditorKind() {
    return {"leveledit",
            "Lays out entities, patrols and terrain, and plays them at once.",
            {"level"},
            {{"level", "", writeNewLevel}, {"project", "", writeProjectToEdit, ""}},
            nullptr,
            kHelp,
            [](EditorServices services) { return std::make_unique<LevelEditor>(std::move(services)); },
            [] { return std::make_unique<LevelFiles>(); }};
}

} // namespace kiln::leveledit
