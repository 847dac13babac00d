#include "runtime/core/exact_math.h"
#include "runtime/script/bindings.h"

// What players hear and see, and the game around the level.
namespace kiln {
namespace {

uint64_t cueAt(const Call& call, int at) {
    const uint64_t cue = hashName(call.text(at));
    if (!call.game.names.hasCue(cue))
        call.fail("there is no cue '{}'; add it to a bank that the level's settings list", call.text(at));
    return cue;
}

uint64_t soundAt(const Call& call, int at) {
    return lua_type(call.lua, at) == LUA_TSTRING && call.text(at) == "music"
               ? Stage::kMusic
               : uint64_t(call.number(at, 1, 1e15));
}

int startSound(Call& call) {
    const int at = call.options(2, {"at", "volume", "pitch", "fade"});
    SoundRequest request{.cue = cueAt(call, 1),
                         .id = ++call.machine.lastSound,
                         .volume = call.numberOr(at + 1, 1, 0, 10),
                         .pitch = call.numberOr(at + 2, 1, 0.1, 10),
                         .fadeSeconds = call.numberOr(at + 3, 0, 0)};
    if (lua_islightuserdata(call.lua, at)) request.follows = call.id(at);
    if (call.has(at))
        request.position = request.follows != kNone ? call.known(at).position() : call.vector(at);
    call.game.stage.playSound(request);
    return call.give(lua_Integer(request.id));
}

constexpr Binding kSoundFunctions[] = {
    {"play", startSound},
    {"music",
     [](Call& call) { return call.game.stage.playMusic(cueAt(call, 1), call.numberOr(2, 1, 0)), 0; }},
    {"stop",
     [](Call& call) { return call.game.stage.stopSound(soundAt(call, 1), call.numberOr(2, 0, 0)), 0; }},
    {"seek", [](Call& call) { return call.game.stage.seekSound(soundAt(call, 1), call.number(2, 0)), 0; }},
    {"setVolume",
     [](Call& call) { return call.game.stage.setVolume(call.text(1), float(call.number(2, 0, 1))), 0; }},
};

int startEffect(Call& call) {
    if (!call.has(1)) return 0;
    const std::span<const AssetEntry> assets = call.world.level().assets;
    const uint32_t asset = findByName(assets, call.text(1));
    if (asset == kNone || assets[asset].kind != FileKind::Effect)
        call.fail("the level has no effect '{}'; name it in a field of type asset, and pass that",
                  call.text(1));
    call.game.stage.playEffect(asset,
                               {exact::turnToHeading(call.has(3) ? call.angle(3) : 0), call.vector(2)});
    return 0;
}

constexpr Binding kEffectFunctions[] = {{"play", startEffect}};

int showHudText(Call& call) {
    const auto place = TextPlace(call.choice(1, kTextPlaceNames));
    call.game.stage.showText(place, call.has(2) ? call.text(2) : "", call.numberOr(3, 0, 0));
    return 0;
}

constexpr Binding kHudFunctions[] = {{"show", showHudText}};

std::string_view saveNameAt(const Call& call) {
    const std::string_view name = call.has(1) ? call.text(1) : "quick";
    if (!isSaveName(name)) call.fail("'{}' cannot name a save; use up to 64 letters, digits, - and _", name);
    return name;
}

int requestLevel(Call& call) {
    const std::vector<std::string>& levels = call.game.facts.levels;
    if (std::ranges::find(levels, call.text(1)) == levels.end())
        call.fail("there is no level '{}'; use one of '{}'", call.text(1), fmt::join(levels, "', '"));
    call.game.requests.level = call.text(1);
    return 0;
}

int giveSeatName(Call& call) {
    const auto seat = size_t(call.number(1, 1, kMaxSeats));
    const std::vector<std::string>& names = call.game.facts.roster.names;
    if (seat <= names.size()) return call.give(std::string_view(names[seat - 1]));
    return lua_pushfstring(call.lua, "Player %d", int(seat)), 1;
}

int givePresence(Call& call) {
    const auto seat = int32_t(call.number(1, 1, kMaxSeats));
    return call.give(uint32_t(seat) <= call.game.players && !call.game.facts.roster.isAbsent(seat));
}

constexpr Binding kGameFunctions[] = {
    {"goTo", requestLevel},
    {"players", [](Call& call) { return call.give(lua_Integer(call.game.players)); }},
    {"setPlayers",
     [](Call& call) { return call.game.requests.players = uint32_t(call.number(1, 1, kMaxSeats)), 0; }},
    {"isNetworked", [](Call& call) { return call.give(call.game.facts.roster.isNetworked()); }},
    {"hostSeat", [](Call& call) { return call.give(lua_Integer(call.game.facts.roster.hostSeat)); }},
    {"seatName", giveSeatName},
    {"isPresent", givePresence},
    {"restart", [](Call& call) { return call.game.requests.level = "", 0; }},
    {"save", [](Call& call) { return call.game.requests.save = saveNameAt(call), 0; }},
    {"load", [](Call& call) { return call.game.requests.load = saveNameAt(call), 0; }},
    {"hasSave", [](Call& call) { return call.give(call.game.facts.saves.contains(saveNameAt(call))); }},
    {"setSpeed", [](Call& call) { return call.game.requests.speed = float(call.number(1, 0.01, 4)), 0; }},
    {"pause", [](Call& call) { return call.game.requests.pauses = true, 0; }},
    {"quit", [](Call& call) { return call.game.requests.quits = true, 0; }},
};

} // namespace

const Library kSoundLibrary{"sound", kSoundFunctions};
const Library kEffectLibrary{"effect", kEffectFunctions};
const Library kHudLibrary{"hud", kHudFunctions};
const Library kGameLibrary{"game", kGameFunctions};

} // namespace kiln
