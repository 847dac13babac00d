#include <shader_sources.h>

#include <numeric>

#include "runtime/core/color.h"
#include "runtime/render/particle_renderer.h"

// The parts of ParticleRenderer that tools use.
namespace kiln {
namespace {

void startEmpty(TextureTarget& target, glm::ivec2 size) {
    target.bind(size);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

template <class Value>
std::vector<Value> readFloats(glm::ivec2 size, GLenum channels) {
    std::vector<Value> values(size_t(size.x) * size_t(size.y));
    glReadPixels(0, 0, size.x, size.y, channels, GL_FLOAT, values.data());
    return values;
}

glm::u8vec4 toStraightAlpha(glm::vec4 premultiplied) {
    const glm::vec4 color = glm::min(premultiplied, 1.0F);
    // Rounding the alpha up, and dividing by what is stored, keeps faint light from coming out in bands.
    const float alpha = std::ceil(std::max({color.r, color.g, color.b, color.a}) * 255 - 0.01F) / 255;
    if (!(alpha > 0)) return glm::u8vec4(0);
    const auto encode = [&](float value) { return unitToByte(linearToSrgb(value / alpha)); };
    return {encode(color.r), encode(color.g), encode(color.b), unitToByte(alpha)};
}

} // namespace

Overdraw ParticleRenderer::measureOverdraw(glm::ivec2 size, const ParticleScene& scene) {
    startEmpty(layers_, size);
    drawAll(scene, Pass::Counting, size);
    const std::vector<float> counts = readFloats<float>(size, GL_RED);
    const double sum = std::accumulate(counts.begin(), counts.end(), 0.0);
    const auto covered = std::ranges::count_if(counts, [](float count) { return count > 0; });
    if (covered == 0) return {};
    return {float(sum / double(counts.size())), float(sum / double(covered)),
            uint32_t(std::ranges::max(counts))};
}

Overdraw ParticleRenderer::drawOverdraw(const Frame& frame, const ParticleScene& scene) {
    const Overdraw overdraw = measureOverdraw(frame.size(), scene);
    if (!heatProgram_)
        heatProgram_.emplace(Program::Pieces{shaders::screen_vert}, Program::Pieces{shaders::overdraw_frag});
    frame.bind();
    heatProgram_->use();
    bindTexture(0, GL_TEXTURE_2D, layers_.texture());
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return overdraw;
}

std::vector<glm::u8vec4> ParticleRenderer::readRgba(glm::ivec2 size, const ParticleScene& scene) {
    startEmpty(alone_, size);
    drawAll(scene, Pass::Alone, size);
    const std::vector<glm::vec4> values = readFloats<glm::vec4>(size, GL_RGBA);
    const auto width = size_t(size.x);
    std::vector<glm::u8vec4> pixels;
    pixels.reserve(values.size());
    for (auto row = size_t(size.y); row-- > 0;)
        std::ranges::transform(std::span(values).subspan(row * width, width), std::back_inserter(pixels),
                               toStraightAlpha);
    return pixels;
}

} // namespace kiln
