#include "tools/modelconv/builder/welding.h"

#include <meshoptimizer.h>

#include <glm/gtc/packing.hpp>

#include "runtime/core/color.h"
#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/modelconv/builder/normals.h"
#include "tools/modelconv/builder/triangulate.h"

namespace kiln {
namespace {

/// For each point, the first that lies and moves exactly as it does.
std::vector<uint32_t> findTwinPoints(const SourceMesh& mesh, const SkinWeights& skin, const Morphs& morphs) {
    struct Key {
        glm::vec3 position;
        float dualQuaternionShare;
        uint64_t weights;
        uint64_t deltas;
    };
    std::vector<Key> keys;
    keys.reserve(mesh.points.size());
    for (uint32_t point = 0; point < mesh.points.size(); ++point) {
        // Adding zero turns -0 into 0, which must compare equal byte for byte.
        keys.push_back(
            {mesh.points[point] + 0.0F,
             mesh.dualQuaternionShares.empty() ? 0 : mesh.dualQuaternionShares[point],
             skin.points.empty() ? 0 : hashName(asText(std::as_bytes(std::span(&skin.points[point], 1)))),
             hashName(asText(std::as_bytes(morphs.deltasOf(point))))});
    }
    std::vector<uint32_t> twins(keys.size());
    std::vector firsts(meshopt_generateVertexRemap(twins.data(), nullptr, keys.size(), keys.data(),
                                                   keys.size(), sizeof(Key)),
                       kNone);
    for (uint32_t point = 0; point < twins.size(); ++point) {
        twins[point] = firsts[twins[point]] = std::min(firsts[twins[point]], point);
    }
    return twins;
}

/// The direction in which U grows, and in w whether the UVs are mirrored.
glm::vec4 triangleTangent(const std::array<glm::vec3, 3>& positions, const std::array<glm::vec2, 3>& uvs) {
    const glm::dvec2 first = uvs[1] - uvs[0];
    const glm::dvec2 second = uvs[2] - uvs[0];
    const double side = first.x * second.y - first.y * second.x < 0 ? -1 : 1;
    const glm::dvec3 along = glm::dvec3(positions[1] - positions[0]) * second.y -
                             glm::dvec3(positions[2] - positions[0]) * first.y;
    return {normalizeOr(along * side, {0, 0, 0}), side};
}

uint32_t packTangent(glm::vec3 tangent, uint32_t packedNormal, float side) {
    const glm::vec3 normal = normalizeOr(glm::unpackSnorm3x10_1x2(packedNormal), {0, 1, 0});
    const glm::vec3 flat = tangent - normal * glm::dot(normal, tangent);
    return glm::packSnorm3x10_1x2({normalizeOr(flat, anyPerpendicular(normal)), side < 0 ? -1 : 1});
}

class Welder {
public:
    Welder(const SourceMesh& mesh, std::vector<Corner> triangles, const CornerValues<glm::vec3>& normals)
        : mesh_(mesh), triangles_(std::move(triangles)), normals_(normals) {}

    WeldedMesh run(std::span<const uint32_t> twins) {
        std::vector<WeldedVertex> corners;
        corners.reserve(triangles_.size());
        for (size_t first = 0; first < triangles_.size(); first += 3) {
            // Until tangents are made, their sign alone keeps mirrored halves apart.
            const float side = makesTangents() ? tangentOf(first).w : 1;
            for (size_t at = first; at < first + 3; ++at) {
                corners.push_back(makeVertex(triangles_[at], twins[triangles_[at].point], side));
            }
        }
        std::vector<uint32_t> indices(corners.size());
        WeldedMesh welded{{}, {TriangleLevel{}}};
        welded.vertices.resize(meshopt_generateVertexRemap(
            indices.data(), nullptr, corners.size(), corners.data(), corners.size(), sizeof(WeldedVertex)));
        for (size_t at = 0; at < corners.size(); ++at) {
            welded.vertices[indices[at]] = corners[at];
            welded.levels[0].parts[mesh_.slots.empty() ? 0 : mesh_.slots.at(triangles_[at])].push_back(
                indices[at]);
        }
        if (makesTangents()) makeTangents(indices, welded.vertices);
        return welded;
    }

private:
    bool makesTangents() const { return mesh_.tangents.empty() && !mesh_.uvs[0].empty(); }
    glm::vec3 position(size_t at) const { return mesh_.points[triangles_[at].point]; }

    glm::vec4 tangentOf(size_t first) const {
        const auto uv = [&](size_t at) { return mesh_.uvs[0].at(triangles_[at]); };
        return triangleTangent({position(first), position(first + 1), position(first + 2)},
                               {uv(first), uv(first + 1), uv(first + 2)});
    }

