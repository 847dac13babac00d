#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/color.h"
#include "runtime/render/headless_context.h"
#include "runtime/render/particle_renderer.h"
#include "runtime/render/renderer.h"
#include "tests/particles/effects.h"

namespace kiln::test {
namespace {

constexpr int kStageSize = 64;

struct Picture {
    /// Linear.
    glm::vec3 at(float x, float y) const {
        const glm::ivec2 pixel = (glm::vec2(x, -y) + 2.0F) * (kStageSize / 4.0F);
        return srgbToLinear(glm::vec3(pixels[size_t(pixel.y) * kStageSize + size_t(pixel.x)]) / 255.0F);
    }
    /// Of what is not black, in metres.
    glm::vec4 leftBottomRightTop() const {
        glm::vec4 box(9, 9, -9, -9);
        for (size_t index = 0; index < pixels.size(); ++index) {
            if (pixels[index] == glm::u8vec3(0)) continue;
            const glm::vec2 low =
                glm::vec2(index % kStageSize, kStageSize - 1 - index / kStageSize) / 16.0F - 2.0F;
            box = {glm::min(glm::vec2(box), low), glm::max(glm::vec2(box.z, box.w), low + 1.0F / 16)};
        }
        return box;
    }

    std::vector<glm::u8vec3> pixels;
};

/// Looks down -Z at the square from -2 to 2.
class Stage {
    std::unique_ptr<HeadlessContext> context_ = orThrow(HeadlessContext::create(), "GL");

public:
    /// Calls `use(scene)` with the effect at this time.
    template <class Use>
    auto with(std::string_view xml, double time, Use use) {
        const BakedEffect effect = folder_.bake(xml);
        EffectPlayer player(effect);
        prepare(player);
        player.seek(time);
        GpuAssets assets;
        const EffectPlayer* const players[] = {&player};
        auto result = use(ParticleScene{players, view, environment, assets});
        REQUIRE(glGetError() == GL_NO_ERROR);
        return result;
    }

    Picture draw(std::string_view xml, double time = 0) {
        return with(xml, time, [&](const ParticleScene& scene) {
            renderer_.begin(frame, view);
            const std::optional<GpuModel> gpu =
                wall != nullptr ? std::optional<GpuModel>(std::in_place, *wall, scene.assets) : std::nullopt;
            if (gpu) renderer_.add(*gpu, PosedModel(*wall).matrices, {}, {.level = 0});
            renderer_.draw(environment);
            particles.draw(frame, scene);
            return Picture{frame.readPixels()};
        });
    }

