#pragma once

#include "formats/asset_table.h"
#include "formats/attachments.h"
#include "formats/clip.h"
#include "formats/material.h"
#include "formats/mesh.h"
#include "formats/texture_view.h"

namespace kiln {

/// The arrays of a model, held as `Array<Record>`: spans when reading and vectors when building.
template <template <class> class Array>
struct ModelChunks {
    /// Calls `visit(id, array)` for each chunk, in file order: small tables first, bulk data last.
    template <class Visitor>
    void forEachChunk(Visitor visit) {
        visit(kBoundsChunk, bounds);
        visit(kStringChunk, strings);
        visit(kNodeChunk, nodes);
        visit(kRestPoseChunk, restPose);
        visit(kChannelChunk, channels);
        visit(kInstanceChunk, instances);
        visit(kSlotChunk, slots);
        visit(kSkinChunk, skinJoints);
        visit(kMeshChunk, meshes);
        visit(kLodChunk, lods);
        visit(kPartChunk, parts);
        visit(kMorphTargetChunk, morphTargets);
        visit(kMaterialChunk, materials);
        visit(kAssetChunk, textures);
        visit(kCameraChunk, cameras);
        visit(kLightChunk, lights);
        visit(kPropertyChunk, properties);
        visit(kPropertyNumberChunk, propertyNumbers);
        visit(kSocketChunk, sockets);
        visit(kCollisionChunk, collisionShapes);
        visit(kCollisionPointChunk, collisionPoints);
        visit(kCollisionTriangleChunk, collisionTriangles);
        visit(kClipChunk, clips);
        visit(kEventChunk, events);
        visit(kClipTimeChunk, clipTimes);
        visit(kRootMotionChunk, rootMotion);
        visit(kConstantTrackChunk, constantTracks);
        visit(kTrackGroupChunk, trackGroups);
        visit(kKeyBlockChunk, keyBlocks);
        visit(kKeyChunk, keyBytes);
        visit(kMorphDeltaChunk, morphDeltas);
        visit(kVertexChunk, vertexBytes);
        visit(kIndexChunk, indexBytes);
        visit(kAssetDataChunk, textureBytes);
    }

    Array<Bounds> bounds; ///< One: around the saved pose.
    Array<char> strings;
    Array<Node> nodes;
    Array<Transform> restPose; ///< One for each node, as saved in the source file.
    Array<Channel> channels;
    Array<MeshInstance> instances;
    Array<uint32_t> slots; ///< Indices of materials.
    Array<SkinJoint> skinJoints;
    Array<Mesh> meshes;
    Array<MeshLod> lods;
    Array<MeshPart> parts;
    Array<MorphTarget> morphTargets;
    Array<Material> materials;
    Array<AssetEntry> textures;
    Array<Camera> cameras;
    Array<Light> lights;
    Array<UserProperty> properties;
    Array<double> propertyNumbers;
    Array<Socket> sockets;
    Array<CollisionShape> collisionShapes;
    Array<glm::vec3> collisionPoints;
    Array<glm::uvec3> collisionTriangles;
    Array<Clip> clips;
    Array<ClipEvent> events;
    Array<float> clipTimes;
    Array<RootMotion> rootMotion;
    Array<ConstantTrack> constantTracks;
    Array<TrackGroup> trackGroups;
    Array<KeyBlock> keyBlocks;
    Array<std::byte> keyBytes;
    Array<MorphDelta> morphDeltas;
    Array<std::byte> vertexBytes;
    Array<std::byte> indexBytes;
    Array<std::byte> textureBytes;
};

/// A baked model, read in place.
struct ModelView : ModelChunks<RecordSpan> {
    /// Takes the same time for any model. Use the result once the checksum or the verifier has passed.
    static Result<ModelView> open(const ChunkFile& file);

    std::string_view text(Range letters) const { return {strings.data() + letters.first, letters.count}; }
    std::string_view text(const Name& name) const { return text(name.text); }
    float duration(const Clip& clip) const { return slice(clipTimes, clip.times).back(); }
    Bytes vertices(const Mesh& mesh) const;
    Bytes indices(const Mesh& mesh) const;
    uint32_t index(const Mesh& mesh, size_t at) const;
    uint32_t triangleCount(const MeshLod& lod) const;
    Result<ChunkFile> textureFile(const AssetEntry& texture) const {
        return openEmbedded(texture, textureBytes);
    }
};

} // namespace kiln
