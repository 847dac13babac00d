// The runtime finds a built-in field by its name and size, and then trusts it to be what the name says.
#include "formats/level_view.h"
#include "formats/verify_classes.h"

namespace kiln {
namespace {

struct TrustedField {
    std::string_view owner;
    std::string_view name;
    FieldType type;
    bool isList = false;
};

/// Those whose values lead somewhere else in the file.
constexpr TrustedField kTrustedFields[] = {
    {"Agent", "brain", FieldType::Asset},
    {"Agent", "enemies", FieldType::String},
    {"Agent", "leader", FieldType::Entity},
    {"Agent", "tables", FieldType::String},
    {"Agent", "walker", FieldType::String},
    {"Atmosphere", "environmentMap", FieldType::Asset},
    {"Atmosphere", "skyBox", FieldType::Asset},
    {"Camera", "rail", FieldType::Path},
    {"Camera", "target", FieldType::Entity},
    {"Character", "faction", FieldType::String},
    {"Entity", "ambience", FieldType::String},
    {"Entity", "clip", FieldType::String},
    {"Entity", "effect", FieldType::Asset},
    {"Entity", "ignores", FieldType::String},
    {"Entity", "layer", FieldType::String},
    {"Entity", "linePoints", FieldType::Vector, true},
    {"Entity", "model", FieldType::Asset},
    {"Entity", "path", FieldType::Path},
    {"Entity", "runWhile", FieldType::Mailbox},
    {"Entity", "script", FieldType::Asset},
    {"Entity", "socket", FieldType::String},
    {"Entity", "tags", FieldType::String},
    {"Entity", "texture", FieldType::Asset},
    {"Generator", "onCleared", FieldType::Mailbox},
    {"Generator", "prefab", FieldType::String},
    {"Joint", "first", FieldType::Entity},
    {"Joint", "second", FieldType::Entity},
    {"LevelSettings", "banks", FieldType::Asset, true},
    {"LevelSettings", "environmentMap", FieldType::Asset},
    {"LevelSettings", "input", FieldType::Asset},
    {"LevelSettings", "music", FieldType::String},
    {"LevelSettings", "skyBox", FieldType::Asset},
    {"LevelSettings", "title", FieldType::String},
    {"LevelSettings", "ui", FieldType::Asset},
    {"NavGate", "openWhile", FieldType::Mailbox},
    {"SpawnPoint", "prefab", FieldType::String},
    {"Trigger", "occupied", FieldType::Mailbox},
    {"Trigger", "onEnter", FieldType::Mailbox},
    {"Trigger", "onLeave", FieldType::Mailbox},
    {"Trigger", "only", FieldType::String},
};

} // namespace

void verifyBuiltIns(const LevelView& level, Verifier& verifier) {
    verifier.each("level", level.infos, [&](const LevelInfo& info) {
        for (const TrustedField& trusted : kTrustedFields) {
            const uint32_t owner = findByName(level.types, trusted.owner);
            const bool isClass = owner != kNone && level.types[owner].kind == TypeKind::Class;
            const Field* field = isClass ? level.findField(owner, trusted.name) : nullptr;
            verifier.require(
                field != nullptr && field->type == trusted.type && field->isList() == trusted.isList,
                "a built-in class has been changed");
        }
        verifier.require(level.isA(info.settingsType, findByName(level.types, "LevelSettings")),
                         "its settings are of another class");
    });
    const auto isA = [&](uint32_t type, std::string_view base) {
        return level.isA(type, findByName(level.types, base));
    };
    std::vector<uint64_t> checkedFlags(level.types.size(), UINT64_MAX);
    for (const std::span<const Entity> entities : {level.entities, level.prefabParts}) {
        verifier.each("entity", entities, [&](const Entity& entity) {
            if (std::exchange(checkedFlags[entity.type], entity.flags) == entity.flags) return;
            const bool isCharacter = isA(entity.type, "Character");
            verifier.require(isA(entity.type, "Entity") && (isCharacter || !isA(entity.type, "Agent")),
                             "its class lacks a base");
            verifier.require((entity.flags & kEntityMoves) || !(isCharacter || isA(entity.type, "Body")),
                             "it must move, and does not");
        });
    }
}

} // namespace kiln
