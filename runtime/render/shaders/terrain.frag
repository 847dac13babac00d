in vec3 worldPosition;
in vec2 samples;
in vec3 vertexNormal;

uniform sampler2D heights;
uniform usampler2D holes;
uniform sampler2D normalMap;
// The layers, and the blend map.
uniform sampler2D maps[6];
// A colour, and the size of a tile.
uniform vec4 layers[5];
uniform float spacing;
uniform float heightScale;
uniform vec2 heightRange;

#define LAYER(index) (layers[index].rgb * texture(maps[index], worldPosition.xz / layers[index].w).rgb)

// From the full heights, so that shading stays the same when the level of detail changes.
vec3 groundNormal(vec2 size) {
    vec2 footprint = fwidth(samples);
    float reach = clamp(min(footprint.x, footprint.y), 0.75, 64.0);
    vec2 low = max(samples - reach, 0.0);
    vec2 high = min(samples + reach, size - 1.0);
    vec4 at = (vec4(low, high) + 0.5) / size.xyxy;
    vec2 here = (samples + 0.5) / size;
    vec2 rise = vec2(textureLod(heights, vec2(at.z, here.y), 0.0).r - textureLod(heights, vec2(at.x, here.y), 0.0).r,
                     textureLod(heights, vec2(here.x, at.w), 0.0).r - textureLod(heights, vec2(here.x, at.y), 0.0).r);
    vec2 slope = rise * heightScale / ((high - low) * spacing);
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

vec3 paint(vec2 share, vec3 normal) {
#if LAYERS == 0
    float height = (worldPosition.y - heightRange.x) / max(heightRange.y - heightRange.x, 1e-6);
    vec3 color = mix(vec3(0.16, 0.27, 0.075), vec3(0.085, 0.19, 0.06), smoothstep(0.0, 0.35, height));
    color = mix(color, vec3(0.3, 0.25, 0.13), smoothstep(0.35, 0.8, height));
    color = mix(color, vec3(0.46, 0.43, 0.38), smoothstep(0.8, 1.0, height));
    return mix(color, vec3(0.24, 0.21, 0.18), 1.0 - smoothstep(0.7, 0.9, normal.y));
#elif LAYERS == 1
    return LAYER(0);
#else
    vec4 weights = texture(maps[5], share) * vec4(greaterThan(ivec4(LAYERS), ivec4(1, 2, 3, 4)));
    float total = dot(weights, vec4(1.0));
    vec3 color = LAYER(0) * max(1.0 - total, 0.0) + LAYER(1) * weights.r;
    if (LAYERS > 2) color += LAYER(2) * weights.g;
    if (LAYERS > 3) color += LAYER(3) * weights.b;
    if (LAYERS > 4) color += LAYER(4) * weights.a;
    return color / max(total, 1.0);
#endif
}

void main() {
    vec2 size = vec2(textureSize(heights, 0));
    vec2 share = samples / (size - 1.0);
    vec3 surface = MODE >= FULL ? groundNormal(size) : normalize(vertexNormal);
    vec3 normal = surface;
#if NORMAL_MAP && MODE >= FULL
    vec2 tilt = texture(normalMap, share).xy * 2.0 - 1.0;
    vec3 east = normalize(vec3(surface.y, -surface.x, 0.0));
    normal = normalize(east * tilt.x + cross(surface, east) * tilt.y + surface * sqrt(max(1.0 - dot(tilt, tilt), 1e-4)));
#endif
    emit(matt(worldPosition, normal, paint(share, surface)), 1.0);
#if HOLES
    ivec2 cell = ivec2(clamp(samples, vec2(0.0), size - 2.0));
    if ((texelFetch(holes, ivec2(cell.x >> 3, cell.y), 0).r >> uint(cell.x & 7) & 1u) != 0u) discard;
#endif
}
