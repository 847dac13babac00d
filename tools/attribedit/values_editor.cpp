#include "tools/attribedit/attribute_editor.h"
#include "tools/attribedit/entity_table.h"
#include "tools/common/text.h"
#include "tools/editor/property_sheet.h"

namespace kiln {
namespace {

/// Checking a larger level after each edit would be felt, so that waits for a click.
constexpr size_t kMostCheckedLive = 5000;

class ValuesEditor : public Editor {
public:
    explicit ValuesEditor(EditorServices services)
        : services_(std::move(services)),
          level_(services_.file),
          table_(level_, selection_, services_),
          sheet_(services_.file, services_.picker) {
        check();
    }

    bool isAnimating() const override { return isCheckDue() && !ImGui::IsAnyItemActive(); }

    void reveal(const XmlNode::Ptr& node) override {
        for (const XmlNode* at = node.get(); at != nullptr; at = at->parent) {
            const auto found = std::ranges::find(level_.nodes(), at, &XmlNode::Ptr::get);
            if (found == level_.nodes().end()) continue;
            showsTable_ = false;
            return selection_.set({*found});
        }
    }

    void drawMenus() override {
        if (!ui::beginMenu("Level")) return;
        if (ui::menuItem("Read the classes again, and check", "Ctrl+R")) check();
        ImGui::EndMenu();
    }

    void draw(float) override {
        if (level_.refresh()) {
            table_.invalidate();
            selection_.prune(level_.document().tree());
            listMatches();
        }
        if (isAnimating() || ui::shortcut('R', true)) check();
        if (showsTable_) return ui::pane("table", {0, 0}, [&] { drawModes(), table_.draw(); });
        ui::pane("entities", {ui::em(leftEms_), 0}, [&] { drawEntities(); });
        ui::splitter("left splitter", true, leftEms_);
        ui::pane("form", {0, 0}, [&] { drawForm(); });
    }

private:
    bool isCheckDue() const {
        return checkedRevision_ != level_.document().revision() && level_.nodes().size() <= kMostCheckedLive;
    }

    void check() {
        objects_.clear();
        places_.clear();
        formFor_ = {};
        problems = level_.check();
        checkedRevision_ = level_.document().revision();
    }

    void drawModes() {
        if (ui::toggle("Form", !showsTable_)) showsTable_ = false;
        ImGui::SameLine();
        if (ui::toggle("Table", showsTable_)) showsTable_ = true;
        ImGui::SameLine(0, ui::em(1));
    }

    std::string classOf(const XmlNode& node) const {
        const uint32_t type = level_.typeOf(node);
        return type != kNone ? level_.classes().types[type].name : "?";
    }

    void listMatches() {
        matches_ = level_.nodes();
        if (!search_.empty())
            std::erase_if(matches_, [&](const XmlNode::Ptr& node) {
                return !ui::matchesSearch(LevelValues::idOf(*node) + " " + classOf(*node), search_);
            });
        if (selection_.nodes().empty() && !matches_.empty()) selection_.set({matches_[0]});
    }

    void drawEntities() {
        drawModes();
        ImGui::SetNextItemWidth(-1);
        if (ui::searchBox("Search by id or class", search_)) listMatches();
        if (ui::shortcut('A', true)) selection_.set(matches_);
        ui::pane("rows", {0, 0}, [&] {
            ImGuiListClipper clipper;
            for (clipper.Begin(int(matches_.size())); clipper.Step();) {
                for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                    const XmlNode::Ptr& node = matches_[size_t(index)];
                    const std::string type = classOf(*node);
                    ImGui::PushID(node.get());
                    if (ui::selectable(LevelValues::idOf(*node), selection_.has(node)))
                        selection_.click(node, matches_);
                    ImGui::PopID();
                    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x -
                                    ImGui::CalcTextSize(type.c_str()).x);
                    ui::text(type, ui::kDim);
                }
            }
        });
    }

    /// The form is that of the nearest class that all of the selection has.
    void buildForm() {
        if (std::exchange(formFor_, std::pair{level_.document().revision(), selection_.revision()}) ==
            formFor_)
            return;
        objects_.clear();
        places_.clear();
        common_ = selection_.nodes().empty() ? kNone : level_.typeOf(*selection_.nodes()[0]);
        for (const XmlNode::Ptr& node : selection_.nodes()) {
            while (common_ != kNone && !level_.classes().isA(level_.typeOf(*node), common_))
                common_ = level_.classes().types[common_].base;
        }
        for (size_t index = 0; common_ != kNone && index < selection_.nodes().size(); ++index) {
            XmlNode& node = *selection_.nodes()[index];
            objects_.push_back(level_.valuesOf(node));
            if (!node.is("settings")) places_.push_back(level_.placeOf(node));
        }
    }

    void drawForm() {
        buildForm();
        if (objects_.empty())
            return ui::wrappedText(
                "Select entities whose class is known, and that have a class in common. Others stay in the "
                "file as they are.",
                ui::kDim);
        const SourceType& type = level_.classes().types[common_];
        ui::text(objects_.size() > 1 ? counted(objects_.size(), "entity", "entities")
                                     : LevelValues::idOf(*selection_.nodes()[0]),
                 ui::kAccent);
        ImGui::SameLine();
        ui::text(type.help.empty() ? type.label : type.label + ". " + type.help, ui::kDim);
        // Wider than this, a label is far from its value.
        ui::pane("fields", {std::min(ImGui::GetContentRegionAvail().x, ui::em(40)), 0}, [&] {
            sheet_.drawSearch();
            ImGui::PushID("place");
            if (!places_.empty()) sheet_.draw({LevelForms::placeClasses()}, places_[0].type(), places_);
            ImGui::PopID();
            sheet_.draw(
                {level_.classes(), [&](const SourceField& field) { return level_.choicesFor(field); }}, type,
                objects_);
        });
    }

    EditorServices services_;
    LevelValues level_;
    Selection selection_;
    EntityTable table_;
    PropertySheet sheet_;
    std::string search_;
    std::vector<XmlNode::Ptr> matches_;
    std::vector<FormObject> objects_;
    std::vector<FormObject> places_;
    std::optional<std::pair<uint64_t, uint64_t>> formFor_; ///< The document's and the selection's revisions.
    uint32_t common_ = kNone;
    uint64_t checkedRevision_ = 0;
    float leftEms_ = 24;
    bool showsTable_ = false;
};

} // namespace

std::unique_ptr<Editor> makeValuesEditor(EditorServices services) {
    return std::make_unique<ValuesEditor>(std::move(services));
}

} // namespace kiln
