#include "runtime/render/shading.h"

#include <fmt/format.h>
#include <shader_sources.h>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr const char* kPassDefines[] = {"MODE", "LAMPS", "TONE_MAPS", "ENVIRONMENT"};

void connectSamplers(Program& program) {
    constexpr GLint kMapUnits[] = {0, 1, 2, 3, 4, 5};
    glUniform1iv(program.find("maps"), std::size(kMapUnits), kMapUnits);
    program.set("sunShadows", kSunShadowUnit);
    program.set("deformation", kDeformationUnit);
    program.set("morphDeltas", kMorphUnit);
    program.set("normalMap", kTerrainNormalUnit);
    program.set("heights", kHeightUnit);
    program.set("holes", kHoleUnit);
    program.set("lampShadows", kLampShadowUnit);
    program.set("lamps", kLampUnit);
    program.set("lampTiles", kLampTileUnit);
    program.set("environmentMap", kEnvironmentUnit);
    program.set("skyBox", kSkyBoxUnit);
    program.set("sceneDepth", kSceneDepthUnit);
    program.set("reflection", kReflectionUnit);
    program.set("lampShadowNear", Shading::kLampShadowNear);
}

/// It gives a place relative to the eye, which keeps its precision far from the origin.
glm::mat4 windowToWorld(const PassSetup& pass) {
    const glm::vec3 half(glm::vec2(pass.area.size) / 2.0F, 0.5F);
    const glm::mat4 clipToWindow =
        toMatrix({.translation = glm::vec3(pass.area.corner, 0) + half, .scale = half});
    const glm::dmat4 turn{glm::dmat3(glm::mat3(pass.view.worldToView))};
    return {glm::inverse(glm::dmat4(clipToWindow) * glm::dmat4(pass.view.projection) * turn)};
}

} // namespace

void setAir(Program& program, const Environment& environment, glm::vec3 eye) {
    // A float could no longer tell frames apart after some hours.
    constexpr double kLongestTime = 3600;
    program.set("eye", eye);
    program.set("towardSun", environment.towardSun);
    program.set("sunColor", environment.sunColor);
    program.set("skyColor", environment.skyColor);
    program.set("bounceColor", environment.bounceColor);
    program.set("fogColor", environment.sky ? environment.sky->horizon
                                            : (environment.skyColor + environment.bounceColor) / 2.0F);
    program.set("fogDensity", environment.sky ? 1 / environment.sky->fogDistance : 0);
    program.set("time", float(std::fmod(environment.time, kLongestTime)));
}

void Shading::beginPass(const PassSetup& pass) {
    pass_ = pass;
    ++passNumber_;
    pass.area.confine();
}

Program& Shading::use(const char* vertex, const char* fragment, std::initializer_list<Define> defines) {
    const bool isLit = pass_.mode == ShadeMode::Simple || pass_.mode == ShadeMode::Full;
    const LampKinds lamps =
        std::min(lighting.lampKinds, pass_.mode == ShadeMode::Full ? LampKinds::Shadowed : LampKinds::Shaped);
    Key key{fragment,
            {uint8_t(pass_.mode), uint8_t(isLit ? lamps : LampKinds::None), uint8_t(isLit && pass_.toneMaps),
             uint8_t(pass_.mode >= ShadeMode::Simple && environment.environmentMap != 0)}};
    size_t at = std::size(kPassDefines);
    for (const Define& define : defines) key.second.at(at++) = uint8_t(define.value);
    const auto known = programs_.find(key);
    Built& built = known != programs_.end() ? known->second : build(key, vertex, defines);
    built.program.use();
    if (std::exchange(built.passNumber, passNumber_) != passNumber_) setPassUniforms(built.program);
    return built.program;
}

Shading::Built& Shading::build(const Key& key, const char* vertex, std::initializer_list<Define> defines) {
    std::string head;
    const uint8_t* value = key.second.data();
    for (const char* name : kPassDefines) head += fmt::format("#define {} {}\n", name, *value++);
    for (const Define& define : defines) head += fmt::format("#define {} {}\n", define.name, *value++);
    Built& built =
        programs_
            .try_emplace(key,
                         Program::Pieces{head.c_str(), shaders::air_glsl, shaders::instance_glsl,
                                         vertex == shaders::mesh_vert ? shaders::sway_glsl : "", vertex},
                         Program::Pieces{head.c_str(), shaders::air_glsl, shaders::tone_glsl,
                                         shaders::shadows_glsl, shaders::surface_glsl, key.first})
            .first->second;
    built.program.use();
    connectSamplers(built.program);
    return built;
}

void Shading::setPassUniforms(Program& program) const {
    setAir(program, environment, pass_.view.eye);
    program.set("zenith", environment.sky ? environment.sky->zenith : environment.skyColor);
    program.set("exposure", environment.exposure);
    program.set("wind", environment.wind);
    program.set("worldToClip", pass_.view.worldToClip());
    if (program.find("windowToWorld") >= 0) program.set("windowToWorld", windowToWorld(pass_));
    program.set("worldToSun", lighting.worldToSun);
    glUniform4fv(program.find("cascades"), GLsizei(lighting.cascades.size()), &lighting.cascades[0].x);
    program.set("cascadeCount", lighting.cascadeCount);
    program.set("tiling", lighting.tiling);
    program.set("worldToReflection", lighting.worldToReflection);
    program.set("reflectionLimits", lighting.reflectionLimits);
    program.set("mirrorPlane", lighting.mirrorPlane);
    glUniform4fv(program.find("benders"), GLsizei(lighting.benders.size()), &lighting.benders[0].x);
}

Program& Shading::useOnScreen(const char* fragment, std::initializer_list<Define> defines) {
    return use(shaders::screen_vert, fragment, defines);
}

void Shading::fillView() {
    glDisable(GL_CULL_FACE);
    glBindVertexArray(noVertices_);
    drawStrip(3);
}

void Shading::drawStrip(int corners, int copies) {
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, corners, copies);
    ++stats.drawCalls;
}

} // namespace kiln
