#include <set>

#include "tools/modelconv/fbx/scene.h"

namespace kiln::fbx {
namespace {

constexpr size_t kMaxHierarchyDepth = 4096;

const Object* parentOf(const Object& node) {
    for (const Connection& target : node.targets) {
        if (target.object->type == "Model" && target.property.empty()) return target.object;
    }
    return nullptr;
}

/// MotionBuilder and old Blender versions export their viewports along with the scene.
bool isViewport(const Object& node) {
    const bool isProducer = node.subtype == "Camera" && node.name.starts_with("Producer ");
    return (isProducer || node.subtype == "CameraSwitcher") && node.sourcesOfType("Model").empty();
}

uint32_t roleFlags(const Object& node) {
    if (node.subtype == "LimbNode" || node.subtype == "Limb" || node.subtype == "Root") return kNodeJoint;
    const bool isEmpty = node.subtype == "Null" && node.sourcesOfType("Model").empty();
    return isEmpty || node.subtype == "Marker" ? kNodeLocator : 0U;
}

class NodeReader {
public:
    explicit NodeReader(Scene& scene) : scene_(scene), rig_(*scene.rig) {}

    void run() {
        std::vector<const Object*> all;
        for (const Object& object : scene_.document.objects()) {
            if (object.type != "Model" || isViewport(object)) continue;
            all.push_back(&object);
            if (all.size() > kMaxNodes)
                scene_.file.fail(*object.record, "is beyond the limit of 131,072 objects");
        }
        findAnimatedScales();
        for (const Object* object : all) {
            if (parentOf(*object) == nullptr) addTree(*object);
        }
        for (const Object* object : all) {
            if (scene_.nodeOf(object) != kNone) continue;
            scene_.file.fail(*object->record,
                             fmt::format("named '{}' hangs from a cycle of parents", object->name));
        }
        SourcePose pose{rig_.savedTransforms};
        rig_.finishPose(rig_.savedValues, pose);
        for (size_t node = 0; node < pose.locals.size(); ++node)
            scene_.model.nodes[node].local = pose.locals[node];
    }

private:
    void findAnimatedScales() {
        for (const Take& take : scene_.takes) {
            for (const Layer& layer : take.layers) {
                for (const AnimatedProperty& property : layer.properties) {
                    if (property.name == kNodeInputNames[kScaling]) animatedScales_.insert(property.object);
                }
            }
        }
    }

    /// Depth first, and in the order of the connections, which numbers the levels of a LOD group.
    void addTree(const Object& root) {
        std::vector<std::pair<const Object*, size_t>> pending{{&root, 0}};
        while (!pending.empty()) {
            const auto [object, depth] = pending.back();
            pending.pop_back();
            if (scene_.nodeOf(object) != kNone || isViewport(*object)) continue;
            if (depth > kMaxHierarchyDepth)
                scene_.file.fail(*object->record, "is nested over 4,096 objects deep");
            addNode(*object);
            const std::vector<const Object*> children = object->sourcesOfType("Model");
            for (size_t index = children.size(); index-- > 0;) {
                if (parentOf(*children[index]) == object) pending.emplace_back(children[index], depth + 1);
            }
        }
    }

    Inheritance inheritanceOf(const Object& object, uint32_t parent) const {
        const int type = object.integer("InheritType", 1);
        if (parent == kNone || (type != 0 && type != 2)) return Inheritance::Whole;
        // An even scale acts the same along any axes, and the plain product is cheaper.
        return type == 0 && !mayStretch_[parent] ? Inheritance::Whole : Inheritance(type);
    }

    void addNode(const Object& object) {
        const auto index = uint32_t(rig_.nodes.size());
        RigNode node{scene_.nodeOf(parentOf(object))};
        node.inheritance = inheritanceOf(object, node.parent);
        node.space.active =
            object.integer("RotationActive", 1) != 0 && object.integer("RotationSpaceForLimitOnly", 0) == 0;
        if (node.space.active) node.space.order = rotationOrderOf(object.integer("RotationOrder", 0));
        rig_.nodes.push_back(node);
        for (int input = 0; input < kNodeInputCount; ++input) {
            const glm::dvec3 fallback(input == kScaling || input == kVisibility ? 1 : 0);
            rig_.savedValues.push_back(object.vector(kNodeInputNames[input], fallback));
        }
        rig_.savedTransforms.push_back(rig_.ownTransform(index, rig_.savedValues));

        const bool compensates = node.inheritance != Inheritance::Whole;
        const glm::vec3 scale = rig_.savedTransforms.back().scale;
        mayStretch_.push_back(scale != glm::vec3(scale.x) || animatedScales_.contains(&object) ||
                              (compensates && mayStretch_[node.parent]));
        scene_.model.nodes.push_back(
            {object.name, node.parent, roleFlags(object) | (compensates ? kNodeCompensatesScale : 0U)});
        scene_.nodeObjects.push_back(&object);
        scene_.nodeIndices[&object] = index;
    }

    Scene& scene_;
    Rig& rig_;
    std::set<const Object*> animatedScales_;
    std::vector<bool> mayStretch_;
};

} // namespace

std::vector<const Object*> attributesOf(const Object& node) {
    std::vector<const Object*> attributes = node.sourcesOfType("Geometry");
    std::ranges::copy(node.sourcesOfType("NodeAttribute"), std::back_inserter(attributes));
    if (attributes.empty()) attributes.push_back(&node);
    return attributes;
}

void readNodes(Scene& scene) {
    NodeReader(scene).run();
}

} // namespace kiln::fbx
