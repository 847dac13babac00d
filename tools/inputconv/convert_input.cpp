#include "tools/inputconv/convert_input.h"

#include "formats/input_view.h"
#include "tools/common/text.h"
#include "tools/inputconv/binding_reader.h"

namespace kiln {
namespace {

/// Action names are parts of settings' names, where a dot or a space would be ambiguous.
bool isActionName(std::string_view name) {
    return std::ranges::all_of(
        name, [](char letter) { return uint8_t(letter) >= 0x80 || letter == '-' || isNameLetter(letter); });
}

class InputBuilder {
public:
    InputBuilder(XmlFields& root, Diagnostics& diagnostics)
        : diagnostics_(diagnostics), names_(root.place()) {
        deadZone_ = float(root.number("dead-zone", 0, kLargestDeadZone).value_or(deadZone_));
        for (InputAction action : standard_.actions) {
            action.name = names_.add(standard_.text(action.name));
            action.label = names_.add(standard_.text(action.label));
            action.deadZone = deadZone_;
            actions_.push_back(action);
        }
        bindings_.assign(standard_.bindings.begin(), standard_.bindings.end());
        root.eachChild("action", [&](XmlFields& fields) { readAction(fields); });
        root.eachChild("rumble", [&](XmlFields& fields) { readRumble(fields); });
        root.rejectTheRest();
    }

    ByteVector finish() {
        std::ranges::stable_sort(bindings_, {}, &InputBinding::action);
        ChunkWriter writer(FileKind::Input);
        writer.add(kStringChunk, names_.letters());
        writer.add(kActionChunk, actions_);
        writer.add(kFormerActionChunk, formerNames_);
        writer.add(kBindingChunk, bindings_);
        writer.add(kLookChunk, {&look_, 1});
        writer.add(kRumbleChunk, rumbles_);
        writer.add(kRumbleKeyChunk, keys_);
        return writer.finish();
    }

private:
    static constexpr double kLargestDeadZone = 0.9;

    /// Reports a name that is taken.
    void claim(std::string_view what, std::string_view name, const Place& place) {
        const auto [first, isNew] = lines_.try_emplace(fmt::format("{} '{:.80}'", what, name), place.line);
        if (isNew || name.empty()) return;
        diagnostics_.add(Severity::Error, place, "{} is already on line {}; rename or remove one",
                         first->first, first->second);
    }

    /// Returns its index among the built-in actions, or kNone.
    uint32_t claimActionName(std::string_view name, const Place& place) {
        claim("action", name, place);
        const uint32_t builtIn = findByName(standard_.actions, lowercase(name));
        if (!isActionName(name)) {
            diagnostics_.add(
                Severity::Error, place,
                "'{:.80}' cannot name an action; use letters, digits, - and _, and put the rest in "
                "its label",
                name);
        } else if (builtIn != kNone && name != lowercase(name)) {
            diagnostics_.add(Severity::Error, place,
                             "'{}' differs from a built-in action only in letter case; write '{}'", name,
                             lowercase(name));
        }
        return builtIn;
    }

    uint32_t addOwnAction(std::string_view name, ActionKind kind, const Place& place) {
        const Name stored = names_.add(name);
        actions_.push_back({stored, stored, {}, kind, nextValue_, deadZone_});
        if (nextValue_ <= kMaxActionValues && nextValue_ + valueCount(kind) > kMaxActionValues) {
            diagnostics_.add(Severity::Error, place,
                             "a game has room for {} actions of its own, where a vector counts as two; merge "
                             "some that are never needed together",
                             kMaxActionValues - kFirstOwnAction);
        }
        nextValue_ += valueCount(kind);
        return uint32_t(actions_.size() - 1);
    }

