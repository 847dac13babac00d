in vec2 uv;
in vec4 color;

uniform sampler2D font;

out vec4 pixel;

void main() {
    pixel = vec4(color.rgb, uv.x < 0.0 ? color.a : color.a * texture(font, uv).r);
}
