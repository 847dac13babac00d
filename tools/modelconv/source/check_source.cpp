#include "tools/modelconv/source/check_source.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

class MeshChecker {
public:
    MeshChecker(SourceMesh& mesh, Diagnostics& diagnostics) : mesh_(mesh), diagnostics_(diagnostics) {}

    void run() {
        checkNumbers(mesh_.points, "vertex");
        checkIndices(mesh_.cornerPoints, mesh_.points.size(), "vertex");
        checkAttribute(mesh_.normals, "normal");
        checkAttribute(mesh_.tangents, "tangent");
        checkAttribute(mesh_.uvs[0], "UV");
        checkAttribute(mesh_.uvs[1], "UV");
        checkAttribute(mesh_.colors, "colour");
        checkAttribute(mesh_.slots, "material");
        checkAttribute(mesh_.smoothingGroups, "smoothing group");
        checkSkin();
        for (const SourceShape& shape : mesh_.shapes) {
            checkIndices(shape.points, mesh_.points.size(), "blend shape vertex");
            checkNumbers(shape.offsets, "blend shape vertex");
            checkNumbers(shape.normalOffsets, "blend shape normal");
            if (!isUsable(shape.fullWeight)) fail("a blend shape's weight is not a usable number");
        }
    }

private:
    void fail(const std::string& problem) {
        diagnostics_.add(Severity::Error, mesh_.place,
                         "in mesh '{}', {}; clean the mesh up and export it again", mesh_.name, problem);
    }

    void checkNumbers(const std::vector<glm::vec3>& values, std::string_view what) {
        const auto broken = std::ranges::find_if_not(values, isUsable<glm::vec3>);
        if (broken == values.end()) return;
        fail(fmt::format("{} {} is at ({}, {}, {}), which is NaN, infinite or far too large", what,
                         broken - values.begin(), broken->x, broken->y, broken->z));
    }

    void checkIndices(const std::vector<uint32_t>& indices, size_t count, std::string_view what) {
        const auto stray = std::ranges::find_if(indices, [&](uint32_t index) { return index >= count; });
        if (stray == indices.end()) return;
        fail(fmt::format("{} index {} is out of range, as there are only {}", what, int32_t(*stray), count));
    }

    template <class T>
    void checkAttribute(CornerValues<T>& attribute, std::string_view what) {
        if (attribute.empty()) return;
        const size_t present = attribute.indices.empty() ? attribute.values.size() : attribute.indices.size();
        if (const size_t needed = mesh_.elementCount(attribute.domain); present < needed) {
            fail(fmt::format("it needs {} and has {}", counted(needed, what), present));
        }
        checkIndices(attribute.indices, attribute.values.size(), what);
        if constexpr (!std::is_integral_v<T>) {
            size_t repaired = 0;
            for (T& value : attribute.values) {
                if (isUsable(value)) continue;
                value = T(0);
                ++repaired;
            }
            if (repaired == 0) return;
            diagnostics_.add(Severity::Warning, mesh_.place,
                             "mesh '{}' had NaN or infinity in {}, now reset; clean the mesh up", mesh_.name,
                             counted(repaired, what));
        }
    }

    void checkSkin() {
        if (mesh_.joints.size() >= 65535) fail("the skin has over 65,534 joints");
        if (!std::ranges::all_of(mesh_.joints, isUsable<glm::mat4>, &SourceJoint::meshToJoint)) {
            fail("the bind pose has NaN or infinity in it");
        }
        for (const Influence& influence : mesh_.influences) {
            if (!isUsable(influence.weight)) return fail("a skin weight is NaN or infinite");
            if (influence.point >= mesh_.points.size()) {
                return fail(
                    fmt::format("the skin weights vertex {}, which is out of range", influence.point));
            }
        }
    }

    SourceMesh& mesh_;
    Diagnostics& diagnostics_;
};

void checkNodes(const SourceModel& model, Diagnostics& diagnostics) {
    if (model.nodes.size() > kMaxNodes || model.channels.size() > kMaxNodes) {
        throw InputError(model.place,
                         "it has over {} objects or blend shapes; combine some, or split the file",
                         fmt::group_digits(kMaxNodes));
    }
    const auto fail = [&](const std::string& name) {
        diagnostics.add(Severity::Error, model.place,
                        "'{}' has a value that is NaN, infinite or far too large; reset it and export again",
                        name);
    };
    const std::vector<glm::mat4> matrices = model.modelMatrices(model.restPose().locals);
    for (size_t index = 0; index < matrices.size(); ++index) {
        const uint32_t parent = model.nodes[index].parent;
        const bool usable = isUsable(matrices[index]) && isUsable(model.nodes[index].local);
        if (!usable && (parent == kNone || isUsable(matrices[parent]))) fail(model.nodes[index].name);
    }
    for (const SourceInstance& instance : model.instances) {
        if (!isUsable(instance.meshToNode)) fail(model.nodes[instance.node].name);
    }
    for (const SourceChannel& channel : model.channels) {
        if (!isUsable(channel.restValue)) fail(channel.name);
    }
    for (const SourceMaterial& material : model.materials) {
        const glm::vec3 numbers(material.roughness, material.metalness, material.normalScale);
        if (!isUsable(material.color) ||
            !isUsable(glm::mat3(material.specular, material.emissive, numbers))) {
            fail(material.name);
        }
    }
}

} // namespace

void checkSource(SourceModel& model, Diagnostics& diagnostics) {
    checkNodes(model, diagnostics);
    for (SourceMesh& mesh : model.meshes) MeshChecker(mesh, diagnostics).run();
    diagnostics.stopIfErrors();
}

} // namespace kiln
