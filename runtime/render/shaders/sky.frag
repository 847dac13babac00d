in vec3 direction;

uniform vec3 zenith;

out vec4 pixel;

void main() {
    vec3 outward = normalize(direction);
    float nearSun = max(dot(outward, towardSun), 0.0);
    vec3 color = mix(fogColor, zenith, 1.0 - pow(1.0 - max(outward.y, 0.0), 4.0));
    pixel = vec4(color + sunColor * (0.2 * pow(nearSun, 48.0) + 4.0 * smoothstep(0.9996, 0.9998, nearSun)), 1.0);
}
