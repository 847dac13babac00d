// The locations are those of mesh.vert.
layout(location = 0) in vec4 storedPosition;
layout(location = 1) in vec4 storedNormal;
layout(location = 3) in vec2 storedUv;
layout(location = 5) in vec4 storedColor;

uniform bool isChip;
uniform mat4 storedToModel;
uniform mat4 normalToModel;
uniform vec4 uvTransform;
uniform vec4 materialColor;
uniform bool hasVertexColors;

vec3 turned(vec3 vector, vec3 axis, float angle) {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

// One of the six tips of an uneven octahedron.
vec3 chipTip(uint seed, int face, int axis) {
    int side = face >> axis & 1;
    uint own = mixSeed(seed, uint(100 + axis * 2 + side));
    vec3 tip = vec3(roll(own, 0u), roll(own, 1u), roll(own, 2u)) * 0.36 - 0.18;
    return tip + vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * (side == 1 ? -0.45 : 0.45);
}

void main() {
    Particle particle;
    bool isAlive = findParticle(gl_InstanceID, particle);
    float size = dress(particle);
    vec3 position = (storedToModel * vec4(storedPosition.xyz, 1.0)).xyz;
    vec3 normal = mat3(normalToModel) * storedNormal.xyz;
    uv = uvTransform.xy + uvTransform.zw * storedUv;
    if (isChip) {
        int face = gl_VertexID / 3;
        vec3 first = chipTip(particle.seed, face, 0);
        position = chipTip(particle.seed, face, gl_VertexID % 3);
        normal = cross(chipTip(particle.seed, face, 1) - first, chipTip(particle.seed, face, 2) - first);
        uv = position.xz + 0.5;
    } else {
        tint *= materialColor * (hasVertexColors ? vec4(pow(storedColor.rgb, vec3(2.2)), storedColor.a) : vec4(1.0));
    }
    vec3 axis = onSphere(roll(particle.seed, kAxis) * 2.0 - 1.0, roll(particle.seed, kAxis + 1u));
    float angle = angleOf(particle);
    vec3 sides = vec3(1.0, aspect, 1.0);
    vec3 offset = mat3(emitterAxes) * turned(position * sides * size, axis, angle);
    worldNormal = mat3(emitterAxes) * turned(normalizeOr(normal / sides, kUp), axis, angle);
    place((toWorld * vec4(particle.position, 1.0)).xyz + offset, isAlive);
    // Both sides are drawn, and each is lit as a front.
    if (isChip) worldNormal *= sign(dot(worldNormal, towardEye(worldPosition)));
}
