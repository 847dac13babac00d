#include "runtime/core/color.h"
#include "tools/modelconv/assimp/scene_import.h"

namespace kiln {
namespace {

/// Assimp splits a mesh by material. Joining the parts again lets them be simplified without cracks.
class MeshJoiner {
public:
    MeshJoiner(SceneImport& import, std::span<const aiMesh* const> parts, std::string name)
        : import_(import), parts_(parts), mesh_{std::move(name), import.model.place} {}

    SourceMesh run() {
        mesh_.slots.domain = Domain::Face;
        for (uint32_t slot = 0; slot < parts_.size(); ++slot) {
            const aiMesh& part = *parts_[slot];
            const auto firstPoint = uint32_t(mesh_.points.size());
            std::ranges::transform(itemsOf(part.mVertices, part.mNumVertices),
                                   std::back_inserter(mesh_.points), toVector);
            addFaces(part, firstPoint, slot);
            addSkin(part, firstPoint);
            addShapes(part, firstPoint);
            reportExtraSets(part);
        }
        addAttributes();
        return std::move(mesh_);
    }

private:
    void addFaces(const aiMesh& part, uint32_t firstPoint, uint32_t slot) {
        for (const aiFace& face : itemsOf(part.mFaces, part.mNumFaces)) {
            for (const unsigned index : itemsOf(face.mIndices, face.mNumIndices)) {
                if (index >= part.mNumVertices) {
                    throw InputError(mesh_.place,
                                     "in mesh '{}', vertex index {} is out of range, as there are only {}; "
                                     "export it again",
                                     mesh_.name, index, part.mNumVertices);
                }
                mesh_.cornerPoints.push_back(firstPoint + index);
            }
            mesh_.faceStarts.push_back(uint32_t(mesh_.cornerPoints.size()));
            mesh_.slots.values.push_back(slot);
        }
    }

    /// A part that lacks what another has gets `fallback`.
    template <class T, class Has, class Read>
    void addAttribute(CornerValues<T>& attribute, T fallback, Has has, Read read) {
        if (std::ranges::none_of(parts_, has)) return;
        attribute.domain = Domain::Point;
        for (const aiMesh* part : parts_) {
            for (unsigned index = 0; index < part->mNumVertices; ++index) {
                attribute.values.push_back(has(part) ? read(*part, index) : fallback);
            }
        }
    }

    void addAttributes() {
        addAttribute(
            mesh_.normals, glm::vec3(0), [](const aiMesh* part) { return part->HasNormals(); },
            [](const aiMesh& part, unsigned index) { return toVector(part.mNormals[index]); });
        for (const unsigned set : {0, 1}) {
            addAttribute(
                mesh_.uvs[set], glm::vec2(0), [=](const aiMesh* part) { return part->HasTextureCoords(set); },
                [=](const aiMesh& part, unsigned index) {
                    return glm::vec2(toVector(part.mTextureCoords[set][index]));
                });
        }
        addAttribute(
            mesh_.colors, glm::vec4(1), [](const aiMesh* part) { return part->HasVertexColors(0); },
            [linear = isGltf(import_)](const aiMesh& part, unsigned index) {
                const aiColor4D& c = part.mColors[0][index];
                return linear ? glm::vec4(linearToSrgb(c.r), linearToSrgb(c.g), linearToSrgb(c.b), c.a)
                              : glm::vec4(c.r, c.g, c.b, c.a);
            });
        const auto hasTangents = [](const aiMesh* part) {
            return part->HasTangentsAndBitangents() && part->HasNormals();
        };
        if (!std::ranges::all_of(parts_, hasTangents)) return;
        addAttribute(mesh_.tangents, glm::vec4(0), hasTangents, [](const aiMesh& part, unsigned index) {
            const float side = (part.mNormals[index] ^ part.mTangents[index]) * part.mBitangents[index];
            return glm::vec4(toVector(part.mTangents[index]), side < 0 ? -1 : 1);
        });
    }

