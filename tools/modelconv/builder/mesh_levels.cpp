#include "tools/modelconv/builder/mesh_levels.h"

#include <meshoptimizer.h>

#include <glm/gtc/packing.hpp>

#include "runtime/core/transform_math.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr size_t kMostAutomaticLevels = 5;
constexpr size_t kFewestTrianglesToSimplify = 256;
/// Of the mesh's size.
constexpr float kMostAutomaticError = 0.05F;

/// From the best looking to the surest to reach a count.
enum class Method { KeepSeams, IgnoreSeams, IgnoreTopology };

class Simplifier {
public:
    Simplifier(const SourceMesh& source, const WeldedMesh& mesh)
        : vertices_(mesh.vertices), atPoint_(source.points.size()) {
        for (uint32_t index = 0; index < vertices_.size(); ++index) {
            positions_.push_back(source.points[vertices_[index].point]);
            atPoint_[vertices_[index].point].push_back(index);
        }
        size_ = meshopt_simplifyScale(&positions_[0].x, positions_.size(), sizeof(glm::vec3));
    }

    TriangleLevel reduce(const TriangleLevel& level, size_t triangles, float mostError, Method method) const {
        const double share = double(triangles) / double(level.triangleCount());
        TriangleLevel reduced;
        for (const auto& [slot, indices] : level.parts) {
            float error = 0;
            const size_t target = std::min(size_t(double(indices.size()) * share) / 3 * 3, indices.size());
            // Borders between materials stay put, or cracks would open along them.
            std::vector<uint32_t> kept =
                reducePart(indices, target, mostError, method, level.parts.size() > 1, error);
            if (!kept.empty()) reduced.parts[slot] = std::move(kept);
            reduced.error = std::max(reduced.error, level.error + error * size_);
        }
        return reduced;
    }

private:
    std::vector<uint32_t> reducePart(std::vector<uint32_t> indices, size_t target, float mostError,
                                     Method method, bool lockBorder, float& error) const {
        std::vector<glm::vec3> positions = positions_;
        if (method == Method::IgnoreSeams) hideSeams(indices, positions);
        std::vector<uint32_t> kept(indices.size());
        kept.resize(method == Method::IgnoreTopology
                        ? meshopt_simplifySloppy(kept.data(), indices.data(), indices.size(), &positions[0].x,
                                                 positions.size(), sizeof(glm::vec3), target, mostError,
                                                 &error)
                        : meshopt_simplify(kept.data(), indices.data(), indices.size(), &positions[0].x,
                                           positions.size(), sizeof(glm::vec3), target, mostError,
                                           lockBorder ? meshopt_SimplifyLockBorder : 0, &error));
        if (method != Method::KeepSeams) pickFacingVertices(kept);
        return kept;
    }

    /// meshoptimizer finds seams by position, even among unused vertices, so those are moved out of its way.
    void hideSeams(std::vector<uint32_t>& indices, std::vector<glm::vec3>& positions) const {
        for (uint32_t& index : indices) index = atPoint_[vertices_[index].point][0];
        for (uint32_t index = 0; index < positions.size(); ++index) {
            if (index != atPoint_[vertices_[index].point][0]) positions[index] = positions[0];
        }
    }

    /// Of the vertices at each corner's point, takes the one whose normal best suits the triangle.
    void pickFacingVertices(std::vector<uint32_t>& indices) const {
        for (size_t first = 0; first < indices.size(); first += 3) {
            const glm::vec3 origin = positions_[indices[first]];
            const glm::vec3 normal = normalizeOr(
                glm::cross(positions_[indices[first + 1]] - origin, positions_[indices[first + 2]] - origin),
                {0, 1, 0});
            for (uint32_t& index : std::span(&indices[first], 3)) {
                index = std::ranges::max(atPoint_[vertices_[index].point], {}, [&](uint32_t candidate) {
                    return glm::dot(glm::vec3(glm::unpackSnorm3x10_1x2(vertices_[candidate].normal)), normal);
                });
            }
        }
    }

