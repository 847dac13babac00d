#include "tools/editor/value_widgets.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "formats/field_range.h"
#include "runtime/core/color.h"
#include "tools/attribconv/number_values.h"
#include "tools/common/text.h"
#include "tools/editor/controls.h"

namespace kiln {
namespace {

/// Typing is held to the range too.
bool drawNumber(const SourceField& field, const std::string& name, double& value, float width,
                bool showsUnit) {
    const bool isInt = field.type == FieldType::Int;
    const double least = std::max(field.least, isInt ? double(INT32_MIN) : -kLargestFieldValue);
    const double most = std::min(field.most, isInt ? double(INT32_MAX) : kLargestFieldValue);
    std::string format = isInt ? "%.0f" : "%.6g";
    const std::string unit = field.type == FieldType::Angle && field.unit.empty() ? "°" : field.unit;
    if (showsUnit && !unit.empty() && !unit.starts_with("°")) format += ' ';
    for (const char letter : showsUnit ? unit : "") format += letter == '%' ? "%%" : std::string(1, letter);
    const std::string label = "##" + name;
    const double before = value;
    ImGui::SetNextItemWidth(width);
    const double grain = unit.starts_with("°") ? 0.5 : std::min((most - least) / 300, isInt ? 0.2 : 0.005);
    const auto speed = float(std::max(grain, std::abs(value) * 0.005));
    if (field.widget == "slider") {
        ImGui::SliderScalar(label.c_str(), ImGuiDataType_Double, &value, &least, &most, format.c_str(),
                            ImGuiSliderFlags_NoRoundToFormat);
    } else {
        ImGui::DragScalar(label.c_str(), ImGuiDataType_Double, &value, field.widget == "input" ? 0 : speed,
                          &least, &most, format.c_str(), ImGuiSliderFlags_NoRoundToFormat * int(!isInt));
    }
    markControl(name);
    if (value == before || !std::isfinite(value)) return false;
    // A drag should not leave seven digits in the file.
    if (ImGui::IsMouseDown(0) && !isInt) value = parseNumber(fmt::format("{:.4g}", value)).value_or(0);
    value = std::clamp(isInt ? std::round(value) : value, least, most);
    return value != before;
}

bool drawDial(const std::string& name, double& degrees) {
    const float radius = ImGui::GetFrameHeight() / 2;
    const glm::vec2 centre = toGlm(ImGui::GetCursorScreenPos()) + radius;
    ImGui::InvisibleButton("dial", {2 * radius, 2 * radius});
    markControl(name + " dial");
    const glm::vec2 pointer = toGlm(ImGui::GetMousePos()) - centre;
    const bool turns = ImGui::IsItemActive() && ImGui::IsMouseDragging(0);
    if (turns) degrees = std::round(glm::degrees(std::atan2(pointer.x, -pointer.y)));
    const auto angle = float(glm::radians(degrees));
    ImGui::GetWindowDrawList()->AddCircleFilled(toIm(centre), radius, ImGui::GetColorU32(ImGuiCol_FrameBg));
    ImGui::GetWindowDrawList()->AddLine(
        toIm(centre), toIm(centre + glm::vec2(std::sin(angle), -std::cos(angle)) * radius), ui::kAccent, 2);
    ImGui::SameLine();
    return turns;
}

/// Keeps a range in order. The other end returns when it can, since typing "0.7" passes through 0.
void pushOtherEnd(std::span<double> ends, size_t part, bool isEdited) {
    static std::pair<ImGuiID, double> held;
    double& other = ends[1 - part];
    if (!isEdited && !ImGui::IsItemActive()) {
        if (held.first == ImGui::GetItemID()) held = {};
        return;
    }
    if (held.first != ImGui::GetItemID()) held = {ImGui::GetItemID(), other};
    if (isEdited) other = part == 0 ? std::max(held.second, ends[0]) : std::min(held.second, ends[1]);
}

std::optional<std::string> drawNumbers(const ClassSet& classes, const SourceField& field,
                                       const std::string& name, const std::string& text) {
    const size_t count = wordCount(field.type);
    std::vector<double> numbers = numbersOf(classes, text, count);
    bool changed = field.widget == "dial" && drawDial(name, numbers[0]);
    if (changed)
        numbers[0] =
            std::clamp(numbers[0] < field.least ? numbers[0] + 360 : numbers[0], field.least, field.most);
    const float gap = ui::em(0.2F);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / float(count) - gap;
    for (size_t part = 0; part < count; ++part) {
        if (part > 0) ImGui::SameLine(0, gap);
        const bool isEdited = drawNumber(field, count > 1 ? fmt::format("{} {}", name, part + 1) : name,
                                         numbers[part], width, count < 3);
        changed |= isEdited;
        if (count == 2) pushOtherEnd(numbers, part, isEdited);
    }
    if (!changed) return std::nullopt;
    if (count == 2 && numbers[0] == numbers[1]) numbers.pop_back();
    return field.type == FieldType::Int ? std::to_string(std::llround(numbers[0])) : formatNumbers(numbers);
}

void continueRowIfRoom(const std::string& nextLabel) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < ImGui::CalcTextSize(nextLabel.c_str()).x + ui::em(2))
        ImGui::NewLine();
}

