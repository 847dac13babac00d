in vec3 worldPosition;
flat in vec4 tint;

uniform vec2 wind;

// Each wave bends the next, which hides that they repeat. Those finer than a pixel are left out.
vec2 rippleSlope(vec2 at) {
    float footprint = length(fwidth(at));
    vec2 slope = vec2(0.0);
    vec2 wave = vec2(1.1, 0.5);
    for (int octave = 0; octave < (MODE == SIMPLE ? 3 : 6); ++octave) {
        float size = length(wave);
        float phase = dot(at + slope * 0.35, wave) + time * sqrt(size) * 1.1;
        slope += wave / size * cos(phase) * clamp(1.5 - footprint * size, 0.0, 1.0);
        wave = mat2(-0.62, 1.42, -1.42, -0.62) * wave;
    }
    return slope * (0.008 + 0.014 * length(wind));
}

// Its colour is multiplied by its opacity, since a reflection shows even where the water is clear.
void main() {
    vec2 slope = rippleSlope(worldPosition.xz);
    vec3 toEye = normalize(eye - worldPosition);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)) * sign(toEye.y);
    vec3 bed = scenePosition();
    float shore = clamp(abs(worldPosition.y - bed.y) * 12.0, 0.0, 1.0);
    float murk = (1.0 - exp2(-1.3 * distance(bed, worldPosition))) * tint.a;
    float shine = 0.06 + 0.94 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0);
    Surface surface = matt(worldPosition, normal, tint.rgb * murk * (1.0 - shine));
    surface.reflectance = vec3(0.004);
    surface.roughness = 0.14;
    vec3 color = shade(surface) + mirrored(worldPosition, normal, slope * 0.12 * reflectionLimits.zw) * shine;
    float cover = 1.0 - (1.0 - murk) * (1.0 - shine);
    pixel = vec4(finished(fogged(color / cover, worldPosition)), 1.0) * cover * shore;
}
