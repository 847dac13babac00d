layout(location = 0) in vec3 position;
layout(location = 1) in vec2 storedUv;
layout(location = 2) in vec4 storedColor;

uniform mat4 toClip;

out vec2 uv;
out vec4 color;

void main() {
    uv = storedUv;
    color = storedColor;
    gl_Position = toClip * vec4(position, 1.0);
}
