#include "formats/field_range.h"
#include "runtime/script/bindings.h"

// Attributes as Lua values. Angles are in degrees, as in a level's source.
namespace kiln {
namespace {

constexpr const char* kColorParts[] = {"r", "g", "b", "a"};
constexpr const char* kRangeParts[] = {"least", "most"};

std::span<const char* const> partNames(FieldType type) {
    return type == FieldType::Color ? kColorParts : std::span<const char* const>(kRangeParts);
}

Range keysOfRunning(lua_State* lua) {
    return std::bit_cast<Range>(lua_tointeger(lua, lua_upvalueindex(1)));
}

int giveParts(const Call& call, FieldType type, const void* floats) {
    lua_createtable(call.lua, 0, 4);
    const auto* next = static_cast<const std::byte*>(floats);
    for (const char* name : partNames(type))
        call.setField(name, double(loadUnaligned<float>(std::exchange(next, next + 4))));
    return 1;
}

int evaluateCurve(lua_State* lua) {
    const Call call(lua);
    return call.give(double(call.world.level().evaluateCurve(keysOfRunning(lua), float(call.number(1)))));
}

int evaluateGradient(lua_State* lua) {
    const Call call(lua);
    const auto time = float(call.number(1));
    const Range keys = keysOfRunning(lua);
    GradientKey last{time};
    for (uint32_t index = 0; index < keys.count; ++index) {
        const auto key =
            call.world.level().load<GradientKey>(keys.first + index * uint32_t(sizeof(GradientKey) / 4));
        const bool isBetween = index > 0 && key.time > time;
        last = isBetween ? GradientKey{time, glm::mix(last.color, key.color,
                                                      (time - last.time) / (key.time - last.time))}
                         : key;
        if (key.time > time) break;
    }
    return giveParts(call, FieldType::Color, &last.color);
}

/// Reads values from a record, which is the entity's own or lies in the level.
struct FieldReader {
    int field(const Field& field, uint32_t recordStart) const {
        const uint32_t word = recordStart + field.offset;
        luaL_checkstack(call.lua, 8, nullptr);
        if (!field.isList()) return item(field, word);
        const Range items{words[word], words[word + 1]};
        lua_createtable(call.lua, int(items.count), 0);
        for (uint32_t index = 0; index < items.count; ++index) {
            FieldReader{call, entity, level.values.data()}.item(field,
                                                                items.first + index * level.itemWords(field));
            lua_rawseti(call.lua, -2, index + 1);
        }
        return 1;
    }

    int item(const Field& field, uint32_t word) const {
        const uint32_t stored = words[word];
        switch (field.type) {
            case FieldType::Bool: return call.give(stored != 0);
            case FieldType::Int: return call.give(lua_Integer(int32_t(stored)));
            case FieldType::Float: return call.give(double(std::bit_cast<float>(stored)));
            case FieldType::Angle: return call.give(double(glm::degrees(std::bit_cast<float>(stored))));
            case FieldType::String:
                return call.give(entity != nullptr && words == entity->values
                                     ? call.world.text(*entity, word)
                                     : level.text(Range{stored, words[word + 1]}));
            case FieldType::Vector:
                return call.give(loadUnaligned<glm::vec3>(reinterpret_cast<const std::byte*>(words + word)));
            case FieldType::Color:
            case FieldType::Interval: return giveParts(call, field.type, words + word);
            case FieldType::Curve:
            case FieldType::Gradient:
                call.give(std::bit_cast<lua_Integer>(Range{stored, words[word + 1]}));
                lua_pushcclosure(call.lua, field.type == FieldType::Curve ? evaluateCurve : evaluateGradient,
                                 1);
                return 1;
            case FieldType::Enum:
            case FieldType::Flags: return choices(field, stored);
            case FieldType::Struct: return record(field.detail, word);
            default: return stored == kNone ? call.give(Handle{kNone}) : reference(field.type, stored);
        }
    }

    int choices(const Field& field, uint32_t stored) const {
        lua_newtable(call.lua);
        for (const EnumValue& choice : slice(level.enumValues, level.types[field.detail].members)) {
            if (field.type == FieldType::Flags) {
                call.give(level.text(choice.name), (choice.number & stored) != 0);
                lua_rawset(call.lua, -3);
            } else if (choice.number == stored) {
                lua_pop(call.lua, 1);
                return call.give(level.text(choice.name));
            }
        }
        return 1;
    }

    int record(uint32_t type, uint32_t word) const {
        lua_newtable(call.lua);
        for (const Field& member : slice(level.fields, level.types[type].members)) {
            call.give(level.text(member.name));
            field(member, word);
            lua_rawset(call.lua, -3);
        }
        return 1;
    }

    int reference(FieldType type, uint32_t stored) const {
        if (type == FieldType::Entity)
            return call.give(Handle{entity != nullptr ? call.world.resolve(*entity, stored) : stored});
        if (type == FieldType::Asset) return call.give(level.text(level.assets[stored].name));
        if (type == FieldType::Path) return call.give(level.text(level.paths[stored].name));
        const Mailbox& box = level.mailboxes[stored];
        if (box.owner == kNone) return call.give(level.text(box.name));
        lua_createtable(call.lua, 0, 2);
        call.setField("name", level.text(box.name));
        call.setField("owner", Handle{entity != nullptr ? call.game.mailboxes.address(*entity, stored).owner
                                                        : box.owner});
        return 1;
    }

    const Call& call;
    const LiveEntity* entity;
    const uint32_t* words;
    const LevelView& level = call.world.level();
};

/// Turns the Lua value at `at` into the words of a field.
struct FieldWriter {
    using Words = std::array<uint32_t, 4>;