std::optional<std::string> drawEnum(const SourceType& type, const SourceField& field, const std::string& name,
                                    const std::string& text) {
    const SourceEnumValue* current = findDescribed(type.values, trim(text));
    const bool isRadio = field.widget == "radio";
    if (!isRadio && !ImGui::BeginCombo("##enum", (current != nullptr ? current->label : text).c_str(),
                                       ImGuiComboFlags_HeightLarge)) {
        markControl(name);
        return std::nullopt;
    }
    std::optional<std::string> picked;
    for (const SourceEnumValue& value : type.values) {
        if (isRadio && &value != type.values.data()) continueRowIfRoom(value.label);
        ImGui::PushID(value.name.c_str());
        if (isRadio ? ImGui::RadioButton(value.label.c_str(), &value == current)
                    : ui::selectable(value.label, &value == current))
            picked = value.name;
        ImGui::PopID();
        markControl(name + "=" + value.name);
        ui::tooltip(value.help);
    }
    if (!isRadio) ImGui::EndCombo();
    return picked;
}

std::optional<std::string> drawFlags(const SourceType& type, const SourceField& field,
                                     const std::string& name, std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '|' || letter == ','; }, ' ');
    const bool isDropdown = field.widget == "dropdown" || (field.widget.empty() && type.values.size() > 6);
    if (isDropdown && !ImGui::BeginCombo("##flags", text.c_str(), ImGuiComboFlags_HeightLarge)) {
        markControl(name);
        return std::nullopt;
    }
    std::vector<std::string_view> words = splitWords(text);
    bool changed = false;
    for (const SourceEnumValue& value : type.values) {
        const auto isThis = [&](std::string_view word) { return findDescribed(type.values, word) == &value; };
        bool isOn = std::ranges::any_of(words, isThis);
        if (!isDropdown && &value != type.values.data()) continueRowIfRoom(value.label);
        ImGui::PushID(value.name.c_str());
        if (ImGui::Checkbox(value.label.c_str(), &isOn)) {
            std::erase_if(words, isThis);
            if (isOn) words.emplace_back(value.name);
            changed = true;
        }
        ImGui::PopID();
        markControl(name + "=" + value.name);
        ui::tooltip(value.help);
    }
    if (isDropdown) ImGui::EndCombo();
    return changed ? std::optional(fmt::to_string(fmt::join(words, " "))) : std::nullopt;
}

std::optional<std::string> drawColor(const ClassSet& classes, const SourceField& field,
                                     const std::string& name, const std::string& text) {
    glm::vec4 color = colorOfText(classes, text);
    const bool changed = ImGui::ColorEdit4("##color", &color.x,
                                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                                               ImGuiColorEditFlags_AlphaPreviewHalf |
                                               (field.widget == "wheel" ? ImGuiColorEditFlags_PickerHueWheel
                                                                        : ImGuiColorEditFlags_PickerHueBar));
    markControl(name);
    return changed ? std::optional(formatColor(color)) : std::nullopt;
}

