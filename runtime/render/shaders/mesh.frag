in vec3 worldPosition;
in vec3 worldNormal;
in vec4 worldTangent;
in vec4 uvs;
in vec4 vertexColor;

uniform vec4 color;
uniform vec3 emissive;
uniform vec3 specular;
uniform float roughness;
uniform float metalness;
uniform float normalScale;
uniform float alphaCutoff;
// In the order of MaterialMap. MAPS has a bit for each that is present.
uniform sampler2D maps[6];
uniform mat3x2 mapTransforms[6];
uniform int secondUvSetMaps;

out vec4 pixel;

#define HAS_MAP(map) ((MAPS & (1 << map)) != 0)
#define MAP_UV(map) (mapTransforms[map] * vec3((secondUvSetMaps & (1 << map)) != 0 ? uvs.zw : uvs.xy, 1.0))
#define READ_MAP(map) (HAS_MAP(map) ? texture(maps[map], MAP_UV(map)) : vec4(1.0))

vec3 bumpedNormal(vec3 normal) {
    if (!HAS_MAP(1)) return normal;
    vec2 tilt = READ_MAP(1).xy * 2.0 - 1.0;
    vec3 tangent = normalize(worldTangent.xyz - normal * dot(normal, worldTangent.xyz));
    vec3 bitangent = cross(normal, tangent) * worldTangent.w;
    return normalize((tangent * tilt.x + bitangent * tilt.y) * normalScale +
                     normal * sqrt(max(1.0 - dot(tilt, tilt), 1e-4)));
}

// Schlick's term. A surface with no reflectance at all stays matt at every angle.
vec3 fresnel(vec3 reflectance, float cosine, float grazing) {
    float limit = min(dot(reflectance, vec3(16.0)), grazing);
    return reflectance + max(limit - reflectance, 0.0) * pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0);
}

// Lambert plus GGX, for a light whose colour is what a white surface facing it reflects.
vec3 directLight(vec3 normal, vec3 toEye, vec3 toLight, vec3 diffuse, vec3 reflectance, float rough) {
    vec3 halfway = normalize(toEye + toLight);
    float facing = max(dot(normal, toLight), 0.0);
    float seen = max(dot(normal, toEye), 1e-3);
    float alpha = max(rough * rough, 0.01);
    float aligned = max(dot(normal, halfway), 0.0);
    float peak = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * facing * seen, facing + seen, alpha);
    return (diffuse + fresnel(reflectance, dot(toEye, halfway), 1.0) * peak * peak * visibility) * facing;
}

vec3 shade(vec3 albedo) {
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 surface = normalize(worldNormal);
    vec3 normal = bumpedNormal(surface) * side;
    vec3 toEye = normalize(eye - worldPosition);
    vec2 metalRough = vec2(metalness, roughness) * READ_MAP(3).xy;
    vec3 diffuse = albedo * (1.0 - metalRough.x);
    vec3 reflectance = mix(specular * READ_MAP(2).rgb, albedo, metalRough.x);

    vec3 mirrored = normalize(mix(reflect(-toEye, normal), normal, metalRough.y * metalRough.y));
    vec3 ambient = diffuse * ambientLight(normal) +
                   fresnel(reflectance, dot(normal, toEye), 1.0 - metalRough.y) * ambientLight(mirrored);
    // A little more from the eye's side, so that shapes still read in shadow.
    ambient *= 0.75 + 0.5 * max(dot(normal, toEye), 0.0);
    return directLight(normal, toEye, towardSun, diffuse, reflectance, metalRough.y) * sunColor *
               sunlight(worldPosition, surface * side) +
           ambient * READ_MAP(5).r + emissive * READ_MAP(4).rgb;
}

void main() {
    pixel = color * vertexColor * READ_MAP(0);
#if CUTOUT
    if (pixel.a < alphaCutoff) discard;
#endif
#if LIT
    pixel.rgb = fogged(shade(pixel.rgb), worldPosition);
#endif
}
