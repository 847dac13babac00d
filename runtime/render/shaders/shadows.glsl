uniform sampler2DShadow sunShadows;
uniform mat4 worldToSun;
// The centre in the sun's space, and 1 over the radius. They lie side by side in the map, nearest first.
uniform vec4 cascades[4];
uniform int cascadeCount;
uniform sampler2DShadow lampShadows;
uniform float lampShadowNear;

float softShadow(sampler2DShadow map, vec3 at) {
    vec2 spread = 0.75 / vec2(textureSize(map, 0));
    float lit = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        lit += textureLod(map, at + vec3(spread * vec2((tap & 1) * 2 - 1, (tap & 2) - 1), 0.0), 0.0);
    }
    return lit / 4.0;
}

float sunlight(vec3 position, vec3 normal) {
    vec3 inSun = (worldToSun * vec4(position, 1.0)).xyz;
    int chosen = max(cascadeCount - 1, 0);
    for (int nearer = 2; nearer >= 0; --nearer) {
        vec3 gap = abs(inSun - cascades[nearer].xyz) * cascades[nearer].w;
        if (nearer < cascadeCount && max(gap.x, max(gap.y, gap.z)) < 0.98) chosen = nearer;
    }
    ivec2 size = textureSize(sunShadows, 0);
    // Stepping off the surface by a few texels keeps it from shadowing itself.
    vec3 at = (inSun - cascades[chosen].xyz) * cascades[chosen].w + mat3(worldToSun) * normal * (4.0 / float(size.y));
    float edge = max(max(abs(at.x), abs(at.y)), -at.z);
    at = at * vec3(0.5, 0.5, -0.5) + 0.5;
    float lit = softShadow(sunShadows, vec3((at.x + float(chosen)) * float(size.y) / float(size.x), at.y, min(at.z, 1.0)));
    if (cascadeCount == 0) return 1.0;
    return chosen == cascadeCount - 1 ? mix(lit, 1.0, smoothstep(0.88, 0.99, edge)) : lit;
}

// The faces of all lamps lie in rows of six. `axis` is 0 for a lamp that has a face each way. LampShadows turns
// each face in the same way.
float lamplight(vec3 away, vec3 normal, vec3 axis, float firstFace, float spread, float reach) {
    vec2 size = vec2(textureSize(lampShadows, 0));
    float side = size.x / 6.0;
    away += normal * (length(away) * spread * 4.0 / side);
    vec3 sizes = abs(away);
    int major = sizes.x > max(sizes.y, sizes.z) ? 0 : (sizes.y > sizes.z ? 1 : 2);
    float face = firstFace;
    if (axis == vec3(0.0)) {
        axis = vec3(equal(ivec3(major), ivec3(0, 1, 2))) * sign(away);
        face += float(major * 2) + step(dot(axis, vec3(1.0)), 0.0);
    }
    vec3 right = normalize(cross(axis, abs(axis.y) > 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
    float depth = max(dot(away, axis), lampShadowNear);
    vec2 within = clamp(vec2(dot(away, right), dot(away, cross(right, axis))) / (depth * spread), -0.99, 0.99);
    float row = floor((face + 0.5) / 6.0);
    return softShadow(lampShadows, vec3((vec2(face - row * 6.0, row) + within * 0.5 + 0.5) * side / size,
                                        reach * (depth - lampShadowNear) / (depth * (reach - lampShadowNear))));
}
