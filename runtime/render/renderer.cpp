#include "runtime/render/renderer.h"

#include <fmt/format.h>
#include <shader_sources.h>

#include "runtime/core/transform_math.h"
#include "runtime/render/gpu_terrain.h"

namespace kiln {
namespace {

/// The units after a material's maps.
enum TextureUnit { kShadowUnit = kMaterialMapCount, kDeformationUnit, kMorphUnit };

const Material kWireMaterial{.color = {0.01F, 0.01F, 0.01F, 0.7F}, .flags = kMaterialUnlit};

GLint toGlWrap(Wrap wrap) {
    constexpr GLint kWraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    return kWraps[int(wrap)];
}

bool showsInLodGroup(const MeshInstance& instance, std::span<const glm::mat4> matrices, glm::vec3 eye,
                     std::optional<uint32_t> level) {
    if (instance.lodGroup == kNone) return true;
    if (level) return instance.lodLevel == *level;
    const float distance = glm::distance(eye, glm::vec3(matrices[instance.lodGroup][3]));
    return distance >= instance.nearDistance && distance < instance.farDistance;
}

} // namespace

Renderer::Renderer()
    : groundProgram_({shaders::ground_vert}, {shaders::lighting_glsl, shaders::ground_frag}),
      skyProgram_({shaders::sky_vert}, {shaders::lighting_glsl, shaders::sky_frag}) {
    bindTexture(kShadowUnit, GL_TEXTURE_2D, shadowMap_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, kShadowMapSize, kShadowMapSize, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    const glm::vec4 unshadowed(1);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, &unshadowed.x);
    glBindFramebuffer(GL_FRAMEBUFFER, shadowFramebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadowMap_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void Renderer::begin(const Frame& frame, const View& view) {
    frame_ = &frame;
    view_ = view;
    terrain_ = nullptr;
    triangles_ = 0;
    draws_.clear();
    deformationTexels_.clear();
}

void Renderer::add(const GpuModel& gpu, std::span<const glm::mat4> matrices, std::span<const float> channels,
                   DrawOptions options) {
    for (const MeshInstance& instance : gpu.model.instances) {
        if (!isVisible(instance, channels) || !showsInLodGroup(instance, matrices, view_.eye, options.level))
            continue;
        deformation_.compute(gpu.model, instance, matrices, channels);
        addInstance(gpu, instance, options);
    }
}

void Renderer::addInstance(const GpuModel& gpu, const MeshInstance& instance, DrawOptions options) {
    const std::optional<uint32_t> level = options.level && instance.lodGroup != kNone ? 0 : options.level;
    const ModelView& model = gpu.model;
    const Mesh& mesh = model.meshes[instance.mesh];
    const auto firstJoint = int(deformationTexels_.size());
    std::ranges::copy(viewAs<glm::vec4>(std::as_bytes(deformation_.palette())),
                      std::back_inserter(deformationTexels_));
    const auto firstShape = int(deformationTexels_.size());
    for (uint32_t target = 0; target < mesh.morphTargets.count; ++target) {
        const glm::vec4 steps(model.morphTargets[mesh.morphTargets.first + target].deltaScale,
                              kMorphNormalStep, 0, 0);
        deformationTexels_.push_back(steps * deformation_.morphWeights()[target]);
    }

    const glm::mat4 toWorld(glm::transpose(deformation_.palette()[0].rows));
    const float scale = largestScale(toWorld);
    const float distance =
        glm::distance(view_.eye, transformPoint(toWorld, (mesh.bounds.min + mesh.bounds.max) / 2.0F));
    const float nearest = distance - glm::distance(mesh.bounds.min, mesh.bounds.max) * scale / 2;
    const float pixelSize = 2 * nearest / (view_.projection[1][1] * float(frame_->size().y));
    const std::span<const MeshLod> lods = slice(model.lods, mesh.lods);
    uint32_t chosen = std::min(level.value_or(0), mesh.lods.count - 1);
    // Shading shows a coarser surface well before the outline does.
    while (!level && chosen + 1 < lods.size() && lods[chosen + 1].error * scale < pixelSize / 4) ++chosen;

    for (const MeshPart& part : slice(model.parts, lods[chosen].parts)) {
        const Material& material = model.materials[model.slots[instance.materials.first + part.slot]];
        draws_.push_back({&gpu, &instance, &part, &material, firstJoint, firstShape,
                          std::isnan(distance) ? 0 : distance, deformation_.mirrored(), options.seen,
                          options.castsShadow});
    }
    if (options.seen) triangles_ += model.triangleCount(lods[chosen]);
}

/// Blended parts go from far to near. Equal rigid parts become one instanced draw.
void Renderer::sortAndMergeDraws() {
    const auto state = [](const Draw& draw) {
        return std::tuple(draw.material->alphaMode == AlphaMode::Blend ? -draw.distance : 0, draw.instance,
                          draw.part, draw.mirrored, draw.seen, draw.castsShadow);
    };
    std::ranges::sort(draws_, {}, [&](const Draw& draw) { return std::pair(state(draw), draw.distance); });
    constexpr int kJointTexels = sizeof(PaletteEntry) / sizeof(glm::vec4);
    auto kept = draws_.begin();
    for (auto first = draws_.begin(); first != draws_.end(); ++kept) {
        const bool isRigid =
            (first->gpu->model.meshes[first->instance->mesh].flags & (kMeshSkinned | kMeshMorphs)) == 0;
        const auto end = std::find_if(first + 1, draws_.end(), [&](const Draw& draw) {
            return !isRigid || state(draw) != state(*first);
        });
        Draw merged = *first;
        merged.copies = int(end - first);
        if (merged.copies > 1) merged.firstJoint = int(deformationTexels_.size());
        for (; first != end; ++first) {
            for (int texel = 0; texel < kJointTexels && merged.copies > 1; ++texel)
                deformationTexels_.push_back(deformationTexels_[size_t(first->firstJoint) + size_t(texel)]);
        }
        *kept = merged;
    }
    draws_.erase(kept, draws_.end());
}

size_t Renderer::draw(const Environment& environment) {
    sortAndMergeDraws();
    glBindBuffer(GL_TEXTURE_BUFFER, deformationBuffer_);
    glBufferData(GL_TEXTURE_BUFFER, GLsizeiptr(std::span(deformationTexels_).size_bytes()),
                 deformationTexels_.data(), GL_STREAM_DRAW);
    bindTexture(kDeformationUnit, GL_TEXTURE_BUFFER, deformationTexture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, deformationBuffer_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_BLEND);
    drawShadowMap(environment);

    frame_->bind();
    glClearColor(environment.background.r, environment.background.g, environment.background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    drawParts(Pass::Color, environment, false);
    triangles_ += drawTerrain(Pass::Color, environment);
    if (environment.sky) drawSky(environment);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    if (environment.ground) drawGround(environment, *environment.ground);
    drawParts(Pass::Color, environment, true);
    if (environment.wireframe) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glEnable(GL_POLYGON_OFFSET_LINE);
        glPolygonOffset(-1, -1);
        for (const bool blended : {false, true}) drawParts(Pass::Wireframe, environment, blended);
        drawTerrain(Pass::Wireframe, environment);
        glDisable(GL_POLYGON_OFFSET_LINE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
    glDepthMask(GL_TRUE);
    return triangles_;
}

size_t Renderer::drawTerrain(Pass pass, const Environment& environment) {
    if (terrain_ == nullptr) return 0;
    constexpr float kTolerancePixels = 3;
    const glm::mat4 worldToClip = pass == Pass::Shadow ? worldToSun_ : view_.worldToClip();
    Program& program = terrain_->program(pass != Pass::Color);
    program.use();
    program.set("worldToClip", worldToClip);
    setLighting(program, environment);
    glFrontFace(GL_CCW);
    setEnabled(GL_CULL_FACE, pass != Pass::Shadow);
    const TerrainDetail detail(terrain_->view(), view_.eye,
                               kTolerancePixels * 2 / (view_.projection[1][1] * float(frame_->size().y)));
    return terrain_->draw(program, detail, Frustum(worldToClip));
}

void Renderer::drawSky(const Environment& environment) {
    skyProgram_.use();
    setLighting(skyProgram_, environment);
    skyProgram_.set("zenith", environment.sky->zenith);
    skyProgram_.set("clipToDirection",
                    glm::inverse(view_.projection * glm::mat4(glm::mat3(view_.worldToView))));
    glDisable(GL_CULL_FACE);
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::drawShadowMap(const Environment& environment) {
    worldToSun_ = environment.worldToSun();
    shadowTexelSize_ =
        glm::distance(environment.shadowCasters.min, environment.shadowCasters.max) / kShadowMapSize;

    bindTexture(kShadowUnit, GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, shadowFramebuffer_);
    glViewport(0, 0, kShadowMapSize, kShadowMapSize);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 4);
    // What stands between the sun and the box still casts into it.
    glEnable(GL_DEPTH_CLAMP);
    drawParts(Pass::Shadow, environment, false);
    drawTerrain(Pass::Shadow, environment);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_POLYGON_OFFSET_FILL);
    bindTexture(kShadowUnit, GL_TEXTURE_2D, shadowMap_);
}

void Renderer::drawGround(const Environment& environment, const Ground& ground) {
    groundProgram_.use();
    setLighting(groundProgram_, environment);
    groundProgram_.set("worldToClip", view_.worldToClip());
    groundProgram_.set("centre", ground.centre);
    groundProgram_.set("radius", ground.radius);
    groundProgram_.set("worldToGrid", ground.worldToGrid);
    groundProgram_.set("brightness", ground.brightness);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Renderer::drawParts(Pass pass, const Environment& environment, bool blended) {
    for (const Draw& draw : draws_) {
        if ((draw.material->alphaMode == AlphaMode::Blend) != blended ||
            !(pass == Pass::Shadow ? draw.castsShadow : draw.seen))
            continue;
        const Mesh& mesh = draw.gpu->model.meshes[draw.instance->mesh];
        const Material& material = pass == Pass::Wireframe ? kWireMaterial : *draw.material;
        Program& program = programFor(pass, mesh, material);
        program.use();
        program.set("worldToClip", pass == Pass::Shadow ? worldToSun_ : view_.worldToClip());
        setLighting(program, environment);
        setMaterial(program, *draw.gpu, mesh, material);

        const bool bothSides = pass != Pass::Color || (material.flags & kMaterialDoubleSided) != 0;
        const bool backsFirst = bothSides && blended && pass == Pass::Color;
        glFrontFace(draw.mirrored ? GL_CW : GL_CCW);
        setEnabled(GL_CULL_FACE, !bothSides || backsFirst);
        if (backsFirst) {
            glCullFace(GL_FRONT);
            drawTriangles(program, draw);
            glCullFace(GL_BACK);
        }
        drawTriangles(program, draw);
    }
}

Program& Renderer::programFor(Pass pass, const Mesh& mesh, const Material& material) {
    const bool cutout = material.alphaMode == AlphaMode::Cutout;
    uint32_t maps = 0;
    for (uint32_t map = 0; map < kMaterialMapCount && (mesh.flags & kMeshUv0); ++map) {
        const bool needed = pass == Pass::Color || (cutout && map == kColorMap);
        if (needed && material.maps[map].texture != kNone) maps |= 1 << map;
    }
    const std::array<uint32_t, 7> key{
        VertexLayout(mesh.flags).weightCount,
        (mesh.flags & kMeshDualQuaternion) != 0,
        (mesh.flags & kMeshMorphs) != 0,
        (mesh.flags & kMeshColors) != 0 && (material.flags & kMaterialVertexColors) != 0,
        maps,
        cutout,
        pass == Pass::Color && (material.flags & kMaterialUnlit) == 0};
    if (const auto known = meshPrograms_.find(key); known != meshPrograms_.end()) return known->second;

    const std::string defines = fmt::format(
        "#define WEIGHTS {}\n#define DUAL_QUATERNION {}\n#define MORPHS {}\n"
        "#define VERTEX_COLORS {}\n#define MAPS {}\n#define CUTOUT {}\n#define LIT {}\n",
        key[0], key[1], key[2], key[3], key[4], key[5], key[6]);
    Program& program =
        meshPrograms_
            .try_emplace(key, Program::Pieces{defines.c_str(), shaders::mesh_vert},
                         Program::Pieces{defines.c_str(), shaders::lighting_glsl, shaders::mesh_frag})
            .first->second;
    program.use();
    constexpr GLint kMapUnits[kMaterialMapCount] = {0, 1, 2, 3, 4, 5};
    glUniform1iv(program.find("maps"), kMaterialMapCount, kMapUnits);
    program.set("deformation", kDeformationUnit);
    program.set("morphDeltas", kMorphUnit);
    return program;
}

void Renderer::setLighting(Program& program, const Environment& environment) const {
    program.set("eye", view_.eye);
    program.set("towardSun", environment.towardSun);
    program.set("sunColor", environment.sunColor);
    program.set("skyColor", environment.skyColor);
    program.set("bounceColor", environment.bounceColor);
    program.set("worldToShadow",
                toMatrix({.translation = glm::vec3(0.5F), .scale = glm::vec3(0.5F)}) * worldToSun_);
    program.set("shadowTexelSize", shadowTexelSize_);
    program.set("shadowMap", kShadowUnit);
    program.set("fogColor", environment.sky.value_or(Sky()).horizon);
    program.set("fogDensity", environment.sky ? 1 / environment.sky->fogDistance : 0);
}

void Renderer::setMaterial(Program& program, const GpuModel& gpu, const Mesh& mesh,
                           const Material& material) {
    program.set("color", material.color);
    program.set("emissive", material.emissive);
    program.set("specular", material.specular);
    program.set("roughness", material.roughness);
    program.set("metalness", material.metalness);
    program.set("normalScale", material.normalScale);
    program.set("alphaCutoff", material.alphaCutoff);
    std::array<glm::mat3x2, kMaterialMapCount> transforms{};
    int secondUvSetMaps = 0;
    for (int map = 0; map < int(kMaterialMapCount); ++map) {
        const TextureUse& use = material.maps[map];
        if (use.texture == kNone) continue;
        transforms[map] = use.uvTransform;
        if (use.uvSet == 1 && (mesh.flags & kMeshUv1)) secondUvSetMaps |= 1 << map;
        bindTexture(map, GL_TEXTURE_2D, gpu.textures[use.texture]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, toGlWrap(use.wrapU));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, toGlWrap(use.wrapV));
    }
    glUniformMatrix3x2fv(program.find("mapTransforms"), kMaterialMapCount, GL_FALSE, &transforms[0][0].x);
    program.set("secondUvSetMaps", secondUvSetMaps);
}

void Renderer::drawTriangles(Program& program, const Draw& draw) {
    const Mesh& mesh = draw.gpu->model.meshes[draw.instance->mesh];
    program.set("positionOffset", mesh.positionOffset);
    program.set("positionScale", mesh.positionScale);
    program.set("uvOffset", mesh.uvOffset);
    program.set("uvScale", mesh.uvScale);
    program.set("firstJoint", draw.firstJoint);
    program.set("firstShape", draw.firstShape);
    program.set("firstDelta", int(mesh.morphDeltas.first));
    bindTexture(kMorphUnit, GL_TEXTURE_BUFFER, draw.gpu->morphDeltas);
    glBindVertexArray(draw.gpu->meshes[draw.instance->mesh]);
    glDrawElementsInstanced(
        GL_TRIANGLES, GLsizei(draw.part->indices.count),
        mesh.indexSize() == 4 ? GL_UNSIGNED_INT : GL_UNSIGNED_SHORT,
        bufferOffset(mesh.indexOffset + size_t(draw.part->indices.first) * mesh.indexSize()), draw.copies);
}

} // namespace kiln
