// Lights a surface, and writes it as the pass asks. MODE is a ShadeMode, and LAMPS a LampKinds.
#define DEPTH_ONLY 0
#define WIRE 1
#define UNLIT 2
#define SIMPLE 3
#define FULL 4
#define G_BUFFER 5

// Six texels a lamp, as LampGrid writes them.
uniform samplerBuffer lamps;
// For each tile of the view, where its list starts and ends in this same buffer.
uniform usamplerBuffer lampTiles;
// The view's corner, the tiles in a pixel, and the tiles in a row.
uniform vec4 tiling;
uniform samplerCube environmentMap;
uniform vec3 zenith;
uniform sampler2D sceneDepth;
// From a pixel and its stored depth.
uniform mat4 windowToWorld;
uniform sampler2D reflection;
uniform mat4 worldToReflection;
uniform vec4 reflectionLimits;
uniform vec4 mirrorPlane;

layout(location = 0) out vec4 pixel;
#if MODE == G_BUFFER
layout(location = 1) out vec4 storedDiffuse;
layout(location = 2) out vec4 storedNormal;
layout(location = 3) out vec4 storedReflectance;
#endif

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 diffuse;
    vec3 reflectance;
    float roughness;
    float occlusion;
    vec3 emissive;
};

Surface matt(vec3 position, vec3 normal, vec3 diffuse) {
    return Surface(position, normal, diffuse, vec3(0.0), 1.0, 1.0, vec3(0.0));
}

// What was drawn at this pixel before the depth was copied.
vec3 scenePosition() {
    vec4 at = windowToWorld * vec4(gl_FragCoord.xy, texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).x, 1.0);
    return eye + at.xyz / at.w;
}

// Cube maps are left-handed.
vec3 cubeDirection(vec3 direction) {
    return direction * vec3(-1.0, 1.0, 1.0);
}

vec3 plainSky(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    return mix(zenith, fogColor, low * low * low * low);
}

vec3 surroundings(vec3 direction, float roughness) {
#if ENVIRONMENT
    float levels = log2(float(textureSize(environmentMap, 0).x));
    return textureLod(environmentMap, cubeDirection(direction), sqrt(roughness) * levels).rgb;
#else
    return mix(plainSky(direction), ambientLight(direction), min(roughness * 8.0, 1.0));
#endif
}

// What a flat mirror shows. Away from the view's one plane, that is only the sky.
vec3 mirrored(vec3 position, vec3 normal, vec2 wobble) {
    vec3 sky = surroundings(reflect(normalize(position - eye), normal), 0.0);
#if MODE >= FULL
    vec4 at = worldToReflection * vec4(position, 1.0);
    vec3 seen = textureLod(reflection, clamp(at.xy / at.w + wobble, reflectionLimits.xy, reflectionLimits.zw), 0.0).rgb;
    if (abs(dot(mirrorPlane, vec4(position, 1.0))) < 0.1) return seen;
#endif
    return sky;
}

// Schlick's term. A surface with no reflectance at all stays matt at every angle.
vec3 fresnel(vec3 reflectance, float cosine, float grazing) {
    float limit = min(dot(reflectance, vec3(16.0)), grazing);
    float slant = 1.0 - clamp(cosine, 0.0, 1.0);
    return reflectance + max(limit - reflectance, 0.0) * (slant * slant * slant * slant * slant);
}

// Lambert plus GGX, for a light whose colour is what a white surface facing it reflects.
vec3 directLight(Surface surface, vec3 toEye, vec3 toLight) {
    float facing = max(dot(surface.normal, toLight), 0.0);
#if MODE == SIMPLE
    return surface.diffuse * facing;
#else
    vec3 halfway = normalize(toEye + toLight);
    float seen = max(dot(surface.normal, toEye), 1e-3);
    float alpha = max(surface.roughness * surface.roughness, 0.01);
    float aligned = max(dot(surface.normal, halfway), 0.0);
    float peak = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * facing * seen, facing + seen, alpha);
    return (surface.diffuse + fresnel(surface.reflectance, dot(toEye, halfway), 1.0) * peak * peak * visibility) * facing;
