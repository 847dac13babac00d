uniform sampler2D maps[6];

// It is added to what the surface gives off, and the alpha dims that by the fog.
void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 diffuse = texelFetch(maps[0], at, 0);
    vec3 normal = normalize(texelFetch(maps[1], at, 0).xyz * 2.0 - 1.0);
    vec4 reflectance = texelFetch(maps[2], at, 0);
    Surface surface = Surface(scenePosition(), normal, diffuse.rgb, reflectance.rgb, reflectance.a, diffuse.a, vec3(0.0));
    pixel = vec4(fogged(shade(surface), surface.position), clearness(surface.position));
}
