in vec2 share;

uniform sampler2D maps[6];
// The part of the source that holds the view: its corner and size.
uniform vec4 region;
// In the source's texels.
uniform float spread;
uniform float weight;

vec3 tap(vec2 offset) {
    vec2 texel = 1.0 / vec2(textureSize(maps[0], 0));
    vec2 at = region.xy + share * region.zw + offset * spread * texel;
    vec3 color = textureLod(maps[0], clamp(at, region.xy + texel / 2.0, region.xy + region.zw - texel / 2.0), 0.0).rgb;
#if PICKS_BRIGHT
    // The limit keeps one glinting pixel from flashing over the picture.
    float peak = max(max(color.r, color.g), max(color.b, 1e-3)) * exposure;
    float over = max(peak - 0.75, 0.0);
    color *= min(over * over / (over + 0.5), 8.0) / peak;
#endif
    return color;
}

void main() {
    vec3 sum = tap(vec2(-1.0, -1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, 1.0));
    pixel = vec4(sum * (weight / 4.0), 1.0);
}
