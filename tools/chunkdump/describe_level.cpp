#include "tools/chunkdump/describe_level.h"

#include "runtime/core/color.h"
#include "runtime/world/terrain.h"
#include "tools/chunkdump/json_values.h"

namespace kiln {
namespace {

template <class Record>
Json nameOrNull(const ClassView& file, std::span<const Record> records, uint32_t index) {
    return index < records.size() ? Json(file.text(records[index].name)) : Json();
}

/// Writes values as a designer would: names for indices, degrees and sRGB.
class ValueDescriber {
public:
    ValueDescriber(const ClassView& classes, const LevelView* level) : classes_(classes), level_(level) {}

    Json record(uint32_t type, uint32_t first) const {
        Json values = Json::object();
        for (const Field& field : slice(classes_.fields, classes_.types[type].members))
            values[std::string(classes_.text(field.name))] = whole(field, first + field.offset);
        return values;
    }

    Json whole(const Field& field, uint32_t word) const {
        if (!field.isList()) return item(field, word);
        Json items = Json::array();
        const auto list = classes_.load<Range>(word);
        for (uint32_t index = 0; index < list.count; ++index)
            items.push_back(item(field, list.first + index * classes_.itemWords(field)));
        return items;
    }

private:
    static double rounded(double value) { return std::round(value * 1e4) / 1e4; }

    Json item(const Field& field, uint32_t word) const {
        const uint32_t first = classes_.values[word];
        switch (field.type) {
            case FieldType::Bool: return first != 0;
            case FieldType::Int: return int32_t(first);
            case FieldType::Float: return number(classes_.load<float>(word));
            case FieldType::Angle: return rounded(glm::degrees(double(classes_.load<float>(word))));
            case FieldType::String: return classes_.text(classes_.load<Range>(word));
            case FieldType::Enum:
            case FieldType::Flags: return choice(field, first);
            case FieldType::Color: return color(classes_.load<glm::vec4>(word));
            case FieldType::Vector: return numbers(classes_.load<glm::vec3>(word));
            case FieldType::Curve: return curve(classes_.load<Range>(word));
            case FieldType::Gradient: return gradient(classes_.load<Range>(word));
            case FieldType::Interval: return numbers(classes_.load<glm::vec2>(word));
            case FieldType::Struct: return record(field.detail, word);
            case FieldType::Asset: return nameOrNull(classes_, classes_.assets, first);
            case FieldType::Mailbox: return first != kNone ? mailbox(classes_.mailboxes[first]) : Json();
            case FieldType::Entity: return level_ != nullptr && first != kNone ? Json(idOf(first)) : Json();
            default: return level_ != nullptr ? nameOrNull(classes_, level_->paths, first) : Json();
        }
    }

    std::string_view idOf(uint32_t entity) const { return level_->text(level_->entityOrPart(entity).name); }

    Json mailbox(const Mailbox& box) const {
        if (box.owner == kNone) return classes_.text(box.name);
        return fmt::format("{}:{}", box.owner != kOwnMailbox && level_ != nullptr ? idOf(box.owner) : "",
                           classes_.text(box.name));
    }

    Json choice(const Field& field, uint32_t stored) const {
        Json names = Json::array();
        for (const EnumValue& value : slice(classes_.enumValues, classes_.types[field.detail].members)) {
            if (field.type == FieldType::Enum && value.number == stored) return classes_.text(value.name);
            if (field.type == FieldType::Flags && (value.number & stored) != 0)
                names.push_back(classes_.text(value.name));
        }
        return names;
    }

    static Json color(glm::vec4 linear) {
        return fmt::format("#{:02x}{:02x}{:02x}{:02x}", unitToByte(linearToSrgb(linear.r)),
                           unitToByte(linearToSrgb(linear.g)), unitToByte(linearToSrgb(linear.b)),
                           unitToByte(linear.a));
    }

    Json curve(Range keys) const {
        Json list = Json::array();
        for (uint32_t key = 0; key < keys.count; ++key)
            list.push_back(numbers(classes_.load<glm::vec2>(keys.first + 2 * key)));
        return list;
    }

    Json gradient(Range keys) const {
        Json list = Json::array();
        for (uint32_t index = 0; index < keys.count; ++index) {
            const auto key = classes_.load<GradientKey>(keys.first + 5 * index);
            list.push_back({number(key.time), color(key.color)});
        }
        return list;
    }