std::optional<std::string> drawWords(const WidgetSetup& setup, const SourceField& field,
                                     const std::string& name, std::string text) {
    if (field.widget == "multiline") {
        const bool changed = ImGui::InputTextMultiline("##text", &text, {-1, ui::em(5)});
        markControl(name);
        return changed ? std::optional(text) : std::nullopt;
    }
    const bool offers = setup.choices && field.type != FieldType::Asset &&
                        (field.type != FieldType::String || !setup.choices(field).empty());
    if (setup.pick && offers && field.type != FieldType::String) {
        if (ImGui::Button("◎", {ImGui::GetFrameHeight(), 0})) setup.pick(field, name);
        markControl(name + " pick");
        ui::tooltip("Pick it by clicking its target");
        ImGui::SameLine(0, ui::em(0.2F));
    }
    if (offers || field.type == FieldType::Asset)
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ui::em(0.4F));
    std::optional<std::string> entered =
        ui::textOnceEntered(name, text, field.type == FieldType::String ? "" : "none");
    if (!offers) return entered;
    ImGui::SameLine(0, ui::em(0.2F));
    if (!ImGui::BeginCombo(
            "##choices", "",
            ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft | ImGuiComboFlags_HeightLarge)) {
        markControl(name + " choices");
        return entered;
    }
    const std::vector<std::string> choices = setup.choices(field);
    if (ui::selectable("(none)", text.empty(), 0, ui::kDim, ui::em(14))) entered = "";
    ImGuiListClipper clipper;
    for (clipper.Begin(int(choices.size())); clipper.Step();) {
        for (const std::string& choice :
             std::span(choices).first(size_t(clipper.DisplayEnd)).subspan(size_t(clipper.DisplayStart))) {
            if (ui::selectable(choice, choice == text)) entered = choice;
        }
    }
    ImGui::EndCombo();
    return entered;
}

} // namespace

glm::vec4 colorOfText(const ClassSet& classes, std::string_view text) {
    const Result<glm::vec4> linear = parseColor(trim(text), &classes);
    return linear ? glm::vec4(linearToSrgb(linear->r), linearToSrgb(linear->g), linearToSrgb(linear->b),
                              linear->a)
                  : glm::vec4(1);
}

std::string formatColor(glm::vec4 color) {
    const std::string solid =
        fmt::format("#{:02x}{:02x}{:02x}", unitToByte(color.r), unitToByte(color.g), unitToByte(color.b));
    return unitToByte(color.a) == 255 ? solid : fmt::format("{}{:02x}", solid, unitToByte(color.a));
}

std::optional<std::string> drawValue(const WidgetSetup& setup, const SourceField& field,
                                     const std::string& name, const std::string& text) {
    ImGui::SetNextItemWidth(-1);
    switch (field.type) {
        case FieldType::Bool: {
            bool isOn = parseBool(trim(text)).value_or(false);
            const bool changed = ImGui::Checkbox("##bool", &isOn);
            markControl(name);
            return changed ? std::optional(fmt::to_string(isOn)) : std::nullopt;
        }
        case FieldType::Int:
        case FieldType::Float:
        case FieldType::Angle:
        case FieldType::Interval:
        case FieldType::Vector: return drawNumbers(setup.classes, field, name, text);
        case FieldType::Enum: return drawEnum(setup.classes.types[field.detail], field, name, text);
        case FieldType::Flags: return drawFlags(setup.classes.types[field.detail], field, name, text);
        case FieldType::Color: return drawColor(setup.classes, field, name, text);
        case FieldType::Curve: return drawCurve(setup.classes, field, name, text);
        case FieldType::Gradient: return drawGradient(setup.classes, name, text);
        default: return drawWords(setup, field, name, text);
    }
}

} // namespace kiln
