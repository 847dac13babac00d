in vec3 worldPosition;
in vec3 worldNormal;
in float viewDepth;
in vec2 uv;
in vec4 tint;
in vec3 life;
flat in vec4 shift;
flat in vec3 frame;

uniform sampler2D picture;
uniform vec2 frames;
uniform vec2 repeats;
uniform bool isLit;
uniform float tiling;
uniform mat4 projection;
uniform sampler2D sceneDepth;
uniform float softness;
uniform float brightest;
// The viewer's ground leaves no depth. This is its height, and whether there is one below the eye.
uniform vec2 ground;

out vec4 pixel;

vec4 readFrame(float number, vec2 within) {
    float row = floor((number + 0.5) / frames.x);
    vec2 at = (vec2(number - row * frames.x, row) + within) / frames;
    vec4 texel = textureGrad(picture, at, dFdx(uv) / frames, dFdy(uv) / frames);
    return vec4(texel.rgb * texel.a, texel.a);
}

// With its colour multiplied by its opacity.
vec4 readPicture() {
    vec2 moved = uv - shift.xy;
#if TEXTURED
    // Half a texel keeps the next frame, or the far side, from bleeding in.
    vec2 margin = 0.5 * frames / vec2(textureSize(picture, 0));
    vec2 within = mix(clamp(moved, margin, 1.0 - margin), fract(moved), repeats);
    vec4 texel = readFrame(frame.x, within);
#if FLIP_BOOK
    texel = mix(texel, readFrame(frame.y, within), frame.z);
#endif
    return texel;
#else
    vec2 at = clamp(vec2(uv.x / tiling, 1.0 - uv.y) * 2.0 - 1.0, -1.0, 1.0);
    vec2 value = sprite(at, moved * 0.25 + shift.zw, life.x, life.y);
    return vec4(vec3(value.x * value.y), value.y);
#endif
}

float softEdge() {
    float gap = ground.y > 0.0 ? worldPosition.y - ground.x : 1e9;
#if SOFT == 2
    float stored = texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).x;
    float clip = stored * 2.0 - 1.0;
    float behind = (clip * projection[3][3] - projection[3][2]) / (clip * projection[2][3] - projection[2][2]);
    if (stored < 1.0) gap = min(gap, behind - viewDepth);
#endif
#if SOFT
    return smoothstep(0.0, softness, gap);
#else
    return step(0.0, gap);
#endif
}

vec3 light() {
    vec3 normal = normalize(worldNormal);
#if OPAQUE
    return ambientLight(normal) + sunColor * max(dot(normal, towardSun), 0.0);
#else
    // Light passes through a puff, so it has no dark side.
    return ambientLight(normal) + sunColor * (0.45 + 0.4 * dot(normal, towardSun));
#endif
}

void main() {
#if COUNTING
    pixel = vec4(1.0);
#else
    vec4 color = readPicture() * vec4(tint.rgb, 1.0) * tint.a * softEdge();
#if OPAQUE
    if (color.a < 0.5) discard;
    color /= color.a;
#endif
    if (isLit) color.rgb *= light();
    float cover = min(color.a, 1.0) * (1.0 - life.z);
    // Fog dims the light that a particle adds, and colours only what it covers.
    pixel = vec4(clamp(mix(fogColor * cover, color.rgb, clearness(worldPosition)), 0.0, brightest), cover);
#endif
}
