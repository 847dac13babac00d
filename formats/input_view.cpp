#include "formats/input_view.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view kStandardText = "moveMovejumpJumpriseRiselookLookpausePause";

constexpr Name standardName(std::string_view text) {
    return {hashName(text), {uint32_t(kStandardText.find(text)), uint32_t(text.size())}};
}

constexpr InputAction kStandardActions[] = {
    {standardName("move"), standardName("Move"), {}, ActionKind::Vector, kMoveRight},
    {standardName("jump"), standardName("Jump"), {}, ActionKind::Button, kJump},
    {standardName("rise"), standardName("Rise"), {}, ActionKind::Axis, kRise},
    {standardName("look"), standardName("Look"), {}, ActionKind::Vector},
    {standardName("pause"), standardName("Pause"), {}, ActionKind::Button}};

constexpr auto kStandardBindings = [] {
    constexpr int kEscape = 256;
    constexpr int kPadStart = kFirstPadButton + 7;
    std::array<InputBinding, 24> bindings;
    size_t count = 0;
    const auto bind = [&](uint32_t action, std::initializer_list<int> controls) {
        uint8_t direction = 0;
        for (const int control : controls)
            bindings[count++] = {action, Control(control), ActionDirection(direction++)};
    };
    const auto bindFour = [&](uint32_t action, int first) {
        bind(action, {first, first + 1, first + 2, first + 3});
    };
    bind(kMoveAction, {'D', 'A', 'W', 'S'});
    bindFour(kMoveAction, kFirstLeftStick);
    bind(kJumpAction, {' '});
    bind(kJumpAction, {kFirstPadButton});
    bind(kRiseAction, {' ', 'C'});
    bind(kRiseAction, {kRightTrigger, kLeftTrigger});
    bindFour(kLookAction, kFirstMotion);
    bindFour(kLookAction, kFirstRightStick);
    bind(kPauseAction, {kEscape});
    bind(kPauseAction, {kPadStart});
    return bindings;
}();

template <class Record>
const Record* findNamed(std::span<const Record> records, uint64_t nameHash) {
    const auto found =
        std::ranges::find(records, nameHash, [](const Record& each) { return each.name.hash; });
    return found != records.end() ? &*found : nullptr;
}

} // namespace

Result<InputView> InputView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Input);
    const auto strings = reader.read(kStringChunk);
    const auto looks = reader.read(kLookChunk);
    InputView view{reader.read(kActionChunk),    reader.read(kFormerActionChunk),
                   reader.read(kBindingChunk),   reader.read(kRumbleChunk),
                   reader.read(kRumbleKeyChunk), {strings.data(), strings.size()}};
    if (!reader.status()) return reader.status().error();
    if (looks.size() != 1 || view.actions.size() < kBuiltInActionCount)
        return damagedFile("the built-in actions are missing");
    view.look = looks[0];
    return view;
}

InputView InputView::standard() {
    return {.actions = kStandardActions, .bindings = kStandardBindings, .strings = kStandardText};
}

const InputAction* InputView::findAction(uint64_t nameHash) const {
    return findNamed(actions, nameHash);
}

const RumbleEffect* InputView::findRumble(uint64_t nameHash) const {
    return findNamed(rumbles, nameHash);
}

} // namespace kiln
