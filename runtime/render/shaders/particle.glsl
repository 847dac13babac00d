// What every particle's vertex shader has. The random numbers match runtime/particles/particle.h.
struct Particle {
    vec3 position;
    float share;
    vec3 velocity;
    uint seed;
};

const uint kLife = 0u, kSpeed = 1u, kPlace = 2u, kSpreadTilt = 5u, kSpreadTurn = 6u, kSize = 7u;
const uint kColor = 9u, kAngle = 10u, kSpin = 11u, kFrame = 12u, kGrain = 13u, kAxis = 15u;
const int kColors = 0, kStartColors = 65, kCurves = 130;
const int kFacesCamera = 0, kFacesUpright = 1, kFacesEmitter = 2;
const float kFullTurn = 6.2831853;
const vec3 kUp = vec3(0.0, 1.0, 0.0);
// A vertex here is clipped away.
const vec4 kNowhere = vec4(2.0, 2.0, 2.0, 1.0);

// Particles, strip points, or a stateless emitter's triangles.
uniform usamplerBuffer records;
uniform samplerBuffer tables;
uniform mat4 toWorld;
uniform mat4 worldToView;
uniform mat4 projection;
uniform mat4 emitterAxes;
uniform vec3 eye;
uniform float pictureHeight;
uniform float scale;
uniform int facing;
uniform vec2 lifeRange;
uniform vec2 sizeRange;
uniform vec2 angleRange;
uniform vec2 spinRange;
uniform float aspect;
uniform vec2 scroll;
uniform vec2 frames;
uniform float frameRate;
uniform bool randomFrame;
uniform bool blendsFrames;

out vec3 worldPosition;
out vec3 worldNormal;
out float viewDepth;
out vec2 uv;
out vec4 tint;
out vec3 life; // The share that has passed, the age, and the glow.
flat out vec4 shift; // Of the picture, and of a sprite's grain.
flat out vec3 frame; // Two frames, and the share of the second.

uint mixSeed(uint seed, uint number) {
    uint bits = seed + (number + 1u) * 0x9e3779b9u;
    bits = (bits ^ bits >> 16) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
    return bits ^ bits >> 16;
}

float unitOfBits(uint bits) {
    return float(bits >> 8) / 16777216.0;
}

float roll(uint seed, uint dice) {
    return unitOfBits(mixSeed(seed, dice));
}

float roll(uint seed, uint dice, vec2 range) {
    return mix(range.x, range.y, roll(seed, dice));
}

vec4 sampleTable(int table, float share) {
    float at = clamp(share, 0.0, 1.0) * 64.0;
    int before = min(int(at), 63);
    return mix(texelFetch(tables, table + before), texelFetch(tables, table + before + 1), at - float(before));
}

vec3 normalizeOr(vec3 vector, vec3 fallback) {
    float squared = dot(vector, vector);
    return squared > 1e-20 ? vector * inversesqrt(squared) : fallback;
}

vec3 onSphere(float height, float turn) {
    float across = sqrt(max(1.0 - height * height, 0.0));
    return vec3(across * cos(turn * kFullTurn), height, across * sin(turn * kFullTurn));
}

vec4 readFloats(int texel) {
    return uintBitsToFloat(texelFetch(records, texel));
}

Particle readParticle(int texel) {
    vec4 first = readFloats(texel);
    uvec4 second = texelFetch(records, texel + 1);
    return Particle(first.xyz, first.w, uintBitsToFloat(second.xyz), second.w);
}

// Of the camera: right, up and back.
mat3 viewAxes() {
    return transpose(mat3(worldToView));
}

vec3 towardEye(vec3 position) {
    bool isParallel = projection[3][3] != 0.0;
    return isParallel ? viewAxes()[2] : normalizeOr(eye - position, viewAxes()[2]);
}

// The corners of a quad's two triangles.
vec2 cornerOf(int vertex) {
    return vec2((0x32 >> vertex % 6) & 1, (0x2c >> vertex % 6) & 1);
}

vec3 frameOf(Particle particle, float age) {
    float count = frames.x * frames.y;
    bool loops = frameRate > 0.0;
    float first = randomFrame ? floor(roll(particle.seed, kFrame) * count) : 0.0;
    float once = blendsFrames ? particle.share * (count - 1.0) : min(particle.share * count, count - 1.0);
    float at = first + (loops ? age * frameRate : randomFrame ? 0.0 : once);
    // The half keeps a division that rounds badly from picking the wrong frame.
    vec2 both = floor(mod(floor(at) + vec2(0.5, 1.5), count));
    return vec3(both, blendsFrames ? fract(at) : 0.0);
}

// Sets the outputs that do not depend on the geometry. Returns the particle's size.
float dress(Particle particle) {
    vec4 curves = sampleTable(kCurves, particle.share);
    float age = particle.share * roll(particle.seed, kLife, lifeRange);
    tint = sampleTable(kColors, particle.share) * sampleTable(kStartColors, roll(particle.seed, kColor));
    life = vec3(particle.share, age, curves.z);
    shift = vec4(scroll * age, roll(particle.seed, kGrain), roll(particle.seed, kGrain + 1u));
    frame = frameOf(particle, age);
    return roll(particle.seed, kSize, sizeRange) * curves.x * scale;
}

// Once the particle is dressed.
float angleOf(Particle particle) {
    return roll(particle.seed, kAngle, angleRange) + roll(particle.seed, kSpin, spinRange) * life.y;
}

// How much to widen something so thin that it would flicker between pixels. It must fade by as much.
float widening(float width, vec3 position) {
#if OPAQUE
    return 1.0;
#else
    float pixel = 2.0 * (projection * worldToView * vec4(position, 1.0)).w / (projection[1][1] * pictureHeight);
    return width > 0.0 ? max(2.5 * pixel / width, 1.0) : 1.0;
#endif
}

void place(vec3 position, bool shows) {
    vec4 seen = worldToView * vec4(position, 1.0);
    worldPosition = position;
    viewDepth = -seen.z;
    gl_Position = shows ? projection * seen : kNowhere;
}
