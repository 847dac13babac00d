#include "tools/attribconv/arithmetic.h"
#include "tools/attribconv/class_reader.h"
#include "tools/attribconv/class_table.h"
#include "tools/attribconv/form_rules.h"
#include "tools/attribedit/attribute_editor.h"
#include "tools/attribedit/description_edits.h"
#include "tools/common/text.h"
#include "tools/editor/property_sheet.h"

namespace kiln {
namespace {

std::string summaryOf(const XmlNode& node) {
    if (node.is("field"))
        return fmt::format("{}: {} {}", node.get("name"), node.get("type"),
                           node.find("of") ? "of " + node.get("of") : "");
    if (node.is("value")) return node.get("name");
    if (node.is("set")) return fmt::format("set {} = {}", node.get("field"), node.get("value"));
    return fmt::format("{} {}{}{}{}", node.text.name, node.get("name"), node.get("field"),
                       node.is("use") ? node.get("group") : "", node.get("file"));
}

void drawRowLabel(const char* label, const char* tip = "") {
    ImGui::AlignTextToFramePadding();
    ui::text(label, ui::kDim);
    ui::tooltip(tip);
    ImGui::SameLine(ui::em(7));
    ImGui::SetNextItemWidth(-1);
}

class DescriptionEditor : public Editor {
public:
    explicit DescriptionEditor(EditorServices services)
        : services_(std::move(services)),
          document_(*services_.file.document()),
          sheet_(services_.file, services_.picker) {
        const auto first = std::ranges::find_if(document_.root().children,
                                                [](const XmlNode::Ptr& node) { return node->is("class"); });
        if (first != document_.root().children.end()) type_ = *first;
    }

    bool isAnimating() const override { return loadedRevision_ != document_.revision(); }

    void reveal(const XmlNode::Ptr& node) override {
        member_ = nullptr;
        for (XmlNode* at = node.get(); at != &document_.root(); at = at->parent) {
            if (at->parent != &document_.root()) member_ = at->parent->children[at->index()];
            type_ = at->parent->children[at->index()];
        }
    }

    void draw(float) override {
        if (std::exchange(loadedRevision_, document_.revision()) != document_.revision()) load();
        ui::pane("types", {ui::em(leftEms_), 0}, [&] { drawTypes(); });
        ui::splitter("left splitter", true, leftEms_);
        ui::pane("type", {-ui::em(rightEms_ + 0.4F), 0}, [&] { drawType(); });
        ui::splitter("right splitter", true, rightEms_, -1);
        ui::pane("form", {0, 0}, [&] { drawForm(); });
        if (pending_ && !ui::dialog("Levels store this", {44, 24}, [&] { return drawConfirmation(); }))
            pending_.reset();
    }

private:
    struct Loaded {
        SourceFiles files;
        ClassSet classes;
        std::vector<FormObject> sample;
    };
    struct PendingChange {
        std::string consequence;
        std::vector<StoredUse> uses;
        std::function<void()> apply;
    };

    void load() {
        Conversion conversion;
        auto loaded = std::make_unique<Loaded>();
        const std::string path = services_.file.path();
        recordFailures(path, conversion.diagnostics, [&] {
            services_.file.standIn(conversion);
            ClassReader reader(loaded->files, conversion);
            reader.read(*loaded->files.open(path, conversion));
            loaded->classes = reader.finish();
            EmbeddingBaker namesOnly(services_.file.path().parent_path(), nullptr);
            const ClassTable checksDefaults(loaded->classes, namesOnly, conversion, {path});
        });
        conversion.diagnostics.sortByPlace();
        problems = conversion.diagnostics.all();
        loaded_ = std::move(loaded);
    }

    const SourceType* linkedType() const {
        const uint32_t index = type_ ? loaded_->classes.findType(type_->get("name")) : kNone;
        return index != kNone ? &loaded_->classes.types[index] : nullptr;
    }

    /// Makes the change at once if no level is concerned.
    void confirm(const XmlNode::Ptr& node, std::string consequence, const std::function<void()>& apply,
                 const std::function<bool(const StoredUse&)>& concerns = {}) {
        services_.attempt([&] {
            std::vector<StoredUse> uses = findStoredUses(services_.file, *node);
            if (concerns) std::erase_if(uses, std::not_fn(concerns));
            if (uses.empty()) return apply();
            pending_ = {std::move(consequence), std::move(uses), apply};
        });
    }

