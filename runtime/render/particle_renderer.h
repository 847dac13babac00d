#pragma once

#include "runtime/anim/skinning.h"
#include "runtime/particles/draw_lists.h"
#include "runtime/render/gpu_assets.h"
#include "runtime/render/renderer.h"

namespace kiln {

struct ParticleScene {
    std::span<const EffectPlayer* const> players;
    const View& view;
    const Environment& environment;
    GpuAssets& assets;
};

/// How many particles are drawn over each other, those that are clear or hidden there included.
struct Overdraw {
    float mean = 0;        ///< Layers a pixel, over the whole picture.
    float meanCovered = 0; ///< Over the pixels that have any.
    uint32_t peak = 0;
};

/// Draws effects from far to near, and the emitters of each in their order, opaque ones first.
/// It keeps nothing of an effect between calls.
class ParticleRenderer {
public:
    ParticleRenderer();

    /// Call it after Renderer::draw, whose depth hides and softens the particles.
    void draw(const Frame& frame, const ParticleScene& scene);
    /// For SceneSource::drawEffects.
    void draw(const EffectCanvas& canvas, std::span<const EffectPlayer* const> players, GpuAssets& assets);

    /// This and the next two wait for the GPU, so they are for tools.
    Overdraw measureOverdraw(glm::ivec2 size, const ParticleScene& scene);
    /// Replaces the picture with one of the layers: blue for 1, green 4, yellow 8, red 32 and white 64.
    Overdraw drawOverdraw(const Frame& frame, const ParticleScene& scene);
    /// The particles alone, top row first, in sRGB with straight alpha. Added light gets the least alpha that
    /// can carry it, so over black the picture is what draw() gives.
    std::vector<glm::u8vec4> readRgba(glm::ivec2 size, const ParticleScene& scene);

private:
    enum class Pass { OverScene, Alone, Counting };

    struct Job {
        const EffectEmitter& source() const { return player.effect().emitters[emitter]; }

        const ParticleScene& scene;
        Pass pass;
        glm::ivec2 picture;
        const EffectPlayer& player;
        uint32_t emitter;
    };

    void drawAll(const ParticleScene& scene, Pass pass, glm::ivec2 picture);
    void drawEmitter(const Job& job);
    void drawParticles(const Job& job, Program& program, size_t count);
    void drawModel(const Job& job, Program& program, size_t count);
    Program& programFor(const Job& job);
    void uploadRecords(Bytes bytes);

    DrawLists lists_;
    std::vector<std::pair<float, const EffectPlayer*>> farToNear_;
    std::vector<glm::mat4> matrices_;
    std::vector<float> channels_;
    Deformation deformation_;

    float brightest_ = 1;
    uint32_t drawCalls_ = 0;

    TextureBuffer records_;
    TextureBuffer tables_;
    GlTexture clouds_;
    GlVertexArray noVertices_;
    TextureTarget sceneDepth_{GL_DEPTH_COMPONENT24, TextureTarget::Kind::Depth};
    TextureTarget layers_{GL_R32F};
    TextureTarget alone_{GL_RGBA16F};
    std::map<std::array<uint32_t, 8>, Program> programs_;
    std::optional<Program> heatProgram_;
};

} // namespace kiln
