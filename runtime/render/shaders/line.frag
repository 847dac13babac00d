in vec3 place;
in vec3 glow;

void main() {
    float far = length(vec2(place.x - clamp(place.x, 0.0, place.z), place.y));
    float halo = max(1.0 - far / 4.0, 0.0);
    pixel = vec4(finished(glow * (1.0 - smoothstep(0.25, 0.75, far) + 0.12 * halo * halo * halo)), 0.0);
}
