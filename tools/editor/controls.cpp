#include "tools/editor/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "tools/common/text.h"

namespace kiln::ui {

void text(std::string_view words, ImU32 color) {
    if (color != 0) ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                           words.empty() ? nullptr : words.data() + words.size());
    if (color != 0) ImGui::PopStyleColor();
}

void wrappedText(std::string_view words, ImU32 color) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(26));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool button(const std::string& label, std::string_view tip, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label.c_str());
    ImGui::EndDisabled();
    markControl(label);
    tooltip(tip);
    return pressed;
}

bool toggle(const std::string& label, bool isOn, std::string_view tip) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(isOn ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(isOn ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool pressed = button(label, tip);
    ImGui::PopStyleColor(2);
    return pressed;
}

bool defaultButton(const std::string& label) {
    return toggle(label, true) || (!ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(kUiEnter, false));
}

bool selectable(const std::string& label, bool isSelected, ImGuiSelectableFlags flags, ImU32 color,
                float width) {
    const ImVec2 corner(ImGui::GetCursorScreenPos().x,
                        ImGui::GetCursorScreenPos().y + ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset);
    ImGui::PushID(label.data(), label.data() + label.size());
    const bool picked = ImGui::Selectable("##row", isSelected, flags, {width, 0});
    ImGui::PopID();
    markControl(label);
    const ImVec4 limit(corner.x, corner.y, ImGui::GetItemRectMax().x, corner.y + ImGui::GetTextLineHeight());
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner,
                                        color != 0 ? color : ImGui::GetColorU32(ImGuiCol_Text), label.c_str(),
                                        nullptr, 0, &limit);
    return picked;
}

bool beginMenu(const char* label, bool enabled) {
    const bool isOpen = ImGui::BeginMenu(label, enabled);
    if (!isOpen) markControl(label);
    return isOpen;
}

bool menuItem(const std::string& label, const char* shortcut, bool isChecked, bool enabled) {
    const bool picked = ImGui::MenuItem(label.c_str(), shortcut, isChecked, enabled);
    markControl(label);
    return picked;
}

bool searchBox(const char* hint, std::string& words) {
    ImGui::PushID(hint);
    const bool changed =
        ImGui::InputTextWithHint("##search", hint, &words, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    markControl(hint);
    return changed;
}

bool matchesSearch(std::string_view candidate, std::string_view words) {
    if (trim(words).empty()) return true;
    const std::string folded = lowercase(candidate);
    return std::ranges::all_of(splitWords(words), [&](std::string_view word) {
        return folded.find(lowercase(word)) != std::string::npos;
    });
}

std::optional<std::string> textOnceEntered(const std::string& name, const std::string& current,
                                           const char* hint) {
    // Another box can take over ImGui's own copy before this one hears that it was left.
    static std::pair<ImGuiID, std::string> typed;
    const std::string label = "##" + name;
    std::string shown = current;
    if (ImGui::InputTextWithHint(label.c_str(), hint, &shown, ImGuiInputTextFlags_AutoSelectAll) ||
        ImGui::IsItemActive())
        typed = {ImGui::GetItemID(), shown};
    markControl(name);
    if (ImGui::IsItemActive() || typed.first != ImGui::GetID(label.c_str())) return std::nullopt;
    const std::string entered = std::exchange(typed, {}).second;
    return entered != current && !ImGui::IsKeyPressed(kUiEscape) ? std::optional(entered) : std::nullopt;
}

std::optional<size_t> choice(const std::string& name, const std::string& current,
                             const std::vector<std::string>& choices) {
    std::optional<size_t> picked;
    if (!ImGui::BeginCombo(("##" + name).c_str(), current.c_str(), ImGuiComboFlags_HeightLarge)) {
        markControl(name);
        return picked;
    }
    for (size_t index = 0; index < choices.size(); ++index) {
        if (selectable(choices[index], choices[index] == current)) picked = index;
    }
    ImGui::EndCombo();
    return picked;
}

bool shortcut(int key, bool control, bool shift) {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsKeyPressed(key, key == 'Z' || key == 'Y' || (key >= kUiRight && key < kUiF1)) &&
           io.KeyCtrl == control && io.KeyShift == shift && !io.WantTextInput && !ImGui::IsAnyItemActive() &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void splitter(const char* name, bool isUpright, float& size, float sign) {
    if (isUpright) ImGui::SameLine(0, 0);
    if (!isUpright) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    const glm::vec2 room = glm::max(toGlm(ImGui::GetContentRegionAvail()), 1.0F);
    ImGui::InvisibleButton(
        name, isUpright ? ImVec2(em(0.4F), ImGui::GetItemRectSize().y + 1) : ImVec2(room.x, em(0.4F)));
    markControl(name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(isUpright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    }
    const int axis = isUpright ? 0 : 1;
    if (ImGui::IsItemActive()) size += sign * toGlm(ImGui::GetIO().MouseDelta)[axis] / em(1);
    size = std::max(std::min(size, toGlm(ImGui::GetIO().DisplaySize)[axis] / em(1) * 0.42F), 2.0F);
    if (isUpright) ImGui::SameLine(0, 0);
    if (!isUpright) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
}

void pane(const char* name, glm::vec2 size, const std::function<void()>& content, ImGuiWindowFlags flags) {
    if (ImGui::BeginChild(name, toIm(size), false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding))
        content();
    ImGui::EndChild();
}

bool dialog(const std::string& title, glm::vec2 ems, const std::function<bool()>& content) {
    if (!ImGui::IsPopupOpen(title.c_str())) ImGui::OpenPopup(title.c_str());
    const glm::vec2 screen = toGlm(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(toIm(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(toIm(glm::min(ems * em(1), screen * 0.95F)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1), em(0.8F)});
    const bool shows =
        ImGui::BeginPopupModal(title.c_str(), nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!shows) return true;
    const bool isDone = content() || (ImGui::IsKeyPressed(kUiEscape) &&
                                      ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows));
    if (isDone) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return !isDone;
}

} // namespace kiln::ui
