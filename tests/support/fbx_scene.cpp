#include "tests/support/fbx_scene.h"

#include "tools/common/text.h"
#include "tools/modelconv/fbx/fbx_importer.h"
#include "tools/modelconv/source/check_source.h"

namespace kiln::test {

FbxScene::FbxScene(int version) : version_(version) {
    root["FBXHeaderExtension"].add("FBXVersion", {version});
    set(root["GlobalSettings"], "UnitScaleFactor", {100.0});
    set(root["GlobalSettings"], "TimeMode", {6}, "enum");
    root.add("Objects");
    root.add("Connections");
}

int64_t FbxScene::add(const std::string& type, const std::string& name, const std::string& subtype,
                      const FbxProperties& properties) {
    const int64_t object = std::ssize(root["Objects"].children) + 1;
    FbxRecord& added = root["Objects"].add(type, {ObjectName{type, name}, subtype});
    if (version_ >= 7000) added.values.insert(added.values.begin(), object);
    added.add("Version", {100});
    for (const auto& [property, numbers] : properties) set(added, property, {numbers.begin(), numbers.end()});
    return object;
}

void FbxScene::set(FbxRecord& owner, const std::string& property, std::vector<FbxValue> values,
                   const std::string& type, const std::string& flags) const {
    values.insert(values.begin(), {property, type, flags});
    if (version_ >= 7000) values.insert(values.begin() + 2, std::string());
    owner[version_ >= 7000 ? "Properties70" : "Properties60"].add(version_ >= 7000 ? "P" : "Property",
                                                                  std::move(values));
}

FbxValue FbxScene::reference(int64_t object) {
    if (version_ >= 7000) return object;
    return object == 0 ? FbxValue(ObjectName{"Model", "Scene"}) : record(object).values[0];
}

void FbxScene::connect(int64_t source, int64_t target, const std::string& property) {
    std::vector<FbxValue> values{property.empty() ? "OO" : "OP", reference(source), reference(target)};
    if (!property.empty()) values.emplace_back(property);
    root["Connections"].add(version_ >= 7000 ? "C" : "Connect", std::move(values));
}

int64_t FbxScene::addNode(const std::string& name, const FbxProperties& properties, int64_t parent,
                          const std::string& subtype) {
    const int64_t node = add("Model", name, subtype, properties);
    connect(node, parent);
    return node;
}

int64_t FbxScene::addMesh(int64_t node, Doubles points, Ints corners) {
    record(node).values.back() = "Mesh";
    const int64_t mesh = version_ >= 7000 ? add("Geometry", "", "Mesh") : node;
    if (mesh != node) connect(mesh, node);
    record(mesh).add("Vertices", {std::move(points)});
    record(mesh).add("PolygonVertexIndex", {std::move(corners)});
    return mesh;
}

FbxRecord& FbxScene::addLayer(int64_t mesh, const std::string& kind, const std::string& mapping,
                              const std::string& array, FbxValue values, const std::string& indexArray,
                              Ints indices) {
    FbxRecord& layer = record(mesh).add("LayerElement" + kind, {0});
    layer.add("MappingInformationType", {mapping});
    layer.add("ReferenceInformationType", {indexArray.empty() ? "Direct" : "IndexToDirect"});
    layer.add(array, {std::move(values)});
    if (!indexArray.empty()) layer.add(indexArray, {std::move(indices)});
    return layer;
}

int64_t FbxScene::addCluster(int64_t skin, int64_t joint, Ints points, Doubles weights,
                             const glm::mat4& meshToJoint) {
    const int64_t cluster = add("Deformer", fmt::format("cluster {}", joint), "Cluster");
    record(cluster).add("Indexes", {std::move(points)});
    record(cluster).add("Weights", {std::move(weights)});
    const auto numbers = std::bit_cast<std::array<float, 16>>(meshToJoint);
    record(cluster).add("Transform", {Doubles(numbers.begin(), numbers.end())});
    connect(cluster, skin);
    connect(joint, cluster);
    return cluster;
}

int64_t FbxScene::addTake(const std::string& name, double start, double end) {
    lastTake_ = add("AnimationStack", name, "",
                    {{"LocalStart", {start * kFbxSecond}}, {"LocalStop", {end * kFbxSecond}}});
    return addAnimationLayer({});
}

int64_t FbxScene::addAnimationLayer(const FbxProperties& properties) {
    const int64_t layer = add("AnimationLayer", "layer", "", properties);
    connect(layer, lastTake_);
    return layer;
}

int64_t FbxScene::animate(int64_t layer, int64_t object, const std::string& property,
                          const std::string& component, const std::vector<FbxKey>& keys) {
    Longs times;
    Floats values;
    Ints flags;
    Floats data;
    for (const FbxKey& key : keys) {
        times.push_back(std::llround(key.seconds * kFbxSecond));
        values.push_back(key.value);
        flags.push_back(key.flags);
        const glm::uvec2 weights = glm::round(key.weights * 9999.0F);
        data.insert(data.end(),
                    {key.slopes.x, key.slopes.y, std::bit_cast<float>(weights.x | weights.y << 16), 0});
    }
    const int64_t node = add("AnimationCurveNode", property, "");
    const int64_t curve = add("AnimationCurve", "", "");
    record(curve).children = {{"KeyTime", {times}},
                              {"KeyValueFloat", {values}},
                              {"KeyAttrFlags", {flags}},
                              {"KeyAttrDataFloat", {data}},
                              {"KeyAttrRefCount", {Ints(keys.size(), 1)}}};
    connect(node, layer);
    connect(node, object, property);
    connect(curve, node, "d|" + component);
    return curve;
}

SourceModel FbxScene::import(FbxEncoding encoding) {
    SourceModel model = importFbx(asBytes(write(encoding)), "test.fbx", diagnostics);
    checkSource(model, diagnostics);
    return model;
}

} // namespace kiln::test
