uniform vec3 eye;
uniform vec3 towardSun;
uniform vec3 sunColor;
uniform vec3 skyColor;
uniform vec3 bounceColor;
uniform vec3 fogColor;
uniform float fogDensity;
uniform float time;

// The share of its light that reaches the eye.
float clearness(vec3 position) {
    float depth = distance(position, eye) * fogDensity;
    return exp2(-depth * sqrt(depth));
}

vec3 fogged(vec3 color, vec3 position) {
    return mix(fogColor, color, clearness(position));
}

vec3 ambientLight(vec3 direction) {
    return mix(bounceColor, skyColor, direction.y * 0.5 + 0.5);
}
