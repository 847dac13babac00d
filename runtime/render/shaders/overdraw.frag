uniform sampler2D layers;

out vec4 pixel;

// Black for none, then a colour for each doubling, from blue at 1 to white at 64.
const vec3 kHeat[7] = vec3[](vec3(0.01, 0.02, 0.25), vec3(0.0, 0.2, 0.6), vec3(0.02, 0.5, 0.1), vec3(0.8, 0.7, 0.0),
                             vec3(1.0, 0.22, 0.0), vec3(0.9, 0.0, 0.05), vec3(1.0));

void main() {
    float count = texelFetch(layers, ivec2(gl_FragCoord.xy), 0).x;
    float heat = clamp(log2(max(count, 1.0)), 0.0, 5.999);
    pixel = vec4(mix(kHeat[int(heat)], kHeat[int(heat) + 1], fract(heat)) * min(count, 1.0), 1.0);
}
