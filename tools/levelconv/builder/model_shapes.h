#pragma once

#include "formats/level_view.h"
#include "formats/model_view.h"
#include "tools/common/asset_collector.h"

namespace kiln {

/// The bounds and collision shapes of a level's models, each made once.
class ModelShapes {
public:
    ModelShapes(LevelChunks<RecordVector>& level, AssetCollector& assets) : level_(level), assets_(assets) {}

    /// Null, after an error, if it does not bake.
    const ModelView* model(uint32_t asset);
    /// `collision` is the number of a value of the built-in enum Collision.
    Range shapes(uint32_t asset, uint32_t collision);
    /// An upright post as tall as the model.
    Range trunk(uint32_t asset, float radius);
    /// In the model's space, around it and these shapes.
    Bounds bounds(uint32_t asset, Range shapes);

private:
    struct Triangles {
        std::vector<glm::vec3> points;
        std::vector<glm::uvec3> corners;
    };

    void addShape(ShapeKind kind, Triangles triangles);
    void addPrism(std::span<const glm::vec2> outline, float bottom, float top);
    void addHulls(const ModelView& model, std::span<const glm::mat4> matrices);
    void addMeshes(const ModelView& model, std::span<const glm::mat4> matrices, bool skipThoseWithHulls);

    LevelChunks<RecordVector>& level_;
    AssetCollector& assets_;
    std::unordered_map<uint32_t, std::optional<ModelView>> models_;
    std::map<std::pair<uint32_t, uint32_t>, Range> shapes_;
};

} // namespace kiln
