in vec2 share;

uniform sampler2D maps[6];
uniform vec4 color;
// The tiles across and up the view, and the place of its middle.
uniform vec4 tiles;

void main() {
    vec4 texel = color * texture(maps[0], ((share - 0.5) * tiles.xy + tiles.zw) * vec2(1.0, -1.0) + 0.5);
    pixel = vec4(finished(texel.rgb), texel.a);
}
