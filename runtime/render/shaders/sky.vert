uniform mat4 clipToDirection;

out vec3 direction;

void main() {
    gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 1.0, 1.0);
    direction = (clipToDirection * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
}
