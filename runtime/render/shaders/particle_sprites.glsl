// The built-in pictures, in the order of Sprite. `at` runs from -1 to 1 with y up, and `grain` is the same
// place in the noise. Each returns a brightness and an opacity.
uniform sampler2D cloudMap;

// Four unrelated clouds, each from 0 to 1.
vec4 clouds(vec2 at) {
    return texture(cloudMap, at);
}

// 1 where `inside` is over 0, with an edge one pixel wide.
float crisp(float inside) {
    return clamp(inside / max(fwidth(inside), 1e-5), 0.0, 1.0);
}

// 1 up to `start`, and 0 from 1 on.
float fadeOut(float start, float value) {
    return 1.0 - smoothstep(start, 1.0, value);
}

vec2 sprite(vec2 at, vec2 grain, float share, float age) {
    float radius = length(at);
    float ball = max(1.0 - radius * radius, 0.0);
#if SPRITE == 0
    return vec2(1.0, ball * ball * exp(-2.5 * radius * radius));
#elif SPRITE == 1
    return vec2(1.0, min(exp(-16.0 * radius * radius) * 1.2 + 0.12 * ball * ball, 1.0) * ball);
#elif SPRITE == 2
    vec2 warp = clouds(grain * 0.6 + age * 0.025).zw - 0.5;
    vec2 billow = clouds(grain + warp * 0.09).xy;
    float body = smoothstep(0.0, 0.95, ball * (0.3 + 1.25 * billow.x) - 0.22 - 0.15 * share);
    return vec2(0.62 + 0.3 * billow.x + 0.3 * billow.y, body);
#elif SPRITE == 3
    float height = at.y * 0.5 + 0.5;
    vec4 flicker = clouds(grain * vec2(1.1, 0.75) + vec2(0.0, age * 0.4));
    vec2 bent = vec2((at.x + (flicker.x - 0.5) * 1.3 * height) * (1.1 + 1.7 * height * height),
                     height < 0.3 ? 1.0 - height / 0.3 : (height - 0.3) / 0.7);
    float heat = (1.0 - length(bent)) * 1.25 - flicker.y * (0.15 + 0.35 * height + 0.5 * share);
    return vec2(0.55 + 0.8 * max(heat, 0.0), smoothstep(0.0, 0.5, heat) * fadeOut(0.8, abs(at.x)));
#elif SPRITE == 4
    float inner = exp(-9.0 * max(0.9 - radius, 0.0));
    return vec2(1.0, inner * inner * fadeOut(0.9, radius) * (0.55 + 0.6 * clouds(grain).x));
#elif SPRITE == 5
    vec2 rays = exp(-26.0 * abs(at.yx)) * (1.0 - abs(at)) * (1.0 - abs(at));
    return vec2(1.0, min(rays.x + rays.y + exp(-40.0 * radius * radius) + 0.06 * ball * ball * ball, 1.0));
#elif SPRITE == 6
    vec2 glint = at - vec2(-0.36, 0.42);
    return vec2(1.0, min(0.05 + 0.75 * pow(radius, 7.0) + exp(-55.0 * dot(glint, glint)), 1.0) * crisp(1.0 - radius));
#elif SPRITE == 7
    float across = abs(at.x - 0.12 * (1.0 - at.y * at.y));
    float veins = smoothstep(0.0, 0.05, across) * (0.88 + 0.12 * sin((at.y - across * 1.2) * 20.0));
    return vec2(0.55 + 0.45 * veins, crisp(0.55 * (1.0 - at.y * at.y) * (1.0 - 0.3 * at.y) - across));
#elif SPRITE == 8
    float side = max(1.0 - at.y * at.y, 0.0);
    return vec2(1.0, side * exp(-3.5 * at.y * at.y) * fadeOut(-0.7, at.x));
#elif SPRITE == 9
    float tip = at.y * 0.5 + 0.5;
    float lines = clouds(grain * vec2(0.12, 4.0)).x;
    float body = tip * tip * smoothstep(0.0, 0.6, lines + tip * 0.5 - 0.35 - (at.x * 0.5 + 0.5) * 0.7);
    float edge = exp(-900.0 * (tip - 0.95) * (tip - 0.95));
    return vec2(1.0 + 2.5 * edge, min(body * 0.6 + edge, 1.0) * fadeOut(0.96, tip));
#else
    return vec2(1.0);
#endif
}
