#include "tools/chunkdump/describe.h"

#include "formats/model_view.h"
#include "formats/pack.h"
#include "runtime/anim/root_motion.h"
#include "tools/chunkdump/describe_brain.h"
#include "tools/chunkdump/describe_effect.h"
#include "tools/chunkdump/describe_input.h"
#include "tools/chunkdump/describe_level.h"
#include "tools/chunkdump/describe_ui.h"
#include "tools/chunkdump/json_values.h"
#include "tools/chunkdump/sound.h"

namespace kiln {
namespace {

Json flagNames(uint32_t flags, std::initializer_list<const char*> names) {
    Json set = Json::array();
    for (const char* name : names) {
        if (flags & 1) set.push_back(name);
        flags >>= 1;
    }
    return set;
}

Json describeTexture(const TextureView& texture) {
    const TextureInfo& info = texture.info;
    Json json{{"format", pixelFormatName(info.format)},
              {"width", info.width},
              {"height", info.height},
              {"levels", info.levelCount},
              {"faces", info.faceCount},
              {"flags", flagNames(info.flags, {"srgb", "normalMap"})}};
    for (const AtlasRegion& region : texture.regions) {
        json["regions"].push_back({{"name", texture.text(region.name)},
                                   {"x", region.x},
                                   {"y", region.y},
                                   {"width", region.width},
                                   {"height", region.height}});
    }
    return json;
}

class ModelDescriber {
public:
    explicit ModelDescriber(const ModelView& model) : model_(model) {}

    Json run() const {
        return {{"bounds", {{"min", numbers(model_.bounds[0].min)}, {"max", numbers(model_.bounds[0].max)}}},
                {"nodes", all(model_.nodes)},
                {"channels", all(model_.channels)},
                {"meshes", all(model_.meshes)},
                {"instances", all(model_.instances)},
                {"materials", all(model_.materials)},
                {"textures", all(model_.textures)},
                {"clips", all(model_.clips)},
                {"sockets", all(model_.sockets)},
                {"collisionShapes", all(model_.collisionShapes)},
                {"cameras", all(model_.cameras)},
                {"lights", all(model_.lights)},
                {"userProperties", all(model_.properties)}};
    }

private:
    template <class Record>
    Json all(std::span<const Record> records) const {
        Json list = Json::array();
        for (const Record& record : records) {
            Json json = Json::object();
            if constexpr (requires { record.name; }) json["name"] = model_.text(record.name);
            if constexpr (requires { record.node; }) json["node"] = nameOf(model_.nodes, record.node);
            json.update(one(record));
            list.push_back(std::move(json));
        }
        return list;
    }

    template <class Record>
    Json nameOf(std::span<const Record> records, uint32_t index) const {
        return index == kNone ? Json() : Json(model_.text(records[index].name));
    }

    Json one(const Node& node) const {
        Json json{{"parent", nameOf(model_.nodes, node.parent)},
                  {"flags", flagNames(node.flags, {"compensatesScale", "joint", "locator"})}};
        json.update(describe(model_.restPose[&node - model_.nodes.data()]));
        return json;
    }

    static Json one(const Channel& channel) { return {{"value", number(channel.restValue)}}; }
    static Json one(const Socket& socket) { return describe(socket.offset); }
    static Json one(const CollisionShape& shape) {
        return {{"points", shape.points.count}, {"triangles", shape.triangles.count}};
    }
    static Json one(const ClipEvent& event) { return {{"time", number(event.time)}}; }
    Json one(const MeshLod& lod) const {
        return {{"triangles", model_.triangleCount(lod)}, {"error", number(lod.error)}};
    }
    Json one(const AssetEntry& texture) const {
        if (!texture.embedded()) return Json::object();
        return describeTexture(*TextureView::open(*model_.textureFile(texture)));
    }

