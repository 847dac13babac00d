// A DrawInstance.
layout(location = 11) in vec4 instanceRows[3];
layout(location = 14) in vec4 instanceTint;
layout(location = 15) in vec4 instanceTraits;

uniform mat4 worldToClip;

mat4x3 instanceToWorld() {
    return transpose(mat3x4(instanceRows[0], instanceRows[1], instanceRows[2]));
}
