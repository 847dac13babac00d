in vec2 share;

uniform sampler2D maps[6];
uniform vec4 region;
uniform float bloom;

// The alpha is the brightness, for smooth_edges.frag.
void main() {
    vec3 color = texelFetch(maps[0], ivec2(gl_FragCoord.xy), 0).rgb;
#if BLOOMS
    vec2 margin = 0.5 / vec2(textureSize(maps[1], 0));
    color += bloom * textureLod(maps[1], clamp(share * region.zw, margin, region.zw - margin), 0.0).rgb;
#endif
    vec3 root = sqrt(toneMapped(clamp(color, 0.0, 1e4)));
    // Half a step of noise hides the bands in a dark sky.
    root += (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    pixel = vec4(root * root, dot(root, vec3(0.3, 0.55, 0.15)));
}
