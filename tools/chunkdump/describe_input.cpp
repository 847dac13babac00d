#include "tools/chunkdump/describe_input.h"

#include "tools/chunkdump/json_values.h"

namespace kiln {
namespace {

Json describeAction(const InputView& input, uint32_t index) {
    const InputAction& action = input.actions[index];
    Json json{{"name", input.text(action.name)},
              {"label", input.text(action.label)},
              {"kind", kActionKindNames[size_t(action.kind)]}};
    if (action.firstValue != kNone) json["value"] = action.firstValue;
    if (action.kind != ActionKind::Button) json["deadZone"] = number(action.deadZone);
    for (const Name& former : slice(input.formerNames, action.formerNames))
        json["was"].push_back(input.text(former));
    for (const InputBinding& binding : input.bindings) {
        if (binding.action != index) continue;
        const std::string_view direction = directionName(action.kind, binding.direction);
        json[binding.seat == 0 ? "controls" : "secondPlayer"].push_back(
            fmt::format("{}{}{}", direction, direction.empty() ? "" : ":", controlName(binding.control)));
    }
    return json;
}

} // namespace

Json describeInput(const InputView& input) {
    Json json{{"look",
               {{"radiansPerPixel", number(input.look.mouse)},
                {"radiansPerSecond", number(input.look.stick)},
                {"inverted", input.look.inverted != 0}}}};
    for (uint32_t index = 0; index < input.actions.size(); ++index)
        json["actions"].push_back(describeAction(input, index));
    for (const RumbleEffect& effect : input.rumbles) {
        json["rumbles"].push_back({{"name", input.text(effect.name)},
                                   {"keys", effect.keys.count},
                                   {"seconds", number(slice(input.rumbleKeys, effect.keys).back().time)}});
    }
    return json;
}

} // namespace kiln
