#include "tools/modelconv/summary.h"

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

/// For each level. A mesh with fewer levels counts with its last.
std::vector<size_t> trianglesByLevel(const ModelView& model) {
    size_t levels = 1;
    for (const Mesh& mesh : model.meshes) levels = std::max<size_t>(levels, mesh.lods.count);
    std::vector<size_t> counts(levels);
    for (const MeshInstance& instance : model.instances) {
        const std::span<const MeshLod> lods = slice(model.lods, model.meshes[instance.mesh].lods);
        for (size_t level = 0; level < levels && instance.lodLevel == 0; ++level) {
            counts[level] += model.triangleCount(lods[std::min(level, lods.size() - 1)]);
        }
    }
    return counts;
}

float largestPositionError(const ModelView& model) {
    std::vector<glm::mat4> matrices(model.nodes.size());
    computeModelMatrices(model.nodes, model.restPose, matrices);
    float error = 0;
    for (const MeshInstance& instance : model.instances) {
        float scale = instance.skin.count > 0
                          ? 0
                          : largestScale(matrices[instance.node] * glm::mat4(instance.meshToNode));
        for (const SkinJoint& joint : slice(model.skinJoints, instance.skin)) {
            scale = std::max(scale, largestScale(matrices[joint.node] * glm::mat4(joint.meshToJoint)));
        }
        error = std::max(error, model.meshes[instance.mesh].positionError * scale);
    }
    return error;
}

Json summarizeClip(const ModelView& model, const Clip& clip) {
    return {{"name", model.text(clip.name)}, {"seconds", model.duration(clip)},
            {"frameRate", clip.frameRate},   {"loops", (clip.flags & kClipLoops) != 0},
            {"events", clip.events.count},   {"rootMotion", clip.rootMotion.count > 0},
            {"errorMetres", clip.error}};
}

std::string formatClip(const Json& clip) {
    const double seconds = clip["seconds"];
    const double rate = clip["frameRate"];
    return fmt::format("  clip      {}: {:.3g} s, {:.0f} frames at {:.4g} fps{}{}{}, within {:.2f} mm\n",
                       onOneLine(clip["name"].get<std::string>()), seconds, seconds * rate, rate,
                       clip["loops"] ? ", loops" : "", clip["rootMotion"] ? ", root motion" : "",
                       clip["events"] > 0 ? ", " + counted(clip["events"], "event") : "",
                       clip["errorMetres"].get<double>() * 1000);
}

std::string formatCounts(const Json& summary) {
    constexpr std::array<const char*, 3> kCounts[] = {{"joints", "joint", ""},
                                                      {"meshes", "mesh", "meshes"},
                                                      {"materials", "material", ""},
                                                      {"textures", "texture", ""},
                                                      {"blendShapes", "blend shape", ""},
                                                      {"collisionShapes", "collision shape", ""},
                                                      {"sockets", "socket", ""},
                                                      {"cameras", "camera", ""},
                                                      {"lights", "light", ""},
                                                      {"locators", "locator", ""},
                                                      {"userProperties", "user property", "user properties"}};
    std::vector<std::string> parts;
    for (const auto& [key, singular, plural] : kCounts) {
        if (summary[key] > 0) parts.push_back(counted(summary[key], singular, plural));
    }
    parts.push_back(counted(summary["clips"].size(), "clip"));
    return fmt::format("  has       {}\n", fmt::join(parts, ", "));
}

} // namespace

Json summarizeModel(const ModelView& model, size_t fileSize) {
    const auto nodesWith = [&](uint32_t flag) {
        return std::ranges::count_if(model.nodes, [&](const Node& node) { return (node.flags & flag) != 0; });
    };
    const std::vector<size_t> triangles = trianglesByLevel(model);
    const glm::vec3 size = model.bounds[0].max - model.bounds[0].min;
    size_t vertices = 0;
    for (const Mesh& mesh : model.meshes) vertices += mesh.vertexCount;
    Json clips = Json::array();
    for (const Clip& clip : model.clips) clips.push_back(summarizeClip(model, clip));
    return {{"bytes", fileSize},
            {"triangles", triangles[0]},
            {"trianglesByLevel", triangles},
            {"vertices", vertices},
            {"sizeMetres", {size.x, size.y, size.z}},
            {"positionErrorMetres", largestPositionError(model)},
            {"nodes", model.nodes.size()},
            {"joints", nodesWith(kNodeJoint)},
            {"locators", nodesWith(kNodeLocator)},
            {"meshes", model.meshes.size()},
            {"materials", model.materials.size()},
            {"textures", model.textures.size()},
            {"blendShapes", model.morphTargets.size()},
            {"collisionShapes", model.collisionShapes.size()},
            {"sockets", model.sockets.size()},
            {"cameras", model.cameras.size()},
            {"lights", model.lights.size()},
            {"userProperties", model.properties.size()},
            {"clips", clips}};
}

std::string formatModelSummary(const Json& summary) {
    std::vector<double> size = summary["sizeMetres"];
    // A flat model's thickness is only rounding.
    std::ranges::replace_if(
        size, [least = std::ranges::max(size) * 1e-6](double side) { return side < least; }, 0);
    std::string text = fmt::format("{}, {:.4g} m, {}\n", counted(summary["triangles"], "triangle"),
                                   fmt::join(size, " x "), counted(summary["bytes"], "byte"));
    text += formatCounts(summary);
    if (summary["meshes"] > 0) {
        const std::vector<size_t> levels = summary["trianglesByLevel"];
        text += fmt::format("  levels    {} triangles; {}, each within {:.3f} mm\n", fmt::join(levels, " > "),
                            counted(summary["vertices"], "vertex", "vertices"),
                            summary["positionErrorMetres"].get<double>() * 1000);
    }
    for (const Json& clip : summary["clips"]) text += formatClip(clip);
    return text;
}

} // namespace kiln
