#include "runtime/game/entity_state.h"

#include <fmt/format.h>

namespace kiln {
namespace {

class StateWriter {
public:
    StateWriter(Game& game, const LiveEntity& entity, StateVisitor visit)
        : game_(game), entity_(entity), visit_(visit) {}

    template <class... Args>
    void add(std::string_view name, fmt::format_string<Args...> format, Args&&... args) const {
        fmt::memory_buffer text;
        fmt::format_to(std::back_inserter(text), format, std::forward<Args>(args)...);
        if (text.size() > 0) visit_(name, {text.data(), text.size()});
    }
    void addVector(std::string_view name, glm::vec3 vector) const {
        vector = glm::round(vector * 1000.0F) / 1000.0F + 0.0F;
        add(name, "{:g} {:g} {:g}", vector.x, vector.y, vector.z);
    }

    void addField(const Field& field) const {
        const std::string_view name = level_.text(field.name);
        const auto word = entity_.load<uint32_t>(field.offset);
        if (field.type >= FieldType::Entity && word == kNone) return;
        switch (field.type) {
            case FieldType::Bool: return add(name, "{}", word != 0);
            case FieldType::Int: return add(name, "{}", int32_t(word));
            case FieldType::Float: return add(name, "{:g}", std::bit_cast<float>(word));
            case FieldType::Angle: return add(name, "{:g}°", glm::degrees(std::bit_cast<float>(word)));
            case FieldType::String: return add(name, "{}", game_.world.text(entity_, field.offset));
            case FieldType::Enum:
            case FieldType::Flags: return addChoice(field, word);
            case FieldType::Color:
            case FieldType::Vector: return addVector(name, entity_.load<glm::vec3>(field.offset));
            case FieldType::Asset: return add(name, "{}", level_.text(level_.assets[word].name));
            case FieldType::Path: return add(name, "{}", level_.text(level_.paths[word].name));
            case FieldType::Entity: return add(name, "{}", nameOfEntity(game_.world.resolve(entity_, word)));
            case FieldType::Mailbox: {
                const MailAddress address = game_.mailboxes.address(entity_, word);
                return add(name, "{} = {}", address.name, game_.mailboxes.read(address));
            }
            default: return;
        }
    }

private:
    /// World::find would bring one into being, and so change the game.
    std::string_view nameOfEntity(EntityId id) const {
        const LiveEntity* other = game_.world.findKnown(id);
        if (other != nullptr) return other->has(kLiveDead) ? "gone" : game_.world.nameOf(*other);
        return id < level_.entities.size() ? level_.text(level_.entities[id].name) : "gone";
    }

    void addChoice(const Field& field, uint32_t word) const {
        ShortText<200> names;
        for (const EnumValue& value : slice(level_.enumValues, level_.types[field.detail].members)) {
            if (field.type == FieldType::Enum ? value.number == word : (value.number & word) != 0)
                (names += names.view().empty() ? "" : " ") += level_.text(value.name);
        }
        add(level_.text(field.name), "{}", names.view());
    }

    Game& game_;
    const LevelView& level_ = game_.world.level();
    const LiveEntity& entity_;
    StateVisitor visit_;
};

} // namespace

void visitEntityState(Game& game, LiveEntity& entity, bool onlyChanged, StateVisitor visit) {
    const LevelView& level = game.world.level();
    const StateWriter writer(game, entity, visit);
    writer.addVector("position", entity.position());
    writer.add("heading", "{:.0f}°", glm::degrees(std::atan2(entity.forward().x, entity.forward().z)));
    // One that is awake has its part already.
    if (const Character* character = entity.isAwake() ? game.characters.find(entity) : nullptr) {
        writer.add("mode", "{}", kCharacterModeNames[size_t(character->mode)]);
        writer.addVector("velocity", character->velocity);
    } else if (game.physics.isFreeBody(entity)) {
        writer.addVector("velocity", game.physics.velocity(entity));
    }
    game.scripts.visitData(entity, visit);
    const Type& type = level.types[entity.type];
    const std::span<const Field> fields = slice(level.fields, type.members);
    // What the class adds comes before what all entities have.
    const uint32_t common = level.types[game.world.findClass("Entity")].members.count;
    for (const std::span<const Field> some : {fields.subspan(common), fields.first(common)}) {
        for (const Field& field : some) {
            if (field.isList()) continue;
            const bool isOwn =
                field.offset >= level.types[type.base != kNone ? type.base : entity.type].words;
            const auto defaults = level.values.subspan(type.defaults + field.offset, level.itemWords(field));
            if (!onlyChanged || isOwn || field.type == FieldType::Asset || field.type == FieldType::String ||
                !std::equal(defaults.begin(), defaults.end(), entity.values + field.offset))
                writer.addField(field);
        }
    }
}

} // namespace kiln
