#pragma once

#include <functional>
#include <optional>

#include "tools/editor/ui_context.h"

// Small pieces that every editor uses. Each that has a label is marked under it.
namespace kiln::ui {

constexpr ImU32 kAccent = IM_COL32(255, 160, 64, 255);
constexpr ImU32 kDim = IM_COL32(144, 151, 163, 255);
constexpr ImU32 kFault = IM_COL32(255, 110, 100, 255);
constexpr ImU32 kCaution = IM_COL32(240, 205, 90, 255);

/// In heights of a letter, so that sizes follow the screen's scale.
inline float em(float count) {
    return ImGui::GetFontSize() * count;
}

/// Never taken as a format, and 0 is the usual colour.
void text(std::string_view words, ImU32 color = 0);
void wrappedText(std::string_view words, ImU32 color = 0);
/// For the last control.
void tooltip(std::string_view words);
bool button(const std::string& label, std::string_view tip = {}, bool enabled = true);
/// A button that stays lit while `isOn`.
bool toggle(const std::string& label, bool isOn, std::string_view tip = {});
/// The lit button of a dialog, which Enter presses too.
bool defaultButton(const std::string& label);
/// A row of a list. `label` may hold anything, "##" included.
bool selectable(const std::string& label, bool isSelected, ImGuiSelectableFlags flags = 0, ImU32 color = 0,
                float width = 0);
bool beginMenu(const char* label, bool enabled = true);
bool menuItem(const std::string& label, const char* shortcut = nullptr, bool isChecked = false,
              bool enabled = true);
bool searchBox(const char* hint, std::string& words);
bool matchesSearch(std::string_view candidate, std::string_view words);
/// Gives the new text only when the user leaves the box or presses Enter.
std::optional<std::string> textOnceEntered(const std::string& name, const std::string& current,
                                           const char* hint = "");
/// Returns the index that was picked.
std::optional<size_t> choice(const std::string& name, const std::string& current,
                             const std::vector<std::string>& choices);

/// False while the user types, or a dialog is open.
bool shortcut(int key, bool control = false, bool shift = false);

/// Draws a bar after a pane, which drags its size. `size` is in ems; `sign` is -1 if it is that of the next
/// pane.
void splitter(const char* name, bool isUpright, float& size, float sign = 1);
/// A size of 0 takes what is left.
void pane(const char* name, glm::vec2 size, const std::function<void()>& content, ImGuiWindowFlags flags = 0);
/// `content` returns whether the dialog is done. Escape ends it too. Returns whether it is still open.
bool dialog(const std::string& title, glm::vec2 ems, const std::function<bool()>& content);

} // namespace kiln::ui

namespace kiln {

inline ImVec2 toIm(glm::vec2 vector) {
    return {vector.x, vector.y};
}

inline glm::vec2 toGlm(ImVec2 vector) {
    return {vector.x, vector.y};
}

} // namespace kiln