    bool drawConfirmation() {
        ui::wrappedText(fmt::format("{} This concerns {}:", pending_->consequence,
                                    counted(pending_->uses.size(), "place")));
        ui::pane("uses", {0, -ImGui::GetFrameHeightWithSpacing()}, [&] {
            ImGuiListClipper clipper;
            for (clipper.Begin(int(pending_->uses.size())); clipper.Step();) {
                for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                    const StoredUse& use = pending_->uses[size_t(index)];
                    ui::text(fmt::format("{}:{}", std::filesystem::path(use.place.file).filename().native(),
                                         use.place.line),
                             ui::kDim);
                    ImGui::SameLine(ui::em(11));
                    ui::text(onOneLine(use.value.empty() ? use.entity : use.entity + " = " + use.value));
                    markControl("use by " + use.entity);
                }
            }
        });
        const bool agrees = ui::defaultButton("Change it");
        if (agrees) pending_->apply();
        ImGui::SameLine();
        return ui::button("Cancel") || agrees;
    }

    XmlNode::Ptr addNamed(XmlNode& parent, const std::string& element, const std::string& stem) {
        document_.nameStep("adding the " + element);
        const std::string name = unusedName(parent, "name", stem);
        XmlNode::Ptr node = document_.add(parent, element);
        document_.set(*node, "name", name);
        if (element == "field") document_.set(*node, "type", "float");
        if (element == "constant") document_.set(*node, "value", "1");
        if (element == "enum" || element == "flags") addNamed(*node, "value", "first");
        toName_ = node;
        return node;
    }

    /// Buttons that move and remove the selected one of a list.
    void drawListCommands(const XmlNode::Ptr& node, const std::string& what) {
        const bool isThere = node && node->parent != nullptr;
        for (const bool up : {true, false}) {
            ImGui::SameLine();
            const bool pressed = ui::button(
                up ? "↑" : "↓", "",
                isThere && node != (up ? node->parent->children.front() : node->parent->children.back()));
            markControl((up ? "raise " : "lower ") + what);
            if (!pressed) continue;
            document_.nameStep("reordering");
            document_.move(*node, up ? node->index() - 1 : node->index() + 1);
        }
        ImGui::SameLine();
        const bool removes = ui::button("Remove", "", isThere);
        markControl("remove " + what);
        if (removes)
            confirm(node, "What is stored stays in the levels, but no longer reaches the game.",
                    [this, node] { removeDescribed(services_.file, *node); });
    }

    void drawTypes() {
        for (XmlNode::Ptr* node : {&type_, &member_, &value_}) {
            if (*node && !document_.tree().holds(**node)) node->reset();
        }
        if (ui::button("Add")) ImGui::OpenPopup("add");
        if (ImGui::BeginPopup("add")) {
            for (const char* label : {"Class", "Struct", "Group", "Enum", "Flags", "Constant"}) {
                if (ui::menuItem(label))
                    type_ = addNamed(document_.root(), lowercase(label), fmt::format("New{}", label));
            }
            ImGui::EndPopup();
        }
        drawListCommands(type_, "type");
        ImGui::Separator();
        drawRows(document_.root(), type_);
    }

    static void drawRows(const XmlNode& parent, XmlNode::Ptr& selected) {
        if (selected && selected->parent != &parent) selected.reset();
        for (const XmlNode::Ptr& node : parent.children) {
            ImGui::PushID(node.get());
            if (ui::selectable(std::string(trim(summaryOf(*node))), node == selected, 0,
                               node->find("name") ? 0 : ui::kDim))
                selected = node;
            ImGui::PopID();
        }
    }

    void drawName(const XmlNode::Ptr& node, const std::string& mark) {
        drawRowLabel("Name", "Levels keep their values when you rename.");
        if (toName_ == node && std::exchange(toName_, nullptr)) ImGui::SetKeyboardFocusHere();
        const std::optional<std::string> entered = ui::textOnceEntered(mark, node->get("name"));
        const std::string name(trim(entered.value_or("")));
        const auto clashes = [&](const XmlNode::Ptr& other) {
            return other != node && equalsIgnoringCase(other->get("name"), name);
        };
        if (entered && !isPlainName(name)) {
            services_.announce(
                "A name has letters, digits and inner underscores. Put other text in the label.");
        } else if (entered && std::ranges::any_of(node->parent->children, clashes)) {
            services_.announce(fmt::format("There is a '{}' already.", name));
        } else if (entered) {
            confirm(node,
                    "The old name is recorded, so every value is kept. attribconv --migrate can write the "
                    "new name into the levels.",
                    [this, node, name] { renameDescribed(services_.file, *node, name); });
        }
        if (node->find("was")) drawText(node, "Was", "was", "Old names, which levels may still use.");
    }

