// The stack of screens.
#include "runtime/ui/interface.h"

namespace kiln {
namespace {

std::string lineOfBox(const Layout& layout, const UiBox& box, bool hasFocus) {
    std::string line = hasFocus ? ">" : "";
    for (const Range part : {box.text, box.detail, box.value}) {
        if (part.count > 0) appendPlainText(layout.text(part), line += line.empty() ? "" : " ");
    }
    return line.empty() ? line : line + "\n";
}

} // namespace

void Interface::setScreens(const UiView& ui) {
    ui_ = ui;
    sheets_.clear();
    layout_.clear();
    std::erase_if(shown_, [&](Shown& shown) {
        const auto found = std::ranges::find(ui.screens, shown.name,
                                             [](const UiScreen& screen) { return screen.name.hash; });
        shown.open.screen = uint32_t(found - ui.screens.begin());
        return !shown.isLocal || found == ui.screens.end();
    });
}

void Interface::show(const OpenScreen& open, bool isLocal, uint32_t order) {
    auto found = std::ranges::find_if(shown_, [&](const Shown& shown) {
        return shown.open.screen == open.screen && shown.open.owner == open.owner && shown.isLocal == isLocal;
    });
    if (found == shown_.end())
        found = shown_.insert(found, {open, ui_.screens[open.screen].name.hash, ++lastSerial_, isLocal});
    if (std::exchange(found->isClosing, false) && isLocal) found->focus = found->focusPlace = 0;
    found->open = open;
    found->order = order;
}

void Interface::sortShown() {
    std::ranges::sort(shown_, {}, [&](const Shown& shown) {
        return std::tuple(isFlatMenu(shown), shown.isLocal, shown.order, shown.key);
    });
    sheets_.clear();
}

void Interface::follow(std::span<const OpenScreen> opened) {
    for (Shown& shown : shown_) shown.isClosing |= !shown.isLocal;
    for (uint32_t order = 0; order < opened.size(); ++order) show(opened[order], false, order);
    sortShown();
}

void Interface::open(std::string_view name, int32_t seat) {
    const uint32_t screen = findByName(ui_.screens, name);
    if (screen != kNone) show({screen, {seat}}, true, ++lastSerial_);
    sortShown();
}

void Interface::close(std::string_view name) {
    for (Shown& shown : shown_) shown.isClosing |= shown.isLocal && shown.name == hashName(name);
}

bool Interface::isOpen(std::string_view name) const {
    return std::ranges::any_of(shown_, [&](const Shown& shown) {
        return shown.isLocal && !shown.isClosing && shown.name == hashName(name);
    });
}

void Interface::closeMenus() {
    for (Shown& shown : shown_) shown.isClosing |= shown.isLocal && screenOf(shown).takesInput();
}

uint32_t Interface::findTop(int32_t seat) const {
    for (auto index = uint32_t(shown_.size()); index-- > 0;) {
        const Shown& shown = shown_[index];
        const int32_t owner = shown.open.owner.seat;
        if (screenOf(shown).takesInput() && !shown.isClosing && (owner == 0 || owner == seat) &&
            (shown.isLocal || !onlyWatches))
            return index;
    }
    return kNone;
}

bool Interface::hasKeys(uint32_t shown) const {
    return screenOf(shown_[shown]).takesInput() &&
           findTop(std::max(shown_[shown].open.owner.seat, 1)) == shown;
}

bool Interface::isCovered(uint32_t shown, bool orDialog) const {
    const int32_t seat = shown_[shown].open.owner.seat;
    for (size_t index = shown_.size() - 1; index > shown && isFlatMenu(shown_[index]); --index) {
        const Shown& later = shown_[index];
        if (!later.isClosing && (later.open.owner.seat == 0 || later.open.owner.seat == seat) &&
            (orDialog || screenOf(later).layer == UiLayer::Menu))
            return true;
    }
    return false;
}

bool Interface::isTyping(int32_t seat) const {
    const uint32_t top = findTop(seat);
    return top != kNone && shown_[top].edited != 0;
}

bool Interface::pausesGame() const {
    return std::ranges::any_of(shown_, [&](const Shown& shown) {
        return !shown.isClosing && screenOf(shown).has(kScreenPauses) && (shown.isLocal || !onlyWatches);
    });
}

void Interface::setViews(glm::vec2 window, std::span<const UiViewport> views) {
    window_ = glm::max(window, 1.0F);
    views_.assign(views.begin(), views.end());
}

void Interface::advance(float seconds) {
    layOut();
    layout_.advance(seconds);
    blink_ = std::fmod(blink_ + seconds, 1.0F);
    for (uint32_t index = 0; index < shown_.size(); ++index) {
        Shown& shown = shown_[index];
        const bool goes = shown.isClosing || (isFlatMenu(shown) && isCovered(index, false));
        shown.presence = glm::clamp(
            shown.presence + (goes ? -seconds : seconds) / std::max(screenOf(shown).seconds, 1e-6F), 0.0F,
            1.0F);
    }
    std::erase_if(shown_, [](const Shown& shown) { return shown.isClosing && shown.presence == 0; });
    sheets_.clear();
    layout_.clear();
}

std::span<const UiBox> Interface::boxesOf(const Sheet& sheet) const {
    return layout_.boxes().subspan(sheet.root, layout_.boxes()[sheet.root].end - sheet.root);
}

void Interface::paint(DrawList& list) {
    layOut();
    for (const Sheet& sheet : sheets_) {
        const Shown& shown = shown_[sheet.shown];
        if (shown.presence == 0) continue;
        sheet.board ? list.drawOn(*sheet.board) : list.drawOnWindow();
        list.pen = sheet.pen;
        const float away = 1 - shown.presence;
        const UiRect whole = layout_.boxes()[sheet.root].rect;
        const auto move = [&] {
            const UiTransition transition = screenOf(shown).transition;
            if (transition == UiTransition::Slide) list.pen.origin.y += 48 * away * away * list.pen.scale;
            if (transition == UiTransition::Zoom) list.pen.zoom(whole.centre(), 1 - 0.1F * away * away);
        };
        // A backdrop that fills the window stays where it is. Two that cross over hide about as much as one.
        const bool isFlat = shown.open.owner.entity == kNone;
        if (!isFlat) move();
        list.pen.opacity *= shown.presence;
        paintBackdrop(list, layout_, sheet.root);
        if (isFlat) move();
        list.pen.opacity *= shown.presence;
        const bool isEdited = shown.edited != 0 && hasKeys(sheet.shown);
        paintContent(list, ui_, layout_, sheet.root,
                     {shown.focus, pressed_ == hovered_ ? pressed_ : 0, isEdited ? &shown.editor : nullptr,
                      shown.isSpelling, blink_ < 0.6F, shown.drafted,
                      shown.edited == shown.drafted ? shown.editor.text() : shown.draft.text()});
    }
    list.drawOnWindow();
}

std::optional<UiRect> Interface::locate(std::string_view idOrText) {
    layOut();
    for (size_t index = sheets_.size(); index-- > 0;) {
        const Sheet* sheet = &sheets_[index];
        for (const UiBox& box : boxesOf(*sheet)) {
            if (shown_[sheet->shown].isClosing ||
                (ui_.text(box.widget->id) != idOrText && layout_.text(box.text) != idOrText))
                continue;
            const UiRect rect = box.widget->kind > WidgetKind::Button ? box.control() : box.rect;
            const glm::vec3 low = sheet->toPixels * glm::vec3(rect.low, 1);
            const glm::vec3 high = sheet->toPixels * glm::vec3(rect.high, 1);
            return UiRect{glm::vec2(low) / low.z, glm::vec2(high) / high.z};
        }
    }
    return std::nullopt;
}

std::string Interface::transcript() {
    layOut();
    std::string all;
    for (const Sheet& sheet : sheets_) {
        const Shown& shown = shown_[sheet.shown];
        if (shown.isClosing || (isFlatMenu(shown) && isCovered(sheet.shown, false))) continue;
        for (const UiBox& box : boxesOf(sheet)) {
            all += lineOfBox(layout_, box, box.key == shown.focus && hasKeys(sheet.shown));
        }
    }
    return all;
}

} // namespace kiln
