#include "runtime/core/transform_math.h"
#include "tools/particleconv/effect_build.h"

namespace kiln {
namespace {

EmitterLaunch buildLaunch(EffectBuild& build, const EmitterSource& source) {
    const auto shape = source.choice<EmitterShape>("shape", kEmitterShapeNames);
    const Transform place{glm::quat(glm::radians(source.get<glm::vec3>("rotation"))),
                          source.get<glm::vec3>("position")};
    return {.toEffect = toMatrix(place),
            .shape = shape,
            .triangles = shape == EmitterShape::Mesh ? addMeshShape(build, source) : Range{},
            .size = shape == EmitterShape::Box ? source.get<glm::vec3>("boxSize")
                                               : glm::vec3(source.number("radius")),
            .thickness = source.number("thickness"),
            .coneAngle = source.number("coneAngle"),
            .spread = source.number("spread"),
            .speed = source.get<glm::vec2>("speed"),
            .life = source.get<glm::vec2>("life"),
            .inheritedVelocity = source.number("inheritVelocity")};
}

glm::vec3 directionOf(EffectBuild& build, const EffectRecord& force) {
    const glm::vec3 direction = normalizeOr(force.get<glm::vec3>("direction"), glm::vec3(0));
    if (direction == glm::vec3(0))
        build.error(force.place("direction"), R"(this direction has no length; give one such as "0 1 0")");
    return direction;
}

ForceField buildField(EffectBuild& build, const EffectRecord& force) {
    ForceField field{.kind = force.choice<FieldKind>("kind", kFieldKindNames),
                     .strength = force.number("strength")};
    if (field.kind == FieldKind::Noise) {
        // An eddy is half a wave.
        field.inverseSize = 0.5F / force.number("scale");
        field.extra = force.number("change");
        return field;
    }
    const float radius = force.number("radius");
    field.position = force.get<glm::vec3>("position");
    field.inverseSize = radius > 0 ? 1 / std::max(radius, 1e-6F) : 0;
    if (field.kind == FieldKind::Attractor) return field;
    field.axis = directionOf(build, force);
    field.extra = force.number("pull");
    return field;
}

/// Forces that are the same everywhere fold into one acceleration and one drag.
void addForce(EffectBuild& build, const EffectRecord& force, EmitterMotion& motion) {
    const float strength = force.number("strength");
    if (force.is("kind", "gravity")) {
        motion.acceleration += directionOf(build, force) * strength;
    } else if (force.is("kind", "wind")) {
        motion.acceleration += directionOf(build, force) * strength * force.number("grip");
        motion.drag += force.number("grip");
    } else if (force.is("kind", "drag")) {
        if (strength < 0)
            build.error(force.place("strength"), "a drag cannot be below 0; use speedOverLife to speed up");
        motion.drag += strength;
    } else {
        build.fields.push_back(buildField(build, force));
        ++motion.fields.count;
    }
}

EmitterMotion buildMotion(EffectBuild& build, const EmitterSource& source) {
    EmitterMotion motion{.fields = {uint32_t(build.fields.size()), 0},
                         .ground = source.choice<GroundResponse>("ground", kGroundResponseNames),
                         .groundHeight = source.number("groundHeight"),
                         .bounce = source.number("bounce"),
                         .friction = source.number("friction")};
    for (const EffectRecord& force : source.forces) addForce(build, force, motion);
    return motion;
}

uint32_t useAsset(EffectBuild& build, const EmitterSource& source, std::string_view field) {
    const auto asset = source.get<uint32_t>(field);
    if (asset != kNone) build.assets.markUsed(asset);
    return asset;
}

EmitterLook buildLook(EffectBuild& build, const EmitterSource& source) {
    const auto form = source.choice<ParticleForm>("render", kParticleFormNames);
    const bool canFace = form == ParticleForm::Billboard || form == ParticleForm::Ribbon;
    const uint32_t texture = useAsset(build, source, "texture");
    return {.form = form,
            .facing = canFace ? source.choice<Facing>("facing", kFacingNames) : Facing::Camera,
            .blend = source.choice<ParticleBlend>("blend", kParticleBlendNames),
            .sprite = source.choice<Sprite>("sprite", kSpriteNames),
            .texture = texture,
            .model = form == ParticleForm::Mesh ? useAsset(build, source, "model") : kNone,
            .frames = texture != kNone
                          ? glm::uvec2(source.get<uint32_t>("columns"), source.get<uint32_t>("rows"))
                          : glm::uvec2(1),
            .size = source.get<glm::vec2>("size"),
            .angle = glm::radians(source.get<glm::vec2>("angle")),
            .spin = glm::radians(source.get<glm::vec2>("spin")),
            .scroll = {source.number("scrollU"), source.number("scrollV")},
            .frameRate = source.number("frameRate"),
            .aspect = source.number("aspect"),
            .stretch = source.number("stretch"),
            .trailTime = source.number("trailTime"),
            .tiling = source.number("tiling"),
            .softness = source.is("blend", "opaque") ? 0 : source.number("softness")};
}

uint32_t flagsOf(const EmitterSource& source, const LifeTables& tables) {
    const bool covers = source.is("blend", "alpha") || source.is("blend", "premultiplied");
    const bool isSorted = source.is("sort", "distance") || (source.is("sort", "auto") && covers);
    const auto changesSpeed = [](glm::vec4 curves) { return curves[kSpeedCurve] != 1; };
    const std::pair<bool, EmitterFlag> wanted[] = {
        {source.is("space", "local"), kEmitterLocal},
        {source.flag("aimUp"), kEmitterAimsUp},
        {std::ranges::any_of(tables.curves, changesSpeed), kEmitterSpeedCurve},
        {isSorted && !source.is("render", "ribbon"), kEmitterSorted},
        {source.flag("lit"), kEmitterLit},
        {source.flag("randomFrame"), kEmitterRandomFrame},
        {source.flag("blendFrames"), kEmitterBlendsFrames}};
    uint32_t flags = 0;
    for (const auto& [isSet, flag] : wanted) flags |= isSet ? flag : 0U;
    return flags;
}

void checkName(EffectBuild& build, const EmitterSource& source) {
    if (source.name().empty()) return build.error(source.place(), R"(<emitter> has no name; add name="...")");
    const auto& first = *std::ranges::find(build.source.emitters, source.name(), &EmitterSource::name);
    if (&first == &source) return;
    build.error(source.place("name"), "there is an emitter '{}' already, at line {}; rename one",
                source.name(), first.place().line);
}

} // namespace

void addEmitter(EffectBuild& build, const EmitterSource& source) {
    checkName(build, source);
    build.tables.push_back(bakeLifeTables(build, source));
    // A ribbon with particles missing would have corners.
    build.emitters.push_back(
        {.name = build.names.add(source.name()),
         .flags = flagsOf(source, build.tables.back()),
         .leastQuality = source.is("render", "ribbon") ? 1 : source.number("leastQuality"),
         .launch = buildLaunch(build, source),
         .motion = buildMotion(build, source),
         .look = buildLook(build, source)});
}

} // namespace kiln
