#include "tools/leveledit/model/play_run.h"

#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

std::string describeChoice(const LevelView& level, const Field& field, uint32_t word) {
    std::vector<std::string_view> names;
    for (const EnumValue& value : slice(level.enumValues, level.types[field.detail].members)) {
        if (field.type == FieldType::Enum ? value.number == word : (value.number & word) != 0)
            names.push_back(level.text(value.name));
    }
    return fmt::to_string(fmt::join(names, " "));
}

std::optional<std::string> describeValue(Game& game, const LiveEntity& entity, const Field& field) {
    const LevelView& level = game.world.level();
    const auto word = entity.load<uint32_t>(field.offset);
    if (field.type >= FieldType::Entity && word == kNone) return "";
    switch (field.type) {
        case FieldType::Bool: return fmt::to_string(word != 0);
        case FieldType::Int: return fmt::to_string(int32_t(word));
        case FieldType::Float: return numberText(entity.load<float>(field.offset));
        case FieldType::Angle: return numberText(glm::degrees(entity.load<float>(field.offset))) + "°";
        case FieldType::String: return std::string(game.world.text(entity, field.offset));
        case FieldType::Enum:
        case FieldType::Flags: return describeChoice(level, field, word);
        case FieldType::Color:
        case FieldType::Vector: return vectorText(entity.load<glm::vec3>(field.offset));
        case FieldType::Asset: return std::string(level.text(level.assets[word].name));
        case FieldType::Path: return std::string(level.text(level.paths[word].name));
        case FieldType::Entity: {
            const LiveEntity* other = game.world.find(game.world.resolve(entity, word));
            return other != nullptr ? std::string(game.world.nameOf(*other)) : "gone";
        }
        case FieldType::Mailbox: {
            const MailAddress address = game.mailboxes.address(entity, word);
            return fmt::format("{} = {}", address.name, game.mailboxes.read(address));
        }
        default: return std::nullopt;
    }
}

} // namespace

std::vector<std::pair<std::string, std::string>> PlayRun::describeValues(const LiveEntity& entity) {
    const LevelView& level = game.world.level();
    std::vector<std::pair<std::string, std::string>> rows{{"position", vectorText(entity.position())},
                                                          {"rotation", rotationText(entity.place.rotation)}};
    const std::span<const Field> fields = slice(level.fields, level.types[entity.type].members);
    // What the class adds comes before what all entities have.
    const uint32_t common = level.types[game.world.findClass("Entity")].members.count;
    for (const std::span<const Field> some : {fields.subspan(common), fields.first(common)}) {
        for (const Field& field : some) {
            const std::optional<std::string> text =
                field.isList() ? std::nullopt : describeValue(game, entity, field);
            if (text && !text->empty()) rows.emplace_back(level.text(field.name), *text);
        }
    }
    return rows;
}

} // namespace kiln::leveledit
