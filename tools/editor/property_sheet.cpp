#include "tools/editor/property_sheet.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

/// Comparing more than this on every frame would make a large selection slow.
constexpr size_t kMostCompared = 2000;

std::string helpFor(const SourceField& field) {
    const std::string range = describeRange(field);
    return fmt::format("{}{}{}{}{}", field.help, field.help.empty() ? "" : "\n", field.name,
                       range.empty() ? "" : ": " + range, field.unit.empty() ? "" : " " + field.unit);
}

/// Leaves the cursor where the value goes.
void drawLabel(const std::string& label, ImU32 color, const std::string& help) {
    const float valueColumn = ImGui::GetWindowContentRegionMax().x * 0.38F;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushClipRect(
        corner, {corner.x + valueColumn - ImGui::GetCursorPosX() - ui::em(1.5F), corner.y + ui::em(2)}, true);
    ImGui::AlignTextToFramePadding();
    ui::text(label, color);
    ImGui::PopClipRect();
    ui::tooltip(label + "\n" + help);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(valueColumn - ui::em(1.4F));
}

bool drawReset(const std::string& name, bool isSet) {
    bool pressed = false;
    if (isSet) {
        pressed = ImGui::InvisibleButton("reset", {ui::em(1.4F), ImGui::GetFrameHeight()});
        markControl(name + " reset");
        ImGui::GetWindowDrawList()->AddText(toIm(toGlm(ImGui::GetItemRectMin()) + ui::em(0.22F)),
                                            ImGui::IsItemHovered() ? IM_COL32_WHITE : ui::kAccent, "↺");
        ui::tooltip("Back to the default");
    } else {
        ImGui::Dummy({ui::em(1.4F), ImGui::GetFrameHeight()});
    }
    ImGui::SameLine(0, 0);
    return pressed;
}

/// With several objects, changing y must leave each its own x and z.
std::string carryChange(const ClassSet& classes, const std::string& before, const std::string& after,
                        const std::string& other) {
    std::vector<double> numbers = numbersOf(classes, other, 3);
    for (size_t axis = 0; axis < 3; ++axis) {
        const double changed = numbersOf(classes, after, 3)[axis];
        if (float(changed) != float(numbersOf(classes, before, 3)[axis])) numbers[axis] = changed;
    }
    return formatNumbers(numbers);
}

Stored newItem(const ClassSet& classes, const SourceField& field) {
    if (field.type == FieldType::Struct) return {};
    if (field.type == FieldType::Enum && !classes.types[field.detail].values.empty())
        return {"", classes.types[field.detail].values[0].name};
    if (field.type <= FieldType::Angle && field.type != FieldType::Bool)
        return {"", formatNumbers(std::array{std::clamp(0.0, field.least, field.most)})};
    return {"", blankText(field)};
}

} // namespace

void PropertySheet::drawSearch() {
    if (ui::shortcut('F', true)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ui::searchBox("Search the fields", search_);
}

bool PropertySheet::isListed(const Scope& scope, const SourceType& owner, const SourceField& field) const {
    const auto matches = [&](const SourceField& one) {
        return ui::matchesSearch(fmt::format("{} {} {}", one.label, one.name, field.group), search_);
    };
    const bool isFound = !scope.name.empty() || matches(field) ||
                         (field.type == FieldType::Struct &&
                          std::ranges::any_of(scope.setup.classes.types[field.detail].fields, matches));
    return isFound && std::ranges::any_of(
                          scope.objects.first(std::min(scope.objects.size(), kMostCompared)),
                          [&](const FormObject& object) { return object.shows(owner, field, scope.prefix); });
}

void PropertySheet::draw(const WidgetSetup& setup, const SourceType& type, std::span<FormObject> objects) {
    const Scope scope{setup, objects};
    std::vector<std::string> groups;
    // What a class adds to its base comes first, since that is what it is for.
    for (const SourceType* level = &type; level != nullptr;
         level = level->base != kNone ? &setup.classes.types[level->base] : nullptr) {
        for (const SourceField& field : std::span(level->fields).subspan(level->inheritedCount)) {
            if (std::ranges::count(groups, field.group) == 0 && isListed(scope, type, field))
                groups.insert(field.group.empty() ? groups.begin() : groups.end(), field.group);
        }
    }
    bool changed = false;
    for (const std::string& group : groups) {
        ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_Button));
        const bool isOpen =
            group.empty() || ImGui::CollapsingHeader(group.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
        ImGui::PopStyleColor();
        if (!group.empty()) markControl(group + " group");
        if (isOpen || !search_.empty()) changed |= drawFields(scope, type, &group);
    }
    for (size_t index = 0; changed && index < objects.size(); ++index)
        objects[index].writeTo(*file_.document());
}

