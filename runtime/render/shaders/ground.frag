in vec3 worldPosition;

uniform vec3 centre;
uniform float radius;
uniform mat4 worldToGrid;
uniform float brightness;

float gridLine(vec2 cells) {
    vec2 width = fwidth(cells);
    vec2 line = (1.0 - min(abs(fract(cells - 0.5) - 0.5) / width, 1.0)) * (1.0 - min(width * 6.0, 1.0));
    return max(line.x, line.y);
}

void main() {
    vec2 cells = (worldToGrid * vec4(worldPosition, 1.0)).xz;
    float albedo = 0.13 + max(0.035 * gridLine(cells * 10.0), 0.11 * gridLine(cells));
    emit(matt(worldPosition, vec3(0.0, 1.0, 0.0), vec3(albedo * brightness)),
         1.0 - smoothstep(0.2, 1.0, distance(worldPosition, centre) / radius));
}
