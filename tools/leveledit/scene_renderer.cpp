#include "tools/leveledit/scene_renderer.h"

#include <bit>

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "tools/attribconv/number_values.h"
#include "tools/common/text.h"
#include "tools/editor/controls.h"
#include "tools/leveledit/model/written_values.h"
#include "tools/textureconv/texture_file.h"

namespace kiln::leveledit {
namespace {

Bounds boundsOf(const Figure& figure, const glm::mat4& toWorld) {
    return transformBounds(toWorld, figure.gpu().model.bounds[0]);
}

} // namespace

void SceneRenderer::dropStaleUploads() {
    if (std::exchange(assetRevision_, bench_.scene.assetRevision()) != bench_.scene.assetRevision() ||
        !uploads_)
        uploads_.emplace(*bench_.scene.assets);
}

void SceneRenderer::refreshLooks() {
    const std::shared_ptr<BakedLevel> baked = bench_.bake.latest();
    if (baked == nullptr || baked == uploads_->baked || !baked->view ||
        baked->view->info().settingsType == kNone)
        return;
    const LevelView& level = *baked->view;
    uploads_->lease.noteNamesIn(baked->bytes);
    const LookFields& fields = uploads_->looks.emplace(level, uploads_->assets).fields();
    uploads_->baked = baked;
    uploads_->effect.word = findWord(level, findByName(level.types, "Entity"), "effect", sizeof(uint32_t));
    uploads_->fixtures.clear();
    for (uint32_t index = 0; index < level.entities.size(); ++index) {
        const ValueRecord values = bakedValues(level, index);
        if (values.get(fields.visible) != 0 &&
            (fields.isLight(values) || values.get(uploads_->effect) != kNone ||
             !fields.isDrawnAs(values, "model") || uploads_->looks->isAtmosphere(values)))
            uploads_->fixtures.push_back(index);
    }
}

const Figure* SceneRenderer::modelNamed(const std::string& name) {
    const auto [entry, isNew] = uploads_->models.try_emplace(name);
    std::optional<Figure>& figure = entry->second;
    const Bytes baked = isNew && !name.empty() ? uploads_->lease.take(FileKind::Model, name) : Bytes();
    if (const GpuModel* gpu =
            baked.empty() ? nullptr
                          : uploads_->assets.model({.kind = FileKind::Model, .size = baked.size()}, baked)) {
        Pose pose(gpu->model);
        // A character's rest pose has its arms out.
        if (const uint32_t idle = findByName(gpu->model.clips, "idle"); idle != kNone)
            sampleClip(gpu->model, gpu->model.clips[idle], 0, pose);
        figure.emplace().pose(*gpu, pose);
    }
    return figure ? &*figure : nullptr;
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
}

Environment SceneRenderer::environmentFor(const View& view) {
    Environment environment =
        uploads_->looks ? uploads_->looks->environmentAt(view.eye, fixtures_) : Environment();
    // Fog that suits the ground would hide all of it from high above.
    if (environment.sky) environment.sky->fogDistance += 8 * glm::distance(view.eye, bench_.camera.target);
    const float reach = std::exp2(std::ceil(std::log2(std::max(bench_.camera.distance, 24.0F))));
    environment.shadowDistance *= std::max(reach / 32, 1.0F);
    if (!bench_.scene.ground.view())
        environment.ground =
            kiln::Ground{bench_.camera.target * glm::vec3(1, 0, 1), 4 * reach, glm::mat4(glm::mat3(0.2F))};
    return environment;
}

void SceneRenderer::findTravellers() {
    const Scene& scene = bench_.scene;
    shifts_.clear();
    travellers_.clear();
    for (const Patrols::Actor& actor : bench_.patrols.actors()) {
        if (bench_.time == 0 || actor.walk == nullptr) continue;
        const glm::mat4 shift = shifts_[actor.thing] =
            toMatrix(Patrols::placeAt(actor, bench_.time)) * glm::inverse(toMatrix(actor.rest));
        travellers_.insert(scene.itemOf(actor.thing));
        for (const Item* rider : withDescendants(scene, {&actor.thing, 1})) {
            shifts_.try_emplace({rider->node}, shift);
            travellers_.insert(rider);
        }
    }
}

glm::mat4 SceneRenderer::placeOf(const Item& item, uint32_t part) const {
    uint32_t carrier = shifts_.empty() ? kNone : part;
    while (carrier != kNone && !shifts_.contains({item.node, carrier}))
        carrier = item.blueprint->parts[carrier].parent;
    return carrier != kNone ? shifts_.at({item.node, carrier}) * item.parts[part].toWorld
                            : item.parts[part].toWorld;
}

void SceneRenderer::placeFixtures() {
    fixtures_.clear();
    for (const uint32_t index : uploads_->fixtures) {
        const LevelView& level = *uploads_->baked->view;
        const Name& name = level.entities[index].name;
        const std::optional<Thing> thing = bench_.scene.find(level.text(name));
        const Item* item = thing ? bench_.scene.itemOf(*thing) : nullptr;
        if (item != nullptr && item->kind == Item::Kind::Entity && !bench_.isHidden(*item))
            fixtures_.push_back(
                {bakedValues(level, index), placeOf(*item, thing->part), uint32_t(name.hash)});
    }
}

/// The view is drawn only when it changes, so the nearest effects show as they are after half a second.
void SceneRenderer::chooseStills(glm::vec3 eye) {
    constexpr size_t kMostStills = 32;
    std::multimap<float, const ShownEntity*> byDistance;
    for (const ShownEntity& fixture : fixtures_) {
        if (fixture.values.get(uploads_->effect) < uploads_->baked->view->assets.size())
            byDistance.emplace(glm::distance(eye, glm::vec3(fixture.toWorld[3])), &fixture);
    }
    Stills earlier = std::exchange(uploads_->stills, {});
    for (const auto& [distance, fixture] : byDistance) {
        if (uploads_->stills.size() == kMostStills) return;
        const AssetEntry& asset = uploads_->baked->view->assets[fixture->values.get(uploads_->effect)];
        const StillKey key(asset.name.hash, std::bit_cast<std::array<float, 16>>(fixture->toWorld));
        if (uploads_->stills.insert(earlier.extract(key)).inserted || uploads_->stills.contains(key))
            continue;
        const Result<ChunkFile> file = uploads_->lease.find(asset.name.hash);
        const Result<EffectView> effect = file ? EffectView::open(*file) : file.error();
        if (!effect) continue;
        uploads_->lease.noteNamesIn(file->bytes());
        EffectPlayer& player = uploads_->stills.try_emplace(key, *effect, fixture->seed).first->second;
        player.setGroundHeight(fixture->toWorld[3].y);
        player.teleport(fixture->toWorld);
        for (int tenth = 0; tenth < 5; ++tenth) player.advance(0.1);
    }
}

void SceneRenderer::drawEffects(const EffectCanvas& canvas) {
    if (thumbnailed_ != nullptr) return;
    std::vector<const EffectPlayer*> players;
    for (const auto& [key, player] : uploads_->stills) players.push_back(&player);
    particles_.draw(canvas, players, uploads_->assets);
}

void SceneRenderer::collect(MeshList& list) {
    if (thumbnailed_ != nullptr) {
        addIngredient(&list, *thumbnailed_, {});
        return;
    }
    for (const Item* item : travellers_) addItem(list, *item);
    bench_.scene.grid().search([&](const Bounds& cell) { return list.sight().frustum.touches(cell); },
                               [&](const Item& item) {
                                   if (!travellers_.contains(&item)) addItem(list, item);
                               });
    for (const ShownEntity& fixture : fixtures_) {
        const std::optional<Bounds> reach =
            uploads_->looks->fields().reachOf(fixture.values, fixture.toWorld);
        if (!reach || list.sees(*reach)) uploads_->looks->addRest(list, fixture);
    }
    const LevelView* level = bench_.patrols.level();
    if (level != nullptr && bench_.overlays.scatter) addScatter(list, *level);
    if (bench_.held && bench_.cursor) addIngredient(&list, *bench_.held, bench_.cursor->point);
}

void SceneRenderer::addItem(MeshList& list, const Item& item) {
    if (item.kind != Item::Kind::Entity || bench_.isHidden(item)) return;
    for (uint32_t index = 0; index < item.parts.size(); ++index) {
        const Thing thing{item.node, index};
        if (item.parts[index].model == nullptr || bench_.lookingThrough == thing) continue;
        const Figure* figure = modelNamed(item.parts[index].model->name);
        const glm::mat4 toWorld = placeOf(item, index);
        if (figure == nullptr || !list.sees(boundsOf(*figure, toWorld))) continue;
        const LevelView* level = uploads_->looks ? &*uploads_->baked->view : nullptr;
        const uint32_t baked = level != nullptr ? level->findEntity(bench_.scene.idOf(thing)) : kNone;
        if (baked == kNone) {
            list.add(*figure, toWorld);
        } else if (uploads_->looks->fields().isDrawnAs(bakedValues(*level, baked), "model")) {
            uploads_->looks->addModel(list, {bakedValues(*level, baked), toWorld}, *figure);
        }
    }
}

void SceneRenderer::addScatter(MeshList& list, const LevelView& level) {
    std::vector<std::optional<const Figure*>> figures(level.assets.size());
    list.sight().frustum.search(level.placementTree, 0, [&](Range found, bool) {
        for (Placement placement : slice(level.placements, found)) {
            if (placement.entity != kNone || placement.model == kNone || !list.sees(placement.bounds))
                continue;
            std::optional<const Figure*>& figure = figures[placement.model];
            if (!figure) figure = modelNamed(std::string(level.text(level.assets[placement.model].name)));
            // It follows a stroke at once, and not only when the bake has caught up.
            glm::vec3& foot = placement.toWorld[3];
            const std::optional<Surface> baked =
                !bench_.bake.isCurrent() && level.terrain()
                    ? terrainSurfaceIgnoringHoles(*level.terrain(), {foot.x, foot.z})
                    : std::nullopt;
            if (baked) foot.y += bench_.scene.ground.heightAt(foot).value_or(baked->height) - baked->height;
            if (*figure != nullptr) addScattered(list, placement, **figure);
        }
    });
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
    refreshTerrain();
    refreshLooks();
    findTravellers();
    placeFixtures();
    chooseStills(view.eye);
    renderer_.begin(frame, view);
    renderer_.draw(environmentFor(view), this);
    if (bench_.patrols.level() != nullptr) addOverlays(frame, view);
}

} // namespace kiln::leveledit