    View view{{0, 0, 10}, movedTo({0, 0, -10}), glm::ortho(-2.0F, 2.0F, -2.0F, 2.0F, 1.0F, 20.0F)};
    Environment environment{.background = {0, 0, 0}, .previewed = Bounds{glm::vec3(-2), glm::vec3(2)}};
    std::function<void(EffectPlayer&)> prepare = [](EffectPlayer&) {};
    const ModelView* wall = nullptr;
    Frame frame{glm::ivec2(kStageSize), false};
    ParticleRenderer particles;

private:
    ArtFolder folder_;
    Renderer renderer_;
};

/// A still square that lives 4 s, with nothing fading.
std::string card(std::string_view more, std::string_view size = "2") {
    return singleParticle(
        fmt::format("speed='0' life='4' size='{}' sprite='square' colorOverLife='0 #ffffff' {}", size, more));
}

} // namespace

TEST_CASE("blends cover, add or do both") {
    Stage stage;
    stage.environment.background = {0, 0, 0.8F};
    const auto over = [&](std::string_view blend) {
        return stage.draw(card(fmt::format("color='1 0 0 0.6' {}", blend))).at(0, 0);
    };
    CHECK(over("blend='alpha'") == Near({0.6F, 0, 0.32F}, 0.01F));
    CHECK(over("blend='additive'") == Near({0.6F, 0, 0.8F}, 0.01F));
    CHECK(over("blend='premultiplied' glowOverLife='0 0.5'") == Near({0.6F, 0, 0.56F}, 0.01F));
    CHECK(over("blend='opaque'") == Near({1, 0, 0}, 0.01F));
    CHECK(over("blend='alpha' brightness='0.5'") == Near({0.3F, 0, 0.32F}, 0.01F));
    CHECK(stage.draw(card("texture='frames.png' blend='alpha'")).at(0.5F, -0.5F) ==
          Near({0.5F, 0.5F, 0.9F}, 0.01F));
}

TEST_CASE("size, aspect, spin, colour and light follow their settings") {
    Stage stage;
    CHECK(stage.draw(card("sizeOverLife='0 1; 1 0' aspect='3'"), 2).leftBottomRightTop() ==
          glm::vec4(-0.5, -1.5, 0.5, 1.5));
    CHECK(stage.draw(card("aspect='0.5' angle='30' spin='60'"), 1).leftBottomRightTop() ==
          glm::vec4(-0.5, -1, 0.5, 1));
    CHECK(stage.draw(card("texture='frames.png' angle='90'")).at(-0.5F, 0.5F) == Near({0, 1, 0}));
    CHECK(stage.draw(card("facing='emitter' rotation='30 0 0'")).leftBottomRightTop() ==
          glm::vec4(-1, -0.5, 1, 0.5));
    CHECK(stage
              .draw(singleParticle(
                        "speed='0' life='4' size='2' sprite='square' colorOverLife='0 #ff0000; 1 #0000ff' "
                        "randomColor='0 #ffff00'"),
                    1)
              .at(0, 0) == Near({0.75F, 0, 0}, 0.01F));
    stage.environment.sunColor = glm::vec3(0);
    stage.environment.skyColor = stage.environment.bounceColor = {0.2F, 0.4F, 0.6F};
    CHECK(stage.draw(card("lit='true'")).at(0, 0) == Near({0.2F, 0.4F, 0.6F}, 0.01F));
    stage.view.worldToView = glm::lookAt(glm::vec3(0, 8.66F, 5), {0, 0, 0}, {0, 1, 0});
    CHECK(stage.draw(card("facing='upright'")).leftBottomRightTop() == glm::vec4(-1, -0.5, 1, 0.5));
    stage.prepare = [](EffectPlayer& player) { player.setHidden(1); };
    CHECK(stage.draw(card("")).at(0, 0) == glm::vec3(0));
}

TEST_CASE("a particle smaller than a pixel is widened, and fades to keep its light") {
    const Picture speck = Stage().draw(card("", "0.03125"));
    CHECK(speck.at(0, 0).r == Approx(0.5 * 0.5 / (2.5 * 2.5)).margin(0.002));
}

TEST_CASE("the shader picks the size that the player reports") {
    Stage stage;
    const std::string xml = card("", "0.5 3.5");
    const float radius =
        stage.with(xml, 0, [](const ParticleScene& scene) { return scene.players[0]->bounds().max.x; });
    CHECK(stage.draw(xml).leftBottomRightTop().z == Approx(radius).margin(0.04));
}

TEST_CASE("flip-books play in reading order, and textures scroll") {
    Stage stage;
    const auto frame = [&](std::string_view more, double time) {
        return stage.draw(card(fmt::format("texture='frames.png' columns='2' rows='2' {}", more)), time)
            .at(0.9F, 0.9F);
    };
    CHECK(frame("blendFrames='false'", 0.5) == Near({1, 0, 0}));
    CHECK(frame("blendFrames='false'", 2.5) == Near({0, 0, 1}));
    CHECK(frame("blendFrames='false' frameRate='10'", 0.55) == Near({0, 1, 0}));
    CHECK(frame("frameRate='1'", 0.25) == Near({0.75F, 0.25F, 0}, 0.01F));
    CHECK(stage.draw(card("texture='frames.png' scrollU='0.25'"), 1).at(0.25F, 0.5F) == Near({1, 0, 0}));
    CHECK(stage.draw(card("texture='frames.png' scrollV='0.5'"), 1).at(-0.5F, 0.5F) == Near({0, 0, 1}));
}

TEST_CASE("stretched billboards, trails, ribbons and meshes cover their ground") {
    Stage stage;
    const auto flying = [&](std::string_view more) {
        const char* emitter = "rotation='0 0 -90' speed='1' life='4' size='0.5' sprite='square'";
        return stage.draw(singleParticle(fmt::format("{} {}", emitter, more)), 1.5).leftBottomRightTop();
    };
    CHECK(flying("render='stretched' stretch='1'") == glm::vec4(0.25, -0.25, 1.75, 0.25));
    CHECK(flying("render='trail' trailTime='1'") == glm::vec4(0.5, -0.25, 1.5, 0.25));
    const char* band =
        "shape='point' rate='20' rotation='0 0 -90' speed='1' life='4' size='1' sprite='square' "
        "colorOverLife='0 #ffffff' render='ribbon'";
    CHECK(stage.draw(effectOf(band), 1.5).leftBottomRightTop() == glm::vec4(0, -0.5, 1.5, 0.5));
    CHECK(stage.draw(effectOf(fmt::format("{} texture='frames.png' tiling='4'", band)), 1.5)
              .at(0.75F, -0.25F)
              .g > 0.4F);
    const char* blade =
        "shape='point' rate='20' speed='0' life='4' size='1' sprite='square' colorOverLife='0 #ffffff' "
        "render='ribbon' facing='emitter' rotation='60 0 0'";
    CHECK(stage.draw(effectOf(blade, "<force direction='1 0 0' strength='2'/>"), 1).leftBottomRightTop() ==
          glm::vec4(0, -0.25, 1, 0.25));
    const Picture mesh = stage.draw(card("render='mesh' model='two.fbx' blend='opaque'", "0.5"));
    CHECK(glm::distance(mesh.leftBottomRightTop(), glm::vec4(-0.5, 0, 1.5, 0.5)) < 0.2F);
    CHECK(stage.draw(card("render='mesh' color='#00ff00' blend='opaque'")).at(0, 0) == Near({0, 1, 0}));
}

TEST_CASE("each built-in sprite is a picture of its own") {
    Stage stage;
    std::vector<std::vector<glm::u8vec3>> seen{stage.draw(effectOf("delay='1'")).pixels};
    for (const std::string_view sprite : kSpriteNames) {
        INFO(sprite);
        const Picture picture =
            stage.draw(singleParticle(fmt::format("speed='0' size='3' sprite='{}'", sprite)), 0.3);
        CHECK(std::ranges::count(seen, picture.pixels) == 0);
        seen.push_back(picture.pixels);
    }
}

TEST_CASE("solid things hide particles, and soften those just in front") {
    Stage stage;
    const Baked wall(modelOf(
        {.points = {{0, -9, 0}, {9, 0, 0}, {0, 9, 0}}, .cornerPoints = {0, 1, 2}, .faceStarts = {0, 3}}));
    stage.wall = &wall;
    stage.environment.sunColor = stage.environment.skyColor = stage.environment.bounceColor = glm::vec3(0);
    stage.frame = Frame(glm::ivec2(kStageSize), GENERATE(true, false));
    if (GENERATE(true, false))
        stage.view.projection = glm::perspective(2 * std::atan(0.2F), 1.0F, 1.0F, 20.0F);
    const Picture near = stage.draw(card("position='0 0 0.5' softness='1'"));
    CHECK(near.at(-0.5F, 0).r == 1);
    CHECK(near.at(0.5F, 0).r == Approx(0.5).margin(0.01));
    CHECK(stage.draw(card("position='0 0 -0.5' softness='0'")).at(0.5F, 0).r == 0);
}

TEST_CASE("the vertex shader draws a stateless emitter as the simulation has it") {
    Stage stage;
    stage.prepare = [](EffectPlayer& player) { player.setQuality(0.8F); };
    const std::string variety =
        GENERATE("shape='point'", "shape='sphere' radius='1' thickness='0.5'", "shape='box'",
                 "shape='cone' rateOverTime='0 1; 1 0.2'", "shape='ring' radius='1' aimUp='true'",
                 "shape='mesh' shapeModel='two.fbx'", "render='stretched'", "render='mesh'");
    const auto draw = [&](std::string_view space) {
        const std::string xml = effectOf(
            fmt::format("space='{}' {} spread='25' rotation='20 0 30' size='0.3 0.5' color='#808080'", space,
                        variety),
            "<burst time='0.2' count='9' times='4'/><force strength='1'/><force kind='drag' "
            "strength='0.5'/>");
        return stage.draw(xml, 1000.5).pixels;
    };
    const std::vector<glm::u8vec3> stateless = draw("local");
    const std::vector<glm::u8vec3> simulated = draw("world");
    int lit = 0;
    int differing = 0;
    for (size_t at = 0; at < stateless.size(); ++at) {
        lit += int(simulated[at].r > 20);
        differing += int(std::abs(stateless[at].r - simulated[at].r) > 6);
    }
    INFO(variety);
    CHECK(lit > 100);
    CHECK(differing <= 2);
}

TEST_CASE("overdraw counts layers, and shows them as heat") {
    Stage stage;
    const std::string xml = effectOf("rate='0' shape='point' size='2'", "<burst count='8'/>");
    const Overdraw overdraw = stage.with(
        xml, 0, [&](const auto& scene) { return stage.particles.drawOverdraw(stage.frame, scene); });
    CHECK(overdraw.mean == 2);
    CHECK(overdraw.meanCovered == 8);
    CHECK(overdraw.peak == 8);
    const Picture heat{stage.frame.readPixels()};
    CHECK(heat.at(0, 0) == Near({0.8F, 0.7F, 0}, 0.01F));
    CHECK(heat.at(1.5F, 0) == glm::vec3(0));
}

TEST_CASE("particles can be read back alone, with straight alpha and the top row first") {
    Stage stage;
    const std::string blend = GENERATE("alpha", "additive");
    const std::vector<glm::u8vec4> pixels =
        stage.with(card(fmt::format("position='0 1 0' color='1 0.4 0 0.2' blend='{}'", blend)), 0,
                   [&](const auto& scene) {
                       return stage.particles.readRgba({8, 8}, scene);
                   });
    CHECK(pixels[11] == glm::u8vec4(255, 102, 0, 51));
    CHECK(pixels[51] == glm::u8vec4(0));
}

} // namespace kiln::test
