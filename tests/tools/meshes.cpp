#include <numeric>

#include "formats/vertex.h"
#include "tests/support/checks.h"
#include "tools/modelconv/builder/mesh_packer.h"
#include "tools/modelconv/builder/triangulate.h"

namespace kiln::test {
namespace {

SourceMesh polygonOf(std::vector<glm::vec3> points) {
    SourceMesh mesh{.points = std::move(points)};
    mesh.cornerPoints.resize(mesh.points.size());
    std::iota(mesh.cornerPoints.begin(), mesh.cornerPoints.end(), 0);
    mesh.faceStarts.push_back(uint32_t(mesh.points.size()));
    return mesh;
}

/// Triangles that overlap or leave the outline make this larger than the face.
double triangulatedArea(const SourceMesh& mesh) {
    const std::vector<Corner> corners = triangulate(mesh);
    REQUIRE(corners.size() == (mesh.points.size() - 2) * 3);
    double area = 0;
    for (size_t at = 0; at < corners.size(); at += 3) {
        const auto point = [&](size_t corner) { return glm::dvec3(mesh.points[corners[at + corner].point]); };
        area += glm::length(glm::cross(point(1) - point(0), point(2) - point(0))) / 2;
    }
    return area;
}

} // namespace

TEST_CASE("concave faces are covered exactly") {
    std::vector<glm::vec3> dart{{0, 0, 0}, {1, 0, 4}, {2, 0, 0}, {1, 0, 9}};
    for (int turn = 0; turn < 4; ++turn) {
        std::ranges::rotate(dart, dart.begin() + 1);
        CHECK(triangulatedArea(polygonOf(dart)) == Approx(5));
    }
    CHECK(triangulatedArea(polygonOf({{0, 0, 0},
                                      {3, 0, 0},
                                      {3, 3, 0},
                                      {0, 3, 0},
                                      {0, 0, 0},
                                      {1, 1, 0},
                                      {1, 2, 0},
                                      {2, 2, 0},
                                      {2, 1, 0},
                                      {1, 1, 0}})) == Approx(8));
    // A long corridor has ears only at its two ends.
    std::vector<glm::vec3> spiral(20000);
    for (size_t step = 0; step < spiral.size() / 2; ++step) {
        const glm::vec3 outward(std::cos(double(step) * 0.05), std::sin(double(step) * 0.05), 0);
        spiral[step] = outward * (2 + float(step) * 0.01F);
        spiral[spiral.size() - 1 - step] = outward * (1.7F + float(step) * 0.01F);
    }
    const SourceMesh corridor = polygonOf(spiral);
    CHECK(triangulatedArea(corridor) ==
          Approx(glm::length(faceAreaVector(corridor, corridor.points, 0)) / 2));
}

TEST_CASE("vertices are welded, ordered by first use and quantised within the stated error") {
    const float radius = GENERATE(1.0F, 500.0F);
    const SourceMesh source = makeTorus(16, radius);
    const Baked model(modelOf(source));
    const Mesh& mesh = model.meshes[0];
    CHECK(mesh.vertexCount == 17 * 17);
    CHECK(((mesh.flags & kMeshFloatPositions) != 0) == (radius > 100));
    CHECK(mesh.positionError <= kMostPositionError);
    for (const glm::vec3 position : model.positions())
        REQUIRE(hasPoint(source.points, position, mesh.positionError * 1.01F));
    uint32_t next = 0;
    for (uint32_t at = 0; at < model.parts[0].indices.count; ++at) {
        REQUIRE(model.index(mesh, at) <= next);
        next = std::max(next, model.index(mesh, at) + 1);
    }
}

TEST_CASE("tangents follow the UVs, and mirrored halves get their own") {
    SourceMesh mesh{.points = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}},
                    .cornerPoints = {0, 1, 2, 0, 2, 3},
                    .faceStarts = {0, 3, 6}};
    mesh.uvs[0] = {Domain::Point, {{0, 0}, {30, 0}, {0, 1}, {30, 0}}};
    const Baked model(modelOf(mesh));
    REQUIRE(model.meshes[0].vertexCount == 6);
    CHECK((model.meshes[0].flags & kMeshFloatUvs) != 0);
    for (uint32_t index = 0; index < 6; ++index) {
        const VertexReader vertex(model.meshes[0], model.vertexBytes, index);
        CHECK(glm::cross(vertex.normal(), glm::vec3(vertex.tangent())) * vertex.tangent().w ==
              Near({0, 1, 0}, 0.01F));
        CHECK(vertex.uv(0).y == Approx(1 - vertex.position().y).margin(1e-4));
    }
}

TEST_CASE("levels halve, and budgets are met") {
    SourceModel source = modelOf(makeTorus(40));
    const Baked automatic(source);
    REQUIRE(automatic.lods.size() >= 3);
    for (size_t level = 1; level < automatic.lods.size(); ++level) {
        CHECK(automatic.triangleCount(automatic.lods[level]) <=
              automatic.triangleCount(automatic.lods[level - 1]) * 3 / 4);
        CHECK(automatic.lods[level].error > automatic.lods[level - 1].error);
    }
    // Flat shading makes every edge a seam.
    if (GENERATE(false, true)) {
        source.meshes[0].normals = {};
        source.meshes[0].smoothingGroups = {Domain::Whole, {0}};
    }
    source.meshes[0].triangleBudgets = {1000, 200};
    const Baked budgeted(source);
    REQUIRE(budgeted.lods.size() == 2);
    CHECK(budgeted.triangleCount(budgeted.lods[0]) == Approx(950).margin(50));
    CHECK(budgeted.triangleCount(budgeted.lods[1]) == Approx(170).margin(30));
}

TEST_CASE("the eight heaviest weights are kept and the rest reported") {
    SourceModel source = modelOf(polygonOf({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}));
    for (uint32_t joint = 0; joint < 10; ++joint) {
        source.nodes.push_back({"", kNone, kNodeJoint, {.translation = {0, 0, joint < 2 ? 100 : joint}}});
        source.meshes[0].joints.push_back({joint + 1});
        source.meshes[0].influences.push_back({0, joint, joint < 2 ? 0.1F : 3});
    }
    const Baked model(source);
    CHECK(hasPoint(model.positions(), {0, 0, 5.5}));
    CHECK(hasPoint(model.positions(), {1, 0, 0}));
    CHECK_THAT(messagesOf(model.conversion.diagnostics),
               Contains("beyond the heaviest 8") && Contains("2 vertices of mesh"));
}

} // namespace kiln::test