    void addSkin(const aiMesh& part, uint32_t firstPoint) {
        for (const aiBone* bone : itemsOf(part.mBones, part.mNumBones)) {
            const SourceJoint joint{import_.nodeNamed(bone->mName), toMatrix(bone->mOffsetMatrix)};
            if (joint.node == kNone) {
                import_.conversion.diagnostics.add(
                    Severity::Missing, mesh_.place,
                    "joint '{}' of mesh '{}' is not in the file; export the whole "
                    "skeleton with the mesh",
                    toUtf8(bone->mName.C_Str()), mesh_.name);
                continue;
            }
            import_.model.nodes[joint.node].flags = kNodeJoint;
            const auto index =
                uint32_t(std::ranges::find_if(mesh_.joints,
                                              [&](const SourceJoint& known) {
                                                  return known.node == joint.node &&
                                                         known.meshToJoint == joint.meshToJoint;
                                              }) -
                         mesh_.joints.begin());
            if (index == mesh_.joints.size()) mesh_.joints.push_back(joint);
            for (const aiVertexWeight& weight : itemsOf(bone->mWeights, bone->mNumWeights)) {
                mesh_.influences.push_back({firstPoint + weight.mVertexId, index, weight.mWeight});
            }
        }
    }

    void addShapes(const aiMesh& part, uint32_t firstPoint) {
        const std::span<aiAnimMesh*> targets = itemsOf(part.mAnimMeshes, part.mNumAnimMeshes);
        for (uint32_t channel = 0; channel < targets.size(); ++channel) {
            if (channel == mesh_.shapes.size()) mesh_.shapes.push_back({channel});
            const aiAnimMesh& target = *targets[channel];
            const size_t count = target.HasPositions() ? std::min(target.mNumVertices, part.mNumVertices) : 0;
            SourceShape& shape = mesh_.shapes[channel];
            for (uint32_t index = 0; index < count; ++index) {
                shape.points.push_back(firstPoint + index);
                shape.offsets.push_back(toVector(target.mVertices[index] - part.mVertices[index]));
                const bool turns = target.HasNormals() && part.HasNormals();
                shape.normalOffsets.push_back(turns ? toVector(target.mNormals[index] - part.mNormals[index])
                                                    : glm::vec3(0));
            }
        }
    }

    void reportExtraSets(const aiMesh& part) {
        if (!part.HasTextureCoords(2) && !part.HasVertexColors(1)) return;
        import_.conversion.diagnostics.add(
            Severity::Dropped, mesh_.place,
            "the third UV set or second colour set of mesh '{}'; Kiln keeps the first "
            "two and the first one, so reorder them or delete some",
            mesh_.name);
    }

    SceneImport& import_;
    std::span<const aiMesh* const> parts_;
    SourceMesh mesh_;
};

Range addShapeChannels(SourceModel& model, const std::string& owner, std::span<const aiMesh* const> parts) {
    const aiMesh& richest = *std::ranges::max(parts, {}, &aiMesh::mNumAnimMeshes);
    const auto first = uint32_t(model.channels.size());
    for (const aiAnimMesh* target : itemsOf(richest.mAnimMeshes, richest.mNumAnimMeshes)) {
        const std::string name = target->mName.length > 0 ? toUtf8(target->mName.C_Str())
                                                          : std::to_string(model.channels.size() - first);
        model.channels.push_back({fmt::format("{}.{}", owner, name), target->mWeight});
    }
    return {first, uint32_t(model.channels.size()) - first};
}

} // namespace

void importMeshes(SceneImport& import) {
    const std::span<aiMesh*> all = itemsOf(import.scene.mMeshes, import.scene.mNumMeshes);
    std::map<std::vector<const aiMesh*>, uint32_t> joined;
    SourceModel& model = import.model;
    for (uint32_t node = 0; node < import.nodes.size(); ++node) {
        SourceInstance instance{node};
        std::vector<const aiMesh*> parts;
        for (const unsigned index : itemsOf(import.nodes[node]->mMeshes, import.nodes[node]->mNumMeshes)) {
            if (index >= all.size() || all[index] == nullptr) {
                throw InputError(model.place, "'{}' uses mesh {}, which is out of range; export it again",
                                 model.nodes[node].name, index);
            }
            parts.push_back(all[index]);
            instance.materials.push_back(
                all[index]->mMaterialIndex < model.materials.size() ? all[index]->mMaterialIndex : kNone);
        }
        if (parts.empty()) continue;
        const auto [entry, isNew] = joined.try_emplace(parts, uint32_t(model.meshes.size()));
        if (isNew)
            model.meshes.push_back(
                MeshJoiner(import, parts, model.nodes[node].name.empty() ? "mesh" : model.nodes[node].name)
                    .run());
        instance.mesh = entry->second;
        import.channelsByNode[node] = addShapeChannels(model, model.nodes[node].name, parts);
        instance.firstChannel = import.channelsByNode[node].first;
        model.instances.push_back(std::move(instance));
    }
}

} // namespace kiln
