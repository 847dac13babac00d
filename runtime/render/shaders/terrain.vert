// Places a vertex exactly as TerrainPatch::sampleAt does on the CPU.
uniform mat4 worldToClip;
uniform sampler2D heights;
uniform vec3 origin;
uniform float spacing;
uniform float heightScale;
uniform ivec3 patchPlace;
uniform ivec4 edgeLevels;

out vec3 worldPosition;
out vec2 samples;
invariant gl_Position;

void main() {
    ivec2 cells = textureSize(heights, 0) - 1;
    ivec2 vertex = ivec2(gl_VertexID % 33, gl_VertexID / 33);
    ivec2 exact = patchPlace.xy + (vertex << patchPlace.z);
    ivec2 shift = ivec2(vertex.y == 0 ? edgeLevels.z : (vertex.y == 32 ? edgeLevels.w : 0),
                        vertex.x == 0 ? edgeLevels.x : (vertex.x == 32 ? edgeLevels.y : 0));
    ivec2 snapped = exact >> shift << shift;
    ivec2 at = ivec2(exact.x < cells.x ? snapped.x : cells.x, exact.y < cells.y ? snapped.y : cells.y);

    samples = vec2(at);
    worldPosition = origin + vec3(samples.x * spacing, heightScale * texelFetch(heights, at, 0).r, samples.y * spacing);
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
