// Colours are sRGB times their alpha.
in vec2 uv;
in vec4 color;
flat in vec4 shape;
flat in vec4 edgeColor;
flat in int kind;

uniform sampler2D picture;

out vec4 pixel;

float cover(float inside, float pixelSize) {
    return clamp(inside / pixelSize + 0.5, 0.0, 1.0);
}

vec3 encode(vec3 linear) {
    return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
    vec2 across = dFdx(uv);
    vec2 down = dFdy(uv);
    vec2 corner = abs(uv) - shape.xy + shape.z;
    float inside = shape.z - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    float pixelSize = max(sqrt(0.5 * (dot(across, across) + dot(down, down))), 1e-6);
    if (kind == 0) {
        float border = shape.w > 0.0 ? 1.0 - cover(inside - shape.w, pixelSize) : 0.0;
        pixel = (edgeColor * border + color * (1.0 - edgeColor.a * border)) * cover(inside, pixelSize);
    } else if (kind == 1) {
        float near = clamp(1.0 + inside / shape.w, 0.0, 1.0);
        pixel = color * near * near * near * cover(pixelSize - inside, pixelSize);
    } else if (kind == 2) {
        vec4 texel = textureGrad(picture, uv, across, down);
        pixel = color * vec4(encode(texel.rgb) * texel.a, texel.a);
        vec2 fromEdge = min(uv, 1.0 - uv) / max(abs(across) + abs(down), 1e-6);
        pixel *= mix(1.0, clamp(min(fromEdge.x, fromEdge.y) - 0.25, 0.0, 1.0), shape.x);
    } else {
        // Two samples a pixel keep the stems of small letters even.
        float change = max(0.4 * (length(across * shape.xy) + length(down * shape.xy)), 1e-4);
        float edge = kind == 3 ? 0.5 : 0.24;
        vec2 aside = 0.25 * across + 0.125 * down;
        float first = textureLod(picture, uv - aside, 0.0).r;
        float second = textureLod(picture, uv + aside, 0.0).r;
        // Far from the letter the sheet is 0, which must stay clear however small that is drawn.
        change = min(change, 2.0 * edge);
        pixel = color * 0.5 * (cover(first - edge, change) + cover(second - edge, change));
    }
}
