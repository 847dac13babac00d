#include "tools/levelconv/builder/solids.h"

#include <LinearMath/btConvexHullComputer.h>

#include "runtime/core/exact_math.h"

namespace kiln {
namespace {

/// A multiple of four, so that the triangles' box is the true shape's.
constexpr uint32_t kSides = 16;

/// Turns (radius, height) pairs, from the bottom up, about the vertical through `centre`, and closes both
/// ends.
Triangles makeLathe(std::span<const glm::vec2> profile, glm::vec3 centre) {
    Triangles lathe;
    for (const glm::vec2 ring : profile.subspan(1, profile.size() - 2)) {
        for (uint32_t side = 0; side < kSides; ++side) {
            const glm::vec3 outward = exact::alongHeading(glm::two_pi<float>() * float(side) / kSides);
            lathe.points.push_back(centre + outward * ring.x + glm::vec3(0, ring.y, 0));
        }
    }
    const auto bottom = uint32_t(lathe.points.size());
    for (const glm::vec2 pole : {profile.front(), profile.back()})
        lathe.points.push_back(centre + glm::vec3(0, pole.y, 0));
    for (uint32_t here = 0; here < bottom; ++here) {
        const uint32_t next = here - here % kSides + (here + 1) % kSides;
        if (here < kSides) lathe.corners.emplace_back(bottom, next, here);
        if (here + kSides >= bottom) {
            lathe.corners.emplace_back(bottom + 1, here, next);
        } else {
            lathe.corners.insert(lathe.corners.end(),
                                 {{here, next, next + kSides}, {here, next + kSides, here + kSides}});
        }
    }
    return lathe;
}

/// The furthest in each of an even spread of directions.
std::vector<glm::vec3> outermost(std::span<const glm::vec3> points) {
    constexpr int kSpread = 64;
    constexpr float kGoldenAngle = 2.39996323F;
    if (points.size() <= kSpread) return {points.begin(), points.end()};
    std::vector<glm::vec3> kept = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    for (int index = 0; index < kSpread; ++index) {
        const float y = (float(index) + 0.5F) * 2 / kSpread - 1;
        kept.push_back(exact::alongHeading(kGoldenAngle * float(index)) * std::sqrt(1 - y * y) +
                       glm::vec3(0, y, 0));
    }
    for (glm::vec3& direction : kept)
        direction = std::ranges::max(points, {}, [&](glm::vec3 point) { return glm::dot(point, direction); });
    return kept;
}

} // namespace

Triangles makePrism(std::span<const glm::vec2> outline, float bottom, float top) {
    Triangles prism;
    for (const glm::vec2 point : outline)
        prism.points.insert(prism.points.end(), {{point.x, bottom, point.y}, {point.x, top, point.y}});
    const auto count = uint32_t(prism.points.size());
    for (uint32_t here = 0; here < count; here += 2) {
        const uint32_t next = (here + 2) % count;
        prism.corners.insert(prism.corners.end(), {{here, next, next + 1}, {here, next + 1, here + 1}});
        if (here > 0 && next > 0)
            prism.corners.insert(prism.corners.end(), {{1, here + 1, next + 1}, {0, next, here}});
    }
    return prism;
}

Triangles makePrimitive(ShapeKind kind, const Bounds& box) {
    const auto [low, high] = box;
    if (kind == ShapeKind::Box) {
        const glm::vec2 outline[] = {{low.x, low.z}, {low.x, high.z}, {high.x, high.z}, {high.x, low.z}};
        return makePrism(outline, low.y, high.y);
    }
    const glm::vec3 half = (high - low) / 2.0F;
    const float radius = std::max({half.x, half.z, kind == ShapeKind::Sphere ? half.y : 0});
    std::vector<glm::vec2> profile{{0, -half.y}, {radius, -half.y}, {radius, half.y}, {0, half.y}};
    if (kind != ShapeKind::Cylinder) {
        const float straight = std::max(half.y - radius, 0.0F);
        profile.clear();
        for (int ring = -4; ring <= 4; ++ring) {
            const float angle = glm::pi<float>() * float(ring) / 8;
            const glm::vec2 round = glm::vec2(exact::cos(angle), exact::sin(angle)) * radius;
            if (ring <= 0) profile.emplace_back(round.x, round.y - straight);
            if (ring > 0 || (ring == 0 && straight > 0)) profile.emplace_back(round.x, round.y + straight);
        }
    }
    return makeLathe(profile, (low + high) / 2.0F);
}

Triangles makeHull(std::span<const glm::vec3> points) {
    const std::vector<glm::vec3> outer = outermost(points);
    Triangles hull;
    if (outer.empty()) return hull;
    btConvexHullComputer computer;
    computer.compute(&outer[0].x, sizeof outer[0], int(outer.size()), 0, 0);
    for (int vertex = 0; vertex < computer.vertices.size(); ++vertex)
        hull.points.push_back(outer[size_t(computer.original_vertex_index[vertex])]);
    for (int face = 0; face < computer.faces.size(); ++face) {
        const btConvexHullComputer::Edge* edge = &computer.edges[computer.faces[face]];
        const int first = edge->getSourceVertex();
        for (edge = edge->getNextEdgeOfFace(); edge->getTargetVertex() != first;
             edge = edge->getNextEdgeOfFace())
            hull.corners.emplace_back(first, edge->getSourceVertex(), edge->getTargetVertex());
    }
    return hull;
}

} // namespace kiln
