#include "runtime/ui/screens.h"

#include <standard_screens.h>

#include "formats/actions.h"
#include "runtime/world/snapshot.h"

namespace kiln {
namespace {

constexpr uint32_t kOpenScreenTag = fourCc("OPEN");
constexpr uint32_t kScreenValuesTag = fourCc("VALS");
constexpr uint32_t kTrailTag = fourCc("TRAL");

auto isScreen(uint32_t screen, ScreenOwner owner) {
    return [=](const OpenScreen& open) { return open.screen == screen && open.owner == owner; };
}

bool isTypableText(std::string_view text) {
    while (!text.empty()) {
        if (!isTypable(takeCodePoint(text))) return false;
    }
    return true;
}

/// Whether the control has that row. A list may have shrunk while the signal travelled, and a peer may lie.
bool hasRow(const Screens& screens, const SeatSignal& signal) {
    const UiView& ui = screens.ui();
    std::string_view list;
    int depth = 0;
    for (uint32_t index = ui.screens[ui.widgets[signal.widget].screen].root; index < signal.widget; ++index) {
        const UiWidget& outer = ui.widgets[index];
        if (outer.end <= signal.widget || outer.kind > WidgetKind::List || outer.list.count == 0) continue;
        list = ui.text(outer.list);
        ++depth;
    }
    if (depth == 0 || signal.row == 0) return depth == 0 && signal.row == 0;
    // The game knows neither the lists of one machine nor which row an inner list lies in.
    return depth > 1 || list.starts_with("options.") || list.starts_with(kNetworkPrefix) ||
           signal.row <= screens.find(list, {signal.seat, signal.entity}).number;
}

} // namespace

const UiView& standardUi() {
    static const UiView kStandard =
        *UiView::open(*ChunkFile::open(std::as_bytes(std::span(kStandardScreens))));
    return kStandard;
}

Screens::Screens(World& world, const Mailboxes& mailboxes, MemoryPool& memory)
    : System(fourCc("SCRN")), values(memory), world_(world), mailboxes_(mailboxes), open_(&memory) {
    ui_ = world.openView<UiView>(world.setting("ui", kNone)).value_or(standardUi());
}

void Screens::start() {
    for (uint32_t screen = 0; screen < ui_.screens.size(); ++screen) {
        if (ui_.screens[screen].has(kScreenStartsOpen)) open({screen});
    }
}

bool Screens::isOpen(uint32_t screen, ScreenOwner owner) const {
    return std::ranges::any_of(open_, isScreen(screen, owner));
}

void Screens::open(const OpenScreen& screen) {
    close(screen.screen, screen.owner);
    open_.push_back(screen);
    ++revision_;
}

void Screens::close(uint32_t screen, ScreenOwner owner) {
    revision_ += uint32_t(std::erase_if(open_, isScreen(screen, owner)));
}

void Screens::onRemove(LiveEntity& entity) {
    revision_ += uint32_t(
        std::erase_if(open_, [&](const OpenScreen& open) { return open.owner.entity == entity.id; }));
}

UiValue Screens::findIn(const LiveEntity* entity, std::string_view name) const {
    if (entity == nullptr) return {};
    const LevelView& level = world_.level();
    const Field* field = level.findField(entity->type, name);
    if (field == nullptr || field->isList()) {
        const double mail = mailboxes_.read({entity->id, name});
        return mail != 0 ? UiValue::ofNumber(mail) : UiValue();
    }
    const auto word = entity->load<uint32_t>(field->offset);
    switch (field->type) {
        case FieldType::Bool: return UiValue::ofFlag(word != 0);
        case FieldType::Int: return UiValue::ofNumber(int32_t(word));
        case FieldType::Float: return UiValue::ofNumber(std::bit_cast<float>(word));
        case FieldType::Angle: return UiValue::ofNumber(glm::degrees(std::bit_cast<float>(word)));
        case FieldType::String: return UiValue::ofText(world_.text(*entity, field->offset));
        case FieldType::Enum:
            for (const EnumValue& choice : slice(level.enumValues, level.types[field->detail].members)) {
                if (choice.number == word) return UiValue::ofText(level.text(choice.name));
            }
            return {};
        default: return {};
    }
}

UiValue Screens::find(std::string_view name, ScreenOwner owner) const {
    UiValue found = findIn(owner.entity != kNone ? world_.findKnown(owner.entity) : nullptr, name);
    if (!found.exists() && owner.seat != 0) found = values.find(name, owner.seat);
    if (!found.exists()) found = values.find(name);
    if (!found.exists() && owner.entity == kNone)
        found = findIn(world_.findSeated(std::max(owner.seat, 1)), name);
    if (found.exists()) return found;
    const double mail = mailboxes_.read({kNone, name});
    return mail != 0 ? UiValue::ofNumber(mail) : UiValue();
}

std::optional<ScreenOwner> Screens::ownerFor(const SeatSignal& signal) const {
    if (signal.widget >= ui_.widgets.size() || uint32_t(signal.seat - 1) >= kMaxSeats) return std::nullopt;
    const uint32_t screen = ui_.widgets[signal.widget].screen;
    for (const int32_t seat : {int32_t(signal.seat), 0}) {
        if (isOpen(screen, {seat, signal.entity})) return ScreenOwner{seat, signal.entity};
    }
    return ui_.screens[screen].has(kScreenOpensLocally) ? std::optional(ScreenOwner()) : std::nullopt;
}

std::optional<UiValue> Screens::valueFrom(const SeatSignal& signal) const {
    const UiWidget& widget = ui_.widgets[signal.widget];
    if (signal.kind == SeatSignal::Kind::Back)
        return signal.widget == ui_.screens[widget.screen].root ? std::optional(UiValue()) : std::nullopt;
    if (!widget.takesInput() || !std::isfinite(signal.number) ||
        ui_.text(widget.id).starts_with(kNetworkPrefix))
        return std::nullopt;
    switch (widget.kind) {
        case WidgetKind::Toggle: return UiValue::ofFlag(signal.number != 0);
        case WidgetKind::Slider:
            return UiValue::ofNumber(std::clamp<double>(signal.number, widget.least, widget.most));
        case WidgetKind::Choice: {
            const double count = widget.list.count > 0
                                     ? find(ui_.text(widget.list), {signal.seat, signal.entity}).number
                                     : widget.options.count;
            return UiValue::ofNumber(std::max(std::min(std::round(signal.number), count), 1.0));
        }
        case WidgetKind::Field:
            return isTypableText(signal.text) && float(countCodePoints(signal.text)) <= widget.most
                       ? std::optional(UiValue::ofText(signal.text))
                       : std::nullopt;
        default: return UiValue();
    }
}

std::optional<ScreenEvent> Screens::accept(const SeatSignal& signal) {
    const std::optional<ScreenOwner> owner = ownerFor(signal);
    const std::optional<UiValue> value = owner && hasRow(*this, signal) ? valueFrom(signal) : std::nullopt;
    if (!value) return std::nullopt;
    const UiWidget& widget = ui_.widgets[signal.widget];
    const std::string_view name = ui_.text(widget.value);
    // A seat that has a value of its own changes that one, and not everyone's.
    const bool isSeats = owner->seat != 0 || ui_.screens[widget.screen].has(kScreenForEachPlayer) ||
                         values.find(name, signal.seat).exists();
    if (value->exists() && !name.empty() && signal.row == 0 && !widget.has(kWidgetClears))
        values.set(name, *value, isSeats ? signal.seat : 0);
    return ScreenEvent{&widget, *value, *owner};
}

void Screens::saveShared(PlainWriter& out) {
    for (const OpenScreen& open : open_) {
        out.section(kOpenScreenTag, [&] {
            out.text(ui_.text(ui_.screens[open.screen].name));
            out.write(open.owner.seat, open.offset, open.owner.entity != kNone,
                      savedId(world_, open.owner.entity));
        });
    }
    out.section(kScreenValuesTag, [&] { values.save(out); });
    if (trail != kNone)
        out.section(kTrailTag, [&] { out.text(world_.level().text(world_.level().assets[trail].name)); });
}

void Screens::loadShared(PlainReader& in) {
    in.eachSection([&](uint32_t tag, PlainReader& part) {
        if (tag == kScreenValuesTag) values.load(part);
        if (tag == kTrailTag) trail = findByName(world_.level().assets, part.text());
        if (tag != kOpenScreenTag) return;
        OpenScreen screen{
            findByName(ui_.screens, part.text()), {part.read<int32_t>()}, part.floats<glm::vec3>()};
        const bool hadEntity = part.flag();
        screen.owner.entity = readSavedId(world_, part);
        // The project may have lost the screen or the entity since.
        if (part.require(uint32_t(screen.owner.seat) <= kMaxSeats && open_.size() < kMostOpen) &&
            screen.screen != kNone && hadEntity == (world_.find(screen.owner.entity) != nullptr))
            open(screen);
    });
}

} // namespace kiln
