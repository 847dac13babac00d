// How each kind of widget looks.
#include "runtime/ui/layout.h"

namespace kiln {
namespace {

UiLook mixLooks(const UiLook& from, const UiLook& to, float share) {
    UiLook look = share < 0.5F ? from : to;
    if (share <= 0 || share >= 1) return look;
    for (UiColor UiLook::*color :
         {&UiLook::fill, &UiLook::fillBelow, &UiLook::border, &UiLook::glow, &UiLook::color, &UiLook::outline,
          &UiLook::accent, &UiLook::track, &UiLook::imageColor})
        look.*color = mixColors(from.*color, to.*color, share);
    for (float UiLook::*number :
         {&UiLook::borderWidth, &UiLook::radius, &UiLook::glowSize, &UiLook::zoom, &UiLook::opacity})
        look.*number = glm::mix(from.*number, to.*number, share);
    return look;
}

UiColor faded(UiColor color, float share) {
    return {glm::u8vec3(color), uint8_t(float(color.a) * share)};
}

UiRect squareAround(glm::vec2 centre, float radius) {
    return {centre - radius, centre + radius};
}

void paintFrame(DrawList& list, const UiRect& rect, const UiLook& look) {
    list.glow(rect, look.radius, look.glowSize, look.glow);
    list.box(rect, {look.fill, look.fillBelow, look.radius, look.border, look.borderWidth});
    list.image(rect, look);
}

class Painter {
public:
    Painter(DrawList& list, const UiView& ui, const Layout& layout, const ScreenTouch& touch)
        : list_(list), ui_(ui), layout_(layout), touch_(touch) {}

    /// What a button holds is lit and pressed with it.
    void paint(uint32_t index, float lit, bool isPressed) {
        const UiBox& box = layout_.boxes()[index];
        if (box.rect.grown({100, 100}).within(box.clip).isEmpty()) return;
        if (box.widget->takesInput())
            std::tie(lit, isPressed) = std::pair(box.motion->lit.now, box.key == touch_.pressed);
        const UiLook look = lookOf(box, lit, isPressed);
        const DrawList::Pen outer = list_.pen;
        list_.pen.opacity *= look.opacity * (box.motion != nullptr ? box.motion->presence.now : 1);
        list_.pen.zoom(box.rect.centre(), look.zoom);
        paintFrame(list_, box.rect, look);
        paintValue(box, look);
        const bool isLabel = box.widget->kind >= WidgetKind::Toggle;
        paintText(layout_.text(box.text), box.label(), look, isLabel ? 0 : box.widget->placing.align);
        if (box.overflow > 0) clipTo(box.inner().grown({100, 0}));
        layout_.forEachChild(index, [&](uint32_t child) { paint(child, lit, isPressed); });
        list_.pen = outer;
    }

private:
    UiLook lookOf(const UiBox& box, float lit, bool isPressed) const {
        const auto inState = [&](UiState state) { return ui_.looks[box.widget->looks[state]]; };
        UiLook look = box.isSelected ? mixLooks(inState(kUiSelected), inState(kUiSelectedFocused), lit)
                                     : mixLooks(inState(kUiNormal), inState(kUiFocused), lit);
        if (isPressed || !box.isEnabled) look = inState(box.isEnabled ? kUiPressed : kUiDisabled);
        if (!box.tint) return look;
        switch (box.widget->kind) {
            case WidgetKind::Text: look.color = *box.tint; break;
            case WidgetKind::Image: look.imageColor = *box.tint; break;
            case WidgetKind::Bar: look.accent = *box.tint; break;
            default: look.fill = look.fillBelow = *box.tint; break;
        }
        return look;
    }

    void clipTo(const UiRect& rect) { list_.pen.clip = list_.pen.clip.within(list_.pen.map(rect)); }

    void paintText(std::string_view text, const UiRect& rect, const UiLook& look, float align) {
        if (text.empty()) return;
        const Typeface face(ui_, look.font);
        const float em = look.textSize;
        const float width = rect.size().x / em;
        const float height = Typeface::kLineHeight * em;
        float top = rect.centre().y - float(face.countLines(text, width)) * height / 2;
        for (bool isAccented = false; !text.empty(); top += height) {
            const std::string_view line = face.takeLine(text, width);
            isAccented = list_.text({rect.low.x + (width - face.width(line)) * em * align, top}, line, face,
                                    {em, look.color, look.outline, look.accent}, isAccented);
        }
    }

    /// It is made smaller if it would not fit.
    void paintLine(std::string_view text, const UiRect& rect, UiLook look, float align) {
        const float width = Typeface(ui_, look.font).width(text);
        look.textSize =
            glm::clamp(rect.size().x / std::max(width, 1.0F), 1.0F, std::max(look.textSize, 1.0F));
        paintText(text, rect, look, align);
    }

    void paintValue(const UiBox& box, const UiLook& look) {
        switch (box.widget->kind) {
            case WidgetKind::List: return paintScrollBar(box, look);
            case WidgetKind::Bar: return paintBar(box, look);
            case WidgetKind::Toggle: return paintSwitch(box, look);
            case WidgetKind::Slider: return paintSlider(box, look);
            case WidgetKind::Choice: return paintChoice(box, look);
            case WidgetKind::Field: return paintField(box, look);
            default: return;
        }
    }

    void paintScrollBar(const UiBox& box, const UiLook& look) {
        if (box.overflow == 0) return;
        const UiRect track = box.scrollBar().grown({-6.5F, 0});
        const float height = track.size().y;
        const float length = std::max(height * height / (height + box.overflow), std::min(24.0F, height));
        const float top = track.low.y + (height - length) * box.motion->amount.now / box.overflow;
        list_.box(track, {look.track, look.track, 3});
        const UiColor color = mixColors(look.accent, look.color, box.motion->lit.now);
        list_.box({{track.low.x, top}, {track.high.x, top + length}}, {color, color, 3});
    }

