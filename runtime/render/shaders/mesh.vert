// Deforms a vertex exactly as Deformation::vertex does on the CPU.
layout(location = 0) in vec4 storedPosition;
layout(location = 1) in vec4 storedNormal;
layout(location = 2) in vec4 storedTangent;
layout(location = 3) in vec2 storedUv0;
layout(location = 4) in vec2 storedUv1;
layout(location = 5) in vec4 storedColor;
layout(location = 6) in ivec2 storedDeltas;
layout(location = 7) in uvec4 joints0;
layout(location = 8) in uvec4 joints1;
layout(location = 9) in vec4 weights0;
layout(location = 10) in vec4 weights1;

uniform vec3 positionOffset;
uniform vec3 positionScale;
uniform vec4 uvOffset;
uniform vec4 uvScale;
// Six texels for each joint from firstJoint, and one for each blend shape from firstShape.
uniform samplerBuffer deformation;
uniform int firstJoint;
uniform int firstShape;
uniform isamplerBuffer morphDeltas;
uniform int firstDelta;
// From a vertex to its share of the model's height.
uniform vec4 toHeightShare;

out vec3 worldPosition;
out vec3 worldNormal;
out vec4 worldTangent;
out vec4 uvs;
out vec4 vertexColor;
flat out vec4 tint;
flat out vec4 traits;
invariant gl_Position;

vec4 paletteTexel(uint joint, int texel) {
    return texelFetch(deformation, firstJoint + int(joint) * 6 + texel);
}

mat3x4 jointRows(uint joint) {
    return mat3x4(paletteTexel(joint, 0), paletteTexel(joint, 1), paletteTexel(joint, 2));
}

#if WEIGHTS > 0
uint jointAt(int at) {
    return at < 4 ? joints0[at & 3] : joints1[at & 3];
}

float weightAt(int at) {
    return at < 4 ? weights0[at & 3] : weights1[at & 3];
}

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

mat4x3 blendDualQuaternions() {
    vec4 real = vec4(0.0);
    vec4 dual = vec4(0.0);
    vec3 scale = vec3(0.0);
    for (int at = 0; at < WEIGHTS; ++at) {
        vec4 own = paletteTexel(jointAt(at), 3);
        float weight = dot(own, paletteTexel(jointAt(0), 3)) < 0.0 ? -weightAt(at) : weightAt(at);
        real += own * weight;
        dual += paletteTexel(jointAt(at), 4) * weight;
        scale += paletteTexel(jointAt(at), 5).xyz * weightAt(at);
    }
    float size = max(length(real), 1e-12);
    real /= size;
    dual /= size;
    return mat4x3(rotate(real, vec3(scale.x, 0.0, 0.0)), rotate(real, vec3(0.0, scale.y, 0.0)),
                  rotate(real, vec3(0.0, 0.0, scale.z)),
                  2.0 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz)));
}

mat4x3 meshToModel() {
    mat3x4 rows = mat3x4(0.0);
    for (int at = 0; at < WEIGHTS; ++at) rows += jointRows(jointAt(at)) * weightAt(at);
#if DUAL_QUATERNION
    return transpose(rows) * (1.0 - storedPosition.w) + blendDualQuaternions() * storedPosition.w;
#else
    return transpose(rows);
#endif
}
#endif

void main() {
    vec3 position = positionOffset + positionScale * storedPosition.xyz;
    vec3 normal = storedNormal.xyz;
#if MORPHS
    for (int at = 0; at < storedDeltas.y; ++at) {
        int texel = (firstDelta + storedDeltas.x + at) * 2;
        ivec4 move = texelFetch(morphDeltas, texel);
        vec2 steps = texelFetch(deformation, firstShape + (move.w & 0xffff)).xy;
        position += vec3(move.xyz) * steps.x;
        normal += vec3(texelFetch(morphDeltas, texel + 1).xyz) * steps.y;
    }
#endif
    mat4x3 matrix = instanceToWorld();
#if WEIGHTS > 0
    matrix = matrix * mat4(meshToModel());
#endif
    // Dividing out the size keeps the products in range for very large and very small scales.
    mat3 axes = mat3(matrix) / max(length(matrix[0]) + length(matrix[1]) + length(matrix[2]), 1e-20);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float handedness = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

    worldPosition = matrix * vec4(position, 1.0);
#if SWAYS
    float share = clamp(dot(toHeightShare, vec4(position, 1.0)), 0.0, 1.0);
    worldPosition = swayed(worldPosition, share, instanceTraits.x, instanceTraits.w);
#endif
    worldNormal = normalize(cofactors * normal) * handedness;
    worldTangent = vec4(axes * storedTangent.xyz, storedTangent.w < 0.0 ? -handedness : handedness);
    uvs = uvOffset + uvScale * vec4(storedUv0, storedUv1);
#if TILED
    vec3 tiles = vec3(length(matrix[0]), length(matrix[1]), length(matrix[2])) / instanceTraits.w;
    uvs.xy *= abs(normal.x) > 0.5 ? tiles.zy : (abs(normal.y) > 0.5 ? tiles.xz : tiles.xy);
#endif
    tint = instanceTint;
    traits = instanceTraits;
#if VERTEX_COLORS
    vec3 srgb = storedColor.rgb;
    vertexColor = vec4(mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb)), storedColor.a);
#else
    vertexColor = vec4(1.0);
#endif
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
