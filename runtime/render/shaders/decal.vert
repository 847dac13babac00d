flat out mat4x3 worldToBox;
flat out vec4 tint;
flat out vec4 traits;

void main() {
    // A cube as one strip of fourteen corners.
    int bit = 1 << gl_VertexID;
    vec3 corner = vec3((0x287a & bit) != 0, (0x02af & bit) != 0, (0x31e3 & bit) != 0) - 0.5;
    mat4x3 toWorld = instanceToWorld();
    mat3 back = inverse(mat3(toWorld));
    worldToBox = mat4x3(back[0], back[1], back[2], -back * toWorld[3]);
    tint = instanceTint;
    traits = instanceTraits;
    // A mirrored box would show its other side.
    gl_Position = worldToClip * vec4(toWorld * vec4(corner * sign(determinant(back)), 1.0), 1.0);
}
