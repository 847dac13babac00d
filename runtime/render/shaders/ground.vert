uniform vec3 centre;
uniform float radius;

out vec3 worldPosition;

void main() {
    worldPosition = centre + radius * vec3((gl_VertexID & 2) - 1, 0.0, (gl_VertexID & 1) * 2 - 1);
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
