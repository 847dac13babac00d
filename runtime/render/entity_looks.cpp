#include "runtime/render/entity_looks.h"

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"
#include "runtime/world/rooms.h"

namespace kiln {
namespace {

MirrorFace topOf(const glm::mat4& toWorld, const Bounds& box) {
    const glm::vec3 normal = normalizeOr(normalMatrix(glm::mat3(toWorld))[1], {0, 1, 0});
    return {{normal, -glm::dot(normal, transformPoint(toWorld, box.max))}, transformBounds(toWorld, box)};
}

/// A dark spot on whatever lies up to a few metres below it.
Decal blobUnder(const glm::mat4& toWorld, const Bounds& own) {
    constexpr float kDepth = 5;
    const Bounds box = transformBounds(toWorld, own);
    const glm::vec3 size = own.max - own.min;
    // A character's box is of its saved pose, with the arms out.
    const float width = 1.7F * largestScale(toWorld) * std::sqrt(size.x * size.z);
    glm::vec3 centre = (box.min + box.max) / 2.0F;
    centre.y = box.min.y + 1 - kDepth / 2;
    return {toMatrix({.translation = centre, .scale = {width, kDepth, width}}), 0, {0, 0, 0, 0.75F}};
}

/// From 0 to 1.
float flameAt(double seconds, uint32_t seed) {
    const glm::dvec3 waves = glm::sin((seconds + seed % 1024 * 0.37) * glm::dvec3(6.1, 14.3, 23.7));
    return float(0.5 + glm::dot(waves, {0.22, 0.17, 0.11}));
}

} // namespace

[[gnu::flatten]] void addScattered(MeshList& list, const Placement& placement, const Figure& figure) {
    const glm::vec3 eye = list.sight().mainEye;
    const glm::mat4x3& at = placement.toWorld;
    // Shrinking over the last fifth hides the moment at which it goes.
    const float scale = placement.drawDistance > 0
                            ? std::min(5 * (1 - glm::distance(eye, at[3]) / placement.drawDistance), 1.0F)
                            : 1;
    if (scale > 0)
        list.add(figure, glm::mat4x3(at[0] * scale, at[1] * scale, at[2] * scale, at[3]),
                 {.sway = placement.sway * scale, .takesDecals = placement.sway == 0});
}

EntityLooks::EntityLooks(const LevelView& level, GpuAssets& assets)
    : level_(level), assets_(assets), models_(level.assets.size()), textures_(level.assets.size()) {}

const GpuModel* EntityLooks::model(uint32_t asset) {
    if (asset >= models_.size()) return nullptr;
    if (!models_[asset]) models_[asset] = assets_.model(level_.assets[asset], level_.assetBytes);
    return *models_[asset];
}

GLuint EntityLooks::texture(uint32_t asset, GLenum target) {
    if (asset >= textures_.size()) return 0;
    if (target != GL_TEXTURE_2D) return assets_.cubeMap(level_.assets[asset], level_.assetBytes);
    if (textures_[asset] == 0) textures_[asset] = assets_.texture(level_.assets[asset], level_.assetBytes);
    return textures_[asset];
}

Environment EntityLooks::environmentAt(glm::vec3 eye, std::span<const ShownEntity> entities) {
    ValueRecord chosen{level_.values.data() + level_.info().settings, level_.info().settingsType};
    float nearest = std::numeric_limits<float>::infinity();
    for (const ShownEntity& entity : entities) {
        const float distance = glm::distance(eye, glm::vec3(entity.toWorld[3]));
        if (distance < nearest && isAtmosphere(entity.values))
            std::tie(chosen, nearest) = std::pair(entity.values, distance);
    }
    return environmentOf(chosen);
}

Environment EntityLooks::environmentOf(const ValueRecord& values) {
    const auto get = [&]<class T>(std::string_view field, T fallback) {
        return values.get(Attribute<T>{findWord(level_, values.type, field, sizeof(T)), fallback});
    };
    const auto color = [&](std::string_view field) { return glm::vec3(get(field, glm::vec4(1))); };
    const Bounds& bounds = level_.info().bounds;
    const float fog = get("fogDistance", 0.0F);
    const GLuint skyBox = texture(get("skyBox", kNone), GL_TEXTURE_CUBE_MAP);
    const GLuint reflected = texture(get("environmentMap", kNone), GL_TEXTURE_CUBE_MAP);
    const float windHeading = get("windHeading", 0.0F);
    return {.towardSun = glm::quat(glm::vec3(-get("sunHeight", 1.0F), get("sunHeading", 0.0F), 0)) *
                         glm::vec3(0, 0, 1),
            .sunColor = color("sunColor") * get("sunIntensity", 1.0F),
            .skyColor = color("ambientColor"),
            .bounceColor = color("ambientColor") * glm::vec3(0.6F, 0.5F, 0.3F),
            .sky = Sky{color("skyColor"), color("horizonColor"),
                       fog > 0 ? fog : 3 * std::max(glm::distance(bounds.min, bounds.max), 100.0F), skyBox},
            .environmentMap = reflected != 0 ? reflected : skyBox,
            .shadowDistance = get("shadowDistance", 80.0F),
            .exposure = get("exposure", 1.0F),
            .bloom = get("bloom", 0.0F),
            .wind = glm::vec2(std::sin(windHeading), std::cos(windHeading)) * get("windStrength", 0.0F),
            .time = time};
}

Look EntityLooks::lookOf(const ValueRecord& values) {
    return {.tint = values.get(fields_.tint),
            .texture = texture(values.get(fields_.texture)),
            .glow = values.get(fields_.glow),
            .mirror = values.get(fields_.mirror),
            .castsShadow = values.get(fields_.castsShadow) != 0,
            .takesDecals = values.get(fields_.takesDecals) != 0};
}

void EntityLooks::addModel(MeshList& list, const ShownEntity& entity, const Figure& figure) {
    Look look = lookOf(entity.values);
    look.sway = entity.values.get(fields_.sway);
    addSolid(list, figure, entity.toWorld, look);
}

void EntityLooks::addSolid(MeshList& list, const Figure& figure, const glm::mat4& toWorld,
                           const Look& look) const {
    list.add(figure, toWorld, look);
    if (list.items == nullptr) return;
    const Bounds& box = figure.gpu().model.bounds[0];
    if (look.mirror > 0) list.items->mirrors.push_back(topOf(toWorld, box));
    if (list.sight().wantsBlobShadows && look.castsShadow && !look.takesDecals && look.tint.a >= 1)
        list.items->decals.push_back(blobUnder(toWorld, box));
}

void EntityLooks::addRest(MeshList& list, const ShownEntity& entity) {
    const ValueRecord& values = entity.values;
    if (list.items != nullptr && fields_.isLight(values)) addLamp(list, entity);
    if (fields_.isDrawnAs(values, "model")) return;
    const glm::mat4 boxToWorld = glm::scale(entity.toWorld, fields_.sizeOf(values));
    if (fields_.isDrawnAs(values, "box")) {
        Look look = lookOf(values);
        look.tileSize = values.get(fields_.tileSize);
        addSolid(list, box_.figure(), boxToWorld, look);
    } else if (fields_.isDrawnAs(values, "billboard")) {
        addBillboard(list, entity);
    } else if (list.items != nullptr) {
        addItem(*list.items, entity, boxToWorld);
    }
}

void EntityLooks::addBillboard(MeshList& list, const ShownEntity& entity) {
    const glm::mat4& toWorld = entity.toWorld;
    const glm::vec3 size =
        fields_.sizeOf(entity.values) * glm::vec3(glm::length(toWorld[0]), glm::length(toWorld[1]), 1);
    glm::mat4 facing =
        glm::scale(glm::mat4(glm::transpose(glm::mat3(list.sight().view.worldToView))), {size.x, size.y, 1});
    facing[3] = toWorld[3];
    const Look own = lookOf(entity.values);
    list.add(card_.figure(), facing,
             {.tint = own.tint, .texture = own.texture != 0 ? own.texture : dot_, .glow = own.glow});
}

void EntityLooks::addItem(SceneItems& items, const ShownEntity& entity, const glm::mat4& boxToWorld) {
    const ValueRecord& values = entity.values;
    const Look look = lookOf(values);
    if (fields_.isDrawnAs(values, "decal"))
        items.decals.push_back({boxToWorld, look.texture, look.tint, look.glow});
    if (fields_.isDrawnAs(values, "lines")) addLines(items, entity);
    if (fields_.isDrawnAs(values, "water")) {
        items.waters.push_back({boxToWorld, look.tint});
        items.mirrors.push_back(topOf(boxToWorld, {{-0.5F, 0.5F, -0.5F}, glm::vec3(0.5F)}));
    }
    if (fields_.isDrawnAs(values, "backdrop")) {
        const float tileSize = values.get(fields_.tileSize);
        items.backdrops.push_back({look.texture != 0 ? look.texture : assets_.whiteTexture(),
                                   look.tint * glm::vec4(glm::vec3(1 + look.glow), 1),
                                   tileSize > 0 ? tileSize : 1, values.get(fields_.scrollSpeed),
                                   values.get(fields_.parallax)});
    }
}

void EntityLooks::addLines(SceneItems& items, const ShownEntity& entity) const {
    const ValueRecord& values = entity.values;
    const std::span<const glm::vec3> points = fields_.pointsOf(values);
    const glm::vec4 color = values.get(fields_.tint) * glm::vec4(glm::vec3(1 + values.get(fields_.glow)), 1);
    for (size_t at = 1; at < points.size(); ++at) {
        if (points[at] == points[at - 1] || (at > 1 && points[at - 1] == points[at - 2])) continue;
        items.lines.push_back({transformPoint(entity.toWorld, points[at - 1]),
                               transformPoint(entity.toWorld, points[at]), values.get(fields_.lineWidth),
                               color});
    }
}

void EntityLooks::addLamp(MeshList& list, const ShownEntity& entity) const {
    const ValueRecord& values = entity.values;
    const float flicker = values.get(fields_.flicker);
    const glm::vec3 color = glm::vec3(values.get(fields_.color)) * values.get(fields_.intensity) *
                            (flicker > 0 ? 1 - flicker * flameAt(time, entity.seed) : 1);
    if (color == glm::vec3(0)) return;
    const glm::vec3 position = entity.toWorld[3];
    const glm::vec3 direction = normalizeOr(entity.toWorld[2], {0, 0, 1});
    const float inner = values.get(fields_.innerRadius);
    Lamp lamp{position, color, inner, std::max(inner, values.get(fields_.outerRadius)), direction};
    lamp.castsShadow = values.get(fields_.shadows) != 0;
    if (values.get(fields_.lightKind) == enumNumber("spot")) {
        lamp.innerAngle = values.get(fields_.innerAngle);
        lamp.outerAngle = std::max(lamp.innerAngle, values.get(fields_.outerAngle));
    } else if (values.get(fields_.lightKind) == enumNumber("directional")) {
        lamp = Lamp::directional(direction, color, list.sight().mainEye);
    }
    const uint32_t room =
        values.get(fields_.staysInRoom) != 0 ? findRoom(level_.rooms, level_.roomTree, position) : kNone;
    if (room != kNone) lamp.room = level_.rooms[room].bounds;
    list.items->lamps.push_back(lamp);
}

} // namespace kiln
