// findParticle(index, particle) returns whether it is alive.
#if STATELESS
// This matches launch.cpp and stateless.cpp in runtime/particles.
const int kPoint = 0, kSphere = 1, kBox = 2, kRing = 4, kMesh = 5;

uniform mat4 toEffect;
uniform int shape;
uniform int triangleCount;
uniform vec3 shapeSize;
uniform float thickness;
uniform float coneAngle;
uniform float spread;
uniform bool aimsUp;
uniform vec2 speedRange;
uniform vec3 acceleration;
uniform float drag;

// Numbers and times count from the batch's oldest particle, so they stay exact however long it has played.
uniform uint seriesSeed;
uniform uint firstNumber;
uniform uint firstShot;
uniform uint shots;
uniform uint shotSize;
uniform float firstAge;
uniform float interval;
uniform float period;
uniform float quality;
uniform bool followsRateCurve;

void onTriangles(vec3 dice, out vec3 position, out vec3 direction) {
    int low = 0;
    for (int high = triangleCount - 1; low < high;) {
        int middle = (low + high) / 2;
        if (readFloats(middle * 3).w > dice.z) high = middle; else low = middle + 1;
    }
    vec3 first = readFloats(low * 3 + 1).xyz;
    vec3 second = readFloats(low * 3 + 2).xyz;
    if (dice.x + dice.y > 1.0) dice = 1.0 - dice;
    position = readFloats(low * 3).xyz + first * dice.x + second * dice.y;
    direction = normalizeOr(cross(first, second), kUp);
}

void onShape(vec3 dice, out vec3 position, out vec3 direction) {
    float hollow = 1.0 - thickness;
    if (shape == kPoint || shape == kBox) {
        position = shape == kBox ? (dice - 0.5) * shapeSize : vec3(0.0);
        direction = kUp;
    } else if (shape == kMesh) {
        onTriangles(dice, position, direction);
    } else if (shape == kSphere) {
        direction = onSphere(dice.y * 2.0 - 1.0, dice.x);
        position = direction * shapeSize * pow(mix(hollow * hollow * hollow, 1.0, dice.z), 1.0 / 3.0);
    } else {
        vec3 outward = onSphere(0.0, dice.x);
        float far = sqrt(mix(hollow * hollow, 1.0, dice.z));
        position = outward * shapeSize * far;
        direction = shape == kRing ? outward : outward * sin(coneAngle * far) + kUp * cos(coneAngle * far);
    }
}

vec3 spreadAround(vec3 direction, uint seed) {
    vec3 stray = onSphere(roll(seed, kSpreadTilt, vec2(cos(spread), 1.0)), roll(seed, kSpreadTurn));
    vec3 side = normalize(cross(direction, abs(direction.x) < 0.7 ? vec3(1.0, 0.0, 0.0) : kUp));
    return side * stray.x + direction * stray.y + cross(side, direction) * stray.z;
}

Particle launch(uint seed) {
    vec3 position, direction;
    onShape(vec3(roll(seed, kPlace), roll(seed, kPlace + 1u), roll(seed, kPlace + 2u)), position, direction);
    if (aimsUp) direction = kUp;
    if (spread > 0.0) direction = spreadAround(direction, seed);
    return Particle((toEffect * vec4(position, 1.0)).xyz, 0.0,
                    mat3(toEffect) * direction * roll(seed, kSpeed, speedRange), seed);
}

void coast(inout Particle particle, float seconds) {
    float decay = drag * seconds;
    float fall = seconds * seconds * (0.5 - decay * (1.0 / 6.0 - decay * (1.0 / 24.0 - decay / 120.0)));
    float reach = seconds - drag * fall;
    if (decay >= 0.1) {
        reach = (1.0 - exp(-decay)) / drag;
        fall = (seconds - reach) / drag;
    }
    particle.position += particle.velocity * reach + acceleration * fall;
    particle.velocity = particle.velocity * (1.0 - drag * reach) + acceleration * reach;
}

bool findParticle(int index, out Particle particle) {
    uint shot = firstShot + uint(index) / shotSize;
    float later = float(shot / shots) * period + float(int(shot % shots) - int(firstShot)) * interval;
    float age = max(firstAge - later, 0.0);
    particle = launch(mixSeed(seriesSeed, firstNumber + uint(index)));
    particle.share = age / roll(particle.seed, kLife, lifeRange);
    coast(particle, age);
    uint rank = shot % shots * shotSize + uint(index) % shotSize;
    float rate = followsRateCurve ? sampleTable(kCurves, float(rank) / float(shots * shotSize)).w : 1.0;
    return particle.share < 1.0 && unitOfBits(rank * 0x9e3779b9u) < quality * rate;
}
#else
bool findParticle(int index, out Particle particle) {
    particle = readParticle(index * 2);
    return true;
}
#endif