    uint32_t number(double value) const {
        const double stored = field.type == FieldType::Angle ? glm::radians(value) : value;
        if (!isInRange(field, stored))
            call.fail("{:g} is out of range for '{}'; use {:g} to {:g}", value, name(), field.least,
                      field.most);
        if (field.type != FieldType::Int) return std::bit_cast<uint32_t>(float(stored));
        if (value != std::floor(value))
            call.fail("'{}' is a whole number; round {:g} with math.floor", name(), value);
        return uint32_t(int32_t(value));
    }

    Words parts() const {
        if (!lua_istable(call.lua, at))
            call.fail("'{}' needs a table; give it {}", name(), fmt::join(partNames(field.type), ", "));
        Words words{};
        uint32_t* next = words.data();
        for (const char* part : partNames(field.type)) {
            const bool isGiven = lua_getfield(call.lua, at, part) != LUA_TNIL;
            *next++ = number(isGiven || std::string_view(part) != "a" ? call.number(-1) : 1);
            lua_pop(call.lua, 1);
        }
        return words;
    }

    uint32_t choice(int place) const {
        const std::span<const EnumValue> choices = slice(level.enumValues, level.types[field.detail].members);
        const uint32_t index = findByName(choices, call.text(place));
        if (index == kNone) call.fail("'{}' is no value of '{}'; see its class", call.text(place), name());
        return choices[index].number;
    }

    uint32_t flags() const {
        if (!lua_istable(call.lua, at)) call.fail("'{}' needs a table; write {{name = true}}", name());
        uint32_t sum = 0;
        for (lua_pushnil(call.lua); lua_next(call.lua, at) != 0; lua_pop(call.lua, 1))
            sum |= call.flag(-1) ? choice(-2) : 0;
        return sum;
    }

    uint32_t reference() const {
        if (!call.has(at)) return kNone;
        if (field.type == FieldType::Entity) {
            const LiveEntity& target = call.known(at);
            if (field.detail != kNone && !call.world.isA(target, field.detail))
                call.fail("'{}' needs a {}; '{}' is none", name(), level.text(level.types[field.detail].name),
                          call.world.nameOf(target));
            return target.id;
        }
        const uint32_t index = field.type == FieldType::Path ? findByName(level.paths, call.text(at))
                                                             : findByName(level.assets, call.text(at));
        if (index == kNone ||
            (field.type == FieldType::Asset && level.assets[index].kind != FileKind(field.detail)))
            call.fail("the level has no '{}' that suits '{}'; take it from another field", call.text(at),
                      name());
        return index;
    }

    Words words() const {
        switch (field.type) {
            case FieldType::Bool:
                if (!lua_isboolean(call.lua, at)) call.fail("'{}' needs true or false", name());
                return {call.flag(at)};
            case FieldType::Int:
            case FieldType::Float:
            case FieldType::Angle: return {number(call.number(at, -kLargestFieldValue, kLargestFieldValue))};
            case FieldType::Vector:
                return {number(call.vector(at).x), number(call.vector(at).y), number(call.vector(at).z)};
            case FieldType::Color:
            case FieldType::Interval: return parts();
            case FieldType::Enum: return {choice(at)};
            case FieldType::Flags: return {flags()};
            default: return {reference()};
        }
    }

    std::string_view name() const { return level.text(field.name); }

    const Call& call;
    const Field& field;
    int at;
    const LevelView& level = call.world.level();
};

/// The baker has built on these, or they have no form that a script could give.
bool isFixed(const Field& field, uint32_t recordStart) {
    constexpr uint64_t kBuiltOn[] = {hashName("collision"), hashName("collisionSize"), hashName("moves"),
                                     hashName("script")};
    return field.isList() || field.type == FieldType::Curve || field.type == FieldType::Gradient ||
           field.type == FieldType::Mailbox ||
           (recordStart == 0 && std::ranges::find(kBuiltOn, field.name.hash) != std::end(kBuiltOn));
}

} // namespace

int giveField(const Call& call, const LiveEntity* entity, const Field& field, uint32_t recordStart) {
    return FieldReader{call, entity, entity != nullptr ? entity->values : call.world.level().values.data()}
        .field(field, recordStart);
}

void takeField(const Call& call, LiveEntity& entity, const Field& field, uint32_t recordStart, int at) {
    constexpr size_t kLongestText = 1 << 16;
    const LevelView& level = call.world.level();
    const uint32_t word = recordStart + field.offset;
    if (isFixed(field, recordStart))
        call.fail("'{}' is fixed when the level is baked; keep what changes in .data",
                  level.text(field.name));
    if (field.type == FieldType::String) {
        if (call.text(at).size() > kLongestText)
            call.fail("the text is too long for '{}'; keep it in .data", level.text(field.name));
        return call.world.setText(entity, word, call.text(at));
    }
    if (field.type != FieldType::Struct) {
        const FieldWriter::Words words = FieldWriter{call, field, at}.words();
        return call.world.setWords(entity, word, std::span(words).first(wordCount(field.type)));
    }
    if (!lua_istable(call.lua, at)) call.fail("'{}' needs a table of its fields", level.text(field.name));
    luaL_checkstack(call.lua, 8, nullptr);
    for (const Field& member : slice(level.fields, level.types[field.detail].members)) {
        call.give(level.text(member.name));
        if (lua_rawget(call.lua, at) != LUA_TNIL && !isFixed(member, word))
            takeField(call, entity, member, word, lua_gettop(call.lua));
        lua_pop(call.lua, 1);
    }
}

} // namespace kiln
