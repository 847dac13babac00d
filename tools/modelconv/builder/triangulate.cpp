#include "tools/modelconv/builder/triangulate.h"

#include <deque>
#include <utility>

namespace kiln {
namespace {

/// A few seconds' worth: far more than any modelled outline needs.
constexpr size_t kMaxEarTests = 1'000'000'000;

double turnAt(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Cuts off one triangle at a time from an outline, which may be concave or bridged to holes.
class EarClipper {
public:
    EarClipper(const SourceMesh& mesh, std::vector<Corner>& triangles) : mesh_(mesh), triangles_(triangles) {}

    void clip(uint32_t face) {
        project(face);
        // Cutting an ear changes only its neighbours, so the whole outline is seldom searched twice.
        for (uint32_t survivor = 0; left_ >= 3;) {
            const uint32_t before = left_;
            std::deque<uint32_t> candidates;
            for (uint32_t count = 0; count < left_; ++count)
                candidates.push_back(std::exchange(survivor, ring_[survivor].next));
            for (; !candidates.empty() && left_ >= 3; candidates.pop_front()) {
                const uint32_t at = candidates.front();
                if (ring_[at].clipped || (left_ > 3 && !isEar(at))) continue;
                candidates.insert(candidates.end(), {ring_[at].previous, ring_[at].next});
                survivor = cut(face, at);
            }
            // An outline that crosses itself may have no ear. Cutting anyway still covers it.
            if (left_ == before) survivor = cut(face, flattestCorner(survivor));
        }
    }

private:
    struct Vertex {
        glm::dvec2 position;
        uint32_t previous;
        uint32_t next;
        bool clipped;
    };

    void project(uint32_t face) {
        const glm::dvec3 normal = faceAreaVector(mesh_, mesh_.points, face);
        int axis = 0;
        for (const int other : {1, 2}) axis = std::abs(normal[other]) > std::abs(normal[axis]) ? other : axis;
        const uint32_t size = mesh_.faceSize(face);
        ring_.clear();
        for (uint32_t at = 0; at < size; ++at) {
            const glm::vec3 point = mesh_.points[mesh_.corner(face, at).point];
            const glm::dvec2 flat(point[(axis + 1) % 3],
                                  point[(axis + 2) % 3] * (normal[axis] < 0 ? -1.0 : 1.0));
            ring_.push_back({flat, (at + size - 1) % size, (at + 1) % size, false});
        }
        reflex_.clear();
        for (uint32_t at = 0; at < size; ++at) {
            if (turn(at) <= 0) reflex_.push_back(at);
        }
        std::ranges::stable_sort(reflex_, {}, [&](uint32_t at) { return ring_[at].position.x; });
        left_ = size;
    }

    /// Returns a vertex that is still in the outline.
    uint32_t cut(uint32_t face, uint32_t at) {
        Vertex& vertex = ring_[at];
        for (const uint32_t corner : {vertex.previous, at, vertex.next})
            triangles_.push_back(mesh_.corner(face, corner));
        ring_[vertex.previous].next = vertex.next;
        ring_[vertex.next].previous = vertex.previous;
        vertex.clipped = true;
        --left_;
        return vertex.next;
    }

    /// Cutting this one does the least harm.
    uint32_t flattestCorner(uint32_t start) const {
        uint32_t best = start;
        for (uint32_t at = ring_[start].next; at != start; at = ring_[at].next) {
            if (std::abs(turn(at)) < std::abs(turn(best))) best = at;
        }
        return best;
    }

    double turn(uint32_t at) const {
        return turnAt(ring_[ring_[at].previous].position, ring_[at].position, ring_[ring_[at].next].position);
    }

    bool isEar(uint32_t at) {
        if (++tests_ > kMaxEarTests) {
            throw InputError(mesh_.place,
                             "mesh '{}' has a face of {} corners that is too tangled to cut into "
                             "triangles; triangulate it in the art tool",
                             mesh_.name, ring_.size());
        }
        if (turn(at) <= 0) return false;
        const glm::dvec2 a = ring_[ring_[at].previous].position;
        const glm::dvec2 b = ring_[at].position;
        const glm::dvec2 c = ring_[ring_[at].next].position;
        const auto xOf = [&](uint32_t other) { return ring_[other].position.x; };
        const auto first = std::ranges::lower_bound(reflex_, std::min({a.x, b.x, c.x}), {}, xOf);
        const auto end = std::ranges::upper_bound(reflex_, std::max({a.x, b.x, c.x}), {}, xOf);
        return std::none_of(first, end, [&](uint32_t other) {
            ++tests_;
            const glm::dvec2 p = ring_[other].position;
            return !ring_[other].clipped && p != a && p != b && p != c && turnAt(a, b, p) >= 0 &&
                   turnAt(b, c, p) >= 0 && turnAt(c, a, p) >= 0;
        });
    }

    const SourceMesh& mesh_;
    std::vector<Corner>& triangles_;
    std::vector<Vertex> ring_;
    std::vector<uint32_t> reflex_; ///< By x. Only these can lie inside an ear.
    uint32_t left_ = 0;
    size_t tests_ = 0;
};

/// The corner from which to cut a quad: the shorter cut, as Maya's "best shape", unless that lies outside.
uint32_t chooseQuadCut(const SourceMesh& mesh, uint32_t face) {
    const auto point = [&](uint32_t at) { return glm::dvec3(mesh.points[mesh.corner(face, at % 4).point]); };
    const auto agreement = [&](uint32_t from) {
        const glm::dvec3 diagonal = point(from + 2) - point(from);
        return glm::dot(glm::cross(point(from + 1) - point(from), diagonal),
                        glm::cross(diagonal, point(from + 3) - point(from)));
    };
    const uint32_t shorter =
        glm::distance(point(1), point(3)) < glm::distance(point(0), point(2)) * 0.9999 ? 1 : 0;
    return agreement(shorter) > 0 || agreement(shorter) >= agreement(1 - shorter) ? shorter : 1 - shorter;
}

} // namespace

glm::dvec3 faceAreaVector(const SourceMesh& mesh, std::span<const glm::vec3> points, uint32_t face) {
    const auto point = [&](uint32_t at) { return glm::dvec3(points[mesh.corner(face, at).point]); };
    glm::dvec3 sum(0);
    for (uint32_t at = 2; at < mesh.faceSize(face); ++at) {
        sum += glm::cross(point(at - 1) - point(0), point(at) - point(0));
    }
    return sum;
}

std::vector<Corner> triangulate(const SourceMesh& mesh) {
    std::vector<Corner> triangles;
    triangles.reserve(mesh.cornerPoints.size());
    EarClipper clipper(mesh, triangles);
    for (uint32_t face = 0; face < mesh.faceCount(); ++face) {
        const uint32_t size = mesh.faceSize(face);
        if (size == 3) {
            for (const uint32_t at : {0, 1, 2}) triangles.push_back(mesh.corner(face, at));
        } else if (size == 4) {
            const uint32_t from = chooseQuadCut(mesh, face);
            for (const uint32_t at : {0, 1, 2, 0, 2, 3})
                triangles.push_back(mesh.corner(face, (from + at) % 4));
        } else if (size > 4) {
            clipper.clip(face);
        }
    }
    return triangles;
}

} // namespace kiln
