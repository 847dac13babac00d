uniform bool isStretched;
uniform float stretch;

// The picture's right and up.
mat2x3 billboardAxes(vec3 centre, float angle) {
    mat2x3 axes = mat2x3(viewAxes());
    if (facing == kFacesUpright) axes = mat2x3(normalizeOr(cross(kUp, towardEye(centre)), axes[0]), kUp);
    if (facing == kFacesEmitter) axes = mat2x3(emitterAxes[0].xyz, -emitterAxes[2].xyz);
    return axes * mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
    Particle particle;
    bool isAlive = findParticle(gl_VertexID / 6, particle);
    float size = dress(particle);
    uv = cornerOf(gl_VertexID);
    vec2 corner = vec2(uv.x - 0.5, 0.5 - uv.y);
    vec3 centre = (toWorld * vec4(particle.position, 1.0)).xyz;
    float wider = widening(size, centre);
    tint.a /= isStretched ? wider : wider * wider;
    vec2 offset = corner * vec2(1.0, aspect) * size * wider;
    vec3 toEye = towardEye(centre);
    mat2x3 axes = billboardAxes(centre, angleOf(particle));
    if (isStretched) {
        // Only the motion across the view counts, so one that flies at the eye stays round.
        vec3 velocity = mat3(toWorld) * particle.velocity;
        vec3 seen = velocity - toEye * dot(velocity, toEye);
        axes[1] = normalizeOr(seen, viewAxes()[1]);
        axes[0] = cross(axes[1], toEye);
        // The tail trails behind, but not past the birthplace.
        centre -= velocity * min(stretch, life.y) * uv.y;
    }
    // It is lit as a ball.
    worldNormal = axes * corner * 2.0 + toEye * 0.6;
    place(centre + axes * offset, isAlive);
}
