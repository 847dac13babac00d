uniform mat4 worldToView;
uniform mat4 projection;
uniform float viewHeight;

// In widths: along it from its start, across it, and its length.
out vec3 place;
out vec3 glow;

// A segment's ends and width are in its instance's first two rows.
void main() {
    vec3 ends[2] = vec3[](instanceRows[0].xyz, instanceRows[1].xyz);
    vec3 end = ends[gl_VertexID >> 1];
    vec3 along = mat3(worldToView) * (ends[1] - ends[0]);
    vec3 seen = (worldToView * vec4(end, 1.0)).xyz;
    vec3 toEye = projection[2][3] != 0.0 ? -normalize(seen) : vec3(0.0, 0.0, 1.0);
    vec3 across = normalize(cross(toEye, along + vec3(1e-6, 0.0, 0.0)));
    // One that is thinner than a pixel is drawn wider and fainter, or it would break up.
    float pixel = 2.0 * abs((projection * vec4(seen, 1.0)).w) / (projection[1][1] * viewHeight);
    float width = max(instanceRows[0].w, 1.2 * pixel);
    vec2 side = vec2((gl_VertexID & 2) - 1, (gl_VertexID & 1) * 2 - 1) * 4.0;
    float span = length(cross(toEye, along)) / width;
    place = vec3(side.x + float(gl_VertexID >> 1) * span, side.y, span);
    glow = instanceTint.rgb * instanceTint.a * clearness(end) * instanceRows[0].w / width;
    gl_Position = projection * vec4(seen + (cross(across, toEye) * side.x + across * side.y) * width, 1.0);
}