    void readAction(XmlFields& fields) {
        const std::string_view name = fields.requiredView("name");
        const std::optional<size_t> kind =
            fields.choice("kind", {std::begin(kActionKindNames), std::end(kActionKindNames)});
        uint32_t index = claimActionName(name, fields.place());
        if (index == kNone) index = addOwnAction(name, ActionKind(kind.value_or(0)), fields.place());
        InputAction& action = actions_[index];
        const std::string_view kindName = kActionKindNames[size_t(action.kind)];
        if (kind && ActionKind(*kind) != action.kind) {
            fields.reject(
                *fields.find("kind"),
                fmt::format("does not suit '{}', which is always of kind {}; remove it", name, kindName));
        }
        if (const auto label = fields.view("label")) action.label = names_.add(*label);
        if (action.kind != ActionKind::Button)
            action.deadZone = float(fields.number("dead-zone", 0, kLargestDeadZone).value_or(deadZone_));
        action.formerNames = readFormerNames(fields);
        if (index == kLookAction) readLook(fields);

        const std::string hint = fmt::format("its kind is {}", kindName);
        readControls(fields, index, 0);
        if (std::optional<XmlFields> second = fields.onlyChild("second-player")) {
            readControls(*second, index, 1);
            second->rejectTheRest(hint);
        }
        fields.rejectTheRest(hint);
    }

    Range readFormerNames(XmlFields& fields) {
        std::vector<Name> formers;
        for (const std::string_view former : splitWords(fields.view("was").value_or(""))) {
            if (claimActionName(former, fields.place()) != kNone) {
                diagnostics_.add(Severity::Error, fields.place(),
                                 "'{}' is built in, and so cannot be a former name; remove it from was",
                                 former);
            }
            formers.push_back(names_.add(former));
        }
        return appendRange(formerNames_, formers);
    }

    void readLook(XmlFields& fields) {
        if (const auto speed = fields.number("mouse-speed", 0, 10)) look_.mouse = float(glm::radians(*speed));
        if (const auto speed = fields.number("stick-speed", 0, 3600))
            look_.stick = float(glm::radians(*speed));
        look_.inverted = fields.flag("inverted").value_or(false) ? 1 : 0;
    }

    void readControls(XmlFields& fields, uint32_t action, uint8_t seat) {
        const auto read = readBindings(fields, action, actions_[action].kind, seat, diagnostics_);
        if (!read) return;
        std::erase_if(bindings_,
                      [&](const InputBinding& old) { return old.action == action && old.seat == seat; });
        appendRange(bindings_, *read);
    }

    void readRumble(XmlFields& fields) {
        const std::string_view name = fields.requiredView("name");
        claim("rumble", name, fields.place());
        std::vector<RumbleKey> keys;
        fields.eachChild("key", [&](XmlFields& key) {
            key.require("time");
            const std::optional<double> time = key.number("time", 0, kMaxRumbleSeconds);
            if (time && !keys.empty() && float(*time) <= keys.back().time)
                key.reject(*key.find("time"),
                           "is not after the key before it; put the keys in order of time");
            keys.push_back({float(time.value_or(0)), float(key.number("strong", 0, 1).value_or(0)),
                            float(key.number("weak", 0, 1).value_or(0))});
            key.rejectTheRest();
        });
        fields.rejectTheRest();
        if (keys.size() < 2) {
            diagnostics_.add(
                Severity::Error, fields.place(),
                R"(a rumble needs two keys or more; write them as <key time="0" strong="1"/><key time="0.2"/>)");
        }
        rumbles_.push_back({names_.add(name), appendRange(keys_, keys)});
    }

    const InputView standard_ = InputView::standard();
    Diagnostics& diagnostics_;
    StringTable names_;
    std::map<std::string, size_t> lines_;
    float deadZone_ = InputAction().deadZone;
    uint32_t nextValue_ = kFirstOwnAction;
    std::vector<InputAction> actions_;
    std::vector<Name> formerNames_;
    std::vector<InputBinding> bindings_;
    LookSpeeds look_;
    std::vector<RumbleEffect> rumbles_;
    std::vector<RumbleKey> keys_;
};

} // namespace

ByteVector convertInput(Bytes content, const std::string& path, Diagnostics& diagnostics) {
    const XmlDocument document(content, path);
    XmlFields root(document.root("input"), path, diagnostics);
    InputBuilder builder(root, diagnostics);
    diagnostics.stopIfErrors();
    return builder.finish();
}

} // namespace kiln
