layout(location = 0) in vec2 position;
layout(location = 1) in vec2 storedUv;
layout(location = 2) in vec4 storedShape;
layout(location = 3) in vec4 storedColor;
layout(location = 4) in vec4 storedEdgeColor;
layout(location = 5) in float storedKind;

uniform mat4 toClip;

out vec2 uv;
out vec4 color;
flat out vec4 shape;
flat out vec4 edgeColor;
flat out int kind;

void main() {
    uv = storedUv;
    color = vec4(storedColor.rgb * storedColor.a, storedColor.a);
    shape = storedShape;
    edgeColor = vec4(storedEdgeColor.rgb * storedEdgeColor.a, storedEdgeColor.a);
    kind = int(storedKind);
    gl_Position = toClip * vec4(position, 0.0, 1.0);
}
