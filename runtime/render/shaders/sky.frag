in vec2 share;

uniform mat4 clipToDirection;
uniform samplerCube skyBox;

void main() {
    vec3 outward = normalize((clipToDirection * vec4(share * 2.0 - 1.0, 1.0, 1.0)).xyz);
#if SKY_BOX
    vec3 color = texture(skyBox, cubeDirection(outward)).rgb;
#else
    float nearSun = max(dot(outward, towardSun), 0.0);
    vec3 color = plainSky(outward) + sunColor * (0.2 * pow(nearSun, 48.0) + 6.0 * smoothstep(0.9996, 0.9998, nearSun));
#endif
    pixel = vec4(finished(color), 1.0);
}
