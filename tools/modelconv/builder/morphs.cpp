#include "tools/modelconv/builder/morphs.h"

#include "runtime/core/transform_math.h"
#include "tools/modelconv/builder/triangulate.h"

namespace kiln {
namespace {

std::vector<glm::vec3> pointNormals(const SourceMesh& mesh, std::span<const glm::vec3> points) {
    std::vector normals(points.size(), glm::vec3(0));
    for (uint32_t face = 0; face < mesh.faceCount(); ++face) {
        const glm::vec3 area = faceAreaVector(mesh, points, face);
        for (uint32_t at = 0; at < mesh.faceSize(face); ++at) normals[mesh.corner(face, at).point] += area;
    }
    for (glm::vec3& normal : normals) normal = normalizeOr(normal, {0, 0, 0});
    return normals;
}

std::vector<glm::vec3> spreadOverPoints(const SourceMesh& mesh, const SourceShape& shape,
                                        const std::vector<glm::vec3>& values) {
    std::vector spread(mesh.points.size(), glm::vec3(0));
    for (size_t index = 0; index < values.size(); ++index) spread[shape.points[index]] += values[index];
    return spread;
}

/// Art tools shade a blend shape from its moved surface, and most export no normals for it.
std::vector<glm::vec3> deriveNormalOffsets(const SourceMesh& mesh, std::vector<glm::vec3> offsets,
                                           std::span<const glm::vec3> restNormals) {
    for (size_t point = 0; point < offsets.size(); ++point) offsets[point] += mesh.points[point];
    std::vector<glm::vec3> normals = pointNormals(mesh, offsets);
    for (size_t point = 0; point < normals.size(); ++point) normals[point] -= restNormals[point];
    return normals;
}

std::vector<const SourceShape*> orderShapes(const SourceMesh& mesh, Diagnostics& diagnostics) {
    std::map<std::pair<uint32_t, float>, const SourceShape*> ordered;
    for (const SourceShape& shape : mesh.shapes) {
        if (shape.fullWeight != 0 && ordered.try_emplace({shape.channel, shape.fullWeight}, &shape).second)
            continue;
        diagnostics.add(Severity::Dropped, mesh.place,
                        "an in-between of mesh '{}' whose weight is 0 or repeats another's; give it its own",
                        mesh.name);
    }
    if (ordered.size() > 65535) {
        throw InputError(mesh.place, "mesh '{}' has over 65,535 blend shapes; remove some", mesh.name);
    }
    std::vector<const SourceShape*> shapes;
    shapes.reserve(ordered.size());
    for (const auto& entry : ordered) shapes.push_back(entry.second);
    return shapes;
}

glm::i16vec3 toSteps(glm::vec3 value, float step) {
    return step > 0 ? glm::i16vec3(glm::clamp(glm::round(value / step), -32767.0F, 32767.0F))
                    : glm::i16vec3(0);
}

} // namespace

Morphs gatherMorphs(const SourceMesh& mesh, Diagnostics& diagnostics) {
    if (mesh.shapes.empty()) return {};
    Morphs morphs;
    const std::vector<glm::vec3> restNormals = pointNormals(mesh, mesh.points);
    std::vector<std::vector<MorphDelta>> byPoint(mesh.points.size());
    for (const SourceShape* shape : orderShapes(mesh, diagnostics)) {
        const std::vector<glm::vec3> offsets = spreadOverPoints(mesh, *shape, shape->offsets);
        const std::vector<glm::vec3> turns = shape->normalOffsets.empty()
                                                 ? deriveNormalOffsets(mesh, offsets, restNormals)
                                                 : spreadOverPoints(mesh, *shape, shape->normalOffsets);
        float step = 0;
        for (const glm::vec3 offset : offsets) step = std::max(step, glm::length(offset) / 32767);
        for (size_t point = 0; point < offsets.size(); ++point) {
            const glm::i16vec3 move = toSteps(offsets[point], step);
            const glm::i16vec3 turn = toSteps(turns[point], kMorphNormalStep);
            if (move == glm::i16vec3(0) && glm::length(turns[point]) < 0.002F) continue;
            byPoint[point].push_back(
                {{move.x, move.y, move.z}, uint16_t(morphs.targets.size()), {turn.x, turn.y, turn.z}});
        }
        morphs.targets.push_back({shape->channel, shape->fullWeight, step});
    }
    for (const std::vector<MorphDelta>& deltas : byPoint) {
        morphs.points.push_back({uint32_t(morphs.deltas.size()), uint32_t(deltas.size())});
        morphs.deltas.insert(morphs.deltas.end(), deltas.begin(), deltas.end());
    }
    return morphs;
}

} // namespace kiln
