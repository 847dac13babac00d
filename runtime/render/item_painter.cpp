#include "runtime/render/item_painter.h"

#include <shader_sources.h>

#include "runtime/render/primitives.h"

namespace kiln {
namespace {

constexpr int kCubeStripCorners = 14;

} // namespace

ItemPainter::ItemPainter(Shading& shading) : shading_(shading), dot_(makeDotTexture()) {}

void ItemPainter::drawBackground(std::span<const TiledBackdrop> backdrops) {
    if (const std::optional<Sky>& sky = shading_.environment.sky) {
        const View& view = shading_.pass().view;
        Program& program = shading_.useOnScreen(shaders::sky_frag, {{"SKY_BOX", sky->box != 0}});
        // A mirror's projection has a slanted near plane, which says nothing of directions.
        const glm::mat3 spread(1 / view.projection[0][0], 0, 0, 0, 1 / view.projection[1][1], 0, 0, 0, -1);
        program.set("clipToDirection", glm::mat4(glm::transpose(glm::mat3(view.worldToView)) * spread));
        bindTexture(kSkyBoxUnit, GL_TEXTURE_CUBE_MAP, sky->box);
        shading_.fillView();
    }
    const Blending blending;
    for (const TiledBackdrop& backdrop : backdrops) drawBackdrop(backdrop);
}

void ItemPainter::drawBackdrop(const TiledBackdrop& backdrop) {
    const PassSetup& pass = shading_.pass();
    Program& program = shading_.useOnScreen(shaders::backdrop_frag);
    bindTexture(0, GL_TEXTURE_2D, backdrop.texture != 0 ? backdrop.texture : dot_);
    setWrap(GL_REPEAT);
    glm::ivec2 texels(1);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &texels.x);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &texels.y);
    const glm::vec2 tile = glm::vec2(float(texels.x) / float(texels.y), 1) * backdrop.tileSize;
    const glm::vec2 travel(glm::mat3(pass.view.worldToView) * pass.view.eye);
    const glm::dvec2 middle = glm::dvec2(travel * backdrop.parallax / tile) -
                              glm::dvec2(backdrop.scrollSpeed) * shading_.environment.time;
    program.set("tiles",
                glm::vec4(glm::vec2(pass.area.size) / float(pass.area.size.y) / tile, glm::fract(middle)));
    program.set("color", backdrop.tint);
    shading_.fillView();
}

void ItemPainter::drawGround() {
    const std::optional<Ground>& ground = shading_.environment.ground;
    if (!ground) return;
    const Blending blending;
    Program& program = shading_.use(shaders::ground_vert, shaders::ground_frag);
    program.set("centre", ground->centre);
    program.set("radius", ground->radius);
    program.set("worldToGrid", ground->worldToGrid);
    program.set("brightness", ground->brightness);
    glEnable(GL_CULL_FACE);
    glBindVertexArray(shading_.emptyVertexArray());
    shading_.drawStrip(4);
}

void ItemPainter::drawDecals(std::span<const Decal> decals) {
    instances_.clear();
    for (const Decal& decal : decals)
        instances_.push_back({glm::transpose(glm::mat4x3(decal.toWorld)), decal.tint, {0, decal.glow, 0, 0}});
    stream_.upload(instances_);
    shading_.use(shaders::decal_vert, shaders::decal_frag);
    const Blending blending;
    // The far sides of a box show wherever its inside does, even with the eye in it.
    glDepthFunc(GL_GEQUAL);
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    for (size_t first = 0, end = 0; first < decals.size(); first = end) {
        while (end < decals.size() && decals[end].texture == decals[first].texture) ++end;
        bindTexture(0, GL_TEXTURE_2D, decals[first].texture != 0 ? decals[first].texture : dot_);
        setWrap(GL_CLAMP_TO_EDGE);
        stream_.bind(layout_, first);
        shading_.drawStrip(kCubeStripCorners, int(end - first));
    }
    glCullFace(GL_BACK);
    glDisable(GL_DEPTH_CLAMP);
    glDepthFunc(GL_LEQUAL);
}

void ItemPainter::drawWaters(std::span<const WaterSheet> waters) {
    if (waters.empty()) return;
    instances_.clear();
    for (const WaterSheet& water : waters)
        instances_.push_back({glm::transpose(glm::mat4x3(water.toWorld)), water.tint});
    stream_.upload(instances_);
    stream_.bind(layout_, 0);
    shading_.use(shaders::water_vert, shaders::water_frag);
    const Blending blending(GL_ONE);
    // What is blended later must not show as if it lay on top.
    glDepthMask(GL_TRUE);
    glDisable(GL_CULL_FACE);
    shading_.drawStrip(4, int(waters.size()));
}

void ItemPainter::drawLines(std::span<const GlowLine> lines) {
    if (lines.empty()) return;
    instances_.clear();
    for (const GlowLine& line : lines)
        instances_.push_back({{{line.from, line.width}, {line.to, 0}, {}}, line.color});
    stream_.upload(instances_);
    stream_.bind(layout_, 0);
    const PassSetup& pass = shading_.pass();
    Program& program = shading_.use(shaders::line_vert, shaders::line_frag);
    program.set("worldToView", pass.view.worldToView);
    program.set("projection", pass.view.projection);
    program.set("viewHeight", float(pass.area.size.y));
    const Blending blending(GL_ONE, GL_ONE);
    glDisable(GL_CULL_FACE);
    shading_.drawStrip(4, int(lines.size()));
}

void ItemPainter::drawVeil() {
    const Environment& environment = shading_.environment;
    if (environment.tint == glm::vec3(1) && environment.fade == glm::vec4(0)) return;
    const glm::vec3 kept = environment.tint * (1 - environment.fade.a);
    const Blending blending(GL_ONE, GL_CONSTANT_COLOR);
    glBlendColor(kept.r, kept.g, kept.b, 1);
    glDisable(GL_DEPTH_TEST);
    shading_.useOnScreen(shaders::veil_frag).set("color", environment.fade);
    shading_.fillView();
    glEnable(GL_DEPTH_TEST);
}

} // namespace kiln
