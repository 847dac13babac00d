#include "runtime/ai/stand_ins.h"
#include "runtime/core/exact_math.h"
#include "runtime/script/bindings.h"

namespace kiln {
namespace {

template <class Change>
void changePlace(const Call& call, Change change) {
    LiveEntity& entity = call.mover(1);
    Transform place = entity.place;
    change(place);
    call.world.place(entity, place);
}

void setScale(Call& call) {
    const glm::vec3 scale =
        lua_type(call.lua, 3) == LUA_TNUMBER ? glm::vec3(float(call.number(3))) : call.vector(3);
    if (glm::any(glm::lessThan(glm::abs(scale), glm::vec3(1e-3F))) ||
        glm::any(glm::greaterThan(glm::abs(scale), glm::vec3(1e4F))))
        call.fail("a scale is from 0.001 to 10000; to hide an entity, set its visible");
    changePlace(call, [&](Transform& place) { place.scale = scale; });
}

int giveData(Call& call) {
    const ScriptRun* run = call.machine.scripts.runOf(call.known(1));
    run != nullptr ? void(lua_rawgeti(call.lua, LUA_REGISTRYINDEX, run->data)) : lua_pushnil(call.lua);
    return 1;
}

int giveParent(Call& call) {
    const LiveEntity& entity = call.known(1);
    if (entity.parent != nullptr) return call.give(Handle{entity.parent->id});
    const uint32_t baked = call.world.baked(entity).parent;
    const bool isFixed = baked < call.world.level().entities.size() &&
                         !(call.world.level().entities[baked].flags & kEntityMoves);
    return call.give(Handle{isFixed ? baked : kNone});
}

constexpr Property kEntityProperties[] = {
    {"id", [](Call& call) { return call.give(call.world.nameOf(call.known(1))); }},
    {"class",
     [](Call& call) {
         return call.give(call.world.level().text(call.world.level().types[call.known(1).type].name));
     }},
    {"alive", [](Call& call) { return call.give(call.world.find(call.id(1)) != nullptr); }},
    {"awake", [](Call& call) { return call.give(call.known(1).isAwake()); }},
    {"data", giveData},
    {"parent", giveParent},
    {"position", [](Call& call) { return call.give(call.known(1).position()); },
     [](Call& call) { changePlace(call, [&](Transform& place) { place.translation = call.vector(3); }); }},
    {"heading",
     [](Call& call) {
         return call.give(double(glm::degrees(exact::headingOf(call.known(1).place.rotation))));
     },
     [](Call& call) {
         changePlace(call, [&](Transform& place) { place.rotation = exact::turnToHeading(call.angle(3)); });
     }},
    {"forward", [](Call& call) { return call.give(call.known(1).forward()); },
     [](Call& call) {
         changePlace(call, [&](Transform& place) {
             place.rotation = exact::turnToLook(exact::lookOf(call.direction(3)));
         });
     }},
    {"scale", [](Call& call) { return call.give(call.known(1).place.scale); }, setScale},
    {"pathTime", [](Call& call) { return call.give(call.game.paths.time(call.known(1))); },
     [](Call& call) { call.game.paths.setTime(call.mover(1), call.number(3)); }},
};

uint32_t classAt(const Call& call, int at) {
    const uint32_t type = call.world.findClass(call.text(at));
    if (type == kNone) call.fail("there is no class '{}'; check its spelling", call.text(at));
    return type;
}

int giveChildren(Call& call) {
    const LiveEntity& entity = call.known(1);
    call.machine.found.clear();
    for (const LiveEntity* child = entity.firstChild; child != nullptr; child = child->siblings.next) {
        if (!child->has(kLiveDead)) call.machine.found.emplace_back(0, child->id);
    }
    for (const uint32_t id : slice(call.world.level().lists,
                                   entity.has(kLiveMoves) ? Range() : call.world.baked(entity).children)) {
        if (const LiveEntity* child = call.world.find(id); child != nullptr && child->parent == nullptr)
            call.machine.found.emplace_back(0, id);
    }
    return call.giveFound();
}

int teleportEntity(Call& call) {
    LiveEntity& entity = call.mover(1);
    call.world.teleport(entity, {call.has(3) ? exact::turnToHeading(call.angle(3)) : entity.place.rotation,
                                 call.vector(2), entity.place.scale});
    return 0;
}

int turnEntity(Call& call) {
    const glm::quat turn =
        exact::turnAbout(call.has(3) ? call.direction(3) : glm::vec3(0, 1, 0), call.angle(2));
    changePlace(call, [&](Transform& place) { place.rotation = glm::normalize(turn * place.rotation); });
    return 0;
}

int attachEntity(Call& call) {
    LiveEntity& entity = call.mover(1);
    LiveEntity* parent = call.has(2) ? &call.entity(2) : nullptr;
    const std::string_view socket = parent != nullptr && call.has(3) ? call.text(3) : "";
    if (parent != nullptr && !socket.empty()) {
        Animated* carrier = call.game.animations.obtain(*parent);
        if (carrier == nullptr || !call.game.animations.findSocket(*carrier, socket))
            call.fail("'{}' has no socket or joint '{}'; chunkdump lists a model's",
                      call.world.nameOf(*parent), socket);
    }
    const uint32_t word = call.world.attribute<Range>("Entity", "socket").word;
    call.world.setText(entity, word, "");
    const glm::vec3 scale = entity.place.scale;
    if (!call.world.attach(entity, parent))
        call.fail("'{}' would carry itself, or over {} in a chain", call.world.nameOf(entity),
                  kMaxCarryDepth);
    if (parent == nullptr || socket.empty()) return 0;
    call.world.setText(entity, word, socket);
    Transform place = parent->place * entity.mount->socket;
    place.scale = scale;
    call.world.teleport(entity, place);
    return 0;
}

constexpr Binding kEntityMethods[] = {
    {"isA", [](Call& call) { return call.give(call.world.isA(call.known(1), classAt(call, 2))); }},
    {"hasTag", [](Call& call) { return call.give(call.world.hasTag(call.known(1), call.text(2))); }},
    {"children", giveChildren},
    {"distanceTo",
     [](Call& call) {
         return call.give(
             double(glm::distance(call.known(1).position(),
                                  call.asVector(2) != nullptr ? call.vector(2) : call.known(2).position())));
     }},
    {"toWorld",
     [](Call& call) {
         return call.give((call.known(1).place * Transform{.translation = call.vector(2)}).translation);
     }},
    {"turn", turnEntity},
    {"teleport", teleportEntity},
    {"attach", attachEntity},
    {"respawn", [](Call& call) { return call.game.checkpoints.respawn(call.mover(1)), 0; }},
    {"destroy",
     [](Call& call) {
         if (LiveEntity* entity = call.world.find(call.id(1))) call.world.destroy(*entity);
         return 0;
     }},
};

int findEntity(Call& call) {
    const LiveEntity* entity = call.world.find(call.world.level().findEntity(call.text(1)));
    return call.give(Handle{entity != nullptr ? entity->id : kNone});
}

int spawnPrefab(Call& call) {
    const uint32_t prefab = findByName(call.world.level().prefabs, call.text(1));
    if (prefab == kNone)
        call.fail(R"(the level cannot spawn '{}'; give that prefab spawnable="true")", call.text(1));
    const glm::quat rotation = call.asVector(3) != nullptr
                                   ? exact::turnToLook(exact::lookOf(call.direction(3)))
                                   : exact::turnToHeading(call.has(3) ? call.angle(3) : 0);
    const LiveEntity* entity = call.world.spawn(prefab, {rotation, call.vector(2)});
    return call.give(Handle{entity != nullptr ? entity->id : kNone});
}

int queryWorld(Call& call) {
    const int at = call.options(1, {"class", "tag", "near", "radius"});
    const uint32_t type = call.has(at) ? classAt(call, at) : kNone;
    const std::string_view tag = call.has(at + 1) ? call.text(at + 1) : "";
    const bool isNear = call.has(at + 2) || call.has(at + 3);
    const glm::vec3 centre = isNear ? call.vector(at + 2) : glm::vec3(0);
    call.machine.found.clear();
    call.world.forEachNear(centre, call.numberOr(at + 3, 1e15F, 0), [&](const LiveEntity& entity) {
        if ((type == kNone || call.world.isA(entity, type)) &&
            (tag.empty() || call.world.hasTag(entity, tag)))
            call.machine.found.emplace_back(isNear ? glm::distance(entity.position(), centre) : 0, entity.id);
    });
    return call.giveFound();
}

int readSetting(Call& call) {
    const LevelView& level = call.world.level();
    const Field* field = level.findField(level.info().settingsType, call.text(1));
    if (field == nullptr) call.fail("the level's settings have no '{}'; add it to their class", call.text(1));
    return giveField(call, nullptr, *field, level.info().settings);
}

constexpr Binding kWorldFunctions[] = {
    {"find", findEntity},
    {"player",
     [](Call& call) {
         const LiveEntity* player = call.game.standIns.findPlayer(int32_t(call.numberOr(1, 1, 1, kMaxSeats)));
         return call.give(Handle{player != nullptr ? player->id : kNone});
     }},
    {"query", queryWorld},
    {"spawn", spawnPrefab},
    {"setting", readSetting},
    {"time", [](Call& call) { return call.give(double(call.world.stepCount()) / kStepsPerSecond); }},
};

} // namespace

const Library kEntityLibrary{nullptr, {}, kEntityMethods, kEntityProperties};
const Library kWorldLibrary{"world", kWorldFunctions};

} // namespace kiln
