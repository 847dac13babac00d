#include "tests/support/source_models.h"

#include <numbers>

#include "formats/verify.h"
#include "runtime/anim/skinning.h"
#include "tools/modelconv/builder/model_builder.h"

namespace kiln::test {

SourceMesh makeTorus(uint32_t segments, float radius) {
    SourceMesh mesh{"torus"};
    mesh.normals.domain = mesh.uvs[0].domain = Domain::Point;
    for (uint32_t row = 0; row <= segments; ++row) {
        for (uint32_t column = 0; column <= segments; ++column) {
            const glm::vec2 angles = glm::vec2(column % segments, row % segments) *
                                     (2 * std::numbers::pi_v<float> / float(segments));
            const glm::vec3 outward(std::sin(angles.x), 0, std::cos(angles.x));
            const glm::vec3 normal = outward * std::cos(angles.y) + glm::vec3(0, std::sin(angles.y), 0);
            mesh.points.push_back(radius * (outward + normal * (0.3F + 0.02F * std::sin(angles.x * 7) *
                                                                           std::sin(angles.y * 5))));
            mesh.normals.values.push_back(normal);
            mesh.uvs[0].values.push_back(glm::vec2(column, row) / float(segments));
            if (row == segments || column == segments) continue;
            const uint32_t at = row * (segments + 1) + column;
            for (const glm::uvec3 steps :
                 {glm::uvec3(0, 1, segments + 2), glm::uvec3(0, segments + 2, segments + 1)}) {
                mesh.cornerPoints.insert(mesh.cornerPoints.end(), {at + steps.x, at + steps.y, at + steps.z});
                mesh.faceStarts.push_back(uint32_t(mesh.cornerPoints.size()));
            }
        }
    }
    return mesh;
}

SourceModel modelOf(SourceMesh mesh) {
    SourceModel model{.place = {"test"}, .nodes = {{mesh.name}}, .instances = {{0, 0}}};
    model.meshes.push_back(std::move(mesh));
    return model;
}

SourceClip clipOf(const std::string& name, double seconds,
                  std::function<void(double, SourcePose&)> evaluate) {
    return {.name = name, .end = seconds, .evaluate = std::move(evaluate)};
}

SourceModel makeWavingSkeleton(uint32_t jointCount, double seconds) {
    SourceModel model{.place = {"test"}, .nodes = {{"joint0", kNone, kNodeJoint}}};
    const uint32_t limbLength = (jointCount + 3) / 5;
    for (uint32_t joint = 1; joint < jointCount; ++joint) {
        const uint32_t limb = (joint - 1) / limbLength;
        const float angle = 1.2566F * float(limb);
        const glm::vec3 bone = glm::vec3(std::sin(angle), std::cos(angle), 0) / float(limbLength);
        model.nodes.push_back({fmt::format("joint{}", joint),
                               (joint - 1) % limbLength == 0 ? 0 : joint - 1,
                               kNodeJoint,
                               {.translation = bone}});
    }
    model.clips.push_back(clipOf("wave", seconds, [](double time, SourcePose& pose) {
        pose.locals[0].translation = {0.3 * time, 0.05 * std::sin(time * 6), 0};
        for (size_t joint = 0; joint < pose.locals.size(); ++joint) {
            const glm::dvec3 angles = 0.2 * glm::sin(glm::dvec3(2.1, 3.3, 1.7) * time + double(joint));
            pose.locals[joint].rotation = glm::quat(glm::vec3(angles));
        }
    }));
    return model;
}

SourceModel makeModelWithEverything() {
    SourceMesh mesh{.name = "quad",
                    .points = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
                    .cornerPoints = {0, 1, 2, 3},
                    .faceStarts = {0, 4}};
    mesh.uvs[0] = mesh.uvs[1] = {Domain::Point, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    mesh.colors = {Domain::Whole, {glm::vec4(1)}};
    mesh.joints = {{0}, {1}};
    mesh.influences = {{0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {2, 1, 1}, {3, 1, 1}};
    mesh.dualQuaternionShares = {0, 0, 0.5F, 1};
    mesh.shapes = {{0, 1, {2}, {{0, 0, 1}}}};
    SourceModel model = modelOf(std::move(mesh));
    model.nodes.push_back({"tip", 0, kNodeJoint | kNodeCompensatesScale});
    model.channels = {{"bulge"}, {"visibility", 1}};
    model.instances[0].materials = {0};
    model.instances[0].visibility = 1;
    model.images.push_back({.name = "red", .embeddedPixels = Image(2, 2, {255, 0, 0, 255})});
    model.materials.push_back({"paint"});
    model.materials[0].map(SourceMap::Color).image = 0;
    model.cameras = {{0}};
    model.lights = {{1}};
    model.properties = {{0, "health", PropertyKind::Number, {7, 0, 0}},
                        {0, "note", PropertyKind::Text, {}, "hi"}};
    model.sockets = {{"grip", 1}};
    model.collisionShapes = {{"UCX_quad", 0, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}}};
    model.clips.push_back(clipOf("turn", 0.1, [](double time, SourcePose& pose) {
        pose.locals[1].rotation = glm::angleAxis(float(time), glm::vec3(0, 1, 0));
        pose.locals[1].scale.x = 2;
        pose.channels[0] = pose.rootMotion.yaw = float(time);
    }));
    model.clips[0].hasRootMotion = true;
    model.clips[0].events = {{"halfway", 0.05}};
    return model;
}

std::vector<glm::mat4> sourceMatrices(const SourceModel& model, const SourceClip& clip, double time) {
    SourcePose pose = model.restPose();
    clip.evaluate(clip.start + time, pose);
    return model.modelMatrices(pose.locals);
}

Baked::Baked(const SourceModel& source) : bytes(buildModel(source, conversion)) {
    open();
}

Baked::Baked(ByteVector file) : bytes(std::move(file)) {
    open();
}

void Baked::open() {
    const ChunkFile file = orThrow(ChunkFile::open(bytes), "baked");
    orThrow(verify(file), "baked");
    static_cast<ModelView&>(*this) = *ModelView::open(file);
}

std::vector<glm::vec3> Baked::positions(std::optional<float> time) const {
    const PosedModel posed = time ? PosedModel(*this, clips[0], *time) : PosedModel(*this);
    std::vector<glm::vec3> all;
    Deformation deformation;
    for (const MeshInstance& instance : instances) {
        deformation.compute(*this, instance, posed.matrices, posed.pose.channels);
        const Mesh& mesh = meshes[instance.mesh];
        for (uint32_t index = 0; index < mesh.vertexCount; ++index)
            all.push_back(deformation.vertex(*this, mesh, index).position);
    }
    return all;
}

std::string messagesOf(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all()) text += diagnostic.toString() + "\n";
    return text;
}

} // namespace kiln::test
