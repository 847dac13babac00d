#include "runtime/anim/sampling.h"
#include "runtime/anim/skinning.h"
#include "tools/common/text.h"
#include "tools/particleconv/effect_build.h"

namespace kiln {
namespace {

constexpr size_t kMostShapeTriangles = 200'000;

/// Of the finest level, as it was saved. It stops soon after there are too many.
std::vector<ShapeTriangle> trianglesOf(const ModelView& model) {
    const Pose pose(model);
    std::vector<glm::mat4> matrices(model.nodes.size());
    computeModelMatrices(model.nodes, model.restPose, matrices);
    Deformation deformation;
    std::vector<ShapeTriangle> triangles;
    for (const MeshInstance& instance : model.instances) {
        if (instance.lodLevel > 0 || !isVisible(instance, pose.channels)) continue;
        deformation.compute(model, instance, matrices, pose.channels);
        const Mesh& mesh = model.meshes[instance.mesh];
        const auto point = [&](size_t at) {
            return deformation.vertex(model, mesh, model.index(mesh, at)).position;
        };
        const size_t second = deformation.mirrored() ? 2 : 1;
        for (const MeshPart& part : slice(model.parts, model.lods[mesh.lods.first].parts)) {
            const size_t end = size_t(part.indices.first) + part.indices.count;
            for (size_t at = part.indices.first; at < end && triangles.size() <= kMostShapeTriangles;
                 at += 3) {
                const glm::vec3 corner = point(at);
                triangles.push_back(
                    {corner, 0, {{point(at + second) - corner, 0}, {point(at + 3 - second) - corner, 0}}});
            }
        }
    }
    return triangles;
}

/// Returns false if they have no area.
bool shareOutArea(std::span<ShapeTriangle> triangles) {
    const auto area = [](const ShapeTriangle& triangle) {
        return glm::length(glm::cross(glm::dvec3(triangle.edges[0]), glm::dvec3(triangle.edges[1])));
    };
    double whole = 0;
    for (const ShapeTriangle& triangle : triangles) whole += area(triangle);
    if (!(whole > 0)) return false;
    double soFar = 0;
    for (ShapeTriangle& triangle : triangles) triangle.areaSoFar = float((soFar += area(triangle)) / whole);
    return true;
}

} // namespace

Range addMeshShape(EffectBuild& build, const EmitterSource& source) {
    const std::string_view written = source.text("shapeModel");
    if (written.empty())
        build.error(source.place("shape"), R"(a mesh shape has no model; add shapeModel="...")");
    const auto asset = source.get<uint32_t>("shapeModel");
    const Bytes baked = asset != kNone ? build.assets.bytes(asset) : Bytes();
    if (baked.empty()) return {};
    std::vector<ShapeTriangle> triangles = trianglesOf(*ModelView::open(*ChunkFile::open(baked)));
    if (triangles.size() > kMostShapeTriangles) {
        build.error(source.place("shapeModel"), "'{}' has over {}; emit from a simpler model", written,
                    counted(kMostShapeTriangles, "triangle"));
    } else if (!shareOutArea(triangles)) {
        build.error(source.place("shapeModel"), "'{}' has no surface; choose a model with triangles",
                    written);
    }
    return appendRange(build.triangles, triangles);
}

} // namespace kiln
