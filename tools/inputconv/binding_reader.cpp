#include "tools/inputconv/binding_reader.h"

#include <algorithm>

#include "tools/common/text.h"

namespace kiln {
namespace {

/// One word for all of an action's directions, which are in the order of ActionDirection.
struct ControlGroup {
    std::string_view name;
    std::string_view controls;
};

constexpr ControlGroup kGroups[] = {
    {"WASD", "D A W S"},
    {"IJKL", "L J I K"},
    {"Arrows", "Right Left Up Down"},
    {"Mouse", "Motion-Right Motion-Left Motion-Up Motion-Down"},
    {"Dpad", "Dpad-Right Dpad-Left Dpad-Up Dpad-Down"},
    {"Left-Stick", "Left-Stick-Right Left-Stick-Left Left-Stick-Up Left-Stick-Down"},
    {"Right-Stick", "Right-Stick-Right Right-Stick-Left Right-Stick-Up Right-Stick-Down"},
    {"Wheel", "Wheel-Up Wheel-Down"},
    {"Triggers", "Pad-RT Pad-LT"},
    {"Mouse-X", "Motion-Right Motion-Left"},
    {"Mouse-Y", "Motion-Up Motion-Down"},
    {"Left-Stick-X", "Left-Stick-Right Left-Stick-Left"},
    {"Left-Stick-Y", "Left-Stick-Up Left-Stick-Down"},
    {"Right-Stick-X", "Right-Stick-Right Right-Stick-Left"},
    {"Right-Stick-Y", "Right-Stick-Up Right-Stick-Down"}};

std::string hintForControl(std::string_view word) {
    std::vector<std::string> names;
    std::vector<std::string> longer;
    const std::string ending = "-" + lowercase(word);
    for (uint16_t control = 0; control < kControlEnd; ++control) {
        const std::string name(controlName(Control(control)));
        if (!name.empty()) names.push_back(name);
        if (lowercase(name).ends_with(ending)) longer.push_back(name);
    }
    if (!longer.empty()) return "use one of " + listNames(longer);
    const std::string nearMiss = suggest(word, names);
    return nearMiss.ends_with('?')
               ? nearMiss
               : "write names such as Space, Mouse-Left or Pad-A, with spaces between them";
}

class BindingReader {
public:
    BindingReader(XmlFields& fields, InputBinding shared, ActionKind kind, Diagnostics& diagnostics)
        : fields_(fields), shared_(shared), kind_(kind), diagnostics_(diagnostics) {}

    std::optional<std::vector<InputBinding>> read() {
        for (const std::string_view word : words("bind")) {
            kind_ == ActionKind::Button ? addControl(word, kPositive) : addGroup(word);
        }
        for (uint32_t way = 0; way < directionCount(kind_) && kind_ != ActionKind::Button; ++way) {
            for (const std::string_view word : words(directionName(kind_, way))) addControl(word, way);
        }
        return attribute_ != nullptr ? std::optional(bindings_) : std::nullopt;
    }

private:
    std::vector<std::string_view> words(std::string_view attribute) {
        const std::optional<std::string_view> value = fields_.view(attribute);
        if (value) attribute_ = fields_.find(attribute);
        return value && !equalsIgnoringCase(*value, "none") ? splitWords(*value)
                                                            : std::vector<std::string_view>();
    }

    void reject(std::string_view word, std::string_view problem) {
        diagnostics_.add(Severity::Error, {fields_.place().file, attribute_->line}, "'{:.40}' {}", word,
                         problem);
    }

    void addGroup(std::string_view word) {
        std::vector<std::string> fitting;
        for (const ControlGroup& group : kGroups) {
            const std::vector<std::string_view> controls = splitWords(group.controls);
            if (controls.size() != directionCount(kind_)) continue;
            fitting.emplace_back(group.name);
            if (!equalsIgnoringCase(group.name, word)) continue;
            for (uint32_t way = 0; way < controls.size(); ++way) addControl(controls[way], way);
            return;
        }
        reject(word, kind_ == ActionKind::Axis
                         ? "is not a whole axis (single controls go in positive and negative); " +
                               suggest(word, fitting)
                         : "is not a whole vector (single controls go in up, down, left and right); " +
                               suggest(word, fitting));
    }

    void addControl(std::string_view word, uint32_t direction) {
        const InputBinding binding{shared_.action, findControl(word), ActionDirection(direction),
                                   shared_.seat};
        const auto isWord = [&](const ControlGroup& group) { return equalsIgnoringCase(group.name, word); };
        if (std::ranges::any_of(kGroups, isWord)) {
            reject(word, R"(is several controls; name one, or use it in bind with kind="axis" or "vector")");
        } else if (binding.control == kNoControl) {
            reject(word, "is not a control; " + (diagnostics_.flooded() ? "check it" : hintForControl(word)));
        } else if (binding.seat > 0 && deviceOf(binding.control) == InputDevice::Pad) {
            reject(word, "is on a pad, and those serve every player; move it to the <action>");
        } else if (std::ranges::count(bindings_, binding) == 0) {
            bindings_.push_back(binding);
        }
    }

    XmlFields& fields_;
    InputBinding shared_;
    ActionKind kind_;
    Diagnostics& diagnostics_;
    const XmlAttribute* attribute_ = nullptr; ///< The last that was found.
    std::vector<InputBinding> bindings_;
};

} // namespace

std::optional<std::vector<InputBinding>> readBindings(XmlFields& fields, uint32_t action, ActionKind kind,
                                                      uint8_t seat, Diagnostics& diagnostics) {
    return BindingReader(fields, {.action = action, .seat = seat}, kind, diagnostics).read();
}

} // namespace kiln
