#pragma once

#include "runtime/core/function_ref.h"
#include "runtime/ui/layout.h"

namespace kiln {

/// A part of the window that shows the world.
struct UiViewport {
    UiRect rect; ///< In pixels.
    glm::mat4 worldToClip{1};
    glm::vec3 eye{0};
    uint32_t seats = 0; ///< Bit 0 is seat 1.
};

/// What an Interface needs of the game and program around it.
class UiHost : public ValueSource {
public:
    /// Nothing while it is not to be seen.
    virtual std::optional<Transform> placeOf(EntityId entity) const = 0;
    /// A player has used a control. The interface itself opens and closes the player's own screens, and the
    /// rest is the host's. `valueName` is that of the control's value, with its braces filled in.
    virtual void onUse(const SeatSignal& signal, std::string_view valueName) = 0;
    virtual void onFocusMove() = 0;
};

/// The screens that the players at one machine see: those of the game's scripts, and on top their own, such
/// as the options. It lays them out, moves the focus and paints them. It needs no GL, and a steady frame
/// allocates nothing.
class Interface {
public:
    /// A window has at least this many units.
    static constexpr glm::vec2 kLeastUnits{960, 720};

    explicit Interface(UiHost& host) : host_(host) {}

    /// Its file must last until the next call. The players' own screens stay open if it has them.
    void setScreens(const UiView& ui);
    const UiView& ui() const { return ui_; }
    /// Shows these as the scripts' screens.
    void follow(std::span<const OpenScreen> opened);

    // The players' own screens.

    void open(std::string_view name, int32_t seat = 0);
    void close(std::string_view name);
    bool isOpen(std::string_view name) const;
    /// All of them that take input.
    void closeMenus();

    void setViews(glm::vec2 window, std::span<const UiViewport> views);
    /// By real time. A long one ends all transitions.
    void advance(float seconds);
    /// The list has begun.
    void paint(DrawList& list);
    /// After painting, so that the pointer cannot work a board through what hides it. `readDepth` is asked
    /// only while the pointer is on a board's control.
    void lookForCover(FunctionRef<float(glm::ivec2 pixel)> readDepth);
    /// Returns whether it was meant for a screen, and so is not for the game.
    bool handle(const MenuInput& input);

    /// Whether a menu or dialog has this seat's keys and pad; with 0, everyone's.
    bool hasMenu(int32_t seat) const { return findTop(seat) != kNone; }
    bool isTyping(int32_t seat) const;
    bool pausesGame() const;

    /// In pixels: where the first control with this id or text is. For tests and tools.
    std::optional<UiRect> locate(std::string_view idOrText);
    /// All text that shows, a line for each piece, with `>` before that of a focus. For tests and tools.
    std::string transcript();

    /// In a replay, the scripts' screens take no input.
    bool onlyWatches = false;

private:
    struct Shown {
        OpenScreen open;
        uint64_t name = 0;
        uint64_t key = 0;
        bool isLocal = false;
        uint32_t order = 0;
        bool isClosing = false;
        float presence = 0;
        uint64_t focus = 0;
        uint32_t focusPlace = 0; ///< Which of its controls that was, for when it goes.
        uint64_t edited = 0;     ///< The field whose text the editor has.
        LineEditor editor;
        uint64_t drafted =
            0; ///< A field that only Enter sends, and whose text waits while the focus is elsewhere.
        LineEditor draft;
        bool isSpelling = false;
    };

    /// A screen as it lies in one view.
    struct Sheet {
        uint32_t shown = 0;
        uint32_t root = 0;
        int32_t seat = 0;
        int rank = 0;       ///< Those of a higher one are drawn later.
        float distance = 0; ///< Of its entity.
        DrawList::Pen pen;
        std::optional<UiSurface> board;
        glm::mat3 toPixels{1};
    };

    struct Target {
        const Sheet* sheet = nullptr;
        const UiBox* box = nullptr;
        glm::vec2 point{0}; ///< In units.
    };

    const UiScreen& screenOf(const Shown& shown) const { return ui_.screens[shown.open.screen]; }
    bool isFlatMenu(const Shown& shown) const {
        return screenOf(shown).takesInput() && shown.open.owner.entity == kNone;
    }
    void show(const OpenScreen& open, bool isLocal, uint32_t order);
    void sortShown();
    uint32_t findTop(int32_t seat) const;
    /// Whether a later menu, or with `orDialog` a dialog, lies over it.
    bool isCovered(uint32_t shown, bool orDialog) const;
    bool hasKeys(uint32_t shown) const;
    std::span<const UiBox> boxesOf(const Sheet& sheet) const;

    // interface_placing.cpp
    void layOut();
    Sheet& addSheet(uint32_t shown, int32_t seat, glm::vec2 area);
    void placeFlat(uint32_t shown, int32_t seat, const UiRect& area);
    void placeInView(uint32_t shown, const UiViewport& view);
    void placeOnEntity(uint32_t shown, int32_t seat, const UiViewport& view, const Transform& place);
    float scaleFor(const UiRect& area) const;

    // interface_input.cpp
    void startEditing(Shown& shown, const UiBox* field) const;
    const UiBox* chooseFocus(const Sheet& sheet);
    void keepFocus(const Sheet& sheet);
    bool canFocus(const UiBox& box) const;
    Target findKey(uint64_t key) const;
    bool isHiddenAtPointer(const Sheet& sheet) const;
    Target findUnderPointer(bool wantsList) const;
    void focusOn(const Sheet& sheet, const UiBox& box, bool scrolls);
    void moveFocus(const Sheet& sheet, const UiBox& from, MenuKey key);
    bool scrollBy(const Sheet& sheet, const UiBox& from, MenuKey key);
    bool handleKey(const MenuInput& input);
    bool editField(const Target& target, const MenuInput& input);
    void goBack(uint32_t shown, int32_t seat);
    bool handlePointer(const MenuInput& input);
    void drag(const Target& target);
    void adjust(const Target& target, int32_t seat, int way);
    void activate(const Target& target, int32_t seat);
    void use(const Target& target, int32_t seat, SeatSignal::Kind kind, double number);

    UiHost& host_;
    UiView ui_ = standardUi();
    std::vector<Shown> shown_; ///< The lowest first.
    std::vector<Sheet> sheets_;
    std::vector<UiViewport> views_;
    glm::vec2 window_ = kLeastUnits;
    Layout layout_;
    uint32_t lastSerial_ = 0;
    std::optional<glm::vec2> pointer_; ///< Nothing once a key has been used.
    std::optional<glm::vec3> cover_;   ///< The pixel under the pointer in the last picture, and its depth.
    uint64_t hovered_ = 0;
    uint64_t pressed_ = 0;
    float blink_ = 0;
};

} // namespace kiln
