#include <glm/gtc/type_ptr.hpp>
#include <set>

#include "tools/modelconv/fbx/geometry.h"

namespace kiln::fbx {
namespace {

std::vector<const Object*> deformersOf(const Object& object, std::string_view subtype) {
    std::vector<const Object*> found;
    std::set<const Object*> seen;
    for (const Object* deformer : object.sourcesOfType("Deformer")) {
        if (deformer->subtype == subtype && seen.insert(deformer).second) found.push_back(deformer);
    }
    return found;
}

void readCluster(Scene& scene, const Object& cluster, const glm::mat4& meshToNode, SourceMesh& mesh) {
    const Record& record = *cluster.record;
    const std::vector<const Object*> links = cluster.sourcesOfType("Model");
    const uint32_t node = links.empty() ? kNone : scene.nodeOf(links[0]);
    if (node != kNone)
        scene.model.nodes[node].flags = (scene.model.nodes[node].flags | kNodeJoint) & ~kNodeLocator;
    const auto points = scene.file.array<uint32_t>(record["Indexes"]);
    const auto weights = scene.file.array<float>(record["Weights"]);
    if (points.empty()) return;
    if (node == kNone) {
        scene.diagnostics.add(
            Severity::Missing, scene.file.place(record),
            "a joint that mesh '{}' is skinned to was not exported; select the whole skeleton "
            "with the mesh",
            mesh.name);
        return;
    }
    // As stored, Transform leads from the mesh's node straight to the joint, as both stood when bound.
    const auto nodeToJoint = scene.file.array<float>(record["Transform"]);
    if (weights.size() != points.size())
        scene.file.fail(record, "has vertices and weights that do not match in number");
    if (nodeToJoint.size() < 16) scene.file.fail(record, "has no bind matrix");
    for (size_t index = 0; index < points.size(); ++index) {
        mesh.influences.push_back({points[index], uint32_t(mesh.joints.size()), weights[index]});
    }
    mesh.joints.push_back({node, glm::mat4(glm::mat4x3(glm::make_mat4(nodeToJoint.data()))) * meshToNode});
}

void readSkinningMethod(const File& file, const Record& skin, SourceMesh& mesh) {
    const std::string method = file.text(skin["SkinningType"]);
    if (method == "DualQuaternion") mesh.dualQuaternionShares.assign(mesh.points.size(), 1);
    if (method != "Blend") return;
    mesh.dualQuaternionShares.assign(mesh.points.size(), 0);
    const auto points = file.array<uint32_t>(skin["Indexes"]);
    const auto shares = file.array<float>(skin["BlendWeights"]);
    for (size_t index = 0; index < std::min(points.size(), shares.size()); ++index) {
        if (points[index] < mesh.points.size() && shares[index] > 0) {
            mesh.dualQuaternionShares[points[index]] = std::min(shares[index], 1.0F);
        }
    }
}

SourceShape readShape(const Scene& scene, const Record& record, const Geometry& geometry) {
    SourceShape shape{uint32_t(scene.model.channels.size()) - geometry.firstChannel};
    shape.points = scene.file.array<uint32_t>(record["Indexes"]);
    shape.offsets = scene.file.array<glm::vec3>(record["Vertices"]);
    shape.normalOffsets = scene.file.array<glm::vec3>(record["Normals"]);
    if (shape.offsets.size() != shape.points.size())
        scene.file.fail(record, "has vertices and offsets that do not match in number");
    const bool allZero =
        std::ranges::count(shape.normalOffsets, glm::vec3(0)) == std::ssize(shape.normalOffsets);
    if (allZero || shape.normalOffsets.size() != shape.points.size()) shape.normalOffsets.clear();
    return shape;
}

void readBlendChannel(Scene& scene, const Object& channel, Geometry& geometry) {
    const std::vector<const Object*> targets = channel.sourcesOfType("Geometry");
    const auto fullWeights = scene.file.array<float>((*channel.record)["FullWeights"]);
    for (size_t index = 0; index < targets.size(); ++index) {
        SourceShape shape = readShape(scene, *targets[index]->record, geometry);
        // Blender uses FullWeights for a shape key's vertex group instead.
        if (scene.document.exporter() == Exporter::Blender && targets.size() == 1 &&
            fullWeights.size() == shape.points.size()) {
            for (size_t at = 0; at < fullWeights.size(); ++at) shape.offsets[at] *= fullWeights[at] / 100;
        } else {
            shape.fullWeight = index < fullWeights.size() ? fullWeights[index] / 100
                                                          : float(index + 1) / float(targets.size());
            if (targets.size() == 1 && shape.fullWeight == 0) shape.fullWeight = 1;
        }
        geometry.mesh.shapes.push_back(std::move(shape));
    }
    const auto own = channel.properties.find("DeformPercent");
    const double percent = own != channel.properties.end()
                               ? own->second.numbers.x
                               : scene.file.number((*channel.record)["DeformPercent"], 0);
    scene.addWeightChannel(channel.name, channel, "DeformPercent", percent);
}

} // namespace

void readSkin(Scene& scene, const Object& object, const glm::mat4& meshToNode, SourceMesh& mesh) {
    for (const Object* skin : deformersOf(object, "Skin")) {
        if (!mesh.joints.empty()) {
            scene.diagnostics.add(Severity::Dropped, scene.file.place(*skin->record),
                                  "a second skin on mesh '{}'; merge its skin clusters into one", mesh.name);
            break;
        }
        for (const Object* cluster : deformersOf(*skin, "Cluster"))
            readCluster(scene, *cluster, meshToNode, mesh);
        readSkinningMethod(scene.file, *skin->record, mesh);
    }
    if (!deformersOf(object, "VertexCacheDeformer").empty()) {
        scene.diagnostics.add(
            Severity::Dropped, mesh.place,
            "the geometry cache of mesh '{}'; animate it with joints or blend shapes instead", mesh.name);
    }
}

void readBlendShapes(Scene& scene, const Object& object, Geometry& geometry) {
    geometry.firstChannel = uint32_t(scene.model.channels.size());
    for (const Object* deformer : deformersOf(object, "BlendShape")) {
        for (const Object* channel : deformersOf(*deformer, "BlendShapeChannel"))
            readBlendChannel(scene, *channel, geometry);
    }
    // Before 7.2, shapes sit inside the mesh, and a property of the same name is the weight.
    for (const Record& record : object.record->children) {
        if (record.name != "Shape") continue;
        const std::string name = scene.file.text(record);
        geometry.mesh.shapes.push_back(readShape(scene, record, geometry));
        scene.addWeightChannel(name, object, name, object.number(name, 0));
    }
}

} // namespace kiln::fbx