    const std::vector<WeldedVertex>& vertices_;
    std::vector<glm::vec3> positions_;
    std::vector<std::vector<uint32_t>> atPoint_;
    float size_ = 0;
};

void addAutomaticLevels(const SourceMesh& source, const Simplifier& simplifier,
                        std::vector<TriangleLevel>& levels) {
    while (levels.size() < kMostAutomaticLevels &&
           levels.back().triangleCount() >= kFewestTrianglesToSimplify) {
        const size_t count = levels.back().triangleCount();
        const auto isWorthKeeping = [&](const TriangleLevel& level) {
            return level.triangleCount() > 0 && level.triangleCount() <= count * 3 / 4;
        };
        TriangleLevel next =
            simplifier.reduce(levels.back(), count / 2, kMostAutomaticError, Method::KeepSeams);
        // Flat shading makes every edge a seam. Crossing them is safe if there is no texture to tear.
        if (!isWorthKeeping(next) && source.uvs[0].empty() && source.colors.empty()) {
            next = simplifier.reduce(levels.back(), count / 2, kMostAutomaticError, Method::IgnoreSeams);
        }
        if (!isWorthKeeping(next)) return;
        levels.push_back(std::move(next));
    }
}

TriangleLevel fitBudget(const SourceMesh& source, const Simplifier& simplifier, TriangleLevel level,
                        size_t budget, Diagnostics& diagnostics) {
    for (const Method method : {Method::KeepSeams, Method::IgnoreSeams, Method::IgnoreTopology}) {
        if (level.triangleCount() <= budget) return level;
        // Seams are kept only while that costs little shape.
        TriangleLevel next = simplifier.reduce(level, budget, method == Method::KeepSeams ? 0.1F : 1, method);
        if (next.triangleCount() > 0) level = std::move(next);
    }
    if (level.triangleCount() > budget) {
        diagnostics.add(Severity::Warning, source.place,
                        "mesh '{}' cannot go below {}, and its budget is {}; raise it", source.name,
                        counted(level.triangleCount(), "triangle"), budget);
    }
    return level;
}

} // namespace

void simplifyMesh(const SourceMesh& source, WeldedMesh& mesh, Diagnostics& diagnostics) {
    const Simplifier simplifier(source, mesh);
    if (source.triangleBudgets.empty()) return addAutomaticLevels(source, simplifier, mesh.levels);
    const TriangleLevel whole = std::exchange(mesh.levels, {})[0];
    for (const size_t budget : source.triangleBudgets) {
        TriangleLevel level = fitBudget(source, simplifier, mesh.levels.empty() ? whole : mesh.levels.back(),
                                        budget, diagnostics);
        if (mesh.levels.empty() || level.triangleCount() < mesh.levels.back().triangleCount()) {
            mesh.levels.push_back(std::move(level));
        }
    }
    if (mesh.levels[0].triangleCount() < whole.triangleCount()) {
        diagnostics.add(Severity::Changed, source.place, "reduced mesh '{}' from {} to {} to fit its budget",
                        source.name, fmt::group_digits(whole.triangleCount()),
                        counted(mesh.levels[0].triangleCount(), "triangle"));
    }
    if (source.triangleBudgets.size() == 1) addAutomaticLevels(source, simplifier, mesh.levels);
}

void optimizeMeshOrder(WeldedMesh& mesh) {
    std::vector<uint32_t> all;
    for (TriangleLevel& level : mesh.levels) {
        for (auto& [slot, indices] : level.parts) {
            meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), mesh.vertices.size());
            all.insert(all.end(), indices.begin(), indices.end());
        }
    }
    mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), all.data(), all.size(),
                                                     mesh.vertices.data(), mesh.vertices.size(),
                                                     sizeof(WeldedVertex)));
    const uint32_t* next = all.data();
    for (TriangleLevel& level : mesh.levels) {
        for (auto& [slot, indices] : level.parts) {
            std::copy_n(std::exchange(next, next + indices.size()), indices.size(), indices.begin());
        }
    }
}

} // namespace kiln
