#include "tools/modelconv/builder/model_builder.h"

#include "runtime/anim/skinning.h"
#include "runtime/core/transform_math.h"
#include "tools/modelconv/builder/clip_builder.h"
#include "tools/modelconv/builder/material_builder.h"
#include "tools/modelconv/builder/mesh_levels.h"
#include "tools/modelconv/builder/mesh_packer.h"

namespace kiln {
namespace {

class ModelBuilder {
public:
    ModelBuilder(const SourceModel& source, Conversion& conversion, AssetBaker* baker)
        : source_(source),
          conversion_(conversion),
          baked_(source.place),
          materials_(source, baked_, conversion, baker),
          restMatrices_(source.modelMatrices(source.restPose().locals)) {}

    ByteVector run() {
        addSkeleton();
        std::vector<std::vector<const SourceInstance*>> instances(source_.meshes.size());
        for (const SourceInstance& instance : source_.instances)
            instances[instance.mesh].push_back(&instance);
        for (size_t mesh = 0; mesh < instances.size(); ++mesh) {
            if (!instances[mesh].empty()) addMesh(source_.meshes[mesh], instances[mesh]);
        }
        addAttachments();
        refuseIfEmpty();
        const ModelView model = baked_.view();
        baked_.bounds.push_back(computePosedBounds(model, Pose(model)));
        buildClips(source_, baked_, conversion_);
        return baked_.finish();
    }

private:
    void addSkeleton() {
        for (const SourceNode& node : source_.nodes) {
            baked_.nodes.push_back({baked_.names.add(node.name), node.parent, node.flags});
            baked_.restPose.push_back(node.local);
        }
        for (const SourceChannel& channel : source_.channels) {
            baked_.channels.push_back({baked_.names.add(channel.name), channel.restValue});
        }
    }

    float largestInstanceScale(const SourceMesh& mesh,
                               std::span<const SourceInstance* const> instances) const {
        float scale = 0;
        for (const SourceInstance* instance : instances) {
            scale = std::max(scale, largestScale(restMatrices_[instance->node] * instance->meshToNode));
        }
        for (const SourceJoint& joint : mesh.joints) {
            scale = std::max(scale, largestScale(restMatrices_[joint.node] * joint.meshToJoint));
        }
        return scale;
    }

    void addMesh(const SourceMesh& mesh, std::span<const SourceInstance* const> instances) {
        Diagnostics& diagnostics = conversion_.diagnostics;
        conversion_.progress.update("Welding mesh " + mesh.name);
        MeshParts parts{mesh, gatherWeights(mesh, diagnostics), gatherMorphs(mesh, diagnostics)};
        parts.welded = weldMesh(mesh, parts.skin, parts.morphs, diagnostics);
        if (parts.welded.vertices.empty()) return;
        conversion_.progress.update("Simplifying mesh " + mesh.name);
        simplifyMesh(mesh, parts.welded, diagnostics);
        conversion_.progress.update("Ordering mesh " + mesh.name);
        optimizeMeshOrder(parts.welded);
        packMesh(parts, largestInstanceScale(mesh, instances), baked_);
        for (const SourceInstance* instance : instances) addInstance(*instance, parts);
    }

    void addInstance(const SourceInstance& source, const MeshParts& parts) {
        std::vector<uint32_t> slots;
        for (const auto& part : parts.welded.levels[0].parts) {
            slots.push_back(
                materials_.add(part.first < source.materials.size() ? source.materials[part.first] : kNone));
        }
        std::vector<SkinJoint> joints;
        for (const SourceJoint& joint : parts.skin.joints) {
            const bool isOwnNode = joint.node == kNone;
            joints.push_back({isOwnNode ? source.node : joint.node,
                              glm::mat4x3(isOwnNode ? source.meshToNode : joint.meshToJoint)});
        }
        baked_.instances.push_back({source.node, uint32_t(baked_.meshes.size() - 1),
                                    appendRange(baked_.slots, slots), appendRange(baked_.skinJoints, joints),
                                    source.firstChannel, source.visibility, source.lodGroup, source.lodLevel,
                                    source.nearDistance, source.farDistance, glm::mat4x3(source.meshToNode)});
    }

    void addAttachments() {
        baked_.cameras = source_.cameras;
        baked_.lights = source_.lights;
        for (const SourceProperty& property : source_.properties) {
            const std::array numbers{property.value.x, property.value.y, property.value.z};
            const Range value =
                property.kind == PropertyKind::Text
                    ? baked_.names.add(property.text).text
                    : appendRange(baked_.propertyNumbers,
                                  std::span(numbers).first(property.kind == PropertyKind::Vector ? 3 : 1));
            baked_.properties.push_back(
                {baked_.names.add(property.name), property.node, property.kind, value});
        }
        for (const SourceSocket& socket : source_.sockets) {
            baked_.sockets.push_back({baked_.names.add(socket.name), socket.node, 0, socket.offset});
        }
        for (const SourceCollisionShape& shape : source_.collisionShapes) {
            baked_.collisionShapes.push_back({baked_.names.add(shape.name), shape.node, 0,
                                              appendRange(baked_.collisionPoints, shape.points),
                                              appendRange(baked_.collisionTriangles, shape.triangles)});
        }
    }

    void refuseIfEmpty() const {
        const bool hasMarkedNode = std::ranges::any_of(source_.nodes, [](const SourceNode& node) {
            return (node.flags & (kNodeJoint | kNodeLocator)) != 0;
        });
        if (hasMarkedNode || !baked_.instances.empty() || !source_.clips.empty() || !baked_.cameras.empty() ||
            !baked_.lights.empty() || !baked_.collisionShapes.empty() || !baked_.properties.empty()) {
            return;
        }
        throw InputError(source_.place,
                         "nothing to convert: it has no polygons, joints, animation, cameras, lights or "
                         "locators; check what was selected for the export");
    }

    const SourceModel& source_;
    Conversion& conversion_;
    BakedModel baked_;
    MaterialBuilder materials_;
    std::vector<glm::mat4> restMatrices_;
};

} // namespace

ByteVector buildModel(const SourceModel& source, Conversion& conversion, AssetBaker* baker) {
    return ModelBuilder(source, conversion, baker).run();
}

} // namespace kiln
