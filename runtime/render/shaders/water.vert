out vec3 worldPosition;
flat out vec4 tint;

void main() {
    worldPosition = instanceToWorld() * vec4(float(gl_VertexID >> 1) - 0.5, 0.5, float(gl_VertexID & 1) - 0.5, 1.0);
    tint = instanceTint;
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
