#include "runtime/core/exact_math.h"
#include "runtime/script/bindings.h"

namespace kiln {
namespace {

const InputAction& actionAt(const Call& call, int at) {
    const InputAction* action = call.game.names.input().findAction(hashName(call.text(at)));
    if (action == nullptr || action->firstValue == kNone)
        call.fail(
            "there is no action '{}' for scripts; add it to the input file that the level's settings name",
            call.text(at));
    return *action;
}

/// Argument 1 is an entity or a seat's number.
const HeldActions& heldAt(const Call& call) {
    return lua_type(call.lua, 1) == LUA_TNUMBER
               ? call.game.seats.ofSeat(int32_t(call.number(1, 1, kMaxSeats)))
               : call.game.seats.of(call.known(1));
}

int32_t seatAt(const Call& call) {
    return lua_type(call.lua, 1) == LUA_TNUMBER ? int32_t(call.number(1, 1, kMaxSeats))
                                                : call.world.seatOf(call.known(1));
}

Actions& settableAt(const Call& call) {
    if (lua_type(call.lua, 1) != LUA_TNUMBER) return call.game.seats.own(call.entity(1));
    std::optional<Actions>& driven = call.game.seats.driven(seatAt(call));
    if (!driven) call.fail("seat {} is its player's; call input.drive first", seatAt(call));
    return *driven;
}

int driveSeat(Call& call) {
    const auto seat = int32_t(call.number(1, 1, kMaxSeats));
    std::optional<Actions>& driven = call.game.seats.driven(seat);
    if (call.has(2) && !call.flag(2)) {
        driven.reset();
    } else if (!driven) {
        driven.emplace().setLook(call.game.seats.ofSeat(seat).now.look());
    }
    return 0;
}

int giveAxis(Call& call) {
    const InputAction& action = actionAt(call, 2);
    const Actions& now = heldAt(call).now;
    if (action.kind != ActionKind::Vector) return call.give(double(now.get(action.firstValue)));
    return call.give(double(now.get(action.firstValue)), double(now.get(action.firstValue + 1)));
}

int setOwnAction(Call& call) {
    const InputAction& action = actionAt(call, 2);
    Actions& own = settableAt(call);
    for (uint32_t part = 0; part < valueCount(action.kind); ++part) {
        const int at = 3 + int(part);
        own.set(action.firstValue + part,
                lua_isboolean(call.lua, at) ? float(call.flag(at)) : float(call.number(at)));
    }
    return 0;
}

int steerToward(Call& call) {
    Actions& own = settableAt(call);
    const glm::vec3 way = call.vector(2);
    if (way != glm::vec3(0)) own.setLook(exact::lookOf(way));
    own.set(kMoveRight, 0);
    own.set(kMoveForward, glm::length(way));
    return 0;
}

int startRumble(Call& call) {
    if (call.game.names.input().findRumble(hashName(call.text(2))) == nullptr)
        call.fail("there is no rumble '{}'; add it to the input file that the level's settings name",
                  call.text(2));
    call.game.stage.rumble(seatAt(call), hashName(call.text(2)), call.numberOr(3, 1, 0, 1));
    return 0;
}

constexpr Binding kInputFunctions[] = {
    {"isDown", [](Call& call) { return call.give(heldAt(call).now.isDown(actionAt(call, 2).firstValue)); }},
    {"wasPressed",
     [](Call& call) { return call.give(heldAt(call).wasPressed(actionAt(call, 2).firstValue)); }},
    {"wasReleased",
     [](Call& call) { return call.give(heldAt(call).wasReleased(actionAt(call, 2).firstValue)); }},
    {"axis", giveAxis},
    {"look",
     [](Call& call) { return call.give(exact::turnToLook(heldAt(call).now.look()) * glm::vec3(0, 0, 1)); }},
    {"set", setOwnAction},
    {"steer", steerToward},
    {"aim", [](Call& call) { return settableAt(call).setLook(exact::lookOf(call.direction(2))), 0; }},
    {"drive", driveSeat},
    {"rumble", startRumble},
    {"rebind",
     [](Call& call) { return call.game.stage.rebind(seatAt(call), call.text(2), call.text(3)), 0; }},
};

} // namespace

const Library kInputLibrary{"input", kInputFunctions};

} // namespace kiln
