#include <tiny_gltf.h>

#include "tools/modelconv/assimp/keyed_clip.h"
#include "tools/modelconv/assimp/scene_import.h"

namespace kiln {
namespace {

bool loadGltf(SceneImport& import, tinygltf::Model& gltf) {
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader([](auto...) { return true; }, nullptr);
    loader.SetFsCallbacks(
        {[](const std::string& path, void* files) {
             return static_cast<InputFiles*>(files)->find({}, path).has_value();
         },
         [](const std::string& path, void*) { return path; },
         [](std::vector<unsigned char>* bytes, std::string*, const std::string& path, void* user) {
             auto& files = *static_cast<InputFiles*>(user);
             const MappedFile file = files.read(files.find({}, path).value_or(path));
             const std::string_view content = asText(file.bytes());
             bytes->assign(content.begin(), content.end());
             return true;
         },
         nullptr, &import.conversion.files});
    const std::filesystem::path path = import.model.place.file;
    const MappedFile file = import.conversion.files.read(path);
    std::string ignored;
    if (asText(file.bytes()).starts_with("glTF")) {
        return loader.LoadBinaryFromMemory(&gltf, &ignored, &ignored,
                                           reinterpret_cast<const uint8_t*>(file.bytes().data()),
                                           unsigned(file.bytes().size()), path.parent_path());
    }
    const std::string text = decodeTextFile(file.bytes());
    return loader.LoadASCIIFromString(&gltf, &ignored, &ignored, text.data(), unsigned(text.size()),
                                      path.parent_path());
}

float readComponent(const std::byte* at, int type, bool normalized) {
    const auto read = [&]<class T>(T largest) {
        return std::max(float(loadUnaligned<T>(at)) / float(normalized ? largest : 1), -1.0F);
    };
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return read(int8_t(INT8_MAX));
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read(uint8_t(UINT8_MAX));
        case TINYGLTF_COMPONENT_TYPE_SHORT: return read(int16_t(INT16_MAX));
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read(uint16_t(UINT16_MAX));
        default: return loadUnaligned<float>(at);
    }
}

/// Whatever is out of place throws std::out_of_range, and Assimp's reading then stands.
class GltfDetails {
public:
    GltfDetails(SceneImport& import, const tinygltf::Model& gltf) : import_(import), gltf_(gltf) {}

    void run() {
        // Assimp keeps the order of nodes, and adds a root unless there is exactly one.
        const std::vector<int>& roots = gltf_.scenes.at(std::max(gltf_.defaultScene, 0)).nodes;
        uint32_t next = roots.size() == 1 ? 0 : 1;
        for (const int root : roots) matchNodes(root, next);
        if (next != import_.nodes.size()) throw std::out_of_range("nodes");

        std::vector<SourceClip> clips;
        for (const tinygltf::Animation& animation : gltf_.animations) {
            std::vector<KeyedTrack> tracks;
            for (const tinygltf::AnimationChannel& channel : animation.channels) {
                addTracks(channel, animation.samplers.at(channel.sampler), tracks);
            }
            if (!tracks.empty())
                clips.push_back(
                    makeKeyedClip(toUtf8(animation.name), import_.model.place, std::move(tracks)));
        }
        for (const auto& [gltfNode, node] : nodes_) restoreSkin(gltf_.nodes[gltfNode], node);
        import_.model.clips = std::move(clips);
    }

private:
    void matchNodes(int gltfNode, uint32_t& next) {
        if (next >= import_.nodes.size()) throw std::out_of_range("nodes");
        nodes_[gltfNode] = next++;
        for (const int child : gltf_.nodes.at(gltfNode).children) matchNodes(child, next);
    }

    /// Components that the accessor lacks are 0.
    std::vector<glm::vec4> read(int index, int firstComponent = 0) const {
        const tinygltf::Accessor& accessor = gltf_.accessors.at(index);
        const tinygltf::BufferView& view = gltf_.bufferViews.at(accessor.bufferView);
        const Bytes buffer = std::as_bytes(std::span(gltf_.buffers.at(view.buffer).data));
        const int size = tinygltf::GetComponentSizeInBytes(accessor.componentType);
        const int width = tinygltf::GetNumComponentsInType(accessor.type);
        const int stride = accessor.ByteStride(view);
        if (accessor.sparse.isSparse || stride <= 0 || size <= 0) throw std::out_of_range("accessor");
        std::vector<glm::vec4> values;
        for (size_t element = 0; element < accessor.count; ++element) {
            const size_t offset = view.byteOffset + accessor.byteOffset + element * stride;
            if (!fits(offset, size_t(size) * width, buffer.size())) throw std::out_of_range("accessor");
            glm::vec4& value = values.emplace_back(0);
            for (int part = firstComponent; part < std::min(width, firstComponent + 4); ++part) {
                value[part - firstComponent] = readComponent(&buffer[offset + size_t(part) * size],
                                                             accessor.componentType, accessor.normalized);
            }
        }
        return values;
    }

