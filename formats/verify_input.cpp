#include <algorithm>

#include "formats/input_view.h"
#include "formats/verifier.h"

namespace kiln {
namespace {

/// False for NaN too.
bool isFromZeroTo(float value, float most) {
    return value >= 0 && value <= most;
}

void verifyActions(const InputView& input, Verifier& verifier) {
    const InputView standard = InputView::standard();
    uint32_t nextValue = kFirstOwnAction;
    verifier.each("action", input.actions, [&](const InputAction& action) {
        verifier.name(action.label);
        verifier.range(action.formerNames, input.formerNames.size(), "former names");
        verifier.require(isFromZeroTo(action.deadZone, kMaxDeadZone), "its dead zone is out of range");
        verifier.require(action.kind <= ActionKind::Vector, "its kind is unknown");
        if (const auto index = size_t(&action - input.actions.data()); index < kBuiltInActionCount) {
            const InputAction& builtIn = standard.actions[index];
            verifier.require(action.name.hash == builtIn.name.hash && action.kind == builtIn.kind &&
                                 action.firstValue == builtIn.firstValue,
                             "it is not the built-in action that belongs there");
            return;
        }
        verifier.require(action.firstValue == nextValue, "its values do not follow the last action's");
        nextValue += valueCount(action.kind);
        verifier.require(nextValue <= kMaxActionValues, "its values are out of range");
    });
    verifier.each("former name", input.formerNames, [&](const Name& name) { verifier.name(name); });
}

void verifyRumbles(const InputView& input, Verifier& verifier) {
    verifier.each("rumble key", input.rumbleKeys, [&](const RumbleKey& key) {
        verifier.require(isFromZeroTo(key.time, kMaxRumbleSeconds) && isFromZeroTo(key.strong, 1) &&
                             isFromZeroTo(key.weak, 1),
                         "a number is out of range");
    });
    uint32_t nextKey = 0;
    verifier.each("rumble", input.rumbles, [&](const RumbleEffect& effect) {
        if (!verifier.range(effect.keys, input.rumbleKeys.size(), "keys")) return;
        verifier.require(effect.keys.first == nextKey, "its keys do not follow the last rumble's");
        nextKey += effect.keys.count;
        const auto keys = slice(input.rumbleKeys, effect.keys);
        verifier.require(keys.size() >= 2 && std::ranges::adjacent_find(keys, std::greater_equal(),
                                                                        &RumbleKey::time) == keys.end(),
                         "its keys are too few or out of order");
    });
}

} // namespace

Status verifyInput(const ChunkFile& file) {
    const Result<InputView> input = InputView::open(file);
    if (!input) return input.error();
    Verifier verifier(input->strings);
    verifyActions(*input, verifier);
    verifier.each("binding", input->bindings, [&](const InputBinding& binding) {
        verifier.require(binding.action < input->actions.size() &&
                             binding.direction < directionCount(input->actions[binding.action].kind),
                         "its action or direction is out of range");
        verifier.require(!controlName(binding.control).empty(), "its control is unknown");
        verifier.require(binding.seat <= (deviceOf(binding.control) == InputDevice::Keyboard ? 1 : 0),
                         "its seat is out of range");
    });
    verifier.each("look", std::span(&input->look, 1), [&](const LookSpeeds& look) {
        verifier.require(isFromZeroTo(look.mouse, kMaxLookSpeed) && isFromZeroTo(look.stick, kMaxLookSpeed),
                         "a speed is out of range");
    });
    verifyRumbles(*input, verifier);
    return verifier.status();
}

} // namespace kiln
