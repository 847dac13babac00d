#include "runtime/core/transform_math.h"
#include "tools/modelconv/assimp/scene_import.h"

namespace kiln {
namespace {

/// Splits a sheared matrix into two transforms whose product it is.
std::pair<Transform, Transform> splitShear(const glm::mat4& matrix) {
    // Jacobi's method turns the columns until they are square to each other.
    glm::dmat3 columns{glm::mat3(matrix)};
    glm::dmat3 turn(1);
    for (int step = 0; step < 30; ++step) {
        const int a = step % 3;
        const int b = (step + 1) % 3;
        const double overlap = 2 * glm::dot(columns[a], columns[b]);
        if (overlap == 0) continue;
        const double angle =
            std::atan(overlap / (glm::dot(columns[a], columns[a]) - glm::dot(columns[b], columns[b]))) / 2;
        const glm::dmat3 rotation = glm::mat3_cast(glm::angleAxis(angle, glm::dmat3(1)[(step + 2) % 3]));
        columns = columns * rotation;
        turn = turn * rotation;
    }
    Transform outer = toTransform(glm::mat4(glm::mat3(columns)));
    outer.translation = matrix[3];
    return {outer, {glm::quat(glm::quat_cast(glm::transpose(turn)))}};
}

bool isSheared(const glm::mat4& matrix) {
    const glm::mat4 miss = toMatrix(toTransform(matrix)) - matrix;
    return largestScale(miss) > 1e-3F * largestScale(matrix);
}

std::set<std::string> animatedNodeNames(const aiScene& scene) {
    std::set<std::string> names;
    for (const aiAnimation* animation : itemsOf(scene.mAnimations, scene.mNumAnimations)) {
        for (const aiNodeAnim* channel : itemsOf(animation->mChannels, animation->mNumChannels)) {
            if (channel != nullptr) names.insert(channel->mNodeName.C_Str());
        }
    }
    return names;
}

/// Assimp gives an array as nested metadata.
std::optional<glm::dvec3> vectorIn(const aiMetadata& facts, unsigned index) {
    const auto* items = facts.mValues[index].mType == AI_AIMETADATA
                            ? static_cast<const aiMetadata*>(facts.mValues[index].mData)
                            : nullptr;
    if (items == nullptr || items->mNumProperties != 3 || items->mKeys[0] != items->mKeys[1])
        return std::nullopt;
    glm::dvec3 vector(NAN);
    for (unsigned axis = 0; axis < 3; ++axis) {
        const auto take = [&](auto value) {
            if (items->Get(axis, value)) vector[int(axis)] = double(value);
        };
        take(0.0), take(int32_t{0}), take(uint64_t{0});
    }
    return std::isfinite(vector.x + vector.y + vector.z) ? std::optional(vector) : std::nullopt;
}

/// glTF's extras, where Blender puts an object's custom properties.
void importProperties(const aiNode& source, uint32_t node, SourceModel& model) {
    const aiMetadata* facts = source.mMetaData;
    for (unsigned index = 0; facts != nullptr && index < facts->mNumProperties; ++index) {
        SourceProperty property{node, toUtf8(facts->mKeys[index].C_Str())};
        const auto take = [&]<class T>(T value, PropertyKind kind) {
            if (!facts->Get(index, value) || !std::isfinite(double(value))) return false;
            property.kind = kind;
            property.value.x = double(value);
            return true;
        };
        aiString text;
        if (facts->Get(index, text))
            property = {node, property.name, PropertyKind::Text, {}, toUtf8(text.C_Str())};
        if (const std::optional<glm::dvec3> vector = vectorIn(*facts, index))
            property = {node, property.name, PropertyKind::Vector, *vector};
        if (property.kind >= PropertyKind::Vector || take(false, PropertyKind::Bool) ||
            take(0.0, PropertyKind::Number) || take(int32_t{0}, PropertyKind::Integer) ||
            take(uint64_t{0}, PropertyKind::Integer)) {
            model.properties.push_back(std::move(property));
        }
    }
}

} // namespace

void importNodes(SceneImport& import) {
    static const aiNode shearHelper;
    const std::set<std::string> animated = animatedNodeNames(import.scene);
    std::vector<std::pair<const aiNode*, uint32_t>> pending{{import.scene.mRootNode, kNone}};
    while (!pending.empty() && import.nodes.size() <= kMaxNodes) {
        const aiNode* source = pending.back().first;
        SourceNode node{toUtf8(source->mName.C_Str()), pending.back().second};
        pending.pop_back();
        // Some importers name the root after the file's path.
        if (node.parent == kNone) node.name = fileNameOf(node.name);
        const glm::mat4 matrix = toMatrix(source->mTransformation);
        node.local = toTransform(matrix);
        if (isSheared(matrix) && !isGltf(import) && !animated.contains(source->mName.C_Str())) {
            const auto [outer, inner] = splitShear(matrix);
            import.model.nodes.push_back({node.name + " (shear)", node.parent, 0, outer});
            import.nodes.push_back(&shearHelper);
            node.parent = uint32_t(import.nodes.size() - 1);
            node.local = inner;
        }
        if (source->mNumChildren == 0 && source->mNumMeshes == 0 && node.parent != kNone)
            node.flags = kNodeLocator;
        const auto index = uint32_t(import.nodes.size());
        import.nodesByName.try_emplace(source->mName.C_Str(), index);
        import.model.nodes.push_back(std::move(node));
        import.nodes.push_back(source);
        if (isGltf(import)) importProperties(*source, index, import.model);
        const std::span<aiNode*> children = itemsOf(source->mChildren, source->mNumChildren);
        for (size_t child = children.size(); child-- > 0;) {
            if (children[child] != nullptr) pending.emplace_back(children[child], index);
        }
    }
}

void importCameras(SceneImport& import) {
    for (const aiCamera* source : itemsOf(import.scene.mCameras, import.scene.mNumCameras)) {
        const uint32_t node = import.nodeNamed(source->mName);
        if (node == kNone) continue;
        const auto orDefault = [](float value, float fallback) {
            return value > 0 && value < 1e12F ? value : fallback;
        };
        const glm::vec3 forward = normalizeOr(toVector(source->mLookAt), {0, 0, -1});
        const glm::vec3 right =
            normalizeOr(glm::cross(forward, toVector(source->mUp)), anyPerpendicular(forward));
        const float aspect = orDefault(source->mAspect, 1);
        const float height = 2 * orDefault(source->mOrthographicWidth, 0) / aspect;
        const float fov = 2 * std::atan(std::tan(orDefault(source->mHorizontalFOV, 1) / 2) / aspect);
        import.model.cameras.push_back(
            {node, glm::quat_cast(glm::mat3(right, glm::cross(right, forward), -forward)),
             height > 0 ? 0 : fov, height, aspect, orDefault(source->mClipPlaneNear, 0.1F),
             orDefault(source->mClipPlaneFar, 1000)});
        import.model.nodes[node].flags &= ~kNodeLocator;
    }
}

void importLights(SceneImport& import) {
    // In the order of aiLightSourceType.
    constexpr LightKind kKinds[] = {LightKind::Point, LightKind::Directional, LightKind::Point,
                                    LightKind::Spot,  LightKind::Ambient,     LightKind::Area};
    for (const aiLight* source : itemsOf(import.scene.mLights, import.scene.mNumLights)) {
        const uint32_t node = import.nodeNamed(source->mName);
        if (node == kNone || size_t(source->mType) >= std::size(kKinds)) continue;
        const glm::vec3 color(source->mColorDiffuse.r, source->mColorDiffuse.g, source->mColorDiffuse.b);
        const float intensity = std::max({color.r, color.g, color.b, 1.0F});
        // Assimp passes on glTF's half angles, and whole angles elsewhere.
        const float toHalfAngle = source->mType != aiLightSource_SPOT ? 0 : (isGltf(import) ? 1 : 0.5F);
        import.model.lights.push_back({node, kKinds[source->mType], color / intensity, intensity,
                                       normalizeOr(toVector(source->mDirection), {0, 0, -1}),
                                       source->mAngleInnerCone * toHalfAngle,
                                       source->mAngleOuterCone * toHalfAngle});
        import.model.nodes[node].flags &= ~kNodeLocator;
    }
}

} // namespace kiln
