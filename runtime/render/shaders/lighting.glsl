uniform vec3 eye;
uniform vec3 towardSun;
uniform vec3 sunColor;
uniform vec3 skyColor;
uniform vec3 bounceColor;
uniform mat4 worldToShadow;
uniform float shadowTexelSize;
uniform sampler2DShadow shadowMap;
uniform vec3 fogColor;
uniform float fogDensity;

float sunlight(vec3 position, vec3 normal) {
    // Stepping off the surface by a few texels keeps it from shadowing itself.
    vec3 at = (worldToShadow * vec4(position + normal * shadowTexelSize * 2.0, 1.0)).xyz;
    at.z = min(at.z, 1.0);
    vec2 spread = 0.75 / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        lit += texture(shadowMap, at + vec3(spread * vec2((tap & 1) * 2 - 1, (tap & 2) - 1), 0.0));
    }
    vec2 fromCentre = abs(at.xy * 2.0 - 1.0);
    return mix(lit / 4.0, 1.0, smoothstep(0.92, 1.0, max(fromCentre.x, fromCentre.y)));
}

vec3 fogged(vec3 color, vec3 position) {
    float depth = distance(position, eye) * fogDensity;
    return mix(fogColor, color, exp2(-depth * sqrt(depth)));
}

vec3 ambientLight(vec3 direction) {
    return mix(bounceColor, skyColor, direction.y * 0.5 + 0.5);
}
