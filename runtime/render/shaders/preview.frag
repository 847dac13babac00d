in vec2 uv;

uniform float level;
uniform int flags;

out vec4 pixel;

#if CUBE
uniform samplerCube image;

// A cross of four faces by three, seen from inside.
vec4 readImage() {
    ivec2 cell = ivec2(uv * vec2(4.0, 3.0));
    vec2 at = fract(uv * vec2(4.0, 3.0)) * 2.0 - 1.0;
    if (cell.y != 1 && cell.x != 1) discard;
    vec3 sides[4] = vec3[](vec3(-1.0, -at.y, at.x), vec3(at.x, -at.y, 1.0), vec3(1.0, -at.y, -at.x),
                           vec3(-at.x, -at.y, -1.0));
    float up = float(1 - cell.y);
    return textureLod(image, cell.y == 1 ? sides[cell.x & 3] : vec3(at.x, up, at.y * up), level);
}
#else
uniform sampler2D image;

vec4 readImage() {
    return textureLod(image, uv, level);
}
#endif

void main() {
    const int srgb = 1;
    const int normalMap = 2;
    vec4 texel = readImage();
    vec2 tilt = texel.xy * 2.0 - 1.0;
    if ((flags & normalMap) != 0) texel.z = sqrt(max(1.0 - dot(tilt, tilt), 0.0)) * 0.5 + 0.5;
    // Data is shown as a paint program would show its bytes.
    if ((flags & srgb) == 0) texel.rgb = pow(texel.rgb, vec3(2.2));
    ivec2 square = ivec2(gl_FragCoord.xy) / 12;
    pixel = vec4(mix(vec3(((square.x ^ square.y) & 1) == 0 ? 0.2 : 0.32), texel.rgb, texel.a), 1.0);
}
