in vec3 worldPosition;
in vec3 worldNormal;
in vec4 worldTangent;
in vec4 uvs;
in vec4 vertexColor;
flat in vec4 tint;
flat in vec4 traits;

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

#define HAS_MAP(map) ((MAPS & (1 << map)) != 0)
#define MAP_UV(map) (mapTransforms[map] * vec3((SECOND_UV_MAPS & (1 << map)) != 0 ? uvs.zw : uvs.xy, 1.0))
#define READ_MAP(map) (HAS_MAP(map) ? texture(maps[map], MAP_UV(map)) : vec4(1.0))

vec3 bumpedNormal(vec3 normal) {
    if (!HAS_MAP(1)) return normal;
    vec2 tilt = READ_MAP(1).xy * 2.0 - 1.0;
    vec3 tangent = normalize(worldTangent.xyz - normal * dot(normal, worldTangent.xyz));
    vec3 bitangent = cross(normal, tangent) * worldTangent.w;
    return normalize((tangent * tilt.x + bitangent * tilt.y) * normalScale +
                     normal * sqrt(max(1.0 - dot(tilt, tilt), 1e-4)));
}

#if DISSOLVES
uniform vec4 benders[8];

// Whether it is near the eye, or hides the nearest character. `grain` frays the edge.
bool isInTheWay(float grain) {
    vec3 here = worldPosition - eye;
    vec3 chest = benders[0].xyz + vec3(0.0, benders[0].w, 0.0) - eye;
    float along = dot(here, chest) / dot(chest, chest);
    return length(here) < 3.0 + grain ||
           (length(chest) < 8.0 && along < 1.0 && distance(here, chest * along) < benders[0].w * (0.6 + 0.5 * grain));
}
#endif

void main() {
    vec4 albedo = color * vertexColor * READ_MAP(0);
#if CUTOUT
    if (albedo.a < alphaCutoff) discard;
    albedo.a = 1.0;
#endif
#if DISSOLVES
    if (isInTheWay(fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))))) discard;
#endif
    albedo *= tint;
    vec3 normal = bumpedNormal(normalize(worldNormal)) * (gl_FrontFacing ? 1.0 : -1.0);
#if LIT
    // With no highlights, a metal would be black.
    vec2 metalRough = MODE >= FULL ? vec2(metalness, roughness) * READ_MAP(3).xy : vec2(0.0, 1.0);
    Surface surface = Surface(worldPosition, normal, albedo.rgb * (1.0 - metalRough.x),
                              mix(specular * READ_MAP(2).rgb, albedo.rgb, metalRough.x), metalRough.y, READ_MAP(5).r,
                              emissive * READ_MAP(4).rgb * tint.rgb);
#else
    Surface surface = matt(worldPosition, normal, vec3(0.0));
    surface.emissive = albedo.rgb;
#endif
#if GLOWS
    surface.emissive += albedo.rgb * traits.y;
#endif
#if MIRRORS
    vec3 up = normalize(worldNormal);
    float share = traits.z * smoothstep(0.5, 0.7, up.y);
    surface.diffuse *= 1.0 - share;
    surface.emissive += share * mirrored(worldPosition, up, vec2(0.0));
#endif
    emit(surface, albedo.a);
}
