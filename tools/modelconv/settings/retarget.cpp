#include "tools/modelconv/settings/retarget.h"

#include "runtime/core/transform_math.h"
#include "tools/modelconv/settings/names.h"

namespace kiln {
namespace {

struct NodeLink {
    uint32_t source = kNone;
    /// Where the two hierarchies differ above a node, it takes its place in the model and not in its parent.
    bool viaModelSpace = false;
    bool takesTranslation = true;
    float lengthRatio =
        1; ///< Between the two files' units at this node, such as Blender's 100 on an armature.
};

float scaleAbove(const SourceModel& model, std::span<const glm::mat4> matrices, uint32_t node) {
    const uint32_t parent = model.nodes[node].parent;
    return parent == kNone ? 1 : std::max(largestScale(matrices[parent]), 1e-9F);
}

std::vector<NodeLink> linkNodes(const SourceModel& from, const SourceModel& onto, bool keepsProportions) {
    const std::vector<glm::mat4> fromMatrices = from.modelMatrices(from.restPose().locals);
    const std::vector<glm::mat4> ontoMatrices = onto.modelMatrices(onto.restPose().locals);
    std::vector<NodeLink> links(onto.nodes.size());
    for (uint32_t node = 0; node < links.size(); ++node) {
        NodeLink& link = links[node];
        link.source = findNamed(from.nodes, onto.nodes[node].name);
        if (link.source == kNone) continue;
        const uint32_t parent = onto.nodes[node].parent;
        const uint32_t sourceParent = from.nodes[link.source].parent;
        const bool sameParent = parent == kNone
                                    ? sourceParent == kNone
                                    : sourceParent != kNone && links[parent].source == sourceParent;
        link.viaModelSpace = !sameParent;
        link.takesTranslation =
            !keepsProportions || parent == kNone || !(onto.nodes[parent].flags & kNodeJoint);
        link.lengthRatio = sameParent && parent != kNone ? links[parent].lengthRatio
                                                         : scaleAbove(from, fromMatrices, link.source) /
                                                               scaleAbove(onto, ontoMatrices, node);
    }
    return links;
}

struct Retargeter {
    void operator()(double time, SourcePose& pose) const {
        SourcePose source = fromRest;
        evaluate(time, source);
        const std::vector<glm::mat4> sourceMatrices = from.modelMatrices(source.locals);
        std::vector<glm::mat4> matrices(links.size());
        for (size_t node = 0; node < links.size(); ++node) {
            if (links[node].source != kNone) {
                Transform local = follow(node, source, sourceMatrices, pose, matrices);
                if (!links[node].takesTranslation) local.translation = pose.locals[node].translation;
                pose.locals[node] = local;
            }
            matrices[node] = modelMatrixOf(ontoNodes[node], pose.locals[node], pose.locals, matrices);
        }
        for (const auto& [channel, sourceChannel] : channels)
            pose.channels[channel] = source.channels[sourceChannel];
    }

    Transform follow(size_t node, const SourcePose& source, std::span<const glm::mat4> sourceMatrices,
                     const SourcePose& pose, std::span<const glm::mat4> matrices) const {
        const NodeLink& link = links[node];
        const SourceNode& sourceNode = from.nodes[link.source];
        const uint32_t parent = ontoNodes[node].parent;
        Transform local = source.locals[link.source];
        local.translation *= link.lengthRatio;
        if (link.viaModelSpace) {
            const glm::mat4 toParent = parent == kNone ? glm::mat4(1) : glm::inverse(matrices[parent]);
            const Transform placed = toTransform(toParent * sourceMatrices[link.source]);
            return {placed.rotation, placed.translation, placed.scale / link.lengthRatio};
        }
        // Only one of the two skeletons may undo its parent's scale here.
        if (((ontoNodes[node].flags ^ sourceNode.flags) & kNodeCompensatesScale) != 0 && parent != kNone) {
            const glm::vec3 parentScale = pose.locals[parent].scale;
            local.scale *= ontoNodes[node].flags & kNodeCompensatesScale ? parentScale : 1.0F / parentScale;
        }
        return local;
    }

    std::function<void(double, SourcePose&)> evaluate;
    SourceModel from; ///< Only its nodes.
    SourcePose fromRest;
    std::vector<SourceNode> ontoNodes;
    std::vector<NodeLink> links;
    std::vector<std::pair<uint32_t, uint32_t>> channels;
};

void reportUnmatched(const Retargeter& retargeter, const ClipSettings& settings, Diagnostics& diagnostics) {
    std::vector<std::string> still;
    bool anyMatch = !retargeter.channels.empty();
    for (size_t node = 0; node < retargeter.links.size(); ++node) {
        const bool matched = retargeter.links[node].source != kNone;
        anyMatch |= matched;
        if (!matched && (retargeter.ontoNodes[node].flags & kNodeJoint))
            still.push_back(retargeter.ontoNodes[node].name);
    }
    const std::string file = settings.file.value_or("");
    if (!anyMatch) {
        throw InputError(settings.place,
                         "no joint in '{}' has the name of one in this model ({} against {}); export both "
                         "from the same rig",
                         file, listNames(namesOf(retargeter.from.nodes), 3),
                         listNames(namesOf(retargeter.ontoNodes), 3));
    }
    if (still.empty()) return;
    diagnostics.add(Severity::Missing, settings.place,
                    "'{}' has no joints named {}, so clip '{}' leaves them still; export "
                    "both from the same rig",
                    file, listNames(still, 4), settings.name);
}

} // namespace

SourceClip retargetClip(SourceClip clip, const SourceModel& from, const SourceModel& onto,
                        const ClipSettings& settings, Diagnostics& diagnostics) {
    Retargeter retargeter{std::move(clip.evaluate),
                          {.nodes = from.nodes},
                          from.restPose(),
                          onto.nodes,
                          linkNodes(from, onto, settings.keepsProportions)};
    for (uint32_t channel = 0; channel < onto.channels.size(); ++channel) {
        const uint32_t source = findNamed(from.channels, onto.channels[channel].name);
        if (source != kNone) retargeter.channels.emplace_back(channel, source);
    }
    reportUnmatched(retargeter, settings, diagnostics);
    clip.evaluate = std::move(retargeter);
    return clip;
}

} // namespace kiln
