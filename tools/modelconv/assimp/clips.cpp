#include "tools/modelconv/assimp/keyed_clip.h"
#include "tools/modelconv/assimp/scene_import.h"

namespace kiln {
namespace {

glm::vec4 valueOf(const aiVectorKey& key) {
    return {toVector(key.mValue), 0};
}

glm::vec4 valueOf(const aiQuatKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
}

template <class Key>
KeyedTrack copyKeys(TrackKind kind, uint32_t node, std::span<Key> source, double ticksPerSecond) {
    std::vector<Key> keys(source.begin(), source.end());
    if (std::ranges::none_of(keys, [](const Key& key) { return std::isnan(key.mTime); })) {
        std::ranges::stable_sort(keys, {}, &Key::mTime);
    }
    KeyedTrack track{kind, node};
    for (const Key& key : keys) {
        track.times.push_back(key.mTime / ticksPerSecond);
        track.values.push_back(valueOf(key));
    }
    return track;
}

void addShapeTracks(const aiMeshMorphAnim& source, Range channels, double ticksPerSecond,
                    std::vector<KeyedTrack>& tracks) {
    for (uint32_t shape = 0; shape < channels.count; ++shape) {
        KeyedTrack& track = tracks.emplace_back(KeyedTrack{TrackKind::Channel, channels.first + shape});
        for (const aiMeshMorphKey& key : itemsOf(source.mKeys, source.mNumKeys)) {
            const std::span<unsigned> shapes = itemsOf(key.mValues, key.mNumValuesAndWeights);
            const auto found = std::ranges::find(shapes, shape);
            track.times.push_back(key.mTime / ticksPerSecond);
            track.values.emplace_back(found != shapes.end() ? float(key.mWeights[found - shapes.begin()])
                                                            : 0);
        }
    }
}

std::vector<KeyedTrack> copyTracks(SceneImport& import, const aiAnimation& animation) {
    // Assimp's own stand-in for formats that give no rate.
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
    std::vector<KeyedTrack> tracks;
    for (const aiNodeAnim* channel : itemsOf(animation.mChannels, animation.mNumChannels)) {
        const uint32_t node = channel != nullptr ? import.nodeNamed(channel->mNodeName) : kNone;
        if (node == kNone) continue;
        tracks.push_back(copyKeys(TrackKind::Translation, node,
                                  itemsOf(channel->mPositionKeys, channel->mNumPositionKeys), rate));
        tracks.push_back(copyKeys(TrackKind::Rotation, node,
                                  itemsOf(channel->mRotationKeys, channel->mNumRotationKeys), rate));
        tracks.push_back(
            copyKeys(TrackKind::Scale, node, itemsOf(channel->mScalingKeys, channel->mNumScalingKeys), rate));
    }
    for (const aiMeshMorphAnim* channel :
         itemsOf(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
        // For FBX, Assimp adds "*" and a number to the node's name.
        const std::string name = channel->mName.C_Str();
        const uint32_t node = import.nodeNamed(aiString(name.substr(0, name.rfind('*'))));
        addShapeTracks(*channel, import.channelsByNode[node], rate, tracks);
    }
    return tracks;
}

} // namespace

void importClips(SceneImport& import) {
    for (const aiAnimation* animation : itemsOf(import.scene.mAnimations, import.scene.mNumAnimations)) {
        std::vector<KeyedTrack> tracks = copyTracks(import, *animation);
        if (tracks.empty()) continue;
        import.model.clips.push_back(
            makeKeyedClip(toUtf8(animation->mName.C_Str()), import.model.place, std::move(tracks)));
    }
}

} // namespace kiln
