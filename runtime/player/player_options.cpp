#include "runtime/player/player_options.h"

#include <fmt/format.h>

namespace kiln {
namespace {

/// A player with only a pad has no Escape to cancel with.
constexpr float kCaptureSeconds = 6;
/// A slider that is being dragged does not write the file at each step.
constexpr float kSettleSeconds = 0.4F;
constexpr int kLargestWindow = 8192;

/// The window and the full screen each keep a size of their own.
ValueName sizeSetting(bool isFullScreen, std::string_view side) {
    return nameOfMember(isFullScreen ? "screen" : "window", side);
}

size_t indexOfChoice(double number, size_t count) {
    return size_t(std::clamp(number, 1.0, double(std::max<size_t>(count, 1)))) - 1;
}

/// Whether another action has its control, though the game's own bindings do not share that.
bool clashes(const Bindings& now, const Bindings& own, const BindingSlot& slot) {
    const Control control = now.first(slot);
    const auto countIn = [&](const Bindings& bindings) {
        return std::ranges::count_if(bindings.all(), [&](const InputBinding& other) {
            return other.seat == slot.seat && other.control == control;
        });
    };
    return countIn(now) > 1 && (countIn(now) > countIn(own) || own.first(slot) != control);
}

} // namespace

DisplayChoice PlayerOptions::storedDisplay() const {
    const bool isFullScreen = settings_.number("fullscreen", 0) != 0;
    const glm::dvec2 size(settings_.number(sizeSetting(isFullScreen, "width"), 0),
                          settings_.number(sizeSetting(isFullScreen, "height"), 0));
    const bool hasSize = std::min(size.x, size.y) >= 16 && std::max(size.x, size.y) <= kLargestWindow;
    return {hasSize ? size : glm::dvec2(0), isFullScreen};
}

void PlayerOptions::wantStored() {
    if (storedDisplay() != DisplayChoice()) wantedDisplay = storedDisplay();
    wantedQuality = storedQuality();
}

std::optional<Quality> PlayerOptions::storedQuality() const {
    const double number = settings_.number("quality", 0);
    return number >= 1 ? std::optional(Quality(indexOfChoice(number, std::size(kQualityNames))))
                       : std::nullopt;
}

void PlayerOptions::show(const UiView& ui, const LevelNames& names, Controls& controls, Rumble& rumble) {
    std::tie(ui_, names_, controls_, rumble_) = std::tuple(&ui, &names, &controls, &rumble);
    language_ = ui.info().language;
    lists_.set("options.languages", UiValue::ofNumber(double(ui.languages.size())));
    for (uint32_t index = 0; index < ui.languages.size(); ++index) {
        lists_.set(nameOfRow("options.languages", index + 1),
                   UiValue::ofText(ui.text(ui.languages[index].label)));
        if (settings_.number(nameOfMember("language", ui.text(ui.languages[index].name)), 0) != 0)
            language_ = index;
    }
    lists_.set("options.players", UiValue::ofNumber(controls.pads().playerCount()));
    for (uint32_t seat = 1; seat <= controls.pads().playerCount(); ++seat)
        lists_.set(nameOfRow("options.players", seat), UiValue::ofNumber(seat));
    listVolumes();
    listBindings();
}

void PlayerOptions::showDisplay(std::span<const glm::ivec2> sizes, DisplayChoice current) {
    display_ = current;
    sizes_.assign(sizes.begin(), sizes.end());
    if (std::ranges::find(sizes_, current.size) == sizes_.end()) sizes_.push_back(current.size);
    std::ranges::sort(sizes_, {}, [](glm::ivec2 size) { return std::pair(size.x, size.y); });
    lists_.set("options.resolutions", UiValue::ofNumber(double(sizes_.size())));
    for (uint32_t index = 0; index < sizes_.size(); ++index)
        lists_.set(nameOfRow("options.resolutions", index + 1),
                   UiValue::ofText(fmt::format("{} × {}", sizes_[index].x, sizes_[index].y)));
}

std::string PlayerOptions::labelFor(std::string_view kind, std::string_view name,
                                    std::string_view fallback) const {
    return std::string(ui_->translate(nameOfMember(kind, name), language_).value_or(fallback));
}

void PlayerOptions::listVolumes() {
    std::vector<std::string_view> categories{"master"};
    for (const SoundBankView& bank : names_->banks()) {
        for (const SoundCategory& category : bank.categories) {
            if (std::ranges::count(categories, bank.text(category.name)) == 0)
                categories.push_back(bank.text(category.name));
        }
    }
    lists_.set("options.volumes", UiValue::ofNumber(double(categories.size())));
    for (uint32_t index = 0; index < categories.size(); ++index) {
        std::string capitalised(categories[index]);
        if (capitalised[0] >= 'a' && capitalised[0] <= 'z') capitalised[0] -= 'a' - 'A';
        const ValueName row = nameOfRow("options.volumes", index + 1);
        lists_.set(nameOfMember(row, "name"), UiValue::ofText(categories[index]));
        lists_.set(nameOfMember(row, "label"),
                   UiValue::ofText(labelFor("volume", categories[index], capitalised)));
    }
}

std::string PlayerOptions::labelOf(const BindingSlot& slot) const {
    const InputView& input = controls_->input();
    const InputAction& action = input.actions[slot.action];
    std::string label = labelFor("action", input.text(action.name), input.text(action.label));
    const std::string_view way = directionName(action.kind, slot.direction);
    if (way.empty()) return label;
    return labelFor("action", nameOfMember(input.text(action.name), way),
                    label + " " + labelFor("kiln", way, way));
}

void PlayerOptions::listBindings() {
    const InputView& input = controls_->input();
    slots_.clear();
    for (uint32_t action = 0; action < input.actions.size(); ++action) {
        // A game cannot remove a built-in action, but shows that it has no use for one by binding nothing.
        if (action < kBuiltInActionCount &&
            std::ranges::count(input.bindings, action, &InputBinding::action) == 0)
            continue;
        for (const ActionDirection way : {kUpward, kDownward, kNegative, kPositive}) {
            const ActionKind kind = input.actions[action].kind;
            if (way < directionCount(kind) && action != kLookAction)
                slots_.push_back({seat_, action, kind == ActionKind::Axis ? ActionDirection(1 - way) : way});
        }
    }
    const Bindings own(input);
    lists_.set("options.bindings", UiValue::ofNumber(double(slots_.size())));
    for (uint32_t index = 0; index < slots_.size(); ++index) {
        const ValueName row = nameOfRow("options.bindings", index + 1);
        BindingSlot slot = slots_[index];
        lists_.set(nameOfMember(row, "label"), UiValue::ofText(labelOf(slot)));
        for (const std::string_view column : {"key", "pad"}) {
            slot.device = column == "pad" ? InputDevice::Pad : InputDevice::Keyboard;
            const std::string_view name = controlName(controls_->bindings().first(slot));
            lists_.set(nameOfMember(row, column), UiValue::ofText(name.empty() ? "–" : name));
            lists_.set(nameOfMember(row, column) += "Clashes",
                       UiValue::ofFlag(clashes(controls_->bindings(), own, slot)));
        }
    }
}

double PlayerOptions::get(std::string_view name) const {
    if (name == "resolution") return double(std::ranges::find(sizes_, display_.size) - sizes_.begin() + 1);
    if (name == "fullscreen") return double(display_.isFullScreen);
    if (name == "quality") return double(wantedQuality.value_or(quality)) + 1;
    if (name == "language") return language_ + 1;
    if (name == "player") return seat_ + 1;
    if (name == "sensitivity") return std::round(controls_->lookPreferences(seat_).sensitivity * 1e4) / 1e4;
    if (name == "inverted") return double(controls_->lookPreferences(seat_).inverted);
    return settings_.number(name, double(name == "rumble" || name.starts_with(Settings::kVolumePrefix)));
}

void PlayerOptions::chooseDisplay(DisplayChoice choice) {
    settings_.setNumber("fullscreen", double(choice.isFullScreen));
    if (choice.size.x > 0) {
        settings_.setNumber(sizeSetting(choice.isFullScreen, "width"), choice.size.x);
        settings_.setNumber(sizeSetting(choice.isFullScreen, "height"), choice.size.y);
        display_.size = choice.size;
    }
    display_.isFullScreen = choice.isFullScreen;
    wantedDisplay = storedDisplay();
}

void PlayerOptions::chooseLanguage(uint32_t language) {
    language_ = language;
    for (uint32_t index = 0; index < ui_->languages.size(); ++index)
        settings_.setNumber(nameOfMember("language", ui_->text(ui_->languages[index].name)),
                            double(index == language));
    listVolumes();
    listBindings();
}

void PlayerOptions::set(std::string_view name, double number) {
    untilWritten_ = kSettleSeconds;
    const auto share = float(std::clamp(number, 0.0, 1.0));
    if (name == "resolution")
        return sizes_.empty()
                   ? void()
                   : chooseDisplay({sizes_[indexOfChoice(number, sizes_.size())], display_.isFullScreen});
    if (name == "fullscreen") return chooseDisplay({{0, 0}, number != 0});
    if (name == "language") return chooseLanguage(uint32_t(indexOfChoice(number, ui_->languages.size())));
    if (name == "player")
        return seat_ = uint32_t(indexOfChoice(number, controls_->pads().playerCount())), listBindings();
    if (name == "sensitivity")
        return void(controls_->lookPreferences(seat_).sensitivity = float(std::clamp(number, 0.01, 100.0)));
    if (name == "inverted") return void(controls_->lookPreferences(seat_).inverted = number != 0);
    settings_.setNumber(name, number);
    if (name == "quality") wantedQuality = storedQuality();
    if (name == "rumble") rumble_->setStrength(share);
    if (name.starts_with(Settings::kVolumePrefix))
        mixer_.setVolume(hashName(name.substr(Settings::kVolumePrefix.size())), share);
}

void PlayerOptions::capture(uint32_t row, InputDevice device) {
    if (row - 1 >= slots_.size()) return;
    BindingSlot slot = slots_[row - 1];
    slot.device = device;
    controls_->capture(slot);
    captureLeft_ = kCaptureSeconds;
    lists_.set("options.binding", UiValue::ofText(labelOf(slot)));
    lists_.set("options.waiting", UiValue::ofNumber(kCaptureSeconds));
}

void PlayerOptions::resetControls() {
    controls_->resetBindings();
    for (uint32_t seat = 0; seat < kLocalSeats; ++seat) controls_->lookPreferences(seat) = {};
    listBindings();
    untilWritten_ = 0;
}

bool PlayerOptions::advance(float seconds) {
    if (captureLeft_) {
        *captureLeft_ -= seconds;
        lists_.set("options.waiting", UiValue::ofNumber(std::ceil(std::max(*captureLeft_, 0.1F))));
        if (*captureLeft_ <= 0) controls_->cancelCapture();
    }
    if (captureLeft_ && !controls_->capturing()) {
        captureLeft_.reset();
        listBindings();
        untilWritten_ = 0;
    }
    if (untilWritten_) *untilWritten_ -= seconds;
    return untilWritten_ && *untilWritten_ <= 0 && std::exchange(untilWritten_, std::nullopt);
}

} // namespace kiln
