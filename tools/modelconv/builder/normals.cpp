#include "tools/modelconv/builder/normals.h"

#include <meshoptimizer.h>

#include <numeric>

#include "runtime/core/transform_math.h"
#include "tools/modelconv/builder/triangulate.h"

namespace kiln {
namespace {

/// Sets of corners that share a normal.
class CornerSets {
public:
    explicit CornerSets(size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    uint32_t leader(uint32_t corner) {
        while (leaders_[corner] != corner) corner = leaders_[corner] = leaders_[leaders_[corner]];
        return corner;
    }
    void join(uint32_t a, uint32_t b) { leaders_[leader(a)] = leader(b); }

private:
    std::vector<uint32_t> leaders_;
};

struct HalfEdge {
    uint64_t ends; ///< The same for both directions.
    uint32_t lowCorner;
    uint32_t highCorner;
    Corner from;
};

/// Sorted so that the faces along one edge are together.
std::vector<HalfEdge> collectEdges(const SourceMesh& mesh) {
    // Some formats repeat a position for every face that uses it.
    std::vector<uint32_t> places(mesh.points.size());
    meshopt_generateVertexRemap(places.data(), nullptr, places.size(), mesh.points.data(), places.size(),
                                sizeof(glm::vec3));
    std::vector<HalfEdge> edges;
    edges.reserve(mesh.cornerPoints.size());
    for (uint32_t face = 0; face < mesh.faceCount(); ++face) {
        for (uint32_t at = 0; at < mesh.faceSize(face); ++at) {
            const Corner from = mesh.corner(face, at);
            Corner low = from;
            Corner high = mesh.corner(face, (at + 1) % mesh.faceSize(face));
            if (places[low.point] > places[high.point]) std::swap(low, high);
            edges.push_back(
                {uint64_t(places[low.point]) << 32 | places[high.point], low.index, high.index, from});
        }
    }
    std::ranges::stable_sort(edges, {}, &HalfEdge::ends);
    return edges;
}

bool isSmooth(const SourceMesh& mesh, std::span<const glm::vec3> faceNormals, Corner a, Corner b) {
    if (!mesh.smoothingGroups.empty()) return (mesh.smoothingGroups.at(a) & mesh.smoothingGroups.at(b)) != 0;
    if (!mesh.smoothEdges.empty()) return mesh.smoothEdges[a.index] || mesh.smoothEdges[b.index];
    return glm::dot(faceNormals[a.face], faceNormals[b.face]) > std::cos(glm::radians(kCreaseDegrees - 0.5F));
}

} // namespace

float cornerAngle(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const float cosine = glm::dot(normalizeOr(a - b, {0, 0, 0}), normalizeOr(c - b, {0, 0, 0}));
    return std::acos(std::clamp(cosine, -1.0F, 1.0F));
}

CornerValues<glm::vec3> computeNormals(const SourceMesh& mesh) {
    std::vector<glm::vec3> faceNormals;
    for (uint32_t face = 0; face < mesh.faceCount(); ++face) {
        faceNormals.push_back(normalizeOr(faceAreaVector(mesh, mesh.points, face), {0, 0, 0}));
    }
    CornerSets sets(mesh.cornerPoints.size());
    const std::vector<HalfEdge> edges = collectEdges(mesh);
    for (size_t index = 1; index < edges.size(); ++index) {
        const HalfEdge& a = edges[index - 1];
        const HalfEdge& b = edges[index];
        if (a.ends != b.ends || !isSmooth(mesh, faceNormals, a.from, b.from)) continue;
        sets.join(a.lowCorner, b.lowCorner);
        sets.join(a.highCorner, b.highCorner);
    }

    CornerValues<glm::vec3> normals{Domain::Corner, std::vector(mesh.cornerPoints.size(), glm::vec3(0))};
    for (uint32_t face = 0; face < mesh.faceCount(); ++face) {
        const uint32_t size = mesh.faceSize(face);
        const auto point = [&](uint32_t at) { return mesh.points[mesh.corner(face, at % size).point]; };
        for (uint32_t at = 0; at < size; ++at) {
            normals.indices.push_back(sets.leader(mesh.corner(face, at).index));
            normals.values[normals.indices.back()] +=
                faceNormals[face] * cornerAngle(point(at + size - 1), point(at), point(at + 1));
        }
    }
    return normals;
}

} // namespace kiln
