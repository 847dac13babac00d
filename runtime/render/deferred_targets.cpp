#include "runtime/render/deferred_targets.h"

#include <shader_sources.h>

#include "runtime/render/item_painter.h"

namespace kiln {
namespace {

/// The first level is a quarter as wide as the picture.
glm::ivec2 bloomSizeOf(glm::ivec2 size, size_t level) {
    return glm::max(size / (4 << level), 1);
}

glm::vec4 regionOf(const PixelArea& area, const TextureTarget& target) {
    return glm::vec4(area.corner, area.size) / glm::vec4(target.size(), target.size());
}

} // namespace

DeferredTargets::DeferredTargets(Shading& shading) : shading_(shading) {
    while (bloom_.size() < kBloomLevels) bloom_.emplace_back(GL_RGBA16F, TextureTarget::Kind::Color);
}

void DeferredTargets::beginSurfaces(glm::ivec2 frameSize, const PixelArea& area) {
    const bool isNew = light_.bind(frameSize);
    area.confine();
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (isNew) {
        const std::array targets{&light_, &diffuse_, &normals_, &reflectance_};
        std::array<GLenum, targets.size()> attachments{};
        for (GLenum index = 0; index < targets.size(); ++index) {
            targets[index]->bind(frameSize);
            glBindFramebuffer(GL_FRAMEBUFFER, surfaces_);
            attachments[index] = GL_COLOR_ATTACHMENT0 + index;
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachments[index], GL_TEXTURE_2D,
                                   targets[index]->texture(), 0);
        }
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, light_.depthBuffer());
        glDrawBuffers(GLsizei(attachments.size()), attachments.data());
    }
    glBindFramebuffer(GL_FRAMEBUFFER, surfaces_);
}

void DeferredTargets::keepShapes(bool keeps) {
    for (const GLuint attachment : {2, 3}) glColorMaski(attachment, !keeps, !keeps, !keeps, !keeps);
}

void DeferredTargets::light() {
    glBindFramebuffer(GL_FRAMEBUFFER, light_.framebuffer());
    shading_.setMode(ShadeMode::Full);
    int unit = 0;
    for (const TextureTarget* target : {&diffuse_, &normals_, &reflectance_})
        bindTexture(unit++, GL_TEXTURE_2D, target->texture());
    const Blending blending(GL_ONE, GL_SRC_ALPHA);
    glDepthFunc(GL_GREATER);
    shading_.useOnScreen(shaders::deferred_frag);
    shading_.fillView();
    glDepthFunc(GL_LEQUAL);
}

void DeferredTargets::spreadBloom() {
    const PixelArea whole = shading_.pass().area;
    const auto areaOf = [&](size_t level) { return PixelArea{{0, 0}, bloomSizeOf(whole.size, level)}; };
    const auto filter = [&](const TextureTarget& from, const PixelArea& area, size_t level, float weight) {
        bloom_[level].bind(bloomSizeOf(light_.size(), level));
        areaOf(level).confine();
        Program& program = shading_.useOnScreen(shaders::bloom_frag, {{"PICKS_BRIGHT", &from == &light_}});
        bindTexture(0, GL_TEXTURE_2D, from.texture());
        program.set("region", regionOf(area, from));
        program.set("spread", area.size.x > areaOf(level).size.x ? 1 : 0.6F);
        program.set("weight", weight);
        shading_.fillView();
    };
    filter(light_, whole, 0, 1);
    for (size_t level = 1; level < kBloomLevels; ++level)
        filter(bloom_[level - 1], areaOf(level - 1), level, 1);
    const Blending blending(GL_ONE, GL_ONE);
    for (size_t level = kBloomLevels - 1; level > 0; --level)
        filter(bloom_[level], areaOf(level), level - 1, 0.8F);
}

void DeferredTargets::develop(const Frame& frame) {
    const PixelArea area = shading_.pass().area;
    const float bloom = shading_.environment.bloom;
    shading_.setMode(ShadeMode::Unlit);
    glDisable(GL_DEPTH_TEST);
    if (bloom > 0) spreadBloom();

    // The surfaces' colours have been used, so their picture is free.
    diffuse_.bind(light_.size());
    area.confine();
    Program& developing = shading_.useOnScreen(shaders::develop_frag, {{"BLOOMS", bloom > 0}});
    bindTexture(0, GL_TEXTURE_2D, light_.texture());
    bindTexture(1, GL_TEXTURE_2D, bloom_[0].texture());
    developing.set("bloom", bloom);
    if (bloom > 0) developing.set("region", regionOf({{0, 0}, bloomSizeOf(area.size, 0)}, bloom_[0]));
    shading_.fillView();

    area.copy(light_.framebuffer(), frame.framebuffer(), GL_DEPTH_BUFFER_BIT);
    frame.bind();
    area.confine();
    shading_.useOnScreen(shaders::smooth_edges_frag)
        .set("region", glm::vec4(glm::vec2(area.corner) + 0.5F, glm::vec2(area.corner + area.size) - 0.5F));
    bindTexture(0, GL_TEXTURE_2D, diffuse_.texture());
    shading_.fillView();
    glBindTexture(GL_TEXTURE_2D, 0);
    glEnable(GL_DEPTH_TEST);
}

} // namespace kiln
