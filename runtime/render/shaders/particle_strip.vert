uniform bool isRibbon;
// A ribbon is many particles, so its picture goes by the effect's time.
uniform vec2 ribbonShift;
uniform float tiling;

void main() {
    int segment = gl_VertexID / 6;
    vec2 corner = cornerOf(gl_VertexID);
    int texel = (segment + int(corner.x)) * 3;
    Particle point = readParticle(texel);
    vec4 acrossAndAlong = readFloats(texel + 2);
    float along = acrossAndAlong.w;
    float width = dress(point) * (isRibbon ? 1.0 : 1.0 - 0.75 * along);
    if (isRibbon) shift = vec4(ribbonShift, 0.0, 0.0);

    vec3 centre = (toWorld * vec4(point.position, 1.0)).xyz;
    float wider = widening(width, centre);
    tint.a /= wider;
    vec3 toEye = towardEye(centre);
    vec3 across = normalizeOr(cross(mat3(toWorld) * point.velocity, toEye), viewAxes()[1]);
    if (facing == kFacesUpright) across = kUp;
    if (facing == kFacesEmitter) across = normalizeOr(mat3(toWorld) * acrossAndAlong.xyz, kUp);
    uv = vec2(along * tiling, corner.y);
    worldNormal = across * (1.0 - 2.0 * corner.y) + toEye * 0.6;
    bool isGap = min(readFloats(segment * 3 + 2).w, readFloats(segment * 3 + 5).w) < 0.0;
    place(centre + across * (0.5 - corner.y) * width * wider, !isGap);
}
