uniform vec2 wind;
// The feet of characters, and how far they reach.
uniform vec4 benders[8];

// `share` is 0 at a plant's foot and 1 at its top.
vec3 swayed(vec3 position, float share, float sway, float height) {
    float bend = share * share;
    // Gusts roll downwind, and each plant also trembles by itself. Tall ones are slower.
    float pace = time * inversesqrt(max(height, 0.5));
    float own = dot(vec2(instanceRows[0].w, instanceRows[2].w), vec2(0.27, 0.37));
    vec3 phases = vec3(time * 0.18 - dot(position.xz, wind) * 0.04, pace * 0.46 + own, pace * 0.33 - own);
    // Rounded zigzags, which cost a software renderer much less than sines.
    vec3 waves = abs(fract(phases) - 0.5) * 2.0;
    waves = waves * waves * (6.0 - 4.0 * waves) - 1.0;
    vec2 move = (wind * (0.2 + 0.5 * waves.x + 0.3 * waves.y) + vec2(-wind.y, wind.x) * 0.25 * waves.z) * sway;
#if BENDS
    vec2 push = vec2(0.0);
    for (int at = 0; at < 8; ++at) {
        vec3 away = position - benders[at].xyz;
        float far = length(away.xz) + 1e-3;
        push += away.xz / far * clamp(1.0 - far / benders[at].w, 0.0, 1.0) * step(abs(away.y - 0.75), 2.0);
    }
    push *= min(height, 1.0) * 0.9 / max(length(push), 1.0);
    // It ducks as it leans, or it would seem to stretch.
    position += vec3(push.x, -0.6 * length(push), push.y) * share;
#endif
    return position + vec3(move.x, 0.0, move.y) * bend;
}
