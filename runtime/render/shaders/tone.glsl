uniform float exposure;

// Colours stay as they were painted up to the knee. Above it they near white, and keep their hue.
vec3 toneMapped(vec3 color) {
    const float knee = 0.7;
    color *= exposure;
    float peak = max(max(color.r, color.g), max(color.b, knee));
    float scale = (peak - knee * knee) / (peak * (peak + 1.0 - 2.0 * knee));
    float white = (scale * peak - knee) * (1.0 / (1.0 - knee));
    white *= white;
    white *= white;
    return mix(color, vec3(peak), 0.85 * white * white) * scale;
}
