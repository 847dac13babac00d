#include "runtime/render/shadow_maps.h"

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"
#include "runtime/render/frustum.h"

namespace kiln {
namespace {

constexpr int kFacesARow = 6;
/// Each cascade reaches this many times as far as the one before.
constexpr float kCascadeGrowth = 3.2F;

/// The centre and radius of the smallest ball around the view, as far as `depth`. Turning keeps its size.
glm::vec4 ballAround(const View& view, float depth) {
    const glm::vec3 ahead = -glm::transpose(glm::mat3(view.worldToView))[2];
    const float spread = glm::length(1.0F / glm::vec2(view.projection[0][0], view.projection[1][1]));
    if (!view.isPerspective()) return {view.eye + ahead * (depth / 2), std::hypot(spread, depth / 2)};
    const float middle = std::min(depth * (1 + spread * spread) / 2, depth);
    return {view.eye + ahead * middle, std::hypot(depth - middle, depth * spread)};
}

/// As lamplight() in shaders/shadows.glsl turns them.
View faceView(const Lamp& lamp, int face) {
    glm::vec3 axis = lamp.direction;
    if (shadowFacesOf(lamp) > 1) axis = glm::mat3(face % 2 == 0 ? 1 : -1)[face / 2];
    const glm::vec3 up = std::abs(axis.y) > 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0);
    return {lamp.position, glm::translate(glm::lookAt(glm::vec3(0), axis, up), -lamp.position),
            glm::perspective(2 * std::atan(shadowSpreadOf(lamp)), 1.0F, Shading::kLampShadowNear,
                             lamp.outerRadius)};
}

Bounds boxAround(const View& face, float reach) {
    BoundsBuilder box;
    const float half = reach / face.projection[1][1];
    box.add({{-half, -half, -reach}, {half, half, -reach}}, glm::inverse(face.worldToView));
    box.add(face.eye);
    return box.bounds();
}

void startFace(const PixelArea& area) {
    area.confine();
    glClear(GL_DEPTH_BUFFER_BIT);
}

} // namespace

int shadowFacesOf(const Lamp& lamp) {
    return lamp.outerAngle < glm::radians(65.0F) ? 1 : 6;
}

float shadowSpreadOf(const Lamp& lamp) {
    // A little over, so that filtering never reads the next face.
    return 1.04F * (shadowFacesOf(lamp) == 1 ? std::tan(std::max(lamp.outerAngle, 0.01F)) : 1);
}

ShadowMaps::ShadowMaps() {
    // A shader may have these samplers before anything casts a shadow.
    sun_.bind({1, 1});
    lamps_.bind({1, 1});
}

void ShadowMaps::drawSun(const QualityPreset& preset, const Environment& environment, const View& view,
                         ViewLighting& lighting, DrawCasters drawCasters) {
    const bool shines = environment.sunColor != glm::vec3(0) && environment.shadowDistance > 0;
    lighting.cascadeCount = shines ? preset.cascades : 0;
    lighting.worldToSun =
        glm::lookAt(glm::vec3(0), -environment.towardSun, anyPerpendicular(environment.towardSun));
    bindTexture(kSunShadowUnit, GL_TEXTURE_2D, 0);
    if (lighting.cascadeCount > 0) sun_.bind({preset.cascadeSize * preset.cascades, preset.cascadeSize});
    // What stands between the sun and a cascade still casts into it.
    glEnable(GL_DEPTH_CLAMP);
    for (int index = 0; index < lighting.cascadeCount; ++index) {
        const float reach =
            environment.shadowDistance / std::pow(kCascadeGrowth, float(preset.cascades - 1 - index));
        glm::vec4 ball = ballAround(view, reach);
        if (const std::optional<Bounds>& box = environment.previewed)
            ball = {(box->min + box->max) / 2.0F, glm::distance(box->min, box->max) / 2};
        const float radius = std::max(ball.w * 1.03F, 1e-6F);
        // Moving by whole texels keeps the edges of shadows still while the camera flies.
        const float texel = 2 * radius / float(preset.cascadeSize);
        const glm::vec3 centre = glm::round(transformPoint(lighting.worldToSun, ball) / texel) * texel;
        lighting.cascades[size_t(index)] = {centre, 1 / radius};
        const PixelArea area{{index * preset.cascadeSize, 0}, glm::ivec2(preset.cascadeSize)};
        startFace(area);
        drawCasters({view.eye, glm::translate(glm::mat4(1), -centre) * lighting.worldToSun,
                     glm::ortho(-radius, radius, -radius, radius, -radius, radius)},
                    area);
    }
    glDisable(GL_DEPTH_CLAMP);
    bindTexture(kSunShadowUnit, GL_TEXTURE_2D, sun_.texture());
}

void ShadowMaps::drawLamps(const QualityPreset& preset, std::span<Lamp> lamps, const View& view,
                           DrawCasters drawCasters) {
    bindTexture(kLampShadowUnit, GL_TEXTURE_2D, 0);
    const Frustum seen(view.worldToClip());
    int next = 0;
    for (Lamp& lamp : lamps) {
        if (!lamp.castsShadow || lamp.outerRadius < 2 * Shading::kLampShadowNear ||
            next + shadowFacesOf(lamp) > preset.lampFaces)
            continue;
        lamps_.bind(glm::ivec2(kFacesARow, preset.lampFaces / kFacesARow) * preset.lampFaceSize);
        lamp.firstShadowFace = next;
        for (int face = 0; face < shadowFacesOf(lamp); ++face, ++next) {
            const PixelArea area{glm::ivec2(next % kFacesARow, next / kFacesARow) * preset.lampFaceSize,
                                 glm::ivec2(preset.lampFaceSize)};
            startFace(area);
            const View turned = faceView(lamp, face);
            if (seen.touches(boxAround(turned, lamp.outerRadius))) drawCasters(turned, area);
        }
    }
    bindTexture(kLampShadowUnit, GL_TEXTURE_2D, lamps_.texture());
}

} // namespace kiln
