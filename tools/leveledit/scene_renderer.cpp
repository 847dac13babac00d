#include "tools/leveledit/scene_renderer.h"

#include <chrono>

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "runtime/player/level_gizmos.h"
#include "runtime/render/level_renderer.h"
#include "tools/attribconv/number_values.h"
#include "tools/common/text.h"
#include "tools/editor/controls.h"
#include "tools/leveledit/model/written_values.h"
#include "tools/textureconv/texture_file.h"

namespace kiln::leveledit {
namespace {

glm::mat4 restMatrix(const Blueprint& blueprint, uint32_t part) {
    Transform local = blueprint.parts[part].placing.transform();
    if (part == 0) local.translation = {};
    return part == 0 ? toMatrix(local)
                     : restMatrix(blueprint, blueprint.parts[part].parent) * toMatrix(local);
}

} // namespace

void SceneRenderer::dropStaleUploads() {
    if (std::exchange(assetRevision_, bench_.scene.assetRevision()) != bench_.scene.assetRevision() ||
        !uploads_)
        uploads_.emplace(*bench_.scene.assets);
}

const SceneRenderer::Model& SceneRenderer::modelNamed(const std::string& name) {
    const auto [entry, isNew] = uploads_->models.try_emplace(name);
    Model& model = entry->second;
    const Bytes baked = isNew ? uploads_->lease.take(FileKind::Model, name) : Bytes();
    if (baked.empty()) return model;
    model.gpu = uploads_->assets.model({.kind = FileKind::Model, .size = baked.size()}, baked);
    if (model.gpu == nullptr) return model;
    const ModelView& view = model.gpu->model;
    model.pose = Pose(view);
    // A character's rest pose has its arms out.
    if (const uint32_t idle = findByName(view.clips, "idle"); idle != kNone)
        sampleClip(view, view.clips[idle], 0, model.pose);
    model.matrices.resize(view.nodes.size());
    computeModelMatrices(view.nodes, model.pose.locals, model.matrices);
    return model;
}

GLuint SceneRenderer::textureOf(const XmlNode& node, const char* attribute, std::string_view variant) {
    const std::string name = bench_.scene.catalog().assetName(bench_.scene.folder(), node.get(attribute));
    const Bytes baked = name.empty()
                            ? Bytes()
                            : uploads_->lease.take(FileKind::Texture,
                                                   fmt::format("{}{}{}", name, kVariantSeparator, variant));
    return baked.empty() ? 0
                         : uploads_->assets.texture({.kind = FileKind::Texture, .size = baked.size()}, baked);
}

void SceneRenderer::uploadTerrain() {
    const Ground& ground = bench_.scene.ground;
    TerrainView terrain = *ground.view();
    GpuTerrain::Maps maps;
    maps.fill(uploads_->assets.whiteTexture());
    const std::vector<XmlNode::Ptr> layers = childrenNamed(*ground.node(), "layer");
    for (size_t index = 0; index < std::min<size_t>(layers.size(), ground.blend ? kTerrainLayerCount : 1);
         ++index) {
        const Result<glm::vec4> color = parseColor(layers[index]->find("color").value_or("1 1 1"));
        terrain.info.layers[index] = {color ? glm::vec3(*color) : glm::vec3(1), kNone,
                                      std::max(numberOf(*layers[index], "tile", 4), 0.01F)};
        if (const GLuint texture = textureOf(*layers[index], "texture", kTilingVariant))
            maps[index] = texture;
    }
    if (const GLuint normals = textureOf(*ground.node(), "normals", kNormalVariant)) {
        terrain.info.normalMap = 0;
        maps.back() = normals;
    }
    if (ground.blend) {
        bindTexture(0, GL_TEXTURE_2D, maps[kTerrainLayerCount] = blend_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ground.blend->size.x, ground.blend->size.y, 0, GL_RGBA,
                     GL_UNSIGNED_SHORT, ground.blend->samples.data());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    uploads_->terrain.emplace(terrain, maps);
}

void SceneRenderer::refreshTerrain() {
    Ground& ground = bench_.scene.ground;
    if (std::exchange(uploads_->groundGeneration, ground.generation()) != ground.generation()) {
        uploads_->terrain.reset();
        if (ground.view()) uploadTerrain();
    }
    if (!uploads_->terrain) return;
    if (const MapArea area = std::exchange(ground.heights->unseenByRenderer, {}); !area.empty()) {
        ground.measureDetail(area);
        uploads_->terrain->uploadRows(uint32_t(area.first.y), uint32_t(area.last.y));
    }
    if (const MapArea area = ground.blend ? std::exchange(ground.blend->unseenByRenderer, {}) : MapArea();
        !area.empty()) {
        bindTexture(0, GL_TEXTURE_2D, blend_);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, area.first.y, ground.blend->size.x,
                        area.last.y - area.first.y + 1, GL_RGBA, GL_UNSIGNED_SHORT,
                        &ground.blend->samples[ground.blend->offsetOf({0, area.first.y})]);
    }
    renderer_.add(*uploads_->terrain);
}

Environment SceneRenderer::environmentFor(const View& view) const {
    const LevelView* level = bench_.patrols.level();
    Environment environment =
        level != nullptr && level->info().settingsType != kNone ? environmentOf(*level) : Environment();
    // Fog that suits the ground would hide all of it from high above.
    if (environment.sky) environment.sky->fogDistance += 8 * glm::distance(view.eye, bench_.camera.target);
    const float reach = std::exp2(std::ceil(std::log2(std::max(bench_.camera.distance, 24.0F))));
    environment.shadowCasters = {bench_.camera.target - reach, bench_.camera.target + reach};
    if (!bench_.scene.ground.view())
        environment.ground =
            kiln::Ground{bench_.camera.target * glm::vec3(1, 0, 1), 4 * reach, glm::mat4(glm::mat3(0.2F))};
    return environment;
}

void SceneRenderer::addModel(const std::string& name, const glm::mat4& toWorld) {
    constexpr float kSmallestCasterPixels = 12;
    const Model& model = modelNamed(name);
    if (model.gpu == nullptr) return;
    const Bounds box = transformBounds(toWorld, model.gpu->model.bounds[0]);
    const float pixels =
        glm::distance(box.min, box.max) /
        (std::max(glm::distance(eye_, glm::clamp(eye_, box.min, box.max)), 1e-6F) * pixelAngle_);
    if (pixels < 1.5F || !frustum_.touches(box)) return;
    matrices_ = model.matrices;
    for (glm::mat4& matrix : matrices_) matrix = toWorld * matrix;
    renderer_.add(*model.gpu, matrices_, model.pose.channels,
                  {.castsShadow = pixels > kSmallestCasterPixels});
}

void SceneRenderer::addItem(const Item& item, const std::map<Thing, glm::mat4>& shifts) {
    if (item.kind != Item::Kind::Entity || bench_.isHidden(item)) return;
    for (uint32_t index = 0; index < item.parts.size(); ++index) {
        if (item.parts[index].model == nullptr || bench_.lookingThrough == Thing{item.node, index}) continue;
        uint32_t carrier = shifts.empty() ? kNone : index;
        while (carrier != kNone && !shifts.contains({item.node, carrier}))
            carrier = item.blueprint->parts[carrier].parent;
        addModel(item.parts[index].model->name,
                 carrier != kNone ? shifts.at({item.node, carrier}) * item.parts[index].toWorld
                                  : item.parts[index].toWorld);
    }
}

void SceneRenderer::addItems() {
    const Scene& scene = bench_.scene;
    std::map<Thing, glm::mat4> shifts;
    std::set<const Item*> travellers;
    for (const Patrols::Actor& actor : bench_.patrols.actors()) {
        if (bench_.time == 0 || actor.walk == nullptr) continue;
        const glm::mat4 shift = shifts[actor.thing] =
            toMatrix(Patrols::placeAt(actor, bench_.time)) * glm::inverse(toMatrix(actor.rest));
        travellers.insert(scene.itemOf(actor.thing));
        for (const Item* rider : withDescendants(scene, {&actor.thing, 1})) {
            shifts.try_emplace({rider->node}, shift);
            travellers.insert(rider);
        }
    }
    for (const Item* item : travellers) addItem(*item, shifts);
    scene.grid().search([&](const Bounds& cell) { return frustum_.touches(cell); },
                        [&](const Item& item) {
                            if (!travellers.contains(&item)) addItem(item, {});
                        });
}

void SceneRenderer::addScatter(const LevelView& level) {
    std::vector<std::string> names(level.assets.size());
    const auto isNear = [&](const Placement& placement) {
        return placement.drawDistance == 0 ||
               glm::distance(eye_, glm::vec3(placement.toWorld[3])) < placement.drawDistance;
    };
    searchBoxTree(
        level.placementTree, [&](const Bounds& box) { return frustum_.touches(box); },
        [&](uint32_t index) {
            const Placement& placement = level.placements[index];
            if (placement.entity != kNone || placement.model == kNone || !isNear(placement)) return;
            if (names[placement.model].empty())
                names[placement.model] = level.text(level.assets[placement.model].name);
            // It follows a stroke at once, and not only when the bake has caught up.
            glm::mat4 toWorld = placement.toWorld;
            if (!bench_.bake.isCurrent() && level.terrain()) {
                const std::optional<Surface> baked =
                    terrainSurfaceIgnoringHoles(*level.terrain(), {toWorld[3].x, toWorld[3].z});
                if (baked)
                    toWorld[3].y +=
                        bench_.scene.ground.heightAt(toWorld[3]).value_or(baked->height) - baked->height;
            }
            addModel(names[placement.model], toWorld);
        });
}

std::vector<std::string> SceneRenderer::modelsOf(const Ingredient& ingredient) const {
    Catalog& catalog = bench_.scene.catalog();
    if (ingredient.kind == Ingredient::Kind::Model)
        return {catalog.assetName(bench_.scene.folder(), ingredient.name)};
    std::vector<std::string> names;
    for (const Blueprint::Part& part : catalog.unfold(ingredient.sample()).parts)
        names.push_back(catalog.modelNameOf(part));
    return names;
}

Bounds SceneRenderer::addIngredient(const Ingredient& ingredient, glm::vec3 at, bool measuresOnly) {
    const Blueprint blueprint = bench_.scene.catalog().unfold(ingredient.sample());
    const std::vector<std::string> names = modelsOf(ingredient);
    BoundsBuilder box;
    for (uint32_t part = 0; part < names.size(); ++part) {
        if (names[part].empty() || modelNamed(names[part]).gpu == nullptr) continue;
        const glm::mat4 toWorld = glm::translate(glm::mat4(1), at) * restMatrix(blueprint, part);
        box.add(modelNamed(names[part]).gpu->model.bounds[0], toWorld);
        if (!measuresOnly) addModel(names[part], toWorld);
    }
    return box.bounds();
}

void SceneRenderer::makeThumbnail(const Ingredient& ingredient, Picture& picture) {
    constexpr int kPixels = 128;
    dropStaleUploads();
    Bounds box = addIngredient(ingredient, {}, true);
    box.max += 0.01F;
    OrbitCamera camera{.degrees = {30, 22}};
    camera.frame(box, 1);
    const View view = camera.view(box, 1);
    const Frame frame(glm::ivec2(kPixels), true);
    std::tie(frustum_, eye_, pixelAngle_) = std::tuple(Frustum(view.worldToClip()), view.eye, 1e-6F);
    renderer_.begin(frame, view);
    addIngredient(ingredient, {}, false);
    renderer_.draw({.background = glm::vec3(0.1F, 0.115F, 0.14F), .shadowCasters = box});
    picture.copyFrom(frame);
}

void SceneRenderer::dropStaleCoverage() {
    if (std::exchange(coveredRevision_, bench_.patrols.revision()) == bench_.patrols.revision()) return;
    if (std::exchange(coveredLevel_, bench_.bake.latest()) != bench_.bake.latest()) sight_.reset();
    unseen_.reset();
    isCovered_ = false;
}

bool SceneRenderer::advanceCoverage() {
    dropStaleCoverage();
    if (!bench_.overlays.unseen || isCovered_ || bench_.patrols.level() == nullptr ||
        ImGui::IsAnyItemActive())
        return false;
    if (!unseen_) unseen_.emplace(bench_.patrols);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(25);
    while (!isCovered_ && std::chrono::steady_clock::now() < deadline) isCovered_ = !unseen_->advance();
    return true;
}

void SceneRenderer::addSquares(const Coverage& coverage, bool seen, glm::vec4 color) {
    const float half = coverage.squareSize() / 2;
    coverage.forEachSquare([&](const Coverage::Square& square) {
        if (square.isSeen != seen || !frustum_.touches({square.centre - half, square.centre + half})) return;
        const auto corner = [&](float x, float z) {
            glm::vec3 point = square.centre + glm::vec3(x, 0, z) * half;
            const float ground = bench_.scene.ground.heightAt(point).value_or(-INFINITY);
            point.y = (std::abs(ground - point.y) < 1 + half ? ground : point.y) + 0.12F;
            return point;
        };
        overlay_.surface({corner(-1, -1), corner(-1, 1), corner(1, 1)}, color);
        overlay_.surface({corner(-1, -1), corner(1, 1), corner(1, -1)}, color);
    });
}

void SceneRenderer::addOverlays(const Frame& frame, const View& view) {
    dropStaleCoverage();
    const LevelView& level = *bench_.patrols.level();
    const LevelGizmos gizmos{level, overlay_, view, frame.size(),
                             100 + 2 * glm::distance(view.eye, bench_.camera.target)};
    if (bench_.overlays.navmesh && !level.walkers.empty()) gizmos.addNavmesh(level.walkers[0]);
    if (bench_.overlays.collision) gizmos.addCollision();
    if (bench_.overlays.unseen && isCovered_) addSquares(*unseen_, false, {0.05F, 0.02F, 0.45F, 0.5F});
    if (bench_.overlays.sight) {
        if (!sight_) sight_.emplace(bench_.patrols);
        sight_->forgetSeen();
        for (Patrols::Actor actor : bench_.patrols.actors()) {
            if (bench_.time == 0) actor.walk = nullptr;
            if (actor.sightRange > 0 && !bench_.isHidden(*bench_.scene.itemOf(actor.thing)))
                sight_->lookAt(actor, bench_.time);
        }
        addSquares(*sight_, true, {1, 0.65F, 0.05F, 0.35F});
    }
    overlay_.draw(frame, view.worldToClip());
}

uint64_t SceneRenderer::version() const {
    const Overlays& shown = bench_.overlays;
    const glm::vec3 ghost = bench_.held && bench_.cursor ? bench_.cursor->point : glm::vec3(0);
    return hashName(fmt::format("{} {} {} {} {}{}{}{}{} {} {} {}", bench_.scene.revision(),
                                bench_.patrols.revision(), bench_.viewRevision(), bench_.time, shown.scatter,
                                shown.sight, shown.unseen && isCovered_, shown.navmesh, shown.collision,
                                ghost.x, ghost.y, ghost.z));
}

void SceneRenderer::render(const Frame& frame, const View& view) {
    dropStaleUploads();
    frustum_ = Frustum(view.worldToClip());
    eye_ = view.eye;
    pixelAngle_ = 2 / (view.projection[1][1] * float(frame.size().y));
    renderer_.begin(frame, view);
    refreshTerrain();
    addItems();
    const LevelView* level = bench_.patrols.level();
    if (level != nullptr && bench_.overlays.scatter) addScatter(*level);
    if (bench_.held && bench_.cursor) addIngredient(*bench_.held, bench_.cursor->point, false);
    renderer_.draw(environmentFor(view));
    if (level != nullptr) addOverlays(frame, view);
}

} // namespace kiln::leveledit
