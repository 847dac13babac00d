in vec2 uv;
in vec4 color;

uniform sampler2D font;

out vec4 pixel;

void main() {
    // The sheet holds distances, of which a half is a letter's edge.
    float depth = texture(font, uv).r - 0.5;
    float ink = clamp(depth / max(length(fwidth(uv) * vec2(textureSize(font, 0))) * 0.07, 1e-4) + 0.5, 0.0, 1.0);
    pixel = vec4(color.rgb, uv.x < 0.0 ? color.a : color.a * ink);
}
