// The focus, the keys and the pointer.
#include "runtime/ui/interface.h"

namespace kiln {
namespace {

constexpr float kUnitsPerNotch = 70;
/// A list scrolls this far past its focus, so that what comes next can be seen.
constexpr float kScrollAhead = 48;
constexpr double kSliderSteps = 20;

int wayOf(MenuKey key) {
    return key == MenuKey::Up || key == MenuKey::Left || key == MenuKey::Previous || key == MenuKey::PageUp
               ? -1
               : 1;
}

/// How far the focus would go. Negative if `to` does not lie that way.
float costOfMove(const UiRect& from, const UiRect& to, int axis, int way) {
    const float ahead = way > 0 ? to.low[axis] - from.high[axis] : from.low[axis] - to.high[axis];
    const int other = 1 - axis;
    const float aside = std::max({to.low[other] - from.high[other], from.low[other] - to.high[other], 0.0F});
    if (ahead < -1 || (axis == 0 && aside > ahead + 1)) return -1;
    return ahead + 1 + 3 * aside + 0.01F * std::abs(to.centre()[other] - from.centre()[other]) +
           0.001F * to.low[other];
}

double onStep(const UiWidget& slider, double number) {
    if (slider.step > 0)
        number = slider.least + std::round((number - slider.least) / slider.step) * slider.step;
    // A step such as 0.05 is not exact.
    return std::round(std::clamp<double>(number, slider.least, slider.most) * 1e6) / 1e6;
}

std::optional<glm::vec2> unitsAt(const glm::mat3& toPixels, glm::vec2 pixel) {
    const glm::vec3 point = glm::inverse(toPixels) * glm::vec3(pixel, 1);
    return point.z > 0 && std::isfinite(point.x + point.y + point.z)
               ? std::optional(glm::vec2(point) / point.z)
               : std::nullopt;
}

} // namespace

/// A list of nothing but text takes the focus itself, so that keys and pads can scroll it.
bool Interface::canFocus(const UiBox& box) const {
    if (!box.isEnabled || box.motion == nullptr || box.motion->presence.goal == 0) return false;
    const auto takesInput = [](const UiBox& inner) { return inner.widget->takesInput(); };
    return takesInput(box) ||
           (box.overflow > 0 && std::none_of(&box, layout_.boxes().data() + box.end, takesInput));
}

void Interface::startEditing(Shown& shown, const UiBox* field) const {
    if (shown.edited != 0 && shown.edited == shown.drafted) shown.draft = shown.editor;
    shown.edited = field != nullptr ? field->key : 0;
    shown.isSpelling = false;
    if (field == nullptr) return;
    shown.editor.setText(field->key == shown.drafted ? shown.draft.text() : layout_.text(field->value));
    if (field->widget->has(kWidgetClears)) shown.drafted = field->key;
}

/// The one that has it, or else the one that asks for it, or else the one in the place of one that has gone.
const UiBox* Interface::chooseFocus(const Sheet& sheet) {
    Shown& shown = shown_[sheet.shown];
    const UiBox* best = nullptr;
    uint32_t place = 0;
    for (const UiBox& box : boxesOf(sheet)) {
        if (!canFocus(box)) continue;
        if (box.key == shown.focus || (shown.focus == 0 && box.widget->has(kWidgetTakesFocus)))
            return shown.focusPlace = place, &box;
        if (place++ <= shown.focusPlace) best = &box;
    }
    return best;
}

void Interface::keepFocus(const Sheet& sheet) {
    Shown& shown = shown_[sheet.shown];
    const UiBox* focus = screenOf(shown).takesInput() ? chooseFocus(sheet) : nullptr;
    if (focus != nullptr) shown.focus = focus->key;
    const UiBox* field = focus != nullptr && focus->widget->kind == WidgetKind::Field ? focus : nullptr;
    if ((field != nullptr ? field->key : 0) != shown.edited) startEditing(shown, field);
    const bool isActive = hasKeys(sheet.shown) || shown.isClosing;
    for (const UiBox& box : boxesOf(sheet)) {
        if (box.motion != nullptr)
            box.motion->lit.goal = float((isActive && &box == focus) || box.key == hovered_);
    }
}

Interface::Target Interface::findKey(uint64_t key) const {
    Target found;
    for (const Sheet& sheet : sheets_) {
        const std::span<const UiBox> boxes = boxesOf(sheet);
        const auto box = std::ranges::find(boxes, key, &UiBox::key);
        const std::optional<glm::vec2> point = pointer_ ? unitsAt(sheet.toPixels, *pointer_) : std::nullopt;
        // A board may show in several views.
        const bool isInView = !sheet.board || !pointer_ || sheet.board->viewport.contains(*pointer_);
        if (box != boxes.end() && (found.box == nullptr || isInView))
            found = {&sheet, &*box, point.value_or(glm::vec2(0))};
    }
    return found;
}

void Interface::lookForCover(FunctionRef<float(glm::ivec2 pixel)> readDepth) {
    cover_.reset();
    const auto isOnBoard = [](const Target& target) { return target.box != nullptr && target.sheet->board; };
    if (pointer_ && (isOnBoard(findUnderPointer(false)) || isOnBoard(findUnderPointer(true))))
        cover_ = glm::vec3(glm::floor(*pointer_) + 0.5F, readDepth(*pointer_));
}

bool Interface::isHiddenAtPointer(const Sheet& sheet) const {
    // A hand moves a little between a picture and a click.
    constexpr float kPixelsAround = 8;
    constexpr float kDepthRounding = 3e-7F;
    if (!sheet.board || !cover_ || !pointer_ || glm::distance(glm::vec2(*cover_), *pointer_) > kPixelsAround)
        return false;
    const glm::vec2 point = unitsAt(sheet.toPixels, *cover_).value_or(glm::vec2(0));
    const glm::vec4 clip = sheet.board->toClip * glm::vec4(point, 0, 1);
    return (clip.z / clip.w + 1) / 2 > cover_->z + kDepthRounding;
}

Interface::Target Interface::findUnderPointer(bool wantsList) const {
    for (auto sheet = sheets_.rbegin(); sheet != sheets_.rend() && pointer_; ++sheet) {
        const Shown& shown = shown_[sheet->shown];
        const std::optional<glm::vec2> point = unitsAt(sheet->toPixels, *pointer_);
        if (!point || shown.isClosing || (onlyWatches && !shown.isLocal) || isHiddenAtPointer(*sheet) ||
            !(sheet->board ? sheet->board->viewport : sheet->pen.clip).contains(*pointer_))
            continue;
        const std::span<const UiBox> boxes = boxesOf(*sheet);
        const auto hit = std::find_if(boxes.rbegin(), boxes.rend(), [&](const UiBox& box) {
            if (box.overflow > 0)
                return (box.scrollBar().contains(*point) || (wantsList && box.rect.contains(*point))) &&
                       box.clip.contains(*point);
            return !wantsList && canFocus(box) && box.rect.within(box.clip).contains(*point);
        });
        if (hit != boxes.rend()) return {&*sheet, &*hit, *point};
        if (isFlatMenu(shown)) break;
    }
    return {};
}

void Interface::focusOn(const Sheet& sheet, const UiBox& box, bool scrolls) {
    if (std::exchange(shown_[sheet.shown].focus, box.key) != box.key) host_.onFocusMove();
    blink_ = 0;
    for (uint32_t index = box.parent; index != kNone && scrolls; index = layout_.boxes()[index].parent) {
        const UiBox& list = layout_.boxes()[index];
        if (list.overflow == 0) continue;
        Eased& scroll = list.motion->amount;
        const float top = box.rect.low.y - list.inner().low.y + scroll.now;
        const float spare = list.inner().size().y - box.rect.size().y;
        const float ahead = glm::clamp(spare / 2, 0.0F, kScrollAhead);
        scroll.goal = glm::clamp(std::min(std::max(scroll.goal, top - spare + ahead), top - ahead), 0.0F,
                                 list.overflow);
    }
}

void Interface::moveFocus(const Sheet& sheet, const UiBox& from, MenuKey key) {
    const int way = wayOf(key);
    const int axis = key == MenuKey::Left || key == MenuKey::Right ? 0 : 1;
    const std::span<const UiBox> boxes = boxesOf(sheet);
    const auto count = ptrdiff_t(boxes.size());
    const UiBox* best = nullptr;
    float bestCost = 1e30F;
    for (ptrdiff_t step = 1; step < count; ++step) {
        const UiBox& box = boxes[size_t((&from - boxes.data() + count + way * step) % count)];
        if (!canFocus(box)) continue;
        // Within a list, rows count where they would lie unscrolled. From outside, only the list's edge does.
        const bool sharesClip = box.clip.low == from.clip.low;
        const auto seen = [&](const UiBox& each) {
            return sharesClip ? each.rect
                              : UiRect{glm::clamp(each.rect.low, each.clip.low,
                                                  glm::max(each.clip.high, each.clip.low)),
                                       glm::clamp(each.rect.high, each.clip.low,
                                                  glm::max(each.clip.high, each.clip.low))};
        };
        float cost = costOfMove(seen(from), seen(box), axis, way) + (sharesClip ? 0 : 0.01F * float(step));
        if (!sharesClip && cost >= 0 && from.clip.low != kEverywhere.low) cost += 1e4F;
        // With nothing that way, the focus comes round from the other end.
        if (costOfMove(seen(from), seen(box), axis, way) < 0)
            cost = axis == 1 ? 1e6F + float(way) * box.rect.low.y + 0.01F * box.rect.low.x : 1e30F;
        if (key == MenuKey::Next || key == MenuKey::Previous) cost = float(step);
        if (cost < bestCost) std::tie(best, bestCost) = std::pair(&box, cost);
    }
    if (best != nullptr) focusOn(sheet, *best, true);
}

bool Interface::scrollBy(const Sheet& sheet, const UiBox& from, MenuKey key) {
    const bool isPage = key == MenuKey::PageUp || key == MenuKey::PageDown;
    if (!isPage && (from.overflow == 0 || (key != MenuKey::Up && key != MenuKey::Down))) return false;
    const std::span<const UiBox> boxes = boxesOf(sheet);
    const auto first = std::ranges::find_if(boxes, [](const UiBox& box) { return box.overflow > 0; });
    if (first == boxes.end()) return false;
    const UiBox& list = from.overflow > 0 ? from : *first;
    float& goal = list.motion->amount.goal;
    const float moved =
        glm::clamp(goal + float(wayOf(key)) * (isPage ? list.rect.size().y * 0.8F : kUnitsPerNotch), 0.0F,
                   list.overflow);
    return std::exchange(goal, moved) != moved;
}

void Interface::use(const Target& target, int32_t seat, SeatSignal::Kind kind, double number) {
    const UiWidget& widget = *target.box->widget;
    Shown& shown = shown_[target.sheet->shown];
    const ScreenOwner owner = shown.open.owner;
    if (target.sheet->seat != 0 && owner.entity == kNone) seat = target.sheet->seat;
    const SeatSignal signal{kind,
                            uint8_t(owner.seat != 0 ? owner.seat : seat),
                            uint32_t(&widget - ui_.widgets.data()),
                            target.box->row,
                            owner.entity,
                            number,
                            widget.kind == WidgetKind::Field ? shown.editor.text() : ""};
    const ValueName valueName = layout_.text(target.box->valueName);
    if (kind == SeatSignal::Kind::Press && widget.has(kWidgetClears)) shown.editor.setText("");
    const std::span<const UiAction> actions =
        slice(ui_.actions, kind == SeatSignal::Kind::Press ? widget.actions : Range());
    // Opening moves the screens about, so it comes last.
    for (const UiAction& action : actions) {
        shown.isClosing |= action.deed == UiDeed::Close && shown.isLocal;
        if (action.deed == UiDeed::Resume) closeMenus();
    }
    for (const UiAction& action : actions) {
        if (action.deed == UiDeed::Open) open(ui_.text(action.argument), owner.seat);
    }
    host_.onUse(signal, valueName);
}

void Interface::adjust(const Target& target, int32_t seat, int way) {
    const UiBox& box = *target.box;
    const UiWidget& widget = *box.widget;
    auto number = double(way > 0);
    if (widget.kind == WidgetKind::Slider)
        number = onStep(
            widget,
            box.number + way * (widget.step > 0 ? widget.step : (widget.most - widget.least) / kSliderSteps));
    if (widget.kind == WidgetKind::Choice)
        number = std::fmod(box.number - 1 + way + box.most, std::max(box.most, 1.0)) + 1;
    if (number != box.number) use(target, seat, SeatSignal::Kind::Change, number);
}

void Interface::activate(const Target& target, int32_t seat) {
    switch (target.box->widget->kind) {
        case WidgetKind::Button:
        case WidgetKind::Field: return use(target, seat, SeatSignal::Kind::Press, 0);
        case WidgetKind::Toggle: return adjust(target, seat, target.box->number != 0 ? -1 : 1);
        case WidgetKind::Choice: return adjust(target, seat, 1);
        default: return;
    }
}

bool Interface::editField(const Target& target, const MenuInput& input) {
    Shown& shown = shown_[target.sheet->shown];
    const UiWidget& field = *target.box->widget;
    const auto most = size_t(std::max(field.most, 0.0F));
    bool hasChanged = false;
    if (input.kind == MenuInput::Kind::PadKey) {
        const bool wasSpelling = shown.isSpelling;
        shown.isSpelling = wasSpelling ? input.key != MenuKey::Accept && input.key != MenuKey::Back
                                       : input.key == MenuKey::Accept;
        if (!shown.isSpelling) return wasSpelling && input.key == MenuKey::Back;
        hasChanged = shown.editor.spell(input.key, most);
    } else if (input.kind == MenuInput::Kind::Letter) {
        hasChanged = shown.editor.type(input.letter, most);
    } else if (input.key == MenuKey::Left || input.key == MenuKey::Right || input.key >= MenuKey::Home) {
        hasChanged = shown.editor.press(input.key);
    } else {
        return false;
    }
    blink_ = 0;
    if (hasChanged && !field.has(kWidgetClears)) use(target, input.seat, SeatSignal::Kind::Change, 0);
    return true;
}

void Interface::goBack(uint32_t shown, int32_t seat) {
    Shown& top = shown_[shown];
    top.isClosing |= top.isLocal;
    if (!top.isLocal)
        host_.onUse({SeatSignal::Kind::Back, uint8_t(seat), screenOf(top).root, 0, top.open.owner.entity},
                    "");
}

bool Interface::handleKey(const MenuInput& input) {
    const uint32_t top = findTop(input.seat);
    if (top == kNone) return false;
    const Target target = findKey(shown_[top].focus);
    const bool hasFocus = target.box != nullptr && canFocus(*target.box);
    const WidgetKind kind = hasFocus ? target.box->widget->kind : WidgetKind::Panel;
    if ((kind == WidgetKind::Field && editField(target, input)) || input.kind == MenuInput::Kind::Letter)
        return true;
    if (input.key == MenuKey::Back) return goBack(top, input.seat), true;
    if (!hasFocus || scrollBy(*target.sheet, *target.box, input.key)) return true;
    const bool isSideways = input.key == MenuKey::Left || input.key == MenuKey::Right;
    if (input.key == MenuKey::Accept) {
        activate(target, input.seat);
    } else if (isSideways && kind > WidgetKind::Button && kind < WidgetKind::Field) {
        adjust(target, input.seat, wayOf(input.key));
    } else if (input.key < MenuKey::Accept) {
        moveFocus(*target.sheet, *target.box, input.key);
    }
    return true;
}

void Interface::drag(const Target& target) {
    const UiBox& box = *target.box;
    if (box.overflow > 0) {
        const float shown = box.rect.size().y / (box.rect.size().y + box.overflow);
        const float share =
            ((target.point.y - box.rect.low.y) / std::max(box.rect.size().y, 1.0F) - shown / 2) / (1 - shown);
        box.motion->amount.goal = glm::clamp(share, 0.0F, 1.0F) * box.overflow;
    }
    if (box.widget->kind != WidgetKind::Slider) return;
    const UiRect track = box.control().grown({-0.45F * box.look->textSize, 0});
    const double share = (target.point.x - track.low.x) / std::max(track.size().x, 1.0F);
    const double number = onStep(*box.widget, glm::mix<double>(box.widget->least, box.widget->most, share));
    if (number != box.number) use(target, 1, SeatSignal::Kind::Change, number);
}

bool Interface::handlePointer(const MenuInput& input) {
    using Kind = MenuInput::Kind;
    const Target under = findUnderPointer(input.kind == Kind::Wheel);
    const Target held = findKey(input.kind == Kind::Release ? std::exchange(pressed_, 0) : pressed_);
    const auto isOnLabel = [](const Target& target) {
        return target.box->widget->kind >= WidgetKind::Slider &&
               target.point.x < target.box->control().low.x - 16;
    };
    if (input.kind == Kind::Point && held.box != nullptr) return drag(held), true;
    if (under.box == nullptr) return hasMenu(input.seat) || held.box != nullptr;
    const WidgetKind kind = under.box->widget->kind;
    // A pointer that only passes by takes nothing from someone who is typing.
    if (canFocus(*under.box) &&
        (input.kind == Kind::Press || (input.kind == Kind::Point && !isTyping(input.seat))))
        focusOn(*under.sheet, *under.box, false);
    if (input.kind == Kind::Wheel) {
        float& goal = under.box->motion->amount.goal;
        goal = glm::clamp(goal - input.amount.y * kUnitsPerNotch, 0.0F, under.box->overflow);
    } else if (input.kind == Kind::Press && !isOnLabel(under)) {
        pressed_ = under.box->key;
        drag(under);
    } else if (input.kind == Kind::Release && held.box == under.box && kind != WidgetKind::Field) {
        const UiRect control = under.box->control();
        kind == WidgetKind::Choice&& under.point.x < control.low.x + control.size().x / 3
            ? adjust(under, input.seat, -1)
            : activate(under, input.seat);
    }
    return true;
}

bool Interface::handle(const MenuInput& input) {
    const bool isPointer = input.kind >= MenuInput::Kind::Point;
    if (isPointer && input.kind != MenuInput::Kind::Wheel) pointer_ = input.amount;
    if (!isPointer && !hasMenu(input.seat)) return false;
    if (!isPointer) pointer_.reset();
    // What an earlier event of this frame has opened or changed must be there for this one.
    layOut();
    const bool isUsed = isPointer ? handlePointer(input) : handleKey(input);
    // The next key may be a letter for a field that has just got the focus.
    if (isUsed && input.kind != MenuInput::Kind::Point) layOut();
    return isUsed;
}

} // namespace kiln