    Json one(const Mesh& mesh) const {
        return {{"vertices", mesh.vertexCount},
                {"triangles", model_.triangleCount(model_.lods[mesh.lods.first])},
                {"stride", VertexLayout(mesh.flags).stride},
                {"flags", flagNames(mesh.flags, {"floatPositions", "uv0", "uv1", "floatUvs", "colors",
                                                 "skinned", "eightWeights", "wideJoints", "dualQuaternion",
                                                 "blendShapes", "wideIndices"})},
                {"positionError", number(mesh.positionError)},
                {"blendShapes", mesh.morphTargets.count},
                {"lods", all(slice(model_.lods, mesh.lods))}};
    }

    Json one(const MeshInstance& instance) const {
        Json json{{"mesh", nameOf(model_.meshes, instance.mesh)}, {"joints", instance.skin.count}};
        for (const uint32_t material : slice(model_.slots, instance.materials))
            json["materials"].push_back(nameOf(model_.materials, material));
        if (instance.visibility != kNone) json["visibility"] = nameOf(model_.channels, instance.visibility);
        if (instance.lodGroup == kNone) return json;
        json.update({{"lodGroup", nameOf(model_.nodes, instance.lodGroup)},
                     {"lodLevel", instance.lodLevel},
                     {"near", number(instance.nearDistance)},
                     {"far", number(instance.farDistance)}});
        return json;
    }

    Json one(const Material& material) const {
        constexpr const char* kAlphaModes[] = {"opaque", "cutout", "blend"};
        constexpr const char* kMaps[] = {"color",      "normal",   "specular",
                                         "metalRough", "emissive", "occlusion"};
        Json json{{"color", numbers(material.color)},
                  {"specular", numbers(material.specular)},
                  {"emissive", numbers(material.emissive)},
                  {"roughness", number(material.roughness)},
                  {"metalness", number(material.metalness)},
                  {"alpha", kAlphaModes[int(material.alphaMode)]},
                  {"flags", flagNames(material.flags, {"doubleSided", "unlit", "vertexColors"})}};
        for (uint32_t map = 0; map < kMaterialMapCount; ++map) {
            if (material.maps[map].texture != kNone)
                json["maps"][kMaps[map]] = nameOf(model_.textures, material.maps[map].texture);
        }
        return json;
    }

    Json one(const Clip& clip) const {
        uint32_t tracks = 0;
        for (const TrackGroup& group : slice(model_.trackGroups, clip.groups)) tracks += group.trackCount;
        Json json{{"duration", number(model_.duration(clip))},
                  {"frameRate", number(clip.frameRate)},
                  {"loops", (clip.flags & kClipLoops) != 0},
                  {"error", number(clip.error)},
                  {"rows", clip.times.count},
                  {"tracks", tracks},
                  {"keyBytes", clip.keyBytes.count},
                  {"events", all(slice(model_.events, clip.events))}};
        if (clip.rootMotion.count == 0) return json;
        const RootMotion motion = rootMotionBetween(model_, clip, 0, model_.duration(clip));
        json["rootMotion"] = {{"translation", numbers(motion.translation)},
                              {"yawDegrees", number(glm::degrees(motion.yaw))}};
        return json;
    }

    static Json one(const Camera& camera) {
        return {{"verticalFovDegrees", number(glm::degrees(camera.verticalFov))},
                {"orthographicHeight", number(camera.orthographicHeight)},
                {"aspect", number(camera.aspect)},
                {"near", number(camera.nearPlane)},
                {"far", number(camera.farPlane)},
                {"forward", numbers(camera.orientation * glm::vec3(0, 0, -1))}};
    }

    static Json one(const Light& light) {
        constexpr const char* kKinds[] = {"point", "directional", "spot", "area", "ambient"};
        return {{"kind", kKinds[int(light.kind)]},
                {"color", numbers(light.color)},
                {"intensity", number(light.intensity)},
                {"direction", numbers(light.direction)},
                {"innerDegrees", number(glm::degrees(light.innerAngle))},
                {"outerDegrees", number(glm::degrees(light.outerAngle))}};
    }

