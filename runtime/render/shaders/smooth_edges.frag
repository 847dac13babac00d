uniform sampler2D maps[6];
// The middles of the view's first and last pixels.
uniform vec4 region;

vec4 tap(vec2 offset) {
    return textureLod(maps[0], clamp(gl_FragCoord.xy + offset, region.xy, region.zw) / vec2(textureSize(maps[0], 0)), 0.0);
}

// Follows a stair's tread until the brightness between its two sides changes. Gives how far, and by how much.
vec2 findEnd(vec2 start, vec2 along, float between, float contrast) {
    vec2 end = vec2(0.0);
    for (int step = 0; step < 6; ++step) {
        if (abs(end.y) >= contrast / 4.0) continue;
        end.x += max(float(step), 1.0);
        end.y = tap(start + along * end.x).a - between;
    }
    return end;
}

// A pixel on a stair is mixed with its neighbour by as much as the true slope would cover of it.
void main() {
    float here = tap(vec2(0.0)).a;
    vec4 sides = vec4(tap(vec2(-1.0, 0.0)).a, tap(vec2(1.0, 0.0)).a, tap(vec2(0.0, -1.0)).a, tap(vec2(0.0, 1.0)).a);
    vec4 steps = abs(sides - here);
    bool isLevel = steps.z + steps.w >= steps.x + steps.y;
    vec2 pair = isLevel ? sides.zw : sides.xy;
    bool isFirst = abs(pair.x - here) >= abs(pair.y - here);
    float other = isFirst ? pair.x : pair.y;
    float contrast = abs(other - here);
    vec2 across = (isLevel ? vec2(0.0, 1.0) : vec2(1.0, 0.0)) * (isFirst ? -1.0 : 1.0);
    float mixed = 0.0;
    if (contrast > max(0.025, 0.12 * max(here, other))) {
        float between = (here + other) / 2.0;
        vec2 back = findEnd(across / 2.0, -across.yx, between, contrast);
        vec2 ahead = findEnd(across / 2.0, across.yx, between, contrast);
        vec2 nearer = back.x < ahead.x ? back : ahead;
        if ((nearer.y < 0.0) != (here < between)) mixed = 0.5 - (nearer.x - 0.5) / (back.x + ahead.x - 1.0);
        // Specks and short treads have no slope to follow.
        float lone = min(abs(dot(sides, vec4(0.25)) - here) / contrast, 1.0);
        mixed = max(mixed, 0.5 * lone * lone);
    }
    pixel = vec4(tap(across * mixed).rgb, 1.0);
}
