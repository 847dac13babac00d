#pragma once

#include "formats/level_view.h"
#include "formats/model_view.h"
#include "tools/common/asset_collector.h"
#include "tools/levelconv/builder/solids.h"

namespace kiln {

struct ShapeRequest {
    auto operator<=>(const ShapeRequest&) const = default;

    uint32_t model = kNone;
    uint32_t collision = 0;      ///< The number of a value of the built-in enum Collision.
    std::array<float, 3> size{}; ///< Unless all 0, it takes the place of the model's box.
    bool mustBeConvex = false;
};

/// The bounds and collision shapes of a level's models, each made once.
class ModelShapes {
public:
    ModelShapes(LevelChunks<RecordVector>& level, AssetCollector& assets) : level_(level), assets_(assets) {}

    /// Null, after an error, if it does not bake.
    const ModelView* model(uint32_t asset);
    Range shapes(const ShapeRequest& request);
    /// An upright post as tall as the model.
    Range trunk(uint32_t asset, float radius);
    /// In the model's space, around it, unless it is kNone, and these shapes.
    Bounds bounds(uint32_t asset, Range shapes);
    /// Its finest triangles, in its own space.
    static Triangles weldMeshes(const ModelView& model, std::span<const glm::mat4> matrices,
                                bool skipThoseWithHulls);

private:
    void addShape(ShapeKind kind, Triangles triangles);
    void addModelShapes(const ModelView& model, const ShapeRequest& request);
    void addHulls(const ModelView& model, std::span<const glm::mat4> matrices);

    LevelChunks<RecordVector>& level_;
    AssetCollector& assets_;
    std::unordered_map<uint32_t, std::optional<ModelView>> models_;
    std::map<ShapeRequest, Range> shapes_;
};

} // namespace kiln