    Json one(const UserProperty& property) const {
        if (property.kind == PropertyKind::Text) return {{"value", model_.text(property.value)}};
        const std::span<const double> value = slice(model_.propertyNumbers, property.value);
        if (property.kind == PropertyKind::Bool) return {{"value", value[0] != 0}};
        if (property.kind == PropertyKind::Vector) return {{"value", {value[0], value[1], value[2]}}};
        return {{"value", value[0]}};
    }

    const ModelView& model_;
};

Json describePack(const PackView& pack) {
    Json json{{"title", pack.text(pack.info.title)}, {"levels", Json::array()}, {"assets", Json::array()}};
    if (pack.info.startLevel != kNone) json["start"] = pack.text(pack.levels[pack.info.startLevel].name);
    for (const PackLevel& level : pack.levels) json["levels"].push_back(pack.text(level.name));
    for (const AssetEntry& asset : pack.assets)
        json["assets"].push_back({{"name", pack.text(asset.name)},
                                  {"kind", fileKindName(asset.kind)},
                                  {"offset", asset.offset},
                                  {"bytes", asset.size}});
    return json;
}

std::string formatValue(const Json& value) {
    if (value.is_string()) return onOneLine(value.get<std::string>());
    if (value.is_number_float()) return fmt::format("{:.4g}", value.get<double>());
    if (!value.is_structured()) return value.dump();
    std::vector<std::string> parts;
    for (const auto& item : value.items()) {
        if (item.value().empty()) continue;
        const std::string text = formatValue(item.value());
        const std::string label = value.is_array() || item.key() == "name" ? "" : item.key() + " ";
        parts.push_back(item.value().is_structured() ? fmt::format("{}({})", label, text) : label + text);
    }
    return fmt::to_string(fmt::join(parts, value.is_array() ? " " : ", "));
}

} // namespace

Json describeFile(const ChunkFile& file) {
    Json json{{"kind", fileKindName(file.kind())},
              {"version", file.header().version},
              {"bytes", file.header().size},
              {"checksum", fmt::format("{:016x}", file.header().checksum)}};
    for (const ChunkEntry& chunk : file.chunks()) {
        json["chunks"].push_back({{"tag", tagText(chunk.tag)},
                                  {"version", chunk.version},
                                  {"offset", chunk.offset},
                                  {"size", chunk.size}});
    }
    if (file.kind() == FileKind::Model) json.update(ModelDescriber(*ModelView::open(file)).run());
    if (file.kind() == FileKind::Pack) json.update(describePack(*PackView::open(file)));
    if (file.kind() == FileKind::Texture) json.update(describeTexture(*TextureView::open(file)));
    if (file.kind() == FileKind::Effect) json.update(describeEffect(file));
    if (file.kind() == FileKind::Input) json.update(describeInput(*InputView::open(file)));
    if (file.kind() == FileKind::Classes) json.update(describeClasses(*ClassView::open(file)));
    if (file.kind() == FileKind::Level) json.update(describeLevel(*LevelView::open(file)));
    if (file.kind() == FileKind::Level) json.update(describeWays(*LevelView::open(file)));
    if (file.kind() == FileKind::Ui) json.update(describeUi(*UiView::open(file)));
    if (file.kind() == FileKind::Brain) json.update(describeBrain(file));
    if (file.kind() == FileKind::Sound || file.kind() == FileKind::SoundBank)
        json.update(describeSound(file));
    return json;
}

std::string formatDescription(const Json& description) {
    std::string text;
    for (const auto& item : description.items()) {
        const Json& value = item.value();
        if (value.empty()) continue;
        if (!value.is_array() || !value[0].is_object()) {
            text += fmt::format("{}: {}\n", item.key(), formatValue(value));
            continue;
        }
        text += fmt::format("{} ({}):\n", item.key(), value.size());
        for (Json record : value) {
            // A class's fields get a line each.
            const Json fields = record.value("fields", Json::array());
            record.erase("fields");
            text += fmt::format("  {}\n", formatValue(record));
            for (const Json& field : fields) text += fmt::format("    {}\n", formatValue(field));
        }
    }
    return text;
}

} // namespace kiln
