#include "tools/modelconv/fbx/display_rules.h"

#include <set>

#include "runtime/core/transform_math.h"

namespace kiln::fbx {
namespace {

constexpr float kEndlessDistance = 1e12F;

std::set<const Object*> findHiddenByTakes(const Scene& scene) {
    std::set<const Object*> hidden;
    for (const Take& take : scene.takes) {
        for (const Layer& layer : take.layers) {
            for (const AnimatedProperty& property : layer.properties) {
                if (property.name != kNodeInputNames[kVisibility] || !property.curves[0]) continue;
                if (std::ranges::min(property.curves[0]->keys(), {}, &Key::value).value < 0.5)
                    hidden.insert(property.object);
            }
        }
    }
    return hidden;
}

} // namespace

DisplayRules::DisplayRules(Scene& scene)
    : scene_(scene), matrices_(scene.model.modelMatrices(scene.model.restPose().locals)) {
    const std::set<const Object*> hiddenByTakes = findHiddenByTakes(scene);
    std::vector<uint32_t> childCounts(scene.nodeObjects.size());
    for (uint32_t node = 0; node < scene.nodeObjects.size(); ++node) {
        const Object& object = *scene.nodeObjects[node];
        const uint32_t parent = scene.model.nodes[node].parent;
        NodeState state = parent == kNone ? NodeState{} : states_[parent];
        if (object.integer("Visibility Inheritance", 1) == 0) state.nearestHider = kNone;
        if (parent != kNone && scene.nodeObjects[parent]->subtype == "LodGroup") {
            // Its saved visibility only says how far away the artist's camera was.
            state = {state.nearestHider, parent, childCounts[parent]++};
        } else if (object.number("Visibility", 1) < 0.5 || hiddenByTakes.contains(&object)) {
            state.nearestHider = node;
        }
        states_.push_back(state);
    }
}

void DisplayRules::apply(SourceInstance& instance) {
    applyVisibility(instance);
    applyLodGroup(instance);
}

void DisplayRules::applyVisibility(SourceInstance& instance) {
    RigChannel channel;
    double saved = 1;
    for (uint32_t node = states_[instance.node].nearestHider; node != kNone;) {
        channel.inputs.push_back(Rig::inputOf(node, kVisibility));
        saved = std::min(saved, scene_.rig->savedValues[channel.inputs.back()].x);
        const uint32_t parent = scene_.model.nodes[node].parent;
        node = parent == kNone ? kNone : states_[parent].nearestHider;
    }
    if (channel.inputs.empty()) return;
    const std::string& name = scene_.model.nodes[instance.node].name;
    instance.visibility = uint32_t(scene_.model.channels.size());
    scene_.model.channels.push_back({name + ".visibility", float(saved)});
    scene_.rig->channels.push_back(std::move(channel));
    if (saved < 0.5) {
        scene_.diagnostics.add(Severity::Changed, scene_.model.place,
                               "mesh '{}' starts hidden, as it was saved", name);
    }
}

float DisplayRules::switchDistance(const Object& group, uint32_t level, float size) {
    const double threshold = group.number(fmt::format("Thresholds|Level{}", level), -1);
    if (!(threshold > 0)) return kEndlessDistance;
    // A percentage is of the screen's height, taken here for a view of about 53 degrees.
    const double distance =
        group.integer("ThresholdsUsedAsPercentage", 0) != 0 ? size * 100 / threshold : threshold;
    return distance < kEndlessDistance ? float(distance) : kEndlessDistance;
}

void DisplayRules::applyLodGroup(SourceInstance& instance) {
    const NodeState& state = states_[instance.node];
    if (state.lodGroup == kNone) return;
    const auto [size, isFirst] = groupSizes_.try_emplace(state.lodGroup);
    if (isFirst) {
        const glm::mat4 meshToModel = matrices_[instance.node] * instance.meshToNode;
        BoundsBuilder box;
        for (const glm::vec3 point : scene_.model.meshes[instance.mesh].points)
            box.add(transformPoint(meshToModel, point));
        size->second = glm::distance(box.bounds().min, box.bounds().max);
    }
    const Object& group = *attributesOf(*scene_.nodeObjects[state.lodGroup])[0];
    instance.lodGroup = state.lodGroup;
    instance.lodLevel = state.lodLevel;
    instance.nearDistance = state.lodLevel == 0 ? 0 : switchDistance(group, state.lodLevel - 1, size->second);
    instance.farDistance = switchDistance(group, state.lodLevel, size->second);
    enum Display { kByDistance, kAlways, kNever };
    const int display = group.integer(fmt::format("DisplayLevels|Level{}", state.lodLevel), kByDistance);
    if (display != kAlways && display != kNever) return;
    instance.nearDistance = 0;
    instance.farDistance = display == kAlways ? kEndlessDistance : 0;
}

} // namespace kiln::fbx
