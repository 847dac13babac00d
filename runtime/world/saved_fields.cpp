#include "runtime/world/saved_fields.h"

#include <fmt/format.h>

#include "formats/field_range.h"
#include "runtime/world/snapshot.h"

namespace kiln {
namespace {

/// A field or an enum's value, by its name now or else by an old one.
template <class Item>
const Item* findRenamed(const ClassView& classes, std::span<const Item> items, std::string_view name) {
    if (const uint32_t index = findByName(items, name); index != kNone) return &items[index];
    const auto found = std::ranges::find_if(items, [&](const Item& item) {
        const std::span<const Name> old = slice(classes.oldNames, item.oldNames);
        return std::ranges::find(old, hashName(name), &Name::hash) != old.end();
    });
    return found != items.end() ? &*found : nullptr;
}

struct FieldSaver {
    void record(uint32_t type, uint32_t first) const {
        for (const Field& field : slice(level.fields, level.types[type].members)) {
            const uint32_t word = first + field.offset;
            const uint32_t* baked = &level.values[world.baked(entity).record + word];
            if (field.isList() || std::equal(baked, baked + level.itemWords(field), entity.values + word))
                continue;
            out.section(uint32_t(field.type), [&] {
                out.text(level.text(field.name));
                value(field, word);
            });
        }
    }

    void value(const Field& field, uint32_t word) const {
        const uint32_t stored = entity.values[word];
        switch (field.type) {
            case FieldType::Struct: return record(field.detail, word);
            case FieldType::String: return out.text(world.text(entity, word));
            case FieldType::Entity: return out.write(savedId(world, world.resolve(entity, stored)));
            case FieldType::Asset:
                return out.text(stored != kNone ? level.text(level.assets[stored].name) : "");
            case FieldType::Path:
                return out.text(stored != kNone ? level.text(level.paths[stored].name) : "");
            case FieldType::Enum:
            case FieldType::Flags:
                for (const EnumValue& choice : slice(level.enumValues, level.types[field.detail].members)) {
                    if (field.type == FieldType::Enum ? choice.number == stored
                                                      : (choice.number & stored) != 0)
                        out.text(level.text(choice.name));
                }
                return;
            default:
                for (uint32_t part = 0; part < wordCount(field.type); ++part)
                    out.write(entity.values[word + part]);
        }
    }

    const World& world;
    const LiveEntity& entity;
    PlainWriter& out;
    const LevelView& level = world.level();
};

struct FieldLoader {
    using Words = std::array<uint32_t, 4>;

    void record(uint32_t type, uint32_t first, PlainReader& in) const {
        in.eachSection([&](uint32_t savedType, PlainReader& saved) {
            const std::string_view name = saved.text();
            const Field* field = findRenamed(level, slice(level.fields, level.types[type].members), name);
            if (field != nullptr && !field->isList() &&
                value(*field, first + field->offset, FieldType(savedType), saved))
                return;
            notes.insert(fmt::format("the saved '{}' of {} no longer fits, so it has the level's value", name,
                                     level.text(level.types[type].name)));
        });
    }

    bool value(const Field& field, uint32_t word, FieldType saved, PlainReader& in) const {
        const auto isNumber = [](FieldType type) {
            return type == FieldType::Int || type == FieldType::Float;
        };
        if (saved != field.type && !(isNumber(saved) && isNumber(field.type))) return false;
        if (field.type == FieldType::Struct) record(field.detail, word, in);
        if (field.type == FieldType::String) world.setText(entity, word, in.text());
        if (field.type == FieldType::Struct || field.type == FieldType::String) return true;
        const std::optional<Words> words = isNumber(saved) ? number(field, saved, in) : read(field, in);
        if (words) world.setWords(entity, word, std::span(*words).first(wordCount(field.type)));
        return words.has_value();
    }

    static std::optional<Words> number(const Field& field, FieldType saved, PlainReader& in) {
        const double value = saved == FieldType::Int ? double(in.read<int32_t>()) : in.read<float>();
        if (!isInRange(field, value)) return std::nullopt;
        return Words{field.type == FieldType::Int ? uint32_t(int32_t(std::round(value)))
                                                  : std::bit_cast<uint32_t>(float(value))};
    }

    template <class Record>
    static std::optional<Words> named(std::span<const Record> records, std::string_view name) {
        const uint32_t index = name.empty() ? kNone : findByName(records, name);
        return index != kNone || name.empty() ? std::optional(Words{index}) : std::nullopt;
    }

    std::optional<Words> choice(const Field& field, PlainReader& in) const {
        Words words{};
        while (in.hasMore()) {
            const EnumValue* found =
                findRenamed(level, slice(level.enumValues, level.types[field.detail].members), in.text());
            if (found == nullptr) return std::nullopt;
            words[0] |= found->number;
        }
        return words;
    }

    std::optional<Words> read(const Field& field, PlainReader& in) const {
        switch (field.type) {
            case FieldType::Bool: return Words{in.read<uint32_t>() != 0};
            case FieldType::Enum:
            case FieldType::Flags: return choice(field, in);
            case FieldType::Entity: return Words{readSavedId(world, in)};
            case FieldType::Path: return named(level.paths, in.text());
            case FieldType::Asset: {
                const std::optional<Words> asset = named(level.assets, in.text());
                return asset && ((*asset)[0] == kNone ||
                                 level.assets[(*asset)[0]].kind == FileKind(field.detail))
                           ? asset
                           : std::nullopt;
            }
            case FieldType::Curve:
            case FieldType::Gradient:
            case FieldType::Mailbox: return std::nullopt;
            default: break;
        }
        Words words{};
        for (uint32_t part = 0; part < wordCount(field.type); ++part) {
            words[part] = in.read<uint32_t>();
            if (!isInRange(field, std::bit_cast<float>(words[part]))) return std::nullopt;
        }
        return words;
    }

    World& world;
    LiveEntity& entity;
    std::set<std::string>& notes;
    const LevelView& level = world.level();
};

} // namespace

void saveChangedFields(const World& world, const LiveEntity& entity, PlainWriter& out) {
    if (entity.has(kLiveOwnValues)) FieldSaver{world, entity, out}.record(entity.type, 0);
}

void loadChangedFields(World& world, LiveEntity& entity, PlainReader& in, std::set<std::string>& notes) {
    FieldLoader{world, entity, notes}.record(entity.type, 0, in);
}

} // namespace kiln