    WeldedVertex makeVertex(Corner corner, uint32_t point, float side) const {
        glm::vec3 normal = normalizeOr(normals_.at(corner), {0, 0, 0});
        if (normal == glm::vec3(0))
            normal = normalizeOr(faceAreaVector(mesh_, mesh_.points, corner.face), {0, 1, 0});
        WeldedVertex vertex{point, glm::packSnorm3x10_1x2({normal, 0}), uint32_t(side < 0)};
        if (!mesh_.tangents.empty() && !mesh_.uvs[0].empty()) {
            vertex.tangent =
                packTangent(mesh_.tangents.at(corner), vertex.normal, mesh_.tangents.at(corner).w);
        }
        for (int channel = 0; channel < 4 && !mesh_.colors.empty(); ++channel) {
            vertex.color[channel] = unitToByte(mesh_.colors.at(corner)[channel]);
        }
        for (const int set : {0, 1}) {
            if (!mesh_.uvs[set].empty()) vertex.uvs[set] = mesh_.uvs[set].at(corner) + 0.0F;
        }
        return vertex;
    }

    /// Weighted by angle and flattened against the normal, as the bakers of normal maps do.
    void makeTangents(std::span<const uint32_t> indices, std::vector<WeldedVertex>& vertices) const {
        std::vector sums(vertices.size(), glm::vec3(0));
        for (size_t first = 0; first < indices.size(); first += 3) {
            const glm::vec3 tangent = tangentOf(first);
            for (size_t at = 0; at < 3; ++at) {
                const glm::vec3 normal = glm::unpackSnorm3x10_1x2(vertices[indices[first + at]].normal);
                sums[indices[first + at]] +=
                    normalizeOr(tangent - normal * glm::dot(normal, tangent), {0, 0, 0}) *
                    cornerAngle(position(first + (at + 2) % 3), position(first + at),
                                position(first + (at + 1) % 3));
            }
        }
        for (size_t index = 0; index < vertices.size(); ++index) {
            WeldedVertex& vertex = vertices[index];
            vertex.tangent = packTangent(sums[index], vertex.normal, vertex.tangent != 0 ? -1 : 1);
        }
    }

    const SourceMesh& mesh_;
    std::vector<Corner> triangles_;
    const CornerValues<glm::vec3>& normals_;
};

void removeCollapsedTriangles(const SourceMesh& mesh, std::span<const uint32_t> twins,
                              std::vector<Corner>& triangles, Diagnostics& diagnostics) {
    size_t kept = 0;
    for (size_t first = 0; first < triangles.size(); first += 3) {
        const auto point = [&](size_t at) { return twins[triangles[first + at].point]; };
        if (point(0) == point(1) || point(1) == point(2) || point(2) == point(0)) continue;
        for (size_t at = 0; at < 3; ++at) triangles[kept++] = triangles[first + at];
    }
    if (kept < triangles.size()) {
        diagnostics.add(Severity::Changed, mesh.place, "removed {} with no area from mesh '{}'",
                        counted((triangles.size() - kept) / 3, "triangle"), mesh.name);
    }
    triangles.resize(kept);
}

void reportLinesAndPoints(const SourceMesh& mesh, Diagnostics& diagnostics) {
    size_t count = mesh.faceCount() == 0 ? mesh.points.size() : 0;
    for (uint32_t face = 0; face < mesh.faceCount(); ++face) count += size_t(mesh.faceSize(face) < 3);
    if (count == 0) return;
    diagnostics.add(Severity::Dropped, mesh.place,
                    "{} of mesh '{}'; make polygons of them if they should show",
                    counted(count, "loose line or point", "loose lines or points"), mesh.name);
}

} // namespace

WeldedMesh weldMesh(const SourceMesh& mesh, const SkinWeights& skin, const Morphs& morphs,
                    Diagnostics& diagnostics) {
    reportLinesAndPoints(mesh, diagnostics);
    std::vector<Corner> triangles = triangulate(mesh);
    if (triangles.empty()) return {};
    const std::vector<uint32_t> twins = findTwinPoints(mesh, skin, morphs);
    removeCollapsedTriangles(mesh, twins, triangles, diagnostics);
    if (triangles.empty()) return {};
    if (!mesh.normals.empty()) return Welder(mesh, std::move(triangles), mesh.normals).run(twins);

    const bool hasSmoothing = !mesh.smoothingGroups.empty() || !mesh.smoothEdges.empty();
    diagnostics.add(
        Severity::Changed, mesh.place, "made normals for mesh '{}', {}", mesh.name,
        hasSmoothing ? "from its smoothing" : fmt::format("with hard edges from {} degrees", kCreaseDegrees));
    return Welder(mesh, std::move(triangles), computeNormals(mesh)).run(twins);
}

} // namespace kiln
