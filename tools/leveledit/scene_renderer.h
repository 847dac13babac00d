#pragma once

#include "runtime/render/entity_looks.h"
#include "runtime/render/gpu_terrain.h"
#include "runtime/render/overlay.h"
#include "runtime/render/particle_renderer.h"
#include "tools/editor/viewport.h"
#include "tools/leveledit/model/coverage.h"
#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// Hands a scene to the runtime's renderer.
class SceneRenderer : SceneSource {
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
    /// A still of an effect, by its name's hash and its place.
    using StillKey = std::pair<uint64_t, std::array<float, 16>>;
    using Stills = std::map<StillKey, EffectPlayer>;

    /// What is made again when an asset changes on disk.
    struct Uploads {
        explicit Uploads(AssetStore& store) : lease(store) {}

        AssetLease lease;
        GpuAssets assets{&lease};
        std::unordered_map<std::string, std::optional<Figure>> models;
        std::optional<GpuTerrain> terrain;
        uint64_t groundGeneration = 0;
        std::shared_ptr<BakedLevel> baked; ///< It gives entities their looks, but not their places.
        std::optional<EntityLooks> looks;
        Attribute<uint32_t> effect{kNone, kNone};
        Stills stills;
        std::vector<uint32_t> fixtures; ///< Its entities that show more than a model.
    };

    void dropStaleUploads();
    void dropStaleCoverage();
    void refreshLooks();
    /// Null if it is missing.
    const Figure* modelNamed(const std::string& name);
    GLuint textureOf(const XmlNode& node, const char* attribute, std::string_view variant);
    void uploadTerrain();
    void refreshTerrain();
    Environment environmentFor(const View& view);
    void findTravellers();
    glm::mat4 placeOf(const Item& item, uint32_t part) const;
    void placeFixtures();
    void chooseStills(glm::vec3 eye);
    void collect(MeshList& list) override;
    void drawEffects(const EffectCanvas& canvas) override;
    GpuTerrain* terrain() override {
        return uploads_->terrain && thumbnailed_ == nullptr ? &*uploads_->terrain : nullptr;
    }
    void addItem(MeshList& list, const Item& item);
    void addScatter(MeshList& list, const LevelView& level);
    /// With no list, it only measures.
    Bounds addIngredient(MeshList* list, const Ingredient& ingredient, glm::vec3 at);
    void addOverlays(const Frame& frame, const View& view);
    void addSquares(const Frustum& frustum, const Coverage& coverage, bool seen, glm::vec4 color);

    Workbench& bench_;
    Renderer renderer_;
    ParticleRenderer particles_;
    Overlay overlay_;
    std::optional<Uploads> uploads_;
    uint64_t assetRevision_ = 0;
    GlTexture blend_;
    const Ingredient* thumbnailed_ = nullptr;
    std::map<Thing, glm::mat4> shifts_; ///< Of those that the time slider has moved.
    std::set<const Item*> travellers_;
    std::vector<ShownEntity> fixtures_;
    std::optional<Coverage> sight_;
    std::optional<Coverage> unseen_;
    std::shared_ptr<BakedLevel> coveredLevel_;
    uint64_t coveredRevision_ = 0;
    bool isCovered_ = false;
};

} // namespace kiln::leveledit
