#pragma once

#include "runtime/render/frustum.h"
#include "runtime/render/gpu_assets.h"
#include "runtime/render/gpu_terrain.h"
#include "runtime/render/overlay.h"
#include "runtime/render/renderer.h"
#include "tools/editor/viewport.h"
#include "tools/leveledit/model/coverage.h"
#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// Hands a scene to the runtime's renderer.
class SceneRenderer {
public:
    explicit SceneRenderer(Workbench& bench) : bench_(bench) {}

    /// Works on the overlay of unseen ground for a moment. Returns whether more is to do.
    bool advanceCoverage();
    /// Differs whenever the picture would, from the same camera.
    uint64_t version() const;
    void render(const Frame& frame, const View& view);
    /// Converts its models if they are not ready.
    void makeThumbnail(const Ingredient& ingredient, Picture& picture);
    /// The assets that it shows.
    std::vector<std::string> modelsOf(const Ingredient& ingredient) const;

private:
    struct Model {
        const GpuModel* gpu = nullptr;
        Pose pose;
        std::vector<glm::mat4> matrices;
    };

    /// What is made again when an asset changes on disk.
    struct Uploads {
        explicit Uploads(AssetStore& store) : lease(store) {}

        AssetLease lease;
        GpuAssets assets{&lease};
        std::unordered_map<std::string, Model> models;
        std::optional<GpuTerrain> terrain;
        uint64_t groundGeneration = 0;
    };

    void dropStaleUploads();
    void dropStaleCoverage();
    const Model& modelNamed(const std::string& name);
    GLuint textureOf(const XmlNode& node, const char* attribute, std::string_view variant);
    void uploadTerrain();
    void refreshTerrain();
    Environment environmentFor(const View& view) const;
    void addModel(const std::string& name, const glm::mat4& toWorld);
    void addItems();
    void addItem(const Item& item, const std::map<Thing, glm::mat4>& shifts);
    void addScatter(const LevelView& level);
    Bounds addIngredient(const Ingredient& ingredient, glm::vec3 at, bool measuresOnly);
    void addOverlays(const Frame& frame, const View& view);
    void addSquares(const Coverage& coverage, bool seen, glm::vec4 color);

    Workbench& bench_;
    Renderer renderer_;
    Overlay overlay_;
    std::optional<Uploads> uploads_;
    uint64_t assetRevision_ = 0;
    GlTexture blend_;
    Frustum frustum_{glm::mat4(1)};
    glm::vec3 eye_{0};
    float pixelAngle_ = 0;
    std::vector<glm::mat4> matrices_;
    std::optional<Coverage> sight_;
    std::optional<Coverage> unseen_;
    std::shared_ptr<BakedLevel> coveredLevel_;
    uint64_t coveredRevision_ = 0;
    bool isCovered_ = false;
};

} // namespace kiln::leveledit
