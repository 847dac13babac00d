#include "tools/leveledit/model/catalog.h"

#include <glm/gtx/intersect.hpp>

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "tools/attribconv/class_table.h"
#include "tools/common/encoding.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/box_tree_builder.h"
#include "tools/levelconv/builder/model_shapes.h"
#include "tools/levelconv/source/prefab_links.h"

namespace kiln::leveledit {
namespace {

std::string joinPath(const std::string& scope, std::string_view id) {
    if (id == ".") return scope;
    return scope.empty() ? std::string(id) : fmt::format("{}/{}", scope, id);
}

/// The level without its entities, which may be many.
std::string definitionsOf(const Document& level, std::set<std::string>& sceneFiles) {
    Document definitions(asBytes("<level/>"), "");
    for (const XmlNode::Ptr& node : level.root().children) {
        if (node->is("include") || node->is("prefab") ||
            (node->is("scene") && sceneFiles.insert(node->get("file")).second))
            definitions.addCopy(definitions.root(), *node);
    }
    return definitions.tree().bytes();
}

} // namespace

std::optional<float> enterBox(const Ray& ray, const Bounds& box) {
    float from = 0;
    float to = ray.reach;
    for (int axis = 0; axis < 3; ++axis) {
        const float pace = ray.direction[axis] != 0 ? ray.direction[axis] : 1e-30F;
        const float low = (box.min[axis] - ray.origin[axis]) / pace;
        const float high = (box.max[axis] - ray.origin[axis]) / pace;
        from = std::max(from, std::min(low, high));
        to = std::min(to, std::max(low, high));
    }
    return from <= to ? std::optional(from) : std::nullopt;
}

LoadedModel::LoadedModel(std::string assetName, Bytes baked) : name(std::move(assetName)) {
    if (baked.empty()) return;
    view = *ModelView::open(*ChunkFile::open(baked));
    bounds = view->bounds[0];
}

std::optional<float> LoadedModel::hit(const Ray& ray) const {
    if (!view) return enterBox(ray, bounds);
    if (triangles_.empty()) {
        std::vector<glm::mat4> matrices(view->nodes.size());
        computeModelMatrices(view->nodes, view->restPose, matrices);
        const Triangles mesh = ModelShapes::weldMeshes(*view, matrices, false);
        for (const glm::uvec3 corners : mesh.corners)
            triangles_.push_back({mesh.points[corners.x], mesh.points[corners.y], mesh.points[corners.z]});
        if (triangles_.empty()) return std::nullopt;
        tree_ = sortIntoBoxTree(triangles_, [](const Triangle& corners) {
            return Bounds{glm::min(glm::min(corners[0], corners[1]), corners[2]),
                          glm::max(glm::max(corners[0], corners[1]), corners[2])};
        });
    }
    std::optional<float> nearest;
    searchBoxTree(
        tree_,
        [&](const Bounds& box) {
            return enterBox(ray, {box.min - 1e-3F, box.max + 1e-3F}).has_value();
        },
        [&](uint32_t index) {
            const Triangle& corners = triangles_[index];
            glm::dvec2 inside;
            double distance = 0;
            if (glm::intersectRayTriangle(glm::dvec3(ray.origin), glm::dvec3(ray.direction),
                                          glm::dvec3(corners[0]), glm::dvec3(corners[1]),
                                          glm::dvec3(corners[2]), inside, distance) &&
                distance > 0 && distance < nearest.value_or(ray.reach))
                nearest = float(distance);
        });
    return nearest;
}

uint32_t Blueprint::find(std::string_view path) const {
    const auto found = std::ranges::find(parts, path == "." ? "" : path, &Part::path);
    return found != parts.end() ? uint32_t(found - parts.begin()) : kNone;
}

Catalog::Catalog(OpenFile& file, const LevelFiles& files, AssetStore& store) : assets_(store) {
    UnsavedFiles unsaved = files.editedTexts();
    const std::string definitions = definitionsOf(*file.document(), sceneFiles_);
    unsaved[file.path()] =
        std::make_shared<ByteVector>(asBytes(definitions).begin(), asBytes(definitions).end());
    // The bake reports what is wrong.
    Conversion conversion;
    recordFailures(file.path(), conversion.diagnostics, [&] {
        standIns_.update(unsaved);
        conversion.files.standIns = standIns_.paths();
        source_ = readLevelSource(file.path(), conversion);
        StringTable names({file.path()});
        AssetCollector scenes(assets_, names, conversion);
        linkPrefabs(source_, scenes, conversion.diagnostics);
    });
    read_.add(conversion.files);
    forms_.emplace(source_);
}

void Catalog::describe(Blueprint& blueprint, uint32_t part, const SourceEntity& source,
                       uint32_t scope) const {
    if (source.prefab != nullptr) {
        describe(blueprint, part, source.prefab->root, part);
        addContent(blueprint, source.prefab->content, part);
    } else if (source.prefabName.empty() && source.sceneFile.empty()) {
        const uint32_t type =
            classes().findType(source.className.empty() && scope == part ? "Group" : source.className);
        if (type != kNone && classes().isA(type, classes().findType("Entity")))
            blueprint.parts[part].type = type;
    }
    blueprint.parts[part].placing.overrideWith(source.placing);
    if (!source.settings.empty()) blueprint.parts[part].layers.push_back({&source.settings, scope});
    for (const SourceOverride& override : source.overrides) {
        const uint32_t target = blueprint.find(joinPath(blueprint.parts[part].path, override.target));
        if (target == kNone) continue;
        blueprint.parts[target].placing.overrideWith(override.placing);
        blueprint.parts[target].layers.push_back({&override.settings, scope});
    }
}

void Catalog::addContent(Blueprint& blueprint, const SourceContent& content, uint32_t scope) const {
    const std::string outer = blueprint.parts[scope].path;
    std::vector<std::pair<uint32_t, std::string_view>> parented;
    for (const SourceEntity& entity : content.entities) {
        const auto part = uint32_t(blueprint.parts.size());
        blueprint.parts.push_back(
            {.path = joinPath(outer, entity.id), .source = &entity, .parent = scope, .scope = scope});
        describe(blueprint, part, entity, scope);
        if (!entity.parent.empty()) parented.emplace_back(part, entity.parent);
    }
    for (const auto& [part, id] : parented) {
        const uint32_t parent = blueprint.find(joinPath(outer, id));
        uint32_t above = parent;
        while (above != kNone && above != part) above = blueprint.parts[above].parent;
        if (parent != kNone && above == kNone) blueprint.parts[part].parent = parent;
    }
    for (const SourcePath& path : content.paths) blueprint.paths.emplace_back(&path, scope);
}

Blueprint Catalog::unfold(const XmlNode& node) {
    const std::string className(trim(node.get("class")));
    Blueprint blueprint{{Blueprint::Part()}};
    describe(blueprint, 0, {.className = className, .prefab = forms_->prefabOf(node)}, kNone);
    return blueprint;
}

const Blueprint& Catalog::blueprintOf(const XmlNode& node) {
    const auto [entry, isNew] =
        blueprints_.try_emplace(node.get("class") + "/" + node.get("prefab") + "/" + node.get("file"));
    if (!isNew) return entry->second;
    entry->second = unfold(node);
    for (Blueprint::Part& part : entry->second.parts) part.model = modelNamed(modelNameOf(part));
    return entry->second;
}

const SourceField* Catalog::fieldOf(uint32_t type, std::string_view name) const {
    return type != kNone ? findDescribed(classes().types[type].fields, name) : nullptr;
}

Catalog::Inherited Catalog::inherited(const Blueprint::Part& part, const SourceField& field) const {
    const auto within = [&](const std::vector<Setting>& settings) -> const Setting* {
        const auto found = std::ranges::find_if(
            settings, [&](const Setting& setting) { return fieldOf(part.type, setting.field) == &field; });
        return found != settings.end() ? &*found : nullptr;
    };
    for (size_t layer = part.layers.size(); layer-- > 0;) {
        if (const Setting* setting = within(*part.layers[layer].settings))
            return {setting, part.layers[layer].scope};
    }
    for (uint32_t type = part.type; type != kNone; type = classes().types[type].base) {
        if (const Setting* setting = within(classes().types[type].settings)) return {setting};
    }
    return {&field.initial};
}

std::string Catalog::modelNameOf(const Blueprint::Part& part) {
    const SourceField* field = fieldOf(part.type, "model");
    const Setting* setting = field != nullptr ? inherited(part, *field).setting : nullptr;
    if (setting == nullptr || !setting->value) return "";
    return assetName(std::filesystem::path(setting->line.origin->file).parent_path(), *setting->value);
}

std::string Catalog::assetName(const std::filesystem::path& folder, std::string_view written) {
    written = trim(written);
    if (written.empty()) return "";
    const auto [entry, isNew] = assetNames_.try_emplace(fmt::format("{}/{}", folder.native(), written));
    if (isNew) entry->second = assets_.nameOf(finder_.find(folder, written).value_or(folder / written));
    return entry->second;
}

const LoadedModel* Catalog::model(const std::filesystem::path& folder, std::string_view written) {
    return modelNamed(assetName(folder, written));
}

const LoadedModel* Catalog::modelNamed(const std::string& name) {
    if (name.empty()) return nullptr;
    if (const auto known = models_.find(name); known != models_.end()) return &known->second;
    return &models_.try_emplace(name, name, assets_.take(FileKind::Model, name)).first->second;
}

} // namespace kiln::leveledit
