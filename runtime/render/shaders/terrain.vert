// Places a vertex exactly as TerrainPatch::sampleAt does on the CPU.
uniform sampler2D heights;
uniform vec3 origin;
uniform float spacing;
uniform float heightScale;

out vec3 worldPosition;
out vec2 samples;
out vec3 vertexNormal;
invariant gl_Position;

void main() {
    ivec3 patchPlace = ivec3(instanceRows[0].xyz);
    ivec4 edgeLevels = ivec4(instanceRows[1]);
    ivec2 cells = textureSize(heights, 0) - 1;
    ivec2 vertex = ivec2(gl_VertexID % 33, gl_VertexID / 33);
    ivec2 exact = patchPlace.xy + (vertex << patchPlace.z);
    ivec2 shift = ivec2(vertex.y == 0 ? edgeLevels.z : (vertex.y == 32 ? edgeLevels.w : 0),
                        vertex.x == 0 ? edgeLevels.x : (vertex.x == 32 ? edgeLevels.y : 0));
    ivec2 snapped = exact >> shift << shift;
    ivec2 at = ivec2(exact.x < cells.x ? snapped.x : cells.x, exact.y < cells.y ? snapped.y : cells.y);

    samples = vec2(at);
    worldPosition = origin + vec3(samples.x * spacing, heightScale * texelFetch(heights, at, 0).r, samples.y * spacing);
    // Two samples are enough for the simple shading, and half the cost of four.
    ivec2 reach = (1 << patchPlace.z) * (1 - 2 * ivec2(greaterThan(at + (1 << patchPlace.z), cells)));
    ivec2 next = max(at + reach, 0);
    vec2 beside = vec2(texelFetch(heights, ivec2(next.x, at.y), 0).r, texelFetch(heights, ivec2(at.x, next.y), 0).r);
    vec2 slope = (origin.y + heightScale * beside - worldPosition.y) / (vec2(reach) * spacing);
    vertexNormal = vec3(-slope.x, 1.0, -slope.y);
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
