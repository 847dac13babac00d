flat in mat4x3 worldToBox;
flat in vec4 tint;
flat in vec4 traits;

uniform sampler2D maps[6];

void main() {
    vec3 position = scenePosition();
    vec3 inside = worldToBox * vec4(position, 1.0);
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
    vec3 up = normalize(vec3(worldToBox[0].y, worldToBox[1].y, worldToBox[2].y));
    vec4 color = tint * texture(maps[0], inside.xz + 0.5);
    // It fades before it would smear down a wall, or end in a line on a slope.
    color.a *= smoothstep(0.15, 0.4, dot(normal, up)) * clamp((0.5 - abs(inside.y)) * 6.0, 0.0, 1.0);
    if (max(abs(inside.x), abs(inside.z)) > 0.5 || !(color.a > 0.002)) discard;
    Surface surface = matt(position, up, color.rgb);
    surface.emissive = color.rgb * traits.y;
    emit(surface, color.a);
#if MODE == G_BUFFER
    storedDiffuse.a = color.a;
#endif
}