    void addTracks(const tinygltf::AnimationChannel& channel, const tinygltf::AnimationSampler& sampler,
                   std::vector<KeyedTrack>& tracks) {
        if (!nodes_.contains(channel.target_node)) return;
        KeyedTrack track{TrackKind::Translation, nodes_[channel.target_node]};
        if (sampler.interpolation == "STEP") track.interpolation = KeyInterpolation::Step;
        if (sampler.interpolation == "CUBICSPLINE") track.interpolation = KeyInterpolation::CubicSpline;
        for (const glm::vec4 time : read(sampler.input)) track.times.push_back(time.x);
        std::vector<glm::vec4> values = read(sampler.output);
        if (channel.target_path != "weights") {
            if (channel.target_path == "rotation") track.kind = TrackKind::Rotation;
            if (channel.target_path == "scale") track.kind = TrackKind::Scale;
            track.values = std::move(values);
            tracks.push_back(std::move(track));
            return;
        }
        const Range shapes = import_.channelsByNode[track.target];
        for (uint32_t shape = 0; shape < shapes.count; ++shape) {
            tracks.push_back({TrackKind::Channel, shapes.first + shape, track.interpolation, track.times});
            for (size_t at = shape; at < values.size(); at += shapes.count)
                tracks.back().values.push_back(values[at]);
        }
    }

    /// By index, which also holds where joints share a name.
    std::vector<SourceJoint> readJoints(const tinygltf::Skin& skin) const {
        std::vector<SourceJoint> joints;
        joints.reserve(skin.joints.size());
        for (const int joint : skin.joints) joints.push_back({nodes_.at(joint)});
        for (int column = 0; column < 4 && skin.inverseBindMatrices >= 0; ++column) {
            const std::vector<glm::vec4> columns = read(skin.inverseBindMatrices, column * 4);
            for (size_t joint = 0; joint < joints.size(); ++joint)
                joints[joint].meshToJoint[column] = columns.at(joint);
        }
        return joints;
    }

    void addInfluences(const tinygltf::Primitive& primitive, uint32_t firstPoint, size_t jointCount,
                       std::vector<Influence>& influences) const {
        for (int set = 0; primitive.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
            const std::vector<glm::vec4> joints =
                read(primitive.attributes.at(fmt::format("JOINTS_{}", set)));
            const std::vector<glm::vec4> weights =
                read(primitive.attributes.at(fmt::format("WEIGHTS_{}", set)));
            for (size_t at = 0; at < joints.size() * 4; ++at) {
                const float joint = joints[at / 4][int(at % 4)];
                const float weight = weights.at(at / 4)[int(at % 4)];
                if (weight == 0) continue;
                if (!(joint >= 0 && joint < float(jointCount))) {
                    throw InputError(import_.model.place,
                                     "a vertex uses joint {}, which is out of range; export it again", joint);
                }
                influences.push_back({firstPoint + uint32_t(at / 4), uint32_t(joint), weight});
            }
        }
    }

    void restoreSkin(const tinygltf::Node& gltfNode, uint32_t node) {
        const auto instance = std::ranges::find(import_.model.instances, node, &SourceInstance::node);
        if (gltfNode.skin < 0 || instance == import_.model.instances.end()) return;
        SourceMesh mesh = import_.model.meshes[instance->mesh];
        mesh.joints = readJoints(gltf_.skins.at(gltfNode.skin));
        mesh.influences.clear();
        size_t pointCount = 0;
        for (const tinygltf::Primitive& primitive : gltf_.meshes.at(gltfNode.mesh).primitives) {
            addInfluences(primitive, uint32_t(pointCount), mesh.joints.size(), mesh.influences);
            pointCount += gltf_.accessors.at(primitive.attributes.at("POSITION")).count;
        }
        if (pointCount != mesh.points.size()) throw std::out_of_range("vertices");
        for (const SourceJoint& joint : mesh.joints) import_.model.nodes[joint.node].flags = kNodeJoint;
        // Another node may put another skin on the same mesh.
        instance->mesh = uint32_t(import_.model.meshes.size());
        import_.model.meshes.push_back(std::move(mesh));
    }

    SceneImport& import_;
    const tinygltf::Model& gltf_;
    std::map<int, uint32_t> nodes_;
};

} // namespace

bool restoreGltfDetails(SceneImport& import) {
    tinygltf::Model gltf;
    if (!loadGltf(import, gltf)) return false;
    try {
        GltfDetails(import, gltf).run();
        return true;
    } catch (const std::out_of_range&) {
        return false;
    }
}

} // namespace kiln
