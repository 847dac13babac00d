#include "runtime/render/renderer.h"

#include <fmt/format.h>

#include "runtime/core/transform_math.h"
#include "runtime/render/gpu_terrain.h"
#include "runtime/render/headless_context.h"
#include "runtime/render/mesh_drawing.h"
#include "runtime/render/mirror_view.h"

namespace kiln {
namespace {

constexpr float kSmallestCasterPixels = 12;

Quality firstQuality() {
    const char* asked = std::getenv("KILN_QUALITY");
    if (asked != nullptr && *asked != 0) {
        const auto* const found = std::ranges::find(kQualityNames, asked);
        if (found != std::end(kQualityNames)) return Quality(found - kQualityNames);
        fmt::print(stderr, "warning: KILN_QUALITY is '{}'; use one of {}\n", asked,
                   fmt::join(kQualityNames, ", "));
    }
    return isSoftwareRenderer() ? Quality::Lowest : Quality::High;
}

/// Leaves the `most` that are nearest, nearest first.
template <class Item, class DistanceOf>
void keepNearest(std::vector<Item>& items, size_t most, DistanceOf distanceOf) {
    std::ranges::sort(items, {}, distanceOf);
    items.resize(std::min(items.size(), most));
}

} // namespace

Renderer::Renderer() : quality_(firstQuality()) {
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

void Renderer::begin(const Frame& frame, const View& view, std::optional<PixelArea> area) {
    frame_ = &frame;
    view_ = view;
    area_ = area.value_or(PixelArea{{0, 0}, frame.size()});
    addedCount_ = 0;
}

void Renderer::add(const GpuModel& gpu, std::span<const glm::mat4> matrices, std::span<const float> channels,
                   const Look& look) {
    if (addedCount_ == added_.size()) added_.emplace_back();
    Added& added = added_[addedCount_++];
    added.figure.pose(gpu, matrices, channels);
    added.look = look;
}

size_t Renderer::draw(const Environment& environment, SceneSource* source) {
    preset_ =
        environment.previewed ? &kPreviewPreset : &kQualityPresets[environment.unlit ? 0 : size_t(quality_)];
    source_ = source;
    shading_.environment = environment;
    shading_.lighting = {};
    items_.clear();
    PassSight sight = sightOf(view_, Frustum(view_.worldToClip()));
    sight.wantsBlobShadows = preset_->cascades == 0;
    collect(seen_, sight, &items_);
    orderItems();

    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    bindTexture(kEnvironmentUnit, GL_TEXTURE_CUBE_MAP, environment.environmentMap);
    drawShadows();
    shading_.lighting.lampKinds = lampGrid_.upload(items_.lamps);
    drawReflection();
    drawMainView();
    painter_.drawVeil();
    glDisable(GL_SCISSOR_TEST);
    frame_->bind();
    shading_.stats.triangles += triangles_;
    shading_.stats.lights += uint32_t(items_.lamps.size());
    return triangles_;
}

PassSight Renderer::sightOf(const View& view, const Frustum& frustum) const {
    return {.view = view,
            .frustum = culls ? frustum : Frustum(),
            .mainEye = view_.eye,
            .pixelAngle = 2 / (view_.projection[1][1] * float(area_.size.y)),
            .errorPixels = preset_->meshError,
            .leastPixels = 1};
}

void Renderer::collect(MeshList& list, const PassSight& sight, SceneItems* items) {
    list.begin(sight, items);
    for (size_t index = 0; index < addedCount_; ++index)
        list.add(added_[index].figure, glm::mat4(1), added_[index].look);
    if (source_ != nullptr) source_->collect(list);
    list.sort();
}

void Renderer::orderItems() {
    const glm::vec3 eye = view_.eye;
    // Whether or not it culls, the same lamps must get the shadows.
    const Frustum frustum(view_.worldToClip());
    std::erase_if(items_.lamps, [&](const Lamp& lamp) {
        return !frustum.touches({lamp.position, lamp.position}, lamp.outerRadius) ||
               (lamp.room && !frustum.touches(*lamp.room));
    });
    std::erase_if(items_.mirrors, [&](const MirrorFace& mirror) { return !frustum.touches(mirror.bounds); });
    keepNearest(items_.lamps, preset_->mostLamps,
                [&](const Lamp& lamp) { return glm::distance(eye, lamp.position) - lamp.outerRadius; });
    ViewLighting& lighting = shading_.lighting;
    keepNearest(items_.benders, lighting.benders.size(),
                [&](glm::vec4 bender) { return glm::distance(eye, glm::vec3(bender)); });
    lighting.benders.fill({0, -1e9F, 0, 1});
    std::ranges::copy(items_.benders, lighting.benders.begin());
    lighting.hasBenders = !items_.benders.empty();
    std::ranges::sort(items_.backdrops, {},
                      [](const TiledBackdrop& one) { return std::pair(one.parallax, one.texture); });
    // Higher ones lie on top. Rounding lets those on level ground be drawn by texture.
    std::ranges::sort(items_.decals, {}, [](const Decal& one) {
        const glm::vec4 place = one.toWorld[3];
        return std::tuple(one.texture == 0, std::round(place.y * 20), one.texture, place.x, place.z);
    });
}

void Renderer::drawShadows() {
    const auto drawCasters = [&](const View& view, const PixelArea& area) {
        PassSight sight = sightOf(view, Frustum::withFarEnd(view.worldToClip()));
        sight.isForShadows = true;
        sight.leastPixels = kSmallestCasterPixels;
        collect(aside_, sight, nullptr);
        shading_.beginPass({view, area, ShadeMode::DepthOnly});
        drawUnderDecals(aside_);
    };
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 4);
    shadows_.drawSun(*preset_, shading_.environment, view_, shading_.lighting, drawCasters);
    shadows_.drawLamps(*preset_, items_.lamps, view_, drawCasters);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Renderer::drawReflection() {
    const MirrorFace* mirror =
        preset_->reflectionScale > 0 ? chooseMirror(items_.mirrors, view_.eye) : nullptr;
    if (mirror == nullptr || !view_.isPerspective()) return;
    const View view = mirroredView(view_, mirror->plane);
    PassSight sight = sightOf(view, Frustum(view.worldToClip(), mirror->plane));
    sight.pixelAngle /= preset_->reflectionScale;
    sight.leastPixels = 3;
    collect(aside_, sight, nullptr);

    const auto scaled = [&](glm::ivec2 size) {
        return glm::max(glm::ivec2(glm::vec2(size) * preset_->reflectionScale), 1);
    };
    const PixelArea area{{0, 0}, scaled(area_.size)};
    bindTexture(kReflectionUnit, GL_TEXTURE_2D, 0);
    reflection_.bind(scaled(frame_->size()));
    ViewLighting& lighting = shading_.lighting;
    lighting.tiling = lampGrid_.sortIntoTiles(items_.lamps, view, area);
    shading_.beginPass({view, area, ShadeMode::Simple});
    const glm::vec3 background = shading_.environment.background;
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    drawUnderDecals(aside_);
    drawMeshes(shading_, aside_, instances_, MeshList::Stage::OverDecals);
    painter_.drawBackground({});
    drawBlended(aside_, 0, true);

    const glm::vec2 texel = 1.0F / glm::vec2(reflection_.size());
    const glm::vec3 half(glm::vec2(area.size) * texel / 2.0F, 1);
    lighting.worldToReflection = toMatrix({.translation = half, .scale = half}) * view.worldToClip();
    lighting.reflectionLimits = {texel / 2.0F, (glm::vec2(area.size) - 0.5F) * texel};
    lighting.mirrorPlane = mirror->plane;
    bindTexture(kReflectionUnit, GL_TEXTURE_2D, reflection_.texture());
}

void Renderer::drawMainView() {
    const Environment& environment = shading_.environment;
    const bool isDeferred = preset_->isDeferred;
    shading_.lighting.tiling = lampGrid_.sortIntoTiles(items_.lamps, view_, area_);
    if (isDeferred) {
        deferred_.beginSurfaces(frame_->size(), area_);
        shading_.beginPass({view_, area_, ShadeMode::GBuffer});
    } else {
        const ShadeMode lit = preset_->shadesFully ? ShadeMode::Full : ShadeMode::Simple;
        frame_->bind();
        shading_.beginPass(
            {view_, area_, environment.unlit ? ShadeMode::Unlit : lit, !environment.previewed});
        glClearColor(environment.background.r, environment.background.g, environment.background.b, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    triangles_ = drawUnderDecals(seen_) + seen_.triangles();
    if (!items_.decals.empty()) {
        copyDepth();
        DeferredTargets::keepShapes(true);
        painter_.drawDecals(items_.decals);
        DeferredTargets::keepShapes(false);
    }
    drawMeshes(shading_, seen_, instances_, MeshList::Stage::OverDecals);
    if (isDeferred || !items_.waters.empty()) copyDepth();
    if (isDeferred) deferred_.light();
    painter_.drawBackground(items_.backdrops);
    painter_.drawGround();
    painter_.drawWaters(items_.waters);
    drawBlended(seen_, isDeferred ? depthCopy_.texture() : 0, isDeferred);
    if (environment.wireframe) drawWireframe();
    if (isDeferred) deferred_.develop(*frame_);
}

/// It uploads the list's instances for the later stages too.
size_t Renderer::drawUnderDecals(const MeshList& list) {
    instances_.upload(list.instances());
    drawMeshes(shading_, list, instances_, MeshList::Stage::UnderDecals);
    return drawTerrain(list);
}

void Renderer::drawBlended(const MeshList& list, GLuint depthCopy, bool isHighRange) {
    {
        const Blending blending;
        drawMeshes(shading_, list, instances_, MeshList::Stage::Blended);
    }
    painter_.drawLines(items_.lines);
    if (source_ == nullptr) return;
    const PassSetup& pass = shading_.pass();
    source_->drawEffects(
        {pass.view, shading_.environment, pass.area.size, depthCopy, isHighRange, shading_.stats});
    glDisable(GL_BLEND);
}

size_t Renderer::drawTerrain(const MeshList& list) {
    GpuTerrain* terrain = source_ != nullptr ? source_->terrain() : nullptr;
    if (terrain == nullptr) return 0;
    const float tolerance = preset_->terrainError * sightOf(view_, {}).pixelAngle;
    return terrain->draw(shading_, TerrainDetail(terrain->view(), view_.eye, tolerance),
                         list.sight().frustum);
}

void Renderer::drawWireframe() {
    const Blending blending;
    shading_.setMode(ShadeMode::Wire);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(-1, -1);
    using enum MeshList::Stage;
    for (const MeshList::Stage stage : {UnderDecals, OverDecals, Blended})
        drawMeshes(shading_, seen_, instances_, stage);
    drawTerrain(seen_);
    glDisable(GL_POLYGON_OFFSET_LINE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

/// A shader cannot read the depth that it is tested against.
void Renderer::copyDepth() {
    GLint drawn = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &drawn);
    depthCopy_.bind(frame_->size());
    area_.copy(GLuint(drawn), depthCopy_.framebuffer(), GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, GLuint(drawn));
    area_.confine();
    bindTexture(kSceneDepthUnit, GL_TEXTURE_2D, depthCopy_.texture());
}

} // namespace kiln
