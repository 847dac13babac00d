#include "runtime/script/bindings.h"

namespace kiln {
namespace {

constexpr double kLongestQuery = 10'000;

/// It also turns `probe`, if the options say so.
Filter filterAt(const Call& call, int place, Probe* probe = nullptr) {
    const int at = call.options(place, {"from", "ignore", "layers", "characters", "bodies", "turnedAs"});
    if (probe != nullptr && call.has(at + 5)) probe->rotation = call.known(at + 5).place.rotation;
    const auto isLeftOut = [&](int option) { return call.has(option) && !call.flag(option); };
    return {call.has(at) ? &call.known(at) : nullptr, call.has(at + 1) ? call.id(at + 1) : kNone,
            call.has(at + 2) ? call.text(at + 2) : "", isLeftOut(at + 3), isLeftOut(at + 4)};
}

/// A radius makes a sphere, and a vector a box of that size.
Probe probeAt(const Call& call, int centre, int size) {
    if (call.asVector(size) == nullptr)
        return Probe::sphere(call.vector(centre), float(call.number(size, 0, 1000)));
    return {ShapeKind::Box, glm::min(glm::abs(call.vector(size)) / 2.0F, 1000.0F), call.vector(centre)};
}

int giveContact(const Call& call, const std::optional<Contact>& contact) {
    if (!contact) return call.give(Handle{kNone});
    lua_createtable(call.lua, 0, 4);
    call.setField("entity", Handle{contact->entity});
    call.setField("point", contact->point);
    call.setField("normal", contact->normal);
    call.setField("distance", double(contact->distance));
    return 1;
}

int castScriptRay(Call& call) {
    const Ray ray{call.vector(1), call.direction(2), float(call.number(3, 0, kLongestQuery))};
    return giveContact(call, call.game.physics.castRay(ray, filterAt(call, 4)));
}

int sweepProbe(Call& call) {
    Probe probe = probeAt(call, 1, 2);
    const glm::vec3 motion = call.direction(3) * float(call.number(4, 0, kLongestQuery));
    const Filter filter = filterAt(call, 5, &probe);
    return giveContact(call, call.game.physics.sweep(probe, motion, filter));
}

int overlapProbe(Call& call) {
    Probe probe = probeAt(call, 1, 2);
    Filter filter = filterAt(call, 3, &probe);
    filter.scenery = true;
    call.machine.found.clear();
    call.game.physics.overlap(
        probe, filter, [&](const Contact& contact) { call.machine.found.emplace_back(0, contact.entity); });
    return call.giveFound();
}

constexpr Binding kPhysicsFunctions[] = {
    {"ray", castScriptRay}, {"sweep", sweepProbe}, {"overlap", overlapProbe}};

Character& characterAt(const Call& call) {
    Character* character = call.game.characters.find(call.known(1));
    if (character == nullptr)
        call.fail("'{}' is no Character; check with isA first", call.world.nameOf(call.known(1)));
    return *character;
}

LiveEntity& bodyAt(const Call& call) {
    LiveEntity& entity = call.entity(1);
    if (!call.game.physics.isFreeBody(entity))
        call.fail("'{}' does not move freely; use a Body that is neither frozen nor carried",
                  call.world.nameOf(entity));
    return entity;
}

int giveVelocity(Call& call) {
    LiveEntity& entity = call.known(1);
    if (const Character* character = call.game.characters.find(entity)) return call.give(character->velocity);
    if (call.game.physics.isFreeBody(entity)) return call.give(call.game.physics.velocity(entity));
    const bool hasMoved = entity.movedIn != kNone && call.world.stepCount() - entity.movedIn <= 1;
    return call.give(hasMoved ? (entity.position() - entity.positionBefore) / kSimulationStep : glm::vec3(0));
}

void takeVelocity(Call& call) {
    if (Character* character = call.game.characters.find(call.entity(1)))
        return Characters::launch(*character, call.vector(3));
    call.game.physics.setVelocity(bodyAt(call), call.vector(3));
}

constexpr Property kPhysicsProperties[] = {
    {"velocity", giveVelocity, takeVelocity},
    {"spin", [](Call& call) { return call.give(glm::degrees(call.game.physics.spin(call.known(1)))); },
     [](Call& call) { call.game.physics.setSpin(bodyAt(call), glm::radians(call.vector(3))); }},
    {"resting", [](Call& call) { return call.give(call.game.physics.isResting(call.known(1))); }},
    {"mode", [](Call& call) { return call.give(kCharacterModeNames[uint32_t(characterAt(call).mode)]); }},
    {"ground", [](Call& call) { return call.give(Handle{characterAt(call).ground}); }},
};

int pushEntity(Call& call) {
    LiveEntity& entity = call.entity(1);
    if (Character* character = call.game.characters.find(entity)) {
        Characters::launch(*character, character->velocity + call.vector(2) / call.game.physics.mass(entity));
    } else {
        call.game.physics.push(bodyAt(call), call.vector(2),
                               call.has(3) ? std::optional(call.vector(3)) : std::nullopt);
    }
    return 0;
}

int slideCharacter(Call& call) {
    Character& character = characterAt(call);
    character.slides = stepsIn(call.number(3, 0, kLongestSlide));
    character.slide = glm::clamp(call.vector(2), -kLongestSlide, kLongestSlide);
    return 0;
}

int giveVisitors(Call& call) {
    call.machine.found.clear();
    for (const EntityId id : call.game.triggers.visitors(call.known(1))) {
        if (call.world.find(id) != nullptr) call.machine.found.emplace_back(0, id);
    }
    return call.giveFound();
}

constexpr Binding kPhysicsMethods[] = {
    {"push", pushEntity},
    {"knockBack",
     [](Call& call) {
         return Characters::launch(characterAt(call), call.vector(2), call.numberOr(3, 0.4F, 0)), 0;
     }},
    {"slide", slideCharacter},
    {"visitors", giveVisitors},
};

} // namespace

const Library kPhysicsLibrary{"physics", kPhysicsFunctions, kPhysicsMethods, kPhysicsProperties};

} // namespace kiln
