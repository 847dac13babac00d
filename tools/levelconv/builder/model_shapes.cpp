#include "tools/levelconv/builder/model_shapes.h"

#include "runtime/anim/sampling.h"
#include "runtime/anim/skinning.h"
#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/box_tree_builder.h"

namespace kiln {
namespace {

/// Whether a shape is named UCX_name, or that and a number.
bool hasHull(const ModelView& model, std::string_view name) {
    return std::ranges::any_of(model.collisionShapes, [&](const CollisionShape& shape) {
        const std::string_view own =
            model.text(shape.name).substr(std::min<size_t>(4, shape.name.text.count));
        return own.starts_with(name) &&
               own.find_first_not_of("_.0123456789", name.size()) == std::string_view::npos &&
               (own.size() == name.size() || own[name.size()] == '_' || own[name.size()] == '.');
    });
}

std::optional<ShapeKind> primitiveOf(uint32_t collision) {
    switch (collision) {
        case enumNumber("box"): return ShapeKind::Box;
        case enumNumber("sphere"): return ShapeKind::Sphere;
        case enumNumber("capsule"): return ShapeKind::Capsule;
        case enumNumber("cylinder"): return ShapeKind::Cylinder;
        default: return std::nullopt;
    }
}

} // namespace

const ModelView* ModelShapes::model(uint32_t asset) {
    const auto [entry, isNew] = models_.try_emplace(asset);
    std::optional<ModelView>& view = entry->second;
    if (const Bytes baked = isNew ? assets_.bytes(asset) : Bytes(); !baked.empty())
        view = *ModelView::open(*ChunkFile::open(baked));
    return view ? &*view : nullptr;
}

Range ModelShapes::shapes(const ShapeRequest& request) {
    const glm::vec3 half = glm::vec3(request.size[0], request.size[1], request.size[2]) / 2.0F;
    const bool isSized = half != glm::vec3(0);
    const ModelView* view = request.model != kNone ? model(request.model) : nullptr;
    if (request.collision == enumNumber("none") || (view == nullptr && !isSized)) return {};
    const auto [entry, isNew] = shapes_.try_emplace(request);
    if (!isNew) return entry->second;
    const auto first = uint32_t(level_.shapes.size());
    std::optional<ShapeKind> primitive = primitiveOf(request.collision);
    if (!primitive && isSized) primitive = ShapeKind::Box;
    if (primitive)
        addShape(*primitive, makePrimitive(*primitive, isSized ? Bounds{-half, half} : view->bounds[0]));
    if (!primitive && view != nullptr) addModelShapes(*view, request);
    return entry->second = {first, uint32_t(level_.shapes.size()) - first};
}

void ModelShapes::addModelShapes(const ModelView& model, const ShapeRequest& request) {
    std::vector<glm::mat4> matrices(model.nodes.size());
    computeModelMatrices(model.nodes, model.restPose, matrices);
    const bool isScene = request.collision == enumNumber("scene");
    const bool usesHulls =
        isScene || (request.collision == enumNumber("auto") && !model.collisionShapes.empty());
    if (isScene || !usesHulls) {
        Triangles mesh = weldMeshes(model, matrices, isScene);
        if (request.mustBeConvex || request.collision == enumNumber("hull")) {
            addShape(ShapeKind::Hull, makeHull(mesh.points));
        } else {
            addShape(ShapeKind::Mesh, std::move(mesh));
        }
    }
    if (usesHulls) addHulls(model, matrices);
}

Range ModelShapes::trunk(uint32_t asset, float radius) {
    if (model(asset) == nullptr) return {};
    const float side = radius * 0.866F;
    const std::array<glm::vec2, 6> hexagon{{{0, radius},
                                            {side, radius / 2},
                                            {side, -radius / 2},
                                            {0, -radius},
                                            {-side, -radius / 2},
                                            {-side, radius / 2}}};
    addShape(ShapeKind::Hull,
             makePrism(hexagon, model(asset)->bounds[0].min.y, model(asset)->bounds[0].max.y));
    return {uint32_t(level_.shapes.size() - 1), 1};
}

Bounds ModelShapes::bounds(uint32_t asset, Range shapes) {
    Bounds box = asset != kNone ? model(asset)->bounds[0]
                                : level_.shapeTrees[level_.shapes[shapes.first].nodes.first].bounds;
    for (const Shape& shape : slice(std::span(level_.shapes), shapes)) {
        const Bounds& own = level_.shapeTrees[shape.nodes.first].bounds;
        box = {glm::min(box.min, own.min), glm::max(box.max, own.max)};
    }
    return box;
}

void ModelShapes::addShape(ShapeKind kind, Triangles triangles) {
    if (triangles.corners.empty()) return;
    const std::vector<BoxNode> tree = sortIntoBoxTree(triangles.corners, [&](glm::uvec3 corners) {
        BoundsBuilder box;
        for (int corner = 0; corner < 3; ++corner) box.add(triangles.points[corners[corner]]);
        return box.bounds();
    });
    level_.shapes.push_back({kind, appendRange(level_.shapePoints, triangles.points),
                             appendRange(level_.shapeTriangles, triangles.corners),
                             appendRange(level_.shapeTrees, tree)});
}

void ModelShapes::addHulls(const ModelView& model, std::span<const glm::mat4> matrices) {
    for (const CollisionShape& shape : model.collisionShapes) {
        Triangles hull;
        const bool mirrored = isMirrored(matrices[shape.node]);
        for (const glm::vec3 point : slice(model.collisionPoints, shape.points))
            hull.points.push_back(transformPoint(matrices[shape.node], point));
        for (const glm::uvec3 corners : slice(model.collisionTriangles, shape.triangles))
            hull.corners.push_back(mirrored ? glm::uvec3(corners.x, corners.z, corners.y) : corners);
        addShape(ShapeKind::Hull, std::move(hull));
    }
}

Triangles ModelShapes::weldMeshes(const ModelView& model, std::span<const glm::mat4> matrices,
                                  bool skipThoseWithHulls) {
    const Pose pose(model);
    Triangles all;
    HashIndex welded;
    Deformation deformation;
    for (const MeshInstance& instance : model.instances) {
        if (instance.lodLevel > 0 ||
            (skipThoseWithHulls && hasHull(model, model.text(model.nodes[instance.node].name))))
            continue;
        const Mesh& mesh = model.meshes[instance.mesh];
        deformation.compute(model, instance, matrices, pose.channels);
        std::vector<uint32_t> points(mesh.vertexCount);
        for (uint32_t vertex = 0; vertex < mesh.vertexCount; ++vertex) {
            const glm::vec3 point = deformation.vertex(model, mesh, vertex).position;
            points[vertex] =
                welded.insert(hashBytes(std::as_bytes(std::span(&point, 1))), uint32_t(all.points.size()));
            if (points[vertex] == all.points.size()) all.points.push_back(point);
        }
        const uint32_t second = deformation.mirrored() ? 2 : 1;
        for (const MeshPart& part : slice(model.parts, model.lods[mesh.lods.first].parts)) {
            const auto corner = [&](uint32_t at) {
                return points[model.index(mesh, part.indices.first + at)];
            };
            for (uint32_t at = 0; at < part.indices.count; at += 3)
                all.corners.emplace_back(corner(at), corner(at + second), corner(at + 3 - second));
        }
    }
    return all;
}

} // namespace kiln
