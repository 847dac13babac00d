#pragma once

#include <unordered_map>

#include "runtime/ui/draw_list.h"
#include "runtime/ui/line_editor.h"
#include "runtime/ui/wording.h"

namespace kiln {

/// A number that follows its goal.
struct Eased {
    float now = 0;
    float goal = 0;
};

/// What a widget remembers from frame to frame.
struct WidgetMotion {
    Eased lit;      ///< By the focus or the pointer.
    Eased presence; ///< Of one that fades.
    Eased amount;   ///< Of a bar or toggle, from 0 to 1; or how far a list has scrolled.
    float fadeSeconds = 0;
    float overflow = 0;
    bool wasSeen = true;
};

/// A widget as it shows now.
struct UiBox {
    UiRect inner() const { return rect.inset(widget->placing.padding); }
    /// The part of a bar, toggle, slider, choice or field that shows its value.
    UiRect control() const;
    UiRect label() const;
    /// Beside a list.
    UiRect scrollBar() const { return {{rect.high.x + 2, rect.low.y}, {rect.high.x + 20, rect.high.y}}; }
    /// From 0 to 1.
    float share() const {
        return float(glm::clamp((number - widget->least) / std::max(most - widget->least, 1e-9), 0.0, 1.0));
    }

    const UiWidget* widget = nullptr;
    const UiLook* look = nullptr; ///< The normal one.
    uint64_t key = 0;             ///< The same in every frame.
    uint32_t parent = kNone;
    uint32_t end = 0;
    uint32_t row = 0;
    WidgetMotion* motion = nullptr; ///< Null for one that never changes by itself.
    // These are in the layout's letters.
    Range text;
    Range detail; ///< Also a choice's option.
    Range value;  ///< A field's text.
    Range valueName;
    double number = 0;
    double most = 1; ///< Also the number of a choice's options.
    std::optional<UiColor> tint;
    bool isEnabled = true;
    bool isSelected = false;
    bool holdsList = false;
    glm::vec2 natural{0};
    UiRect rect;
    UiRect clip = kEverywhere;
    float overflow = 0; ///< How far a list can scroll.
};

/// Turns screens and values into boxes, anew for each frame. Only growth allocates.
class Layout {
public:
    void clear();
    /// Returns the index of its root. `area` is 0 for a screen that takes the size of its content.
    uint32_t add(const UiScreen& screen, const ValueScope& scope, uint64_t key, glm::vec2 area);
    /// Forgets the widgets that were not added since the last call.
    void advance(float seconds);

    std::span<const UiBox> boxes() const { return boxes_; }
    std::string_view text(Range letters) const {
        return std::string_view(letters_).substr(letters.first, letters.count);
    }

    /// Calls `visit` with the index of each.
    template <class Visit>
    void forEachChild(uint32_t parent, Visit visit) const {
        for (uint32_t child = parent + 1; child < boxes_[parent].end; child = boxes_[child].end) visit(child);
    }

private:
    void build(uint32_t index, const ValueScope& scope, uint64_t key, uint32_t parent);
    void buildChildren(uint32_t index, const ValueScope& scope, uint64_t key, uint32_t parent);
    void readValues(UiBox& box, const ValueScope& scope);
    void readChoice(UiBox& box, const ValueScope& scope);
    Range expand(const ValueScope& scope, std::string_view text);
    Range store(std::string_view text);
    /// One that is new starts at `first`.
    WidgetMotion& motionOf(uint64_t key, const WidgetMotion& first);

    float contentSize(const UiView& ui, const UiBox& box, int axis) const;
    void measure(const UiView& ui, uint32_t index, int axis);
    void arrangeAlong(uint32_t index, int axis);
    void arrangeAcross(uint32_t index, int axis);

    std::vector<UiBox> boxes_;
    std::string letters_;
    std::pmr::unsynchronized_pool_resource pool_;
    std::pmr::unordered_map<uint64_t, WidgetMotion> motions_{&pool_};
};

/// What the players are doing to a screen.
struct ScreenTouch {
    uint64_t focus = 0;
    uint64_t pressed = 0;
    const LineEditor* editor = nullptr; ///< Of the focus.
    bool isSpelling = false;
    bool showsCaret = false;
    uint64_t drafted = 0; ///< A field that shows `draft` while it has no focus.
    std::string_view draft;
};

/// The root's own look, with the list's pen.
void paintBackdrop(DrawList& list, const Layout& layout, uint32_t root);
/// All that the root holds.
void paintContent(DrawList& list, const UiView& ui, const Layout& layout, uint32_t root,
                  const ScreenTouch& touch);

} // namespace kiln