    const ClassView& classes_;
    const LevelView* level_;
};

template <class Record>
Json describeNamed(const ClassView& classes, const Record& record) {
    Json json{{"name", classes.text(record.name)}, {"label", classes.text(record.label)}};
    if (record.help.count > 0) json["help"] = classes.text(record.help);
    for (const Name& old : slice(classes.oldNames, record.oldNames)) json["was"].push_back(classes.text(old));
    return json;
}

Json describeField(const ClassView& classes, const Type& owner, const Field& field) {
    Json json = describeNamed(classes, field);
    json["type"] = fmt::format("{}{}", field.isList() ? "list of " : "", kFieldTypeNames[size_t(field.type)]);
    if (field.detail != kNone)
        json["of"] = field.type == FieldType::Asset ? Json(fileKindName(FileKind(field.detail)))
                                                    : nameOrNull(classes, classes.types, field.detail);
    json["offset"] = field.offset * 4;
    json["default"] = ValueDescriber(classes, nullptr).whole(field, owner.defaults + field.offset);
    if (field.least > -1e300) json["min"] = field.least;
    if (field.most < 1e300) json["max"] = field.most;
    for (const auto& [key, text] : {std::pair("unit", field.unit),
                                    {"widget", field.widget},
                                    {"group", field.group},
                                    {"showIf", field.showIf}}) {
        if (text.count > 0) json[key] = classes.text(text);
    }
    return json;
}

Json describeBox(const Bounds& box) {
    return {{"min", numbers(box.min)}, {"max", numbers(box.max)}};
}

template <class Record>
Json listNamed(const LevelView& level, Range list, std::span<const Record> records) {
    Json names = Json::array();
    for (const uint32_t index : slice(level.lists, list)) names.push_back(level.text(records[index].name));
    return names;
}

Json describePath(const LevelView& level, const Path& path) {
    constexpr const char* kRepeats[] = {"once", "loop", "bounce"};
    const bool isTimed = path.kind == PathKind::Timed;
    Json json{{"name", level.text(path.name)},
              {"kind", kPathKindNames[size_t(path.kind)]},
              {"walker", nameOrNull(level, level.walkers, path.walker)}};
    if (isTimed)
        json.update({{"repeat", kRepeats[size_t(path.repeat)]}, {"smooth", (path.flags & kPathSmooth) != 0}});
    for (const PathPoint& point : slice(level.pathPoints, path.points)) {
        Json one{{"position", numbers(point.position)}, {isTimed ? "time" : "wait", number(point.seconds)}};
        if (point.flags & kPointHasRotation) one["rotation"] = numbers(point.rotation);
        if (point.action.text.count > 0) one["action"] = level.text(point.action);
        json["points"].push_back(one);
    }
    return json;
}

Json describeTerrain(const LevelView& level, const TerrainView& terrain) {
    const TerrainInfo& info = terrain.info;
    size_t holes = 0;
    for (const uint8_t bits : terrain.holes) holes += size_t(std::popcount(bits));
    Json json{{"samples", {info.samples.x, info.samples.y}},
              {"spacing", number(info.spacing)},
              {"heights", info.flags & kTerrainFloatHeights ? "float" : "16 bits"},
              {"bounds", describeBox(terrainBounds(terrain))},
              {"levels", info.levelCount()},
              {"tiles", terrain.tiles.size()},
              {"holes", holes},
              {"blendMap", nameOrNull(level, level.assets, info.blendMap)},
              {"normalMap", nameOrNull(level, level.assets, info.normalMap)}};
    for (const TerrainLayer& layer : info.layers) {
        if (layer.tileSize > 0)
            json["layers"].push_back({{"texture", nameOrNull(level, level.assets, layer.texture)},
                                      {"tile", number(layer.tileSize)}});
    }
    return json;
}

} // namespace

Json describeClasses(const ClassView& classes) {
    constexpr const char* kKinds[] = {"enum", "flags", "struct", "class"};
    Json types = Json::array();
    for (const Type& type : classes.types) {
        Json json = describeNamed(classes, type);
        json["kind"] = kKinds[size_t(type.kind)];
        if (type.base != kNone) json["base"] = classes.text(classes.types[type.base].name);
        if (type.kind < TypeKind::Struct) {
            for (const EnumValue& value : slice(classes.enumValues, type.members))
                json["values"].push_back(describeNamed(classes, value));
        } else {
            json["bytes"] = type.words * 4;
            for (const Field& field : slice(classes.fields, type.members))
                json["fields"].push_back(describeField(classes, type, field));
        }
        types.push_back(std::move(json));
    }
    return {{"types", std::move(types)}};
}

Json describeLevel(const LevelView& level) {
    const ValueDescriber values(level, &level);
    Json json{{"bounds", describeBox(level.info().bounds)},
              {"settings", values.record(level.info().settingsType, level.info().settings)},
              {"placements", level.placements.size()},
              {"collisionTriangles", level.shapeTriangles.size()}};
    if (level.terrain()) json["terrain"] = describeTerrain(level, *level.terrain());
    for (const char* list : {"assets", "rooms", "entities", "paths", "navmeshes"}) json[list] = Json::array();
    for (const AssetEntry& asset : level.assets)
        json["assets"].push_back(
            {{"name", level.text(asset.name)}, {"kind", fileKindName(asset.kind)}, {"bytes", asset.size}});
    for (const Room& room : level.rooms) {
        json["rooms"].push_back({{"name", level.text(room.name)},
                                 {"entities", room.entities.count},
                                 {"memory", room.memory},
                                 {"budget", room.budget},
                                 {"neighbours", listNamed(level, room.neighbours, level.rooms)},
                                 {"assets", listNamed(level, room.assets, level.assets)}});
    }
    for (const Entity& entity : level.entities) {
        json["entities"].push_back({{"name", level.text(entity.name)},
                                    {"class", level.text(level.types[entity.type].name)},
                                    {"position", numbers(entity.toWorld[3])},
                                    {"room", nameOrNull(level, level.rooms, entity.room)},
                                    {"parent", nameOrNull(level, level.entities, entity.parent)},
                                    {"local", describe(entity.local)},
                                    {"values", values.record(entity.type, entity.record)}});
    }
    for (const Path& path : level.paths) json["paths"].push_back(describePath(level, path));
    for (const Walker& walker : level.walkers) {
        json["navmeshes"].push_back({{"name", level.text(walker.name)},
                                     {"radius", number(walker.radius)},
                                     {"height", number(walker.height)},
                                     {"step", number(walker.step)},
                                     {"tiles", walker.tiles.count}});
    }
    return json;
}

} // namespace kiln
