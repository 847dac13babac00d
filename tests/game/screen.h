#pragma once

#include "runtime/player/game_view.h"
#include "runtime/render/headless_context.h"
#include "tests/game/test_game.h"

namespace kiln::test {

/// No sun, no light from the sky and no fog, so that a test sees only the light that it adds.
inline std::string darkXml(std::string_view more = "") {
    std::string xml = "<settings>";
    const std::string values = fmt::format(
        "sunIntensity=0;ambientColor=#000000;skyColor=#000000;horizonColor=#000000;"
        "fogDistance=1e6;bloom=0;{}",
        more);
    std::map<std::string, std::string> settings;
    for (size_t start = 0, equals = 0; (equals = values.find('=', start)) != std::string::npos;) {
        const size_t end = std::min(values.find(';', equals), values.size());
        settings[values.substr(start, equals - start)] = values.substr(equals + 1, end - equals - 1);
        start = end + 1;
    }
    for (const auto& [field, value] : settings)
        xml += fmt::format(R"(<set field="{}" value="{}"/>)", field, value);
    return xml + "</settings>";
}

inline std::string drawnBoxXml(std::string_view id, glm::vec3 position, glm::vec3 size,
                               const std::string& values = "") {
    return boxXml(id, position, size, values.empty() ? "drawAs=box" : "drawAs=box; " + values);
}

/// Looks straight down on 20 m of ground from top to bottom, with +X to the right.
inline std::string overheadXml(std::string_view values = "") {
    return entityXml("eye", "Camera", {0, 21.445F, 0}, values, R"(rotation="90 180 0")");
}

/// A game and its pictures. Any GL error fails the test.
class Screen : public TestGame {
public:
    static constexpr glm::ivec2 kSize{240, 160};

    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() { view.reset(); }

    void show(const std::string& content, uint32_t players = 1) {
        view.reset();
        assets_.emplace();
        start(content, {.players = players});
        view.emplace(*game, *assets_, particles_, players);
        pass(1);
    }
    void pass(int steps) {
        for (; steps > 0; --steps) {
            run(1);
            view->advance(kSimulationStep, kSimulationStep, 1, looks_);
        }
    }
    void draw() { view->draw(frame, renderer); }
    const std::vector<glm::u8vec3>& shoot(Quality quality) {
        renderer.setQuality(quality);
        draw();
        pixels_ = frame.readPixels();
        REQUIRE(glGetError() == GL_NO_ERROR);
        return pixels_;
    }

    glm::vec3 pixel(glm::ivec2 at) const { return pixels_.at(size_t(at.y) * kSize.x + size_t(at.x)); }
    glm::ivec2 pixelOf(glm::vec3 point, size_t index = 0) const {
        const ScreenView& shown = view->views()[index];
        const glm::vec4 clip = shown.view.worldToClip() * glm::vec4(point, 1);
        REQUIRE(std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w);
        return shown.corner +
               glm::ivec2((glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * glm::vec2(shown.size));
    }
    glm::vec3 colorAt(glm::vec3 point) const { return pixel(pixelOf(point)); }

private:
    std::unique_ptr<HeadlessContext> context_ = orThrow(HeadlessContext::create(), "GL");
    std::optional<GpuAssets> assets_;
    ParticleRenderer particles_;
    std::array<glm::vec2, 4> looks_{};
    std::vector<glm::u8vec3> pixels_;

public:
    Frame frame{kSize, false};
    Renderer renderer;
    std::optional<GameView> view;
};

} // namespace kiln::test