    void setAttribute(XmlNode& node, const char* attribute, const std::string& text) {
        document_.nameStep(fmt::format("changing the {}", attribute));
        document_.set(node, attribute, text.empty() ? std::nullopt : std::optional<std::string_view>(text));
    }

    void drawText(const XmlNode::Ptr& node, const char* label, const char* attribute, const char* tip = "") {
        drawRowLabel(label, tip);
        if (const auto text =
                ui::textOnceEntered(fmt::format("{} {}", node->text.name, attribute), node->get(attribute)))
            setAttribute(*node, attribute, *text);
    }

    void drawChoice(const XmlNode::Ptr& node, const char* label, const char* attribute,
                    std::vector<std::string> choices, const char* unset = nullptr) {
        if (unset != nullptr) choices.insert(choices.begin(), unset);
        drawRowLabel(label);
        const auto picked =
            ui::choice(fmt::format("{} {}", node->text.name, attribute),
                       node->find(attribute).value_or(choices.empty() ? "" : choices[0]), choices);
        if (picked) setAttribute(*node, attribute, unset != nullptr && *picked == 0 ? "" : choices[*picked]);
    }

    std::vector<std::string> groupNames() const {
        std::vector<std::string> names;
        for (const SourceFiles::File& file : loaded_->files.all()) {
            for (const XmlElement& element : file.document.root().children) {
                const auto name = std::ranges::find(element.attributes, "name", &XmlAttribute::name);
                if (equalsIgnoringCase(element.name, "group") && name != element.attributes.end())
                    names.emplace_back(name->value);
            }
        }
        return names;
    }

    void drawType() {
        if (!type_) return ui::wrappedText("Choose a type on the left, or add one.", ui::kDim);
        if (type_->is("include")) return drawText(type_, "File", "file");
        ImGui::PushID(type_.get());
        drawName(type_, "type name");
        if (type_->is("constant"))
            drawText(type_, "Value", "value", "A number, or arithmetic with other constants.");
        if (!type_->is("constant")) drawText(type_, "Label", "label");
        drawText(type_, "Help", "help");
        if (type_->is("class"))
            drawChoice(type_, "Base", "base", loaded_->classes.typeNames(TypeKind::Class), "(Entity)");
        if (type_->is("class")) drawChoice(type_, "Abstract", "abstract", {"true"}, "false");
        ImGui::Separator();
        if (type_->is("enum") || type_->is("flags")) {
            drawValues(*type_, member_);
        } else if (!type_->is("constant")) {
            drawMembers();
        }
        ImGui::PopID();
    }

    void drawValues(XmlNode& owner, XmlNode::Ptr& selected) {
        ImGui::PushID("values");
        if (ui::button("Add a value")) selected = addNamed(owner, "value", "newValue");
        drawListCommands(selected, "value");
        drawRows(owner, selected);
        if (selected && selected->is("value")) {
            ImGui::PushID(selected.get());
            drawName(selected, "value name");
            drawText(selected, "Label", "label");
            drawText(selected, "Help", "help");
            ImGui::PopID();
        }
        ImGui::PopID();
    }

    void drawMembers() {
        if (ui::button("Add a field")) member_ = addNamed(*type_, "field", "newField");
        ImGui::SameLine();
        if (ui::button("Use a group", "Shares a group's fields.", !groupNames().empty()))
            document_.set(*(member_ = document_.add(*type_, "use")), "group", groupNames()[0]);
        drawListCommands(member_, "field");
        drawRows(*type_, member_);
        if (!member_ || member_->parent == nullptr) return;
        ImGui::Separator();
        ImGui::PushID(member_.get());
        if (member_->is("field")) drawField(member_);
        if (member_->is("use")) drawChoice(member_, "Group", "group", groupNames());
        if (member_->is("set") || member_->is("removed")) drawText(member_, "Field", "field");
        if (member_->is("set")) drawText(member_, "Default", "value");
        ImGui::PopID();
    }

