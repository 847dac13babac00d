#include "runtime/ui/seat_signal.h"
#include "tools/common/text.h"
#include "tools/uiconv/ui_build.h"

namespace kiln {
namespace {

constexpr size_t kMostWidgets = 100'000;
constexpr double kLargestUiNumber = 1e9;

/// In the order of WidgetKind.
constexpr std::string_view kOwnAttributes[] = {"of",
                                               "of",
                                               "of",
                                               "of follows-end",
                                               "text",
                                               "",
                                               "text value min max",
                                               "id enabled focus text do",
                                               "id enabled focus text value",
                                               "id enabled focus text value min max step shows",
                                               "id enabled focus text value of",
                                               "id enabled focus text value hint length secret clears do"};
static_assert(std::size(kOwnAttributes) == std::size(kWidgetKindNames));

class ScreenBuilder {
public:
    ScreenBuilder(UiBuild& build, const UiElement& screen) : build_(build), screen_(screen) {}

    void run() {
        rejectUnknownAttributes(build_, screen_,
                                "name style layer starts-open pauses closes each-player transition seconds "
                                "metres reach stays-in-view");
        XmlFields fields = screen_.fields(diagnostics_);
        UiScreen screen{build_.names.add(fields.requiredView("name")), uint32_t(build_.widgets.size())};
        screen.layer = UiLayer(fields.choice("layer", {std::begin(kUiLayerNames), std::end(kUiLayerNames)})
                                   .value_or(size_t(UiLayer::Menu)));
        screen.transition = UiTransition(
            fields.choice("transition", {std::begin(kUiTransitionNames), std::end(kUiTransitionNames)})
                .value_or(0));
        screen.seconds = float(fields.number("seconds", 0, 60).value_or(0.2));
        screen.metres = float(fields.number("metres", 0.001, 1000).value_or(0));
        screen.reach = float(fields.number("reach", 0, kLongestUiLength).value_or(0));
        for (const auto& [name, flag] : {std::pair("pauses", kScreenPauses),
                                         {"closes", kScreenCloses},
                                         {"starts-open", kScreenStartsOpen},
                                         {"each-player", kScreenForEachPlayer},
                                         {"stays-in-view", kScreenStaysInView}})
            screen.flags |= fields.flag(name).value_or(false) ? uint32_t(flag) : 0;
        if (screen.has(kScreenPauses) && !screen.takesInput())
            fields.reject(
                *fields.find("pauses"),
                "would pause for good, since the screen takes no input; make it a menu or a dialog");
        if (screen.has(kScreenForEachPlayer) && screen.takesInput())
            fields.reject(*fields.find("each-player"),
                          R"(is for layer="hud"; let a script open a menu for each seat)");
        UiWidget root{.screen = index_};
        applyStyles(build_, screen_, "screen", fields.find("style"), root);
        build_.screens.push_back(screen);
        addWithChildren(root, *screen_.element, 1);
    }

private:
    void addWithChildren(const UiWidget& widget, const XmlElement& element, uint32_t depth) {
        if (depth > kDeepestWidget || build_.widgets.size() == kMostWidgets)
            throw InputError({*screen_.file, element.line},
                             "it has over {} levels or {} elements; simplify it", kDeepestWidget,
                             kMostWidgets);
        const size_t index = build_.widgets.size();
        build_.widgets.push_back(widget);
        const bool holdsOthers = widget.kind <= WidgetKind::List || widget.kind == WidgetKind::Button;
        std::vector<std::string> tags(std::begin(kUiStateTags), std::end(kUiStateTags));
        if (widget.kind == WidgetKind::Choice) tags.emplace_back("option");
        if (holdsOthers) tags.insert(tags.begin(), std::begin(kWidgetKindNames), std::end(kWidgetKindNames));
        for (const XmlElement& child : element.children) {
            const auto tag = size_t(std::ranges::find(tags, lowercase(child.name)) - tags.begin());
            if (tag == tags.size())
                diagnostics_.add(Severity::Error, {*screen_.file, child.line}, "<{}> cannot hold <{}>; {}",
                                 element.name, child.name, suggest(child.name, tags));
            if (holdsOthers && tag < std::size(kWidgetKindNames))
                addWithChildren(read(WidgetKind(tag), child), child, depth + 1);
        }
        if (!element.text.empty())
            diagnostics_.add(Severity::Error, {*screen_.file, element.line},
                             R"(<{}> holds the loose text '{:.40}'; write it as text="...")", element.name,
                             element.text);
        build_.widgets[index].end = uint32_t(build_.widgets.size());
    }

