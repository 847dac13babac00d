uniform float exposure;

// Colours stay as they were painted up to the knee, and then near their limit. As on film each channel does so
// by itself, which turns the heart of a fire yellow.
vec3 toneMapped(vec3 color) {
    const float knee = 0.7;
    color *= exposure;
    vec3 over = max(color - knee, 0.0);
    return min(color, knee) + (1.0 - knee) * over / (over + (1.0 - knee));
}
