#include "tools/modelconv/source/coordinates.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// Wraps each clip so that it still sees the rest pose that it was made for, and `adjust` then follows it.
void adjustClips(SourceModel& model, const std::function<void(SourcePose&)>& adjust) {
    if (model.clips.empty()) return;
    const auto rest = std::make_shared<const SourcePose>(model.restPose());
    for (SourceClip& clip : model.clips) {
        clip.evaluate = [inner = std::move(clip.evaluate), rest, adjust](double time, SourcePose& pose) {
            pose = *rest;
            inner(time, pose);
            adjust(pose);
        };
    }
}

void scaleTranslation(glm::mat4& matrix, float factor) {
    matrix[3] *= glm::vec4(glm::vec3(factor), 1);
}

void scaleMesh(SourceMesh& mesh, float factor) {
    for (glm::vec3& point : mesh.points) point *= factor;
    for (SourceJoint& joint : mesh.joints) scaleTranslation(joint.meshToJoint, factor);
    for (SourceShape& shape : mesh.shapes) {
        for (glm::vec3& offset : shape.offsets) offset *= factor;
    }
}

void insertRoot(SourceModel& model, const Transform& transform) {
    adjustClips(model, [=](SourcePose& pose) { pose.locals.insert(pose.locals.begin(), transform); });
    for (SourceNode& node : model.nodes) node.parent = node.parent == kNone ? 0 : node.parent + 1;
    model.nodes.insert(model.nodes.begin(), {"Axes", kNone, 0, transform});
    const auto shift = [](auto& records) {
        for (auto& record : records) ++record.node;
    };
    for (SourceMesh& mesh : model.meshes) shift(mesh.joints);
    for (SourceInstance& instance : model.instances) instance.lodGroup += instance.lodGroup == kNone ? 0 : 1;
    shift(model.instances);
    shift(model.cameras);
    shift(model.lights);
    shift(model.properties);
}

std::string unitName(double metres) {
    constexpr std::pair<double, const char*> kUnits[] = {
        {0.001, "millimetres"}, {0.01, "centimetres"}, {0.0254, "inches"}, {0.3048, "feet"}};
    for (const auto& [size, name] : kUnits) {
        if (std::abs(metres / size - 1) < 1e-5) return name;
    }
    return fmt::format("units of {:g} m", metres);
}

} // namespace

void scaleModel(SourceModel& model, float factor) {
    if (factor == 1) return;
    adjustClips(model, [=](SourcePose& pose) {
        for (Transform& local : pose.locals) local.translation *= factor;
    });
    for (SourceNode& node : model.nodes) node.local.translation *= factor;
    for (SourceMesh& mesh : model.meshes) scaleMesh(mesh, factor);
    for (SourceInstance& instance : model.instances) {
        scaleTranslation(instance.meshToNode, factor);
        instance.nearDistance *= factor;
        instance.farDistance *= factor;
    }
    for (Camera& camera : model.cameras) {
        camera.nearPlane *= factor;
        camera.farPlane *= factor;
        camera.orthographicHeight *= factor;
    }
}

void turnModel(SourceModel& model, const glm::mat3& axes) {
    if (axes == glm::mat3(1)) return;
    if (glm::determinant(axes) < 0) return insertRoot(model, toTransform(glm::mat4(axes)));
    const auto turn = [axes, rotation = glm::quat_cast(axes)](Transform& local) {
        local.rotation = rotation * local.rotation;
        local.translation = axes * local.translation;
    };
    std::vector<size_t> roots;
    for (size_t node = 0; node < model.nodes.size(); ++node) {
        if (model.nodes[node].parent == kNone) roots.push_back(node);
    }
    adjustClips(model, [=](SourcePose& pose) {
        for (const size_t root : roots) turn(pose.locals[root]);
    });
    for (const size_t root : roots) turn(model.nodes[root].local);
}

void convertCoordinates(SourceModel& model, const FileCoordinates& file, Diagnostics& diagnostics) {
    glm::mat3 axes(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (file.axes[axis] >= 0 && file.axes[axis] < 3)
            axes[file.axes[axis]][axis] = file.signs[axis] < 0 ? -1 : 1;
    }
    if (glm::determinant(axes) == 0) {
        diagnostics.add(
            Severity::Warning, model.place,
            "its axes contradict each other, so Y is taken as up; export it again with an up axis");
    } else if (axes != glm::mat3(1)) {
        turnModel(model, axes);
        const auto axisName = [&](int axis) {
            return fmt::format("{}{}", file.signs[axis] < 0 ? '-' : '+', "XYZ"[file.axes[axis]]);
        };
        diagnostics.add(Severity::Changed, model.place, "axes from {} up and {} front to +Y up and +Z front",
                        axisName(1), axisName(2));
    }
    if (!(file.metresPerUnit > 1e-12 && file.metresPerUnit < 1e12)) {
        throw InputError(model.place, "its unit is {} m; export it again in centimetres or metres",
                         file.metresPerUnit);
    }
    if (float(file.metresPerUnit) == 1) return;
    scaleModel(model, float(file.metresPerUnit));
    diagnostics.add(Severity::Changed, model.place, "{} to metres", unitName(file.metresPerUnit));
}

} // namespace kiln
