#include "runtime/render/particle_renderer.h"

#include <fmt/format.h>
#include <shader_sources.h>

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "runtime/render/cloud_texture.h"
#include "runtime/render/particle_uniforms.h"

namespace kiln {
namespace {

enum ParticleUnit { kPictureUnit, kCloudUnit, kRecordUnit, kTableUnit };

constexpr int kQuadVertices = 6;
constexpr int kChipVertices = 24;

bool hasSoftEdges(const EffectPlayer* player) {
    return std::ranges::any_of(player->effect().emitters,
                               [](const EffectEmitter& emitter) { return emitter.look.softness > 0; });
}

const char* vertexShaderFor(const EmitterLook& look) {
    if (look.isStrip()) return shaders::particle_strip_vert;
    return look.form == ParticleForm::Mesh ? shaders::particle_mesh_vert : shaders::particle_quad_vert;
}

void setParticleMesh(Program& program, const Mesh& mesh, const glm::mat4& toModel) {
    program.set("storedToModel",
                toModel * toMatrix({.translation = mesh.positionOffset, .scale = mesh.positionScale}));
    program.set("normalToModel", glm::mat4(normalMatrix(glm::mat3(toModel))));
    program.set("uvTransform", glm::vec4(glm::vec2(mesh.uvOffset), glm::vec2(mesh.uvScale)));
}

} // namespace

ParticleRenderer::ParticleRenderer() : clouds_(makeCloudTexture()) {}

void ParticleRenderer::draw(const Frame& frame, const ParticleScene& scene) {
    if (std::ranges::any_of(scene.players, hasSoftEdges)) {
        sceneDepth_.bind(frame.size());
        PixelArea{{0, 0}, frame.size()}.copy(frame.framebuffer(), sceneDepth_.framebuffer(),
                                             GL_DEPTH_BUFFER_BIT);
        bindTexture(kSceneDepthUnit, GL_TEXTURE_2D, sceneDepth_.texture());
    }
    frame.bind();
    drawAll(scene, Pass::OverScene, frame.size());
}

void ParticleRenderer::draw(const EffectCanvas& canvas, std::span<const EffectPlayer* const> players,
                            GpuAssets& assets) {
    constexpr float kBrightestInHighRange = 16;
    bindTexture(kSceneDepthUnit, GL_TEXTURE_2D, canvas.depthCopy);
    brightest_ = canvas.isHighRange ? kBrightestInHighRange : 1;
    drawCalls_ = 0;
    drawAll({players, canvas.view, canvas.environment, assets},
            canvas.depthCopy != 0 ? Pass::OverScene : Pass::Alone, canvas.size);
    canvas.stats.drawCalls += drawCalls_;
    brightest_ = 1;
}

void ParticleRenderer::drawAll(const ParticleScene& scene, Pass pass, glm::ivec2 picture) {
    farToNear_.clear();
    for (const EffectPlayer* player : scene.players) {
        const float distance = glm::distance(scene.view.eye, glm::vec3(player->transform()[3]));
        // Those at one distance stay in the caller's order.
        const auto before =
            std::ranges::upper_bound(farToNear_, -distance, {}, [](auto& one) { return one.first; });
        farToNear_.emplace(before, -distance, player);
    }
    bindTexture(kCloudUnit, GL_TEXTURE_2D, clouds_);
    setEnabled(GL_DEPTH_TEST, pass != Pass::Counting);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    // The shader premultiplies, and gives added light no alpha, so one function serves every kind of blend.
    glBlendFunc(GL_ONE, pass == Pass::Counting ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    for (const bool opaque : {true, false}) {
        glDepthMask(opaque);
        for (const auto& entry : farToNear_) {
            for (uint32_t emitter = 0; emitter < entry.second->effect().emitters.size(); ++emitter) {
                const Job job{scene, pass, picture, *entry.second, emitter};
                if ((job.source().look.blend == ParticleBlend::Opaque) == opaque) drawEmitter(job);
            }
        }
    }
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void ParticleRenderer::drawEmitter(const Job& job) {
    const EffectPlayer& player = job.player;
    const EffectView& effect = player.effect();
    const EffectEmitter& source = job.source();
    if (player.isHidden(job.emitter) || player.pool(job.emitter).size() + player.batchCount(job.emitter) == 0)
        return;
    Program& program = programFor(job);
    program.use();
    program.set("pictureHeight", float(job.picture.y));
    program.set("brightest", brightest_);
    setParticleScene(program, job.scene.view, job.scene.environment);
    setParticleLook(program, player, job.emitter);
    tables_.fill(kTableUnit, GL_RGBA32F, std::as_bytes(effect.tables.subspan(job.emitter, 1)));
    if (source.has(kEmitterStateless)) {
        uploadRecords(std::as_bytes(slice(effect.triangles, source.launch.triangles)));
        for (uint32_t series = 0; series < player.batchCount(job.emitter); ++series) {
            const StatelessBatch batch = player.batch(job.emitter, series);
            setStatelessBatch(program, source, batch);
            drawParticles(job, program, batch.count);
        }
    } else if (source.look.isStrip()) {
        const std::span<const StripPoint> points =
            lists_.strips(player, job.emitter, job.scene.view.worldToView);
        uploadRecords(std::as_bytes(points));
        drawParticles(job, program, std::max<size_t>(points.size(), 1) - 1);
    } else {
        const std::span<const Particle> particles =
            lists_.particles(player, job.emitter, job.scene.view.worldToView);
        uploadRecords(std::as_bytes(particles));
        drawParticles(job, program, particles.size());
    }
}

void ParticleRenderer::uploadRecords(Bytes bytes) {
    records_.fill(kRecordUnit, GL_RGBA32UI, bytes);
}

void ParticleRenderer::drawParticles(const Job& job, Program& program, size_t count) {
    if (count == 0) return;
    ++drawCalls_;
    const EffectView& effect = job.player.effect();
    const EmitterLook& look = job.source().look;
    GpuAssets& assets = job.scene.assets;
    bindTexture(kPictureUnit, GL_TEXTURE_2D,
                look.texture != kNone ? assets.texture(effect.assets[look.texture], effect.assetBytes)
                                      : assets.whiteTexture());
    const bool isMesh = look.form == ParticleForm::Mesh;
    program.set("isChip", look.model == kNone);
    if (isMesh && look.model != kNone) return drawModel(job, program, count);
    glBindVertexArray(noVertices_);
    if (isMesh) return glDrawArraysInstanced(GL_TRIANGLES, 0, kChipVertices, GLsizei(count));
    // Instances this small would leave most of a GPU idle.
    glDrawArrays(GL_TRIANGLES, 0, GLsizei(count * kQuadVertices));
}

void ParticleRenderer::drawModel(const Job& job, Program& program, size_t count) {
    const EffectView& effect = job.player.effect();
    const EmitterLook& look = job.source().look;
    GpuAssets& assets = job.scene.assets;
    const GpuModel* gpu = assets.model(effect.assets[look.model], effect.assetBytes);
    if (gpu == nullptr) return;
    const ModelView& model = gpu->model;
    matrices_.resize(model.nodes.size());
    computeModelMatrices(model.nodes, model.restPose, matrices_);
    channels_.clear();
    for (const Channel& channel : model.channels) channels_.push_back(channel.restValue);
    for (const MeshInstance& instance : model.instances) {
        if (instance.lodLevel > 0 || !isVisible(instance, channels_)) continue;
        const Mesh& mesh = model.meshes[instance.mesh];
        deformation_.compute(model, instance, matrices_, channels_);
        setParticleMesh(program, mesh, glm::mat4(glm::transpose(deformation_.palette()[0].rows)));
        glBindVertexArray(gpu->meshes[instance.mesh]);
        for (const MeshPart& part : slice(model.parts, model.lods[mesh.lods.first].parts)) {
            const Material& material = model.materials[model.slots[instance.materials.first + part.slot]];
            const uint32_t map = material.maps[kColorMap].texture;
            GLuint picture = map != kNone ? gpu->textures[map] : assets.whiteTexture();
            if (look.texture != kNone)
                picture = assets.texture(effect.assets[look.texture], effect.assetBytes);
            bindTexture(kPictureUnit, GL_TEXTURE_2D, picture);
            program.set("materialColor", material.color);
            program.set("hasVertexColors",
                        (mesh.flags & kMeshColors) && (material.flags & kMaterialVertexColors));
            glDrawElementsInstanced(
                GL_TRIANGLES, GLsizei(part.indices.count),
                mesh.indexSize() == 4 ? GL_UNSIGNED_INT : GL_UNSIGNED_SHORT,
                bufferOffset(mesh.indexOffset + size_t(part.indices.first) * mesh.indexSize()),
                GLsizei(count));
        }
    }
}

Program& ParticleRenderer::programFor(const Job& job) {
    const EmitterLook& look = job.source().look;
    const bool isTextured = look.texture != kNone || look.form == ParticleForm::Mesh;
    // Without a scene there is no depth to read, but the ground still softens.
    const uint32_t softEdges = job.pass == Pass::OverScene ? 2 : 1;
    const std::array<uint32_t, 8> key{job.source().has(kEmitterStateless),
                                      isTextured,
                                      isTextured ? 0 : uint32_t(look.sprite),
                                      look.frames != glm::uvec2(1),
                                      look.softness > 0 ? softEdges : 0,
                                      look.blend == ParticleBlend::Opaque,
                                      job.pass == Pass::Counting,
                                      uint32_t(look.form)};
    if (const auto known = programs_.find(key); known != programs_.end()) return known->second;

    const std::string defines = fmt::format(
        "#define STATELESS {}\n#define TEXTURED {}\n#define SPRITE {}\n#define FLIP_BOOK {}\n"
        "#define SOFT {}\n#define OPAQUE {}\n#define COUNTING {}\n",
        key[0], key[1], key[2], key[3], key[4], key[5], key[6]);
    const Program::Pieces vertex{defines.c_str(), shaders::particle_glsl, shaders::particle_source_glsl,
                                 vertexShaderFor(look)};
    const Program::Pieces fragment{defines.c_str(), shaders::air_glsl, shaders::particle_sprites_glsl,
                                   shaders::particle_frag};
    Program& program = programs_.try_emplace(key, vertex, fragment).first->second;
    program.use();
    program.set("picture", kPictureUnit);
    program.set("cloudMap", kCloudUnit);
    program.set("sceneDepth", kSceneDepthUnit);
    program.set("records", kRecordUnit);
    program.set("tables", kTableUnit);
    return program;
}

} // namespace kiln