    /// It keeps its round end as it empties, and what it has just lost lingers.
    void paintBar(const UiBox& box, const UiLook& look) {
        const UiRect whole = box.control();
        const float radius = std::max(look.radius - box.widget->placing.padding.y, 0.0F);
        const auto paintShare = [&](float share, UiColor above, UiColor below) {
            UiRect part = whole;
            if (whole.size().y > whole.size().x) part.low.y += whole.size().y * (1 - share);
            if (whole.size().y <= whole.size().x) part.high.x -= whole.size().x * (1 - share);
            list_.box(part, {above, below, radius});
        };
        const Eased& amount = box.motion->amount;
        if (amount.now > amount.goal)
            paintShare(amount.now, faded(look.color, 0.7F), faded(look.color, 0.7F));
        paintShare(std::min(amount.now, amount.goal),
                   mixColors(look.accent, {255, 255, 255, look.accent.a}, 0.18F), look.accent);
    }

    void paintKnob(glm::vec2 centre, float radius, const UiLook& look) {
        list_.glow(squareAround(centre, radius), radius, radius * 0.6F, {0, 0, 0, 110});
        list_.box(squareAround(centre, radius), {look.color, look.color, radius});
    }

    void paintSwitch(const UiBox& box, const UiLook& look) {
        const UiRect track = box.control();
        const float half = track.size().y / 2;
        const float on = box.motion->amount.now;
        const UiColor color = mixColors(look.track, look.accent, on);
        list_.box(track, {color, color, half});
        paintKnob({glm::mix(track.low.x + half, track.high.x - half, on), track.centre().y}, half * 0.76F,
                  look);
    }

    void paintSlider(const UiBox& box, const UiLook& look) {
        const UiRect whole = box.control();
        const float knob = look.textSize * 0.45F;
        const UiRect track = whole.grown({0, look.textSize * 0.17F - whole.size().y / 2});
        const float at = glm::mix(whole.low.x + knob, whole.high.x - knob, box.share());
        list_.box(track, {look.track, look.track, knob});
        list_.box({track.low, {at, track.high.y}}, {look.accent, look.accent, knob});
        paintKnob({at, whole.centre().y}, knob, look);
        paintLine(layout_.text(box.detail), {{whole.high.x + 6, whole.low.y}, box.inner().high}, look, 1);
    }

    void paintChoice(const UiBox& box, const UiLook& look) {
        const UiRect whole = box.control();
        paintLine(layout_.text(box.detail), whole.grown({-look.textSize, 0}), look, 0.5F);
        UiLook arrows = look;
        arrows.textSize *= 0.8F;
        arrows.color = mixColors(faded(look.color, 0.45F), look.accent, box.motion->lit.now);
        paintText("◀", whole, arrows, 0);
        paintText("▶", whole, arrows, 1);
    }

    void paintField(const UiBox& box, const UiLook& look) {
        const LineEditor* editor = box.key == touch_.focus ? touch_.editor : nullptr;
        std::string_view text = box.key == touch_.drafted ? touch_.draft : layout_.text(box.value);
        if (editor != nullptr) text = editor->text();
        size_t caret = editor != nullptr ? editor->caret() : 0;
        ShortText<3 * kLongestTypedText> dots;
        if (box.widget->has(kWidgetSecret)) {
            for (size_t count = countCodePoints(text); count > 0; --count) dots += "•";
            caret = 3 * countCodePoints(text.substr(0, caret));
            text = dots;
        }
        const Typeface face(ui_, look.font);
        const UiRect whole = box.control();
        const float em = look.textSize;
        const float beforeCaret = face.width(text.substr(0, caret)) * em;
        const float spare =
            std::max(whole.size().x - face.width(text) * em, 0.0F) * box.widget->placing.align;
        const glm::vec2 start(whole.low.x + spare - std::max(beforeCaret + 2 - whole.size().x, 0.0F),
                              whole.centre().y - Typeface::kLineHeight * em / 2);
        const UiRect outerClip = list_.pen.clip;
        clipTo(whole.grown({2, 100}));
        UiLook hint = look;
        hint.color = faded(look.color, 0.4F);
        if (text.empty()) paintLine(layout_.text(box.detail), whole, hint, box.widget->placing.align);
        list_.text(start, text, face, {em, look.color, look.outline});
        const glm::vec2 at = start + glm::vec2(beforeCaret, 0);
        if (editor != nullptr && touch_.isSpelling) {
            list_.box({at + glm::vec2(text.empty() ? 0 : -0.7F, 1.15F) * em,
                       at + glm::vec2(text.empty() ? 0.7F : 0, 1.28F) * em},
                      {look.accent});
        } else if (editor != nullptr && touch_.showsCaret) {
            list_.box({at + glm::vec2(0, 0.1F * em), at + glm::vec2(2, 1.2F * em)}, {look.accent});
        }
        list_.pen.clip = outerClip;
    }

    DrawList& list_;
    const UiView& ui_;
    const Layout& layout_;
    const ScreenTouch& touch_;
};

} // namespace

void paintBackdrop(DrawList& list, const Layout& layout, uint32_t root) {
    const UiBox& box = layout.boxes()[root];
    list.pen.opacity *= box.look->opacity;
    paintFrame(list, box.rect, *box.look);
}

void paintContent(DrawList& list, const UiView& ui, const Layout& layout, uint32_t root,
                  const ScreenTouch& touch) {
    Painter painter(list, ui, layout, touch);
    layout.forEachChild(root, [&](uint32_t child) { painter.paint(child, 0, false); });
}

} // namespace kiln