    void drawFieldType(const XmlNode::Ptr& field) {
        bool isList = equalsIgnoringCase(field->get("type"), "list");
        std::string type = field->find("of").value_or(field->get("type"));
        std::vector<std::string> choices(std::begin(kFieldTypeNames), std::end(kFieldTypeNames));
        std::erase(choices, "struct");
        for (const SourceType& named : loaded_->classes.types) {
            if (named.kind != TypeKind::Class && !equalsIgnoringCase(named.line.element->name, "field"))
                choices.push_back(named.name);
        }
        drawRowLabel("Type");
        ImGui::SetNextItemWidth(-ui::em(4.5F));
        const std::optional<size_t> picked = ui::choice("field type", type, choices);
        ImGui::SameLine();
        const bool changed = ImGui::Checkbox("list", &isList) || (picked && choices[*picked] != type);
        markControl("field is a list");
        if (!changed) return;
        if (picked) type = choices[*picked];
        const uint32_t named = loaded_->classes.findType(type);
        const bool needsDefault = named != kNone && !isList &&
                                  loaded_->classes.types[named].kind == TypeKind::Enum &&
                                  !loaded_->classes.types[named].values.empty();
        confirm(field,
                "Stored values stay as they are written. Any that the new type cannot take will be reported.",
                [=, this, first = needsDefault ? loaded_->classes.types[named].values[0].name : ""] {
                    retypeField(document_, *field, type, isList);
                    if (!first.empty()) document_.set(*field, "default", first);
                });
    }

    void drawLimit(const XmlNode::Ptr& field, const char* label, const char* attribute, double sign) {
        drawRowLabel(label);
        const std::optional<std::string> text =
            ui::textOnceEntered(fmt::format("field {}", attribute), field->get(attribute), "none");
        if (!text) return;
        const Result<double> limit = loaded_->classes.evaluate(*text);
        const auto isBeyond = [&](const StoredUse& use) {
            return limit && std::ranges::any_of(splitWords(use.value), [&](std::string_view word) {
                       return (parseNumber(word).value_or(*limit) - *limit) * sign > 0;
                   });
        };
        confirm(
            field,
            "These values would be out of range. They stay in the levels, and are reported until you change "
            "them.",
            [=, this] { setAttribute(*field, attribute, *text); }, isBeyond);
    }

    void drawField(const XmlNode::Ptr& field) {
        drawName(field, "field name");
        drawFieldType(field);
        const std::string type =
            lowercase(field->get(equalsIgnoringCase(field->get("type"), "list") ? "of" : "type"));
        const SourceField* linked =
            linkedType() != nullptr ? findDescribed(linkedType()->fields, field->get("name")) : nullptr;
        if (type == "entity")
            drawChoice(field, "Class", "class", loaded_->classes.typeNames(TypeKind::Class), "(any)");
        if (type == "asset")
            drawChoice(field, "Kind", "kind",
                       {"model", "texture", "sound", "bank", "effect", "level", "data"});
        if (!equalsIgnoringCase(field->get("type"), "list"))
            drawText(field, "Default", "default",
                     "A value as a level would write it. Numbers may use constants and arithmetic.");
        if (std::ranges::count(
                std::array<std::string_view, 6>{"int", "float", "angle", "vector", "curve", "range"}, type) >
            0) {
            drawLimit(field, "Least", "min", -1);
            drawLimit(field, "Most", "max", 1);
            drawText(field, "Unit", "unit");
        }
        drawText(field, "Label", "label");
        drawText(field, "Help", "help");
        drawText(field, "Group", "group", "A heading in the form.");
        if (linked != nullptr) drawChoice(field, "Widget", "widget", widgetsFor(linked->type), "(usual)");
        drawText(field, "Show if", "show-if", "Such as: kind == spot and not muted");
        if ((type == "enum" || type == "flags") && !field->children.empty()) drawValues(*field, value_);
    }

    void drawForm() {
        const SourceType* type = linkedType();
        if (type == nullptr || type->kind < TypeKind::Struct)
            return ui::wrappedText("The form of a class or struct shows here.", ui::kDim);
        ui::text(type->label, ui::kAccent);
        ui::wrappedText("The form that designers will get. Try it: nothing here is stored.", ui::kDim);
        std::vector<FormObject>& sample = loaded_->sample;
        if (sample.empty() || &sample[0].type() != type)
            sample = {FormObject(loaded_->classes, *type,
                                 std::make_shared<FlatValues>(defaultValues(loaded_->classes, *type)),
                                 nullptr, FormObject::Storage::Sets)};
        sheet_.draw({loaded_->classes}, *type, sample);
    }

    EditorServices services_;
    Document& document_;
    PropertySheet sheet_;
    std::unique_ptr<Loaded> loaded_;
    uint64_t loadedRevision_ = UINT64_MAX;
    XmlNode::Ptr type_;
    XmlNode::Ptr member_;
    XmlNode::Ptr value_;  ///< Of a field that lists its own.
    XmlNode::Ptr toName_; ///< Has just been added, so typing goes to its name.
    std::optional<PendingChange> pending_;
    float leftEms_ = 16;
    float rightEms_ = 29;
};

} // namespace

std::unique_ptr<Editor> makeDescriptionEditor(EditorServices services) {
    return std::make_unique<DescriptionEditor>(std::move(services));
}

} // namespace kiln