#endif
}

vec3 lightOfLamp(Surface surface, vec3 toEye, int first) {
    vec4 place = texelFetch(lamps, first);
    vec4 color = texelFetch(lamps, first + 1);
    vec3 away = surface.position - place.xyz;
    float far = max(length(away), 1e-4);
    float share = clamp((place.w - far) * color.w, 0.0, 1.0);
    share *= share;
#if LAMPS > 1
    vec4 cone = texelFetch(lamps, first + 2);
    vec4 more = texelFetch(lamps, first + 3);
    float inside = clamp((dot(away, cone.xyz) / far - cone.w) * more.x, 0.0, 1.0);
    share *= inside * inside * (3.0 - 2.0 * inside);
    vec3 room = texelFetch(lamps, first + 4).xyz;
    if (any(greaterThan(abs(surface.position - room), texelFetch(lamps, first + 5).xyz))) share = 0.0;
#endif
#if LAMPS > 2 && MODE == FULL
    if (more.y >= 0.0 && share > 0.0) share *= lamplight(away, surface.normal, cone.xyz * more.w, more.y, more.z, place.w);
#endif
    return directLight(surface, toEye, -away / far) * color.rgb * share;
}

vec3 lightOfLamps(Surface surface, vec3 toEye) {
    vec3 light = vec3(0.0);
#if LAMPS
    ivec2 cell = ivec2((gl_FragCoord.xy - tiling.xy) * tiling.z);
    int tile = cell.y * int(tiling.w) + cell.x;
    int end = int(texelFetch(lampTiles, tile + 1).x);
    for (int at = int(texelFetch(lampTiles, tile).x); at < end; ++at)
        light += lightOfLamp(surface, toEye, int(texelFetch(lampTiles, at).x));
#endif
    return light;
}

// Without what it gives off itself.
vec3 shade(Surface surface) {
#if MODE == SIMPLE
    return surface.diffuse * (ambientLight(surface.normal) + sunColor * max(dot(surface.normal, towardSun), 0.0)) +
           lightOfLamps(surface, vec3(0.0));
#else
    vec3 toEye = normalize(eye - surface.position);
    float seen = dot(surface.normal, toEye);
    vec3 bounced = normalize(mix(reflect(-toEye, surface.normal), surface.normal, surface.roughness * surface.roughness));
    vec3 ambient = surface.diffuse * ambientLight(surface.normal) +
                   fresnel(surface.reflectance, seen, 1.0 - surface.roughness) * surroundings(bounced, surface.roughness);
    // A little more from the eye's side, so that shapes still read in shadow.
    ambient *= (0.85 + 0.4 * max(seen, 0.0)) * surface.occlusion;
    return ambient + directLight(surface, toEye, towardSun) * sunColor * sunlight(surface.position, surface.normal) +
           lightOfLamps(surface, toEye);
#endif
}

vec3 finished(vec3 color) {
#if TONE_MAPS
    return toneMapped(color);
#else
    return color;
#endif
}

void emit(Surface surface, float alpha) {
#if MODE == WIRE
    pixel = vec4(0.01, 0.01, 0.01, 0.6);
#elif MODE == UNLIT
    pixel = vec4(surface.diffuse + surface.emissive, alpha);
#elif MODE == G_BUFFER
    pixel = vec4(surface.emissive, alpha);
    storedDiffuse = vec4(surface.diffuse, surface.occlusion);
    storedNormal = vec4(surface.normal * 0.5 + 0.5, 0.0);
    storedReflectance = vec4(surface.reflectance, surface.roughness);
#elif MODE != DEPTH_ONLY
    pixel = vec4(finished(fogged(shade(surface) + surface.emissive, surface.position)), alpha);
#endif
}