    UiWidget read(WidgetKind kind, const XmlElement& element) {
        const UiElement source{&element, screen_.file};
        const std::string own = fmt::format("style if selected tint {}", kOwnAttributes[size_t(kind)]);
        rejectUnknownAttributes(build_, source, own);
        const std::vector<std::string_view> names = splitWords(own);
        const PartOfElement part(
            element, [&](std::string_view name) { return std::ranges::count(names, lowercase(name)) > 0; },
            true);
        XmlFields fields(part.element, *screen_.file, diagnostics_);
        UiWidget widget{.kind = kind, .screen = index_};
        applyStyles(build_, source, kWidgetKindNames[size_t(kind)], fields.find("style"), widget);
        widget.text = readWording(build_, fields, "text");
        widget.detail = readWording(build_, fields, kind == WidgetKind::Slider ? "shows" : "hint");
        widget.value = readValueName(build_, fields, "value");
        widget.list = readValueName(build_, fields, "of");
        widget.tint = readValueName(build_, fields, "tint");
        widget.shownIf = readConditions(build_, fields, "if");
        widget.enabledIf = readConditions(build_, fields, "enabled");
        widget.selectedIf = readConditions(build_, fields, "selected");
        widget.actions = readDeeds(build_, fields, "do");
        for (const auto& [name, flag] : {std::pair("focus", kWidgetTakesFocus),
                                         {"follows-end", kWidgetFollowsEnd},
                                         {"secret", kWidgetSecret},
                                         {"clears", kWidgetClears}})
            widget.flags |= fields.flag(name).value_or(false) ? uint32_t(flag) : 0;
        readRange(fields, widget);
        readPurpose(fields, widget);
        return widget;
    }

    void readRange(XmlFields& fields, UiWidget& widget) {
        widget.least = float(fields.number("min", -kLargestUiNumber, kLargestUiNumber).value_or(0));
        const std::string_view most = fields.view("max").value_or("0");
        if (widget.kind == WidgetKind::Bar && std::isalpha(uint8_t(most[0])) != 0) {
            widget.mostValue = readValueName(build_, fields, "max");
            widget.most = float(kLargestUiNumber);
        } else {
            widget.most = float(fields.number("max", -kLargestUiNumber, kLargestUiNumber).value_or(1));
        }
        if (widget.least >= widget.most)
            diagnostics_.add(Severity::Error, fields.place(), "its min is not below its max; change one");
        widget.step = float(fields.number("step", 1e-6, kLargestUiNumber).value_or(0));
        if (widget.kind == WidgetKind::Field)
            widget.most = float(fields.integer("length", 1, kLongestTypedText).value_or(kLongestTypedText));
    }

    void readPurpose(XmlFields& fields, UiWidget& widget) {
        const WidgetKind kind = widget.kind;
        if (kind == WidgetKind::Text) fields.require("text");
        if (kind == WidgetKind::Bar || kind > WidgetKind::Button) fields.require("value");
        const bool isSetting = fields.view("value").value_or("").starts_with(kSettingPrefix);
        widget.id = widget.takesInput() && !isSetting ? widget.value : Range();
        if (const std::optional<std::string_view> id = fields.view("id")) widget.id = build_.store(*id);
        if (isSetting && (kind == WidgetKind::Field || widget.id.count > 0))
            fields.reject(*fields.find("value"),
                          "is a setting, which is a number that no script hears of; name another value");
        const bool staysHere =
            fields.view("id").value_or(fields.view("value").value_or("")).starts_with(kNetworkPrefix);
        if (widget.has(kWidgetSecret) && !staysHere)
            fields.reject(
                *fields.find("secret"),
                "would hide text that goes into saves and recordings, and to every player of a network game; "
                "keep it for network.password");
        if (kind == WidgetKind::Button && widget.id.count == 0 && fields.find("do") == nullptr)
            diagnostics_.add(Severity::Error, fields.place(),
                             R"(this <button> does nothing; give it an id="..." for scripts, or a do="...")");
        if (kind == WidgetKind::Image && lacksImage(fields, widget))
            diagnostics_.add(Severity::Error, fields.place(), R"(<image> has no image; add image="...")");
        if (kind != WidgetKind::Choice) return;
        std::vector<Range> options;
        fields.eachChild("option", [&](XmlFields& option) {
            option.require("text");
            options.push_back(readWording(build_, option, "text"));
            option.rejectTheRest();
        });
        widget.options = appendRange(build_.options, options);
        if (options.empty() == (fields.find("of") == nullptr))
            diagnostics_.add(Severity::Error, fields.place(),
                             R"(a <choice> needs its options from one place; give it <option>s or of="...")");
    }

    /// An image that was named but not found has had its error.
    bool lacksImage(const XmlFields& fields, const UiWidget& widget) const {
        const auto isHere = [&](const Diagnostic& said) { return said.place.line == fields.place().line; };
        return build_.looks[widget.looks[kUiNormal]].image == kNone &&
               std::ranges::none_of(diagnostics_.all(), isHere);
    }

    UiBuild& build_;
    Diagnostics& diagnostics_ = build_.conversion.diagnostics;
    const UiElement& screen_;
    uint32_t index_ = uint32_t(build_.screens.size());
};

} // namespace

void buildScreens(UiBuild& build) {
    for (const std::vector<UiElement>& same : build.source.screens.elements) {
        ScreenBuilder(build, same.back()).run();
        if (same.front().isStandard) build.screens.back().flags |= kScreenOpensLocally;
    }
    for (const UiAction& action : build.actions) {
        const std::string_view name(build.names.letters().data() + action.argument.first,
                                    action.argument.count);
        if (action.deed == UiDeed::Open)
            build.screens[build.source.screens.find(name)].flags |= kScreenOpensLocally;
    }
}

} // namespace kiln