bool PropertySheet::drawFields(const Scope& scope, const SourceType& type, const std::string* onlyGroup) {
    bool changed = false;
    for (const SourceField& field : type.fields) {
        if ((onlyGroup != nullptr && field.group != *onlyGroup) || !isListed(scope, type, field)) continue;
        ImGui::PushID(field.name.c_str());
        if (field.type != FieldType::Struct || field.isList) {
            changed |= drawField(scope, field);
        } else if (ImGui::TreeNodeEx("struct", ImGuiTreeNodeFlags_DefaultOpen, "%s", field.label.c_str())) {
            ui::tooltip(field.help);
            changed |= drawFields(
                {scope.setup, scope.objects, scope.prefix + field.name + ".", scope.name + field.name + "."},
                scope.setup.classes.types[field.detail], nullptr);
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
    return changed;
}

bool PropertySheet::drawField(const Scope& scope, const SourceField& field) {
    const std::string path = scope.prefix + field.name;
    const std::string name = scope.name + field.name;
    const std::span<FormObject> compared = scope.objects.first(std::min(scope.objects.size(), kMostCompared));
    const Stored before = compared[0].value(path);
    const bool isSet =
        std::ranges::any_of(compared, [&](const FormObject& object) { return object.isSet(path); });
    const bool isMixed = std::ranges::any_of(
        compared, [&](const FormObject& object) { return !object.value(path).says(before); });
    const Status valid = compared[0].isSet(path) && !field.isList
                             ? checkValue(scope.setup.classes, field, before.value.value_or(""))
                             : Status();
    if (!valid) {
        drawLabel(field.label, ui::kFault,
                  fmt::format("\"{}\" {}", before.value.value_or(""), valid.error().message));
    } else if (isMixed) {
        drawLabel("≠ " + field.label, ui::kCaution,
                  "The selected ones differ. This shows the first, and a change goes to all.");
    } else {
        drawLabel(field.label, isSet ? 0 : ui::kDim, helpFor(field));
    }
    const bool resets = drawReset(name, isSet);
    Stored after = before;
    bool changed = false;
    if (field.isList) {
        changed = drawList(scope, field, after);
    } else if (const std::optional<std::string> text =
                   drawSingle(scope.setup, field, name, before.value.value_or(""))) {
        after.value = text;
        changed = true;
    }
    if (!changed && !resets) return false;
    file_.document()->nameStep(fmt::format("{} {}", resets ? "resetting" : "changing", field.label));
    for (FormObject& object : scope.objects) {
        Stored own = after;
        if (field.type == FieldType::Vector && !field.isList && !resets)
            own.value = carryChange(scope.setup.classes, before.value.value_or(""), *after.value,
                                    object.value(path).value.value_or(""));
        object.set(path, resets ? std::nullopt : std::optional(own));
    }
    return true;
}

std::optional<std::string> PropertySheet::drawSingle(const WidgetSetup& setup, const SourceField& field,
                                                     const std::string& name, const std::string& text) {
    ImGui::BeginGroup();
    std::optional<std::string> entered = drawValue(setup, field, name, text);
    if (field.type == FieldType::Asset) {
        ImGui::SameLine(0, ui::em(0.2F));
        if (ImGui::Button("…", {ImGui::GetFrameHeight(), 0}))
            picker_.open(FileKind(field.detail), file_.projectFolder(), file_.path().parent_path(),
                         [this, name](const std::string& chosen) {
                             picked_ = {name, chosen};
                         });
        markControl(name + " choices");
    }
    if (picked_ && picked_->first == name) entered = std::exchange(picked_, std::nullopt)->second;
    ImGui::EndGroup();
    return entered;
}

bool PropertySheet::drawList(const Scope& scope, const SourceField& field, Stored& list) {
    const std::string name = scope.name + field.name;
    std::vector<Stored>& items = list.parts;
    bool changed = ImGui::Button("Add");
    markControl(name + " add");
    if (changed) items.push_back(newItem(scope.setup.classes, field));
    ImGui::SameLine();
    ui::text(counted(items.size(), "item"), ui::kDim);
    ImGui::Indent(ui::em(0.7F));
    for (size_t index = 0; index < items.size(); ++index) {
        ImGui::PushID(int(index));
        const std::string itemName = fmt::format("{}[{}]", name, index + 1);
        const bool removes = ImGui::Button("×");
        markControl(itemName + " remove");
        ImGui::SameLine();
        const bool raises = ui::button("↑", "Move up", index > 0);
        ImGui::SameLine();
        changed |= drawItem(scope, field, itemName, items[index]) || raises || removes;
        ImGui::PopID();
        if (raises) std::swap(items[index], items[index - 1]);
        if (removes) items.erase(items.begin() + ptrdiff_t(index));
    }
    ImGui::Unindent(ui::em(0.7F));
    return changed;
}

bool PropertySheet::drawItem(const Scope& scope, const SourceField& field, const std::string& name,
                             Stored& item) {
    const ClassSet& classes = scope.setup.classes;
    if (field.type != FieldType::Struct) {
        ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowContentRegionMax().x * 0.38F));
        const std::optional<std::string> text = drawSingle(scope.setup, field, name, item.value.value_or(""));
        if (text) item.value = text;
        return text.has_value();
    }
    const SourceType& type = classes.types[field.detail];
    ui::text(
        fmt::format("{} {}", type.label, name.substr(name.rfind('[') + 1, name.size() - name.rfind('[') - 2)),
        ui::kDim);
    FormObject object(classes, type, std::make_shared<FlatValues>(defaultValues(classes, type)), nullptr,
                      FormObject::Storage::Sets);
    object.adopt(item.parts);
    if (!drawFields({scope.setup, {&object, 1}, "", name + "."}, type, nullptr)) return false;
    item.parts = object.own.parts;
    return true;
}

} // namespace kiln
