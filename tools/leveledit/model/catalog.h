#pragma once

#include "formats/model_view.h"
#include "runtime/world/rays.h"
#include "tools/editor/level_forms.h"
#include "tools/editor/model/open_file.h"
#include "tools/leveledit/model/level_files.h"

namespace kiln::leveledit {

/// How far along the ray it enters the box. 0 from inside.
std::optional<float> enterBox(const Ray& ray, const Bounds& box);

/// A model for drawing and picking. One that is missing or broken has no view, and a box for its bounds.
class LoadedModel {
public:
    LoadedModel(std::string assetName, Bytes baked);

    /// `ray` is in the model's space.
    std::optional<float> hit(const Ray& ray) const;

    std::string name;
    std::optional<ModelView> view;
    Bounds bounds{{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}};

private:
    mutable std::vector<Triangle> triangles_; ///< Made at the first hit().
    mutable std::vector<BoxNode> tree_;
};

/// What a class, prefab or scene unfolds into.
struct Blueprint {
    struct Layer {
        const std::vector<Setting>* settings;
        uint32_t scope; ///< The part whose prefab they are written in.
    };

    struct Part {
        std::string path;      ///< "lamp/glow". Empty for the first, which is the entity itself.
        uint32_t type = kNone; ///< kNone if its class or prefab is unknown.
        const SourceEntity* source = nullptr; ///< In a prefab. Null for the first.
        uint32_t parent = kNone;
        uint32_t scope = kNone;
        Placing placing;
        std::vector<Layer> layers; ///< Later ones win.
        const LoadedModel* model = nullptr;
    };

    /// kNone if it has none.
    uint32_t find(std::string_view path) const;

    std::vector<Part> parts;
    std::vector<std::pair<const SourcePath*, uint32_t>> paths; ///< Each with its scope.
};

/// The classes, prefabs and models that a level can use, as the converter reads them.
class Catalog {
public:
    struct Inherited {
        const Setting* setting = nullptr;
        uint32_t scope = kNone;
    };

    Catalog(OpenFile& file, const LevelFiles& files, AssetStore& store);

    const ClassSet& classes() const { return source_.classes; }
    const std::deque<SourcePrefab>& prefabs() const { return source_.prefabs; }
    LevelForms& forms() { return *forms_; }
    bool changedOnDisk() const { return read_.changed(); }
    /// Whether it must be made again to know this <scene>.
    bool lacksScene(const XmlNode& node) const {
        return node.is("scene") && !sceneFiles_.contains(node.get("file"));
    }

    /// For an <entity> or <scene>.
    const Blueprint& blueprintOf(const XmlNode& node);
    /// Null if the part's class has no such field.
    const SourceField* fieldOf(uint32_t type, std::string_view name) const;
    /// What the part's prefabs and class give to a field of its own.
    Inherited inherited(const Blueprint::Part& part, const SourceField& field) const;
    /// Null for an empty path.
    const LoadedModel* model(const std::filesystem::path& folder, std::string_view written);
    /// As model(), but it only names the asset.
    std::string assetName(const std::filesystem::path& folder, std::string_view written);
    /// The asset that is inherited as a part's model. Empty if there is none.
    std::string modelNameOf(const Blueprint::Part& part);
    /// Its parts have no models yet.
    Blueprint unfold(const XmlNode& node);

private:
    void describe(Blueprint& blueprint, uint32_t part, const SourceEntity& source, uint32_t scope) const;
    void addContent(Blueprint& blueprint, const SourceContent& content, uint32_t scope) const;
    const LoadedModel* modelNamed(const std::string& name);

    AssetLease assets_;
    StandIns standIns_;
    LevelSource source_;
    std::optional<LevelForms> forms_;
    WatchedFiles read_;
    FileFinder finder_;
    std::set<std::string> sceneFiles_;
    std::unordered_map<std::string, Blueprint> blueprints_;
    std::unordered_map<std::string, std::string> assetNames_;
    std::unordered_map<std::string, LoadedModel> models_;
};

} // namespace kiln::leveledit
