#include "runtime/render/mesh_drawing.h"

#include <shader_sources.h>

namespace kiln {
namespace {

GLint toGlWrap(Wrap wrap) {
    constexpr GLint kWraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    return kWraps[int(wrap)];
}

/// A bit for each map that the material has and the pass reads.
uint32_t mapsToRead(const MeshList::State& state, ShadeMode mode) {
    if ((state.piece->mesh->flags & kMeshUv0) == 0 || mode == ShadeMode::Wire) return 0;
    uint32_t present = state.texture != 0 ? 1 << kColorMap : 0;
    for (uint32_t map = 0; map < kMaterialMapCount; ++map)
        present |= uint32_t(state.material->maps[map].texture != kNone) << map;
    if (mode == ShadeMode::DepthOnly)
        return state.material->alphaMode == AlphaMode::Cutout ? present & 1 << kColorMap : 0;
    return mode >= ShadeMode::Full ? present : present & (1 << kColorMap | 1 << kEmissiveMap);
}

Program& useMeshProgram(Shading& shading, const MeshList::State& state, uint32_t maps) {
    const uint32_t flags = state.piece->mesh->flags;
    const Material& material = *state.material;
    uint32_t secondUvMaps = 0;
    for (uint32_t map = 0; map < kMaterialMapCount && (flags & kMeshUv1); ++map)
        secondUvMaps |= uint32_t(material.maps[map].uvSet == 1) << map;
    return shading.use(
        shaders::mesh_vert, shaders::mesh_frag,
        {{"WEIGHTS", VertexLayout(flags).weightCount},
         {"DUAL_QUATERNION", (flags & kMeshDualQuaternion) != 0},
         {"MORPHS", (flags & kMeshMorphs) != 0},
         {"VERTEX_COLORS", (flags & kMeshColors) != 0 && (material.flags & kMaterialVertexColors) != 0},
         {"MAPS", maps},
         {"SECOND_UV_MAPS", secondUvMaps & maps},
         {"CUTOUT", material.alphaMode == AlphaMode::Cutout && shading.pass().mode != ShadeMode::Wire},
         {"LIT", (material.flags & kMaterialUnlit) == 0},
         {"SWAYS", state.sways},
         {"BENDS", state.sways && shading.lighting.hasBenders &&
                       state.figure->gpu().model.bounds[0].max.y < MeshList::kTreeHeight},
         {"GLOWS", state.glows},
         {"MIRRORS", state.mirrors},
         {"TILED", state.isTiled},
         {"DISSOLVES", state.dissolves}});
}

void setMaterial(Program& program, const MeshList::State& state, uint32_t maps, bool sparesTexels) {
    const Material& material = *state.material;
    program.set("color", material.color);
    program.set("emissive", material.emissive);
    program.set("specular", material.specular);
    program.set("roughness", material.roughness);
    program.set("metalness", material.metalness);
    program.set("normalScale", material.normalScale);
    program.set("alphaCutoff", material.alphaCutoff);
    std::array<glm::mat3x2, kMaterialMapCount> transforms{};
    for (int map = 0; map < int(kMaterialMapCount); ++map) {
        if ((maps >> map & 1) == 0) continue;
        const TextureUse& use = material.maps[map];
        transforms[map] = use.uvTransform;
        const bool isSwapped = map == kColorMap && state.texture != 0;
        bindTexture(map, GL_TEXTURE_2D,
                    isSwapped ? state.texture : state.figure->gpu().textures[use.texture]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, toGlWrap(use.wrapU));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, toGlWrap(use.wrapV));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        sparesTexels ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    }
    glUniformMatrix3x2fv(program.find("mapTransforms"), kMaterialMapCount, GL_FALSE, &transforms[0][0].x);
}

void setGeometry(Program& program, const MeshList::State& state) {
    const Figure::Piece& piece = *state.piece;
    const Mesh& mesh = *piece.mesh;
    const GpuModel& gpu = state.figure->gpu();
    program.set("positionOffset", mesh.positionOffset);
    program.set("positionScale", mesh.positionScale);
    program.set("uvOffset", mesh.uvOffset);
    program.set("uvScale", mesh.uvScale);
    if (state.sways)
        program.set("toHeightShare",
                    glm::transpose(piece.toModel)[1] / std::max(gpu.model.bounds[0].max.y, 1e-6F));
    if ((mesh.flags & (kMeshSkinned | kMeshMorphs)) == 0) return;
    program.set("firstJoint", piece.firstJoint);
    program.set("firstShape", piece.firstShape);
    program.set("firstDelta", int(mesh.morphDeltas.first));
    state.figure->bindDeformation(kDeformationUnit);
    gpu.morphDeltas.bind(kMorphUnit);
}

} // namespace

void drawMeshes(Shading& shading, const MeshList& list, const InstanceStream& stream, MeshList::Stage stage) {
    const ShadeMode mode = shading.pass().mode;
    for (const MeshList::Draw& draw : list.draws()) {
        const MeshList::State& state = *draw.state;
        if (state.stage != stage) continue;
        const uint32_t maps = mapsToRead(state, mode);
        Program& program = useMeshProgram(shading, state, maps);
        setMaterial(program, state, maps, shading.sparesTexels());
        setGeometry(program, state);
        stream.bind(state.figure->gpu().meshes[state.piece->instance->mesh], draw.instances.first);

        const Mesh& mesh = *state.piece->mesh;
        const auto drawTriangles = [&] {
            glDrawElementsInstanced(
                GL_TRIANGLES, GLsizei(state.part->indices.count),
                mesh.indexSize() == 4 ? GL_UNSIGNED_INT : GL_UNSIGNED_SHORT,
                bufferOffset(mesh.indexOffset + size_t(state.part->indices.first) * mesh.indexSize()),
                GLsizei(draw.instances.count));
            ++shading.stats.drawCalls;
        };
        const bool isShaded = mode > ShadeMode::Wire;
        const bool bothSides = !isShaded || (state.material->flags & kMaterialDoubleSided) != 0;
        const bool backsFirst = bothSides && isShaded && stage == MeshList::Stage::Blended;
        glFrontFace(state.isMirrored ? GL_CW : GL_CCW);
        setEnabled(GL_CULL_FACE, !bothSides || backsFirst);
        if (backsFirst) {
            glCullFace(GL_FRONT);
            drawTriangles();
            glCullFace(GL_BACK);
        }
        drawTriangles();
    }
    glFrontFace(GL_CCW);
}

} // namespace kiln
