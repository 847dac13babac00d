#include "runtime/ui/layout.h"

#include <charconv>

namespace kiln {
namespace {

constexpr size_t kMostBoxes = 50'000;
constexpr double kMostRows = 1000;
/// Of a labelled control's width.
constexpr float kLabelShare = 0.44F;
constexpr float kLeastControlWidth = 280;
constexpr float kWidestMarker = 480;
/// In ems.
constexpr glm::vec2 kSwitchSize(2.2F, 1.2F);
constexpr float kReadoutWidth = 3.4F;

uint64_t mixKey(uint64_t key, uint64_t more) {
    key = (key ^ more) * 0x9e3779b97f4a7c15;
    return key ^ key >> 29;
}

/// The axis along which it lines up what it holds, or -1.
int flowOf(WidgetKind kind) {
    if (kind == WidgetKind::Row || kind == WidgetKind::Button) return 0;
    return kind == WidgetKind::Column || kind == WidgetKind::List ? 1 : -1;
}

float paddingOf(const UiBox& box, int axis) {
    return box.widget->placing.padding[axis] + box.widget->placing.padding[axis + 2];
}

/// Fill counts as nothing yet.
float wantedSize(const UiBox& box, int axis, float room) {
    const UiLength length = box.widget->placing.size[size_t(axis)];
    if (length.kind == UiLength::Kind::Share) return length.amount * room;
    return length.kind == UiLength::Kind::Fill ? 0 : box.natural[axis];
}

bool fills(const UiBox& box, int axis) {
    return box.widget->placing.size[size_t(axis)].kind == UiLength::Kind::Fill;
}

/// Text can wrap, and a list scroll.
bool shrinks(const UiBox& box, int axis) {
    return axis == 1 ? box.holdsList
                     : box.widget->placing.size[0].kind == UiLength::Kind::Auto &&
                           box.widget->kind != WidgetKind::Image;
}

void setSpan(UiBox& box, int axis, float start, float size) {
    box.rect.low[axis] = start + box.widget->placing.offset[axis];
    box.rect.high[axis] = box.rect.low[axis] + std::max(size, 0.0F);
}

std::optional<UiColor> colorOfText(std::string_view text) {
    uint32_t number = 0;
    if ((text.size() != 7 && text.size() != 9) || text[0] != '#' ||
        std::from_chars(text.data() + 1, text.data() + text.size(), number, 16).ptr !=
            text.data() + text.size())
        return std::nullopt;
    if (text.size() == 7) number = number << 8 | 0xff;
    return UiColor(number >> 24, number >> 16, number >> 8, number);
}

void approach(Eased& eased, float share) {
    eased.now =
        std::abs(eased.goal - eased.now) < 1e-3F ? eased.goal : glm::mix(eased.now, eased.goal, share);
}

} // namespace

UiRect UiBox::control() const {
    UiRect part = inner();
    if (widget->kind == WidgetKind::Toggle) {
        const glm::vec2 size = kSwitchSize * look->textSize;
        return {{part.high.x - size.x, part.centre().y - size.y / 2},
                {part.high.x, part.centre().y + size.y / 2}};
    }
    if (widget->kind > WidgetKind::Toggle && text.count > 0) part.low.x += part.size().x * kLabelShare;
    if (widget->kind == WidgetKind::Slider && detail.count > 0) part.high.x -= kReadoutWidth * look->textSize;
    return part;
}

UiRect UiBox::label() const {
    UiRect part = inner();
    if (widget->kind >= WidgetKind::Toggle) part.high.x = control().low.x - look->textSize / 2;
    return part;
}

void Layout::clear() {
    boxes_.clear();
    letters_.clear();
}

WidgetMotion& Layout::motionOf(uint64_t key, const WidgetMotion& first) {
    WidgetMotion& motion = motions_.try_emplace(key, first).first->second;
    motion.wasSeen = true;
    return motion;
}

void Layout::advance(float seconds) {
    const float share = 1 - std::exp(-22 * seconds);
    for (auto entry = motions_.begin(); entry != motions_.end();) {
        WidgetMotion& motion = entry->second;
        approach(motion.lit, share);
        approach(motion.amount, share);
        const float fade = seconds / std::max(motion.fadeSeconds, 1e-6F);
        motion.presence.now += glm::clamp(motion.presence.goal - motion.presence.now, -fade, fade);
        entry = std::exchange(motion.wasSeen, false) ? std::next(entry) : motions_.erase(entry);
    }
}

Range Layout::store(std::string_view text) {
    const size_t start = letters_.size();
    appendPlainText(text, letters_);
    return {uint32_t(start), uint32_t(letters_.size() - start)};
}

Range Layout::expand(const ValueScope& scope, std::string_view text) {
    const size_t start = letters_.size();
    scope.expand(text, letters_);
    return {uint32_t(start), uint32_t(letters_.size() - start)};
}

void Layout::readChoice(UiBox& box, const ValueScope& scope) {
    const UiWidget& widget = *box.widget;
    const ValueName list = scope.resolve(scope.ui.text(widget.list));
    box.most = widget.list.count > 0
                   ? std::clamp(std::floor(scope.source.find(list, scope.owner).number), 0.0, kMostRows)
                   : widget.options.count;
    box.number = std::max(std::min(std::round(box.number), box.most), 1.0);
    if (box.most == 0) return;
    const auto chosen = uint32_t(box.number);
    box.detail =
        widget.list.count > 0
            ? expand({scope.ui, scope.source, scope.owner, &scope, nameOfRow(list, chosen), chosen}, "{item}")
            : expand(scope, scope.ui.text(scope.ui.options[widget.options.first + chosen - 1]));
}

void Layout::readValues(UiBox& box, const ValueScope& scope) {
    const UiWidget& widget = *box.widget;
    const UiView& ui = scope.ui;
    box.isEnabled = (box.parent == kNone || boxes_[box.parent].isEnabled) && scope.holds(widget.enabledIf);
    box.isSelected = widget.selectedIf.count > 0 && scope.holds(widget.selectedIf);
    if (widget.tint.count > 0) box.tint = colorOfText(scope.find(ui.text(widget.tint)).text);
    box.most = widget.mostValue.count > 0 ? scope.find(ui.text(widget.mostValue)).number : widget.most;
    if (widget.value.count == 0) return void(box.text = expand(scope, ui.text(widget.text)));
    box.valueName = expand(scope, ui.text(widget.value));
    const UiValue value = scope.find(ValueName(text(box.valueName)));
    box.number = widget.kind == WidgetKind::Slider
                     ? std::clamp<double>(value.number, widget.least, widget.most)
                     : value.number;
    box.value = store(value.text);
    ValueScope withOwn = scope;
    withOwn.own = UiValue::ofNumber(box.number);
    box.text = expand(withOwn, ui.text(widget.text));
    box.detail = expand(withOwn, ui.text(widget.detail));
    if (widget.kind == WidgetKind::Choice) readChoice(box, scope);
}

void Layout::build(uint32_t index, const ValueScope& scope, uint64_t key, uint32_t parent) {
    const UiWidget& widget = scope.ui.widgets[index];
    UiBox box{&widget,  &scope.ui.looks[widget.looks[kUiNormal]], mixKey(key, index + 1), parent, 0,
              scope.row};
    const bool isShown = parent == kNone || scope.holds(widget.shownIf);
    const bool fades = widget.placing.fadeSeconds > 0;
    if ((!isShown && !(fades && motions_.contains(box.key))) ||
        (boxes_.size() >= kMostBoxes && parent != kNone))
        return;
    readValues(box, scope);
    const bool hasAmount = widget.kind == WidgetKind::Bar || widget.kind == WidgetKind::Toggle;
    if (fades || hasAmount || widget.takesInput() || widget.kind == WidgetKind::List) {
        box.motion =
            &motionOf(box.key, {.presence = {fades ? 0.0F : 1.0F}, .amount = {hasAmount ? box.share() : 0}});
        box.motion->fadeSeconds = widget.placing.fadeSeconds;
        box.motion->presence.goal = float(isShown);
        if (hasAmount) box.motion->amount.goal = box.share();
        if (!isShown && box.motion->presence.now == 0) return;
    }
    const auto self = uint32_t(boxes_.size());
    boxes_.push_back(box);
    buildChildren(index, scope, key, self);
    boxes_[self].end = uint32_t(boxes_.size());
    boxes_[self].holdsList |= widget.kind == WidgetKind::List;
    if (parent != kNone) boxes_[parent].holdsList |= boxes_[self].holdsList;
}

void Layout::buildChildren(uint32_t index, const ValueScope& scope, uint64_t key, uint32_t parent) {
    const UiView& ui = scope.ui;
    const UiWidget& widget = ui.widgets[index];
    const auto buildAll = [&](const ValueScope& within, uint64_t withKey) {
        for (uint32_t child = index + 1; child < widget.end; child = ui.widgets[child].end)
            build(child, within, withKey, parent);
    };
    if (widget.list.count == 0 || widget.kind > WidgetKind::List) return buildAll(scope, key);
    const ValueName list = scope.resolve(ui.text(widget.list));
    const auto rows = uint32_t(std::clamp(scope.source.find(list, scope.owner).number, 0.0, kMostRows));
    for (uint32_t row = 1; row <= rows && boxes_.size() < kMostBoxes; ++row)
        buildAll({ui, scope.source, scope.owner, &scope, nameOfRow(list, row), row},
                 mixKey(key, uint64_t{row} << 32));
}

/// Heights are worked out once the widths are known, since text wraps.
float Layout::contentSize(const UiView& ui, const UiBox& box, int axis) const {
    const WidgetKind kind = box.widget->kind;
    const float em = box.look->textSize;
    if (kind == WidgetKind::Image) {
        const glm::vec2 size = box.look->imageSize;
        const UiLength height = box.widget->placing.size[1];
        if (axis == 1) return box.inner().size().x * size.y / size.x;
        return size.x *
               (height.kind == UiLength::Kind::Units ? height.amount / size.y : box.look->imageScale);
    }
    if (box.text.count == 0 && kind < WidgetKind::Toggle) return 0;
    const Typeface face(ui, box.look->font);
    if (axis == 1)
        return float(std::max(face.countLines(text(box.text), box.label().size().x / em), 1U)) *
               Typeface::kLineHeight * em;
    const float label = face.width(text(box.text)) * em;
    if (kind < WidgetKind::Toggle) return label;
    if (kind == WidgetKind::Toggle) return label + (kSwitchSize.x + 1) * em;
    return label > 0 ? std::max((label + em) / kLabelShare, kLeastControlWidth / (1 - kLabelShare))
                     : kLeastControlWidth;
}

void Layout::measure(const UiView& ui, uint32_t index, int axis) {
    UiBox& box = boxes_[index];
    const UiPlacing& placing = box.widget->placing;
    if (placing.size[size_t(axis)].kind == UiLength::Kind::Units)
        return void(box.natural[axis] = placing.size[size_t(axis)].amount);
    float widest = contentSize(ui, box, axis);
    float sum = -placing.gap;
    forEachChild(index, [&](uint32_t child) {
        widest = std::max(widest, boxes_[child].natural[axis]);
        sum += boxes_[child].natural[axis] + placing.gap;
    });
    box.natural[axis] = std::max(widest, flowOf(box.widget->kind) == axis ? sum : 0) + paddingOf(box, axis);
}

void Layout::arrangeAlong(uint32_t index, int axis) {
    UiBox& box = boxes_[index];
    const UiPlacing& placing = box.widget->placing;
    const float room = box.inner().size()[axis];
    const bool scrolls = box.widget->kind == WidgetKind::List;
    float spare = room + placing.gap;
    float shrinkable = 0;
    float fillers = 0;
    forEachChild(index, [&](uint32_t child) {
        const float wanted = wantedSize(boxes_[child], axis, room);
        spare -= wanted + placing.gap;
        shrinkable += shrinks(boxes_[child], axis) ? wanted : 0;
        fillers += float(fills(boxes_[child], axis));
    });
    const float kept = spare < 0 && !scrolls ? std::max(1 + spare / std::max(shrinkable, 1.0F), 0.0F) : 1;
    float pen =
        box.inner().low[axis] + (axis == 0 && fillers == 0 ? std::max(spare, 0.0F) * placing.align : 0);
    if (scrolls) {
        Eased& scroll = box.motion->amount;
        box.overflow = spare < -0.5F ? -spare : 0;
        const bool wasAtEnd = scroll.goal >= std::exchange(box.motion->overflow, box.overflow) - 1;
        scroll.goal = box.widget->has(kWidgetFollowsEnd) && wasAtEnd
                          ? box.overflow
                          : glm::clamp(scroll.goal, 0.0F, box.overflow);
        scroll.now = std::min(scroll.now, box.overflow);
        pen -= scroll.now;
    }
    forEachChild(index, [&](uint32_t at) {
        UiBox& child = boxes_[at];
        const float size = fills(child, axis)
                               ? std::max(spare, 0.0F) / fillers
                               : wantedSize(child, axis, room) * (shrinks(child, axis) ? kept : 1);
        setSpan(child, axis, pen, size);
        pen += size + placing.gap;
    });
}

void Layout::arrangeAcross(uint32_t index, int axis) {
    const UiBox& box = boxes_[index];
    const float room = box.inner().size()[axis];
    const int flow = flowOf(box.widget->kind);
    const float usual = flow == 0 ? 0.5F : flow == 1 ? box.widget->placing.align : 0;
    forEachChild(index, [&](uint32_t at) {
        UiBox& child = boxes_[at];
        const float anchor = child.widget->placing.anchor[axis];
        const bool stretches = fills(child, axis) || (flow == 1 && anchor < 0 && shrinks(child, axis));
        float size = stretches ? room : wantedSize(child, axis, room);
        if (axis == 0 || child.holdsList) size = std::min(size, room);
        setSpan(child, axis, box.inner().low[axis] + (room - size) * (anchor < 0 ? usual : anchor), size);
    });
}

uint32_t Layout::add(const UiScreen& screen, const ValueScope& scope, uint64_t key, glm::vec2 area) {
    const auto root = uint32_t(boxes_.size());
    build(screen.root, scope, mixKey(key, 1), kNone);
    const auto end = uint32_t(boxes_.size());
    for (int axis = 0; axis < 2; ++axis) {
        for (uint32_t index = end; index-- > root;) measure(scope.ui, index, axis);
        UiBox& whole = boxes_[root];
        if (axis == 0 && shrinks(whole, 0) && screen.metres == 0)
            whole.natural.x = std::min(whole.natural.x, kWidestMarker);
        whole.rect.high[axis] = area[axis] > 0 ? area[axis] : whole.natural[axis];
        for (uint32_t index = root; index < end; ++index)
            flowOf(boxes_[index].widget->kind) == axis ? arrangeAlong(index, axis)
                                                       : arrangeAcross(index, axis);
    }
    for (uint32_t index = root + 1; index < end; ++index) {
        const UiBox& parent = boxes_[boxes_[index].parent];
        boxes_[index].clip =
            parent.overflow > 0 ? parent.clip.within(parent.inner().grown({100, 0})) : parent.clip;
    }
    return root;
}

} // namespace kiln
