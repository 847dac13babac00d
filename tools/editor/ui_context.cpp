#include "tools/editor/ui_context.h"

#include <backends/imgui_impl_opengl3.h>
#include <glad/gl.h>

#include "tools/editor/controls.h"

namespace kiln {
namespace {

constexpr const char* kGlslVersion = "#version 330 core";

void applyTheme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowRounding = style.PopupRounding = 5;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 4};
    style.ItemSpacing = {6, 5};
    style.ScrollbarSize = 12;
    style.ScaleAllSizes(scale);
    const auto paint = [&](uint32_t rgb, float alpha, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] =
                ImColor(int(rgb >> 16), int(rgb >> 8 & 255), int(rgb & 255), int(alpha * 255));
    };
    paint(0xe6e8ec, 1, {ImGuiCol_Text});
    paint(0x9097a3, 1, {ImGuiCol_TextDisabled});
    paint(0x17191e, 1, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_FrameBg});
    paint(0x23262d, 1, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_Tab});
    paint(0x2a2e36, 1, {ImGuiCol_PopupBg});
    paint(0x363b46, 1,
          {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TitleBg,
           ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg, ImGuiCol_Border, ImGuiCol_Separator,
           ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(0x4a5160, 1,
          {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab});
    paint(0x8a5420, 1,
          {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TabActive,
           ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab});
    paint(0xffa040, 1,
          {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight, ImGuiCol_SeparatorHovered,
           ImGuiCol_SeparatorActive});
    paint(0x000000, 0.55F, {ImGuiCol_ModalWindowDimBg});
    paint(0xffffff, 0.025F, {ImGuiCol_TableRowBgAlt});
}

void loadFont(float scale) {
    // Latin, Greek, Cyrillic, punctuation, arrows, mathematics, shapes and symbols.
    static constexpr ImWchar kLetters[] = {0x20,   0x24f,  0x370,  0x4ff,  0x2010, 0x20ac,
                                           0x2190, 0x2265, 0x25a0, 0x26a1, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    std::error_code absent;
    if (std::filesystem::exists(KILN_FONT, absent))
        fonts.AddFontFromFileTTF(KILN_FONT, std::round(15 * scale), nullptr, kLetters);
    // If only its objects are destroyed, the backend still believes in the size of its old buffers.
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(kGlslVersion);
}

} // namespace

UiContext::UiContext() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = this;
    io.ConfigDragClickToInputText = true;
    io.ConfigInputTextCursorBlink = false;
    constexpr std::pair<ImGuiKey, int> kKeys[] = {{ImGuiKey_Tab, kUiTab},
                                                  {ImGuiKey_LeftArrow, kUiLeft},
                                                  {ImGuiKey_RightArrow, kUiRight},
                                                  {ImGuiKey_UpArrow, kUiUp},
                                                  {ImGuiKey_DownArrow, kUiDown},
                                                  {ImGuiKey_PageUp, kUiPageUp},
                                                  {ImGuiKey_PageDown, kUiPageDown},
                                                  {ImGuiKey_Home, kUiHome},
                                                  {ImGuiKey_End, kUiEnd},
                                                  {ImGuiKey_Insert, kUiInsert},
                                                  {ImGuiKey_Delete, kUiDelete},
                                                  {ImGuiKey_Backspace, kUiBackspace},
                                                  {ImGuiKey_Space, ' '},
                                                  {ImGuiKey_Enter, kUiEnter},
                                                  {ImGuiKey_Escape, kUiEscape},
                                                  {ImGuiKey_A, 'A'},
                                                  {ImGuiKey_C, 'C'},
                                                  {ImGuiKey_V, 'V'},
                                                  {ImGuiKey_X, 'X'},
                                                  {ImGuiKey_Y, 'Y'},
                                                  {ImGuiKey_Z, 'Z'}};
    for (const auto& [meaning, key] : kKeys) io.KeyMap[meaning] = key;
    ImGui_ImplOpenGL3_Init(kGlslVersion);
}

UiContext::~UiContext() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

/// ImGui sees only the state at the start of a frame, so a frame takes one press or release, and nothing that
/// came after it. That way a slow frame loses no key, and no click lands where the pointer went next.
void UiContext::takeEvents() {
    ImGuiIO& io = ImGui::GetIO();
    bool moved = false;
    for (bool pressed = false; !events.empty(); events.pop_front()) {
        const UiEvent& event = events.front();
        const bool isPress = event.kind == UiEvent::Kind::Button || event.kind == UiEvent::Kind::Key;
        if (pressed && !(event.kind == UiEvent::Kind::Letter && io.InputQueueCharacters.empty())) break;
        if (isPress && (moved || !io.InputQueueCharacters.empty())) break;
        if (overhear) overhear(event);
        switch (event.kind) {
            case UiEvent::Kind::Pointer: io.MousePos = toIm(event.amount); break;
            case UiEvent::Kind::Button: io.MouseDown[event.code] = event.down; break;
            case UiEvent::Kind::Wheel:
                std::tie(io.MouseWheelH, io.MouseWheel) =
                    std::pair(io.MouseWheelH + event.amount.x, io.MouseWheel + event.amount.y);
                break;
            case UiEvent::Kind::Key: io.KeysDown[event.code] = event.down; break;
            case UiEvent::Kind::Letter: io.AddInputCharacter(unsigned(event.code)); break;
        }
        moved |= event.kind == UiEvent::Kind::Pointer;
        pressed |= isPress;
    }
    if (holdsPointer) io.MousePos = {-FLT_MAX, -FLT_MAX};
    io.KeyShift = io.KeysDown[kUiShift];
    io.KeyCtrl = io.KeysDown[kUiControl];
    io.KeyAlt = io.KeysDown[kUiAlt];
}

void UiContext::beginFrame(glm::ivec2 size, float seconds, float scale) {
    if (std::exchange(scale_, scale) != scale) {
        loadFont(scale);
        applyTheme(scale);
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = toIm(size);
    // With a backlog of events, real time would turn each tap into a held key.
    io.DeltaTime = std::clamp(seconds, 1e-4F, events.size() > 1 ? 0.02F : 1.0F);
    takeEvents();
    places.clear();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void UiContext::endFrame(unsigned framebuffer) {
    ImGui::Render();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glDisable(GL_FRAMEBUFFER_SRGB);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

UiContext& currentUi() {
    return *static_cast<UiContext*>(ImGui::GetIO().UserData);
}

void markControl(std::string_view name) {
    if (ImGui::IsItemVisible())
        currentUi().places[std::string(name)] = {toGlm(ImGui::GetItemRectMin()),
                                                 toGlm(ImGui::GetItemRectMax())};
}

} // namespace kiln
