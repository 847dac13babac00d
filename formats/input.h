#pragma once

#include "formats/actions.h"
#include "formats/container.h"
#include "formats/input_controls.h"

namespace kiln {

enum class ActionKind : uint32_t { Button, Axis, Vector };

constexpr std::string_view kActionKindNames[] = {"button", "axis", "vector"};

/// Which way a control pushes an action. A button has the first, and an axis the first two.
enum ActionDirection : uint8_t { kPositive, kNegative, kUpward, kDownward };

constexpr uint32_t valueCount(ActionKind kind) {
    return kind == ActionKind::Vector ? 2 : 1;
}

constexpr uint32_t directionCount(ActionKind kind) {
    return 1U << uint32_t(kind);
}

/// As sources and settings write it. Empty for a button.
constexpr std::string_view directionName(ActionKind kind, uint32_t direction) {
    constexpr std::string_view kNames[][4] = {{}, {"positive", "negative"}, {"right", "left", "up", "down"}};
    return kNames[uint32_t(kind)][direction];
}

/// Every input file starts with these actions.
enum BuiltInAction : uint32_t {
    kMoveAction,
    kJumpAction,
    kRiseAction,
    kLookAction,
    kPauseAction,
    kBuiltInActionCount
};

constexpr float kMaxDeadZone = 0.9F;

struct InputAction {
    Name name;
    Name label;
    Range formerNames; ///< In IWAS.
    ActionKind kind{};
    uint32_t firstValue = kNone; ///< In Actions::values. kNone for look and pause, which a game never sees.
    float deadZone = 0.2F;       ///< The share of a stick's or trigger's travel that does nothing.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(InputAction, 56, name, 0, label, 16, formerNames, 32, kind, 40, firstValue, 44, deadZone,
                   48, reserved, 52);

struct InputBinding {
    bool operator==(const InputBinding&) const = default;

    uint32_t action = 0;
    Control control{};
    ActionDirection direction{};
    uint8_t seat = 0; ///< 1 for the second player's keys. A pad's controls serve every seat, and have 0.
};
KILN_ASSERT_LAYOUT(InputBinding, 8, action, 0, control, 4, direction, 6, seat, 7);

constexpr float kMaxLookSpeed = 100;

struct LookSpeeds {
    float mouse = 0.0026179939F; ///< Radians a pixel.
    float stick = 3.1415927F;    ///< Radians a second, for keys too.
    uint32_t inverted = 0;       ///< 1 if pushing up looks down.
};
KILN_ASSERT_LAYOUT(LookSpeeds, 12, mouse, 0, stick, 4, inverted, 8);

constexpr float kMaxRumbleSeconds = 60;

/// The speeds of a pad's two motors, from 0 to 1. They change evenly between keys.
struct RumbleKey {
    float time = 0;
    float strong = 0;
    float weak = 0;
};
KILN_ASSERT_LAYOUT(RumbleKey, 12, time, 0, strong, 4, weak, 8);

struct RumbleEffect {
    Name name;
    Range keys; ///< At least two, with rising times.
};
KILN_ASSERT_LAYOUT(RumbleEffect, 24, name, 0, keys, 16);

constexpr ChunkId<InputAction> kActionChunk{fourCc("IACT")};
constexpr ChunkId<Name> kFormerActionChunk{fourCc("IWAS")};
constexpr ChunkId<InputBinding> kBindingChunk{fourCc("IBND")};
constexpr ChunkId<LookSpeeds> kLookChunk{fourCc("ILOK")};
constexpr ChunkId<RumbleEffect> kRumbleChunk{fourCc("RMBL")};
constexpr ChunkId<RumbleKey> kRumbleKeyChunk{fourCc("RKEY")};

} // namespace kiln
