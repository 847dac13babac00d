#include "tools/modelconv/builder/skin_weights.h"

#include <utility>

#include "tools/common/text.h"

namespace kiln {
namespace {

/// Sorted by point, with one positive weight for each joint.
std::vector<Influence> mergeInfluences(std::vector<Influence> influences) {
    std::ranges::stable_sort(influences, {},
                             [](const Influence& each) { return std::pair(each.point, each.joint); });
    std::vector<Influence> merged;
    for (const Influence& each : influences) {
        if (!merged.empty() && merged.back().point == each.point && merged.back().joint == each.joint) {
            merged.back().weight += each.weight;
        } else {
            merged.push_back(each);
        }
    }
    std::erase_if(merged, [](const Influence& each) { return each.weight <= 0; });
    return merged;
}

double totalWeight(std::span<const Influence> influences) {
    double total = 0;
    for (const Influence& each : influences) total += each.weight;
    return total;
}

PointWeights quantizeWeights(std::span<const Influence> heaviestFirst) {
    PointWeights point;
    const double total = totalWeight(heaviestFirst);
    long left = 65535;
    for (size_t at = 1; at < heaviestFirst.size(); ++at) {
        point.weights[at] = uint16_t(std::lround(heaviestFirst[at].weight / total * 65535));
        point.joints[at] = uint16_t(heaviestFirst[at].joint);
        left -= point.weights[at];
    }
    point.weights[0] = uint16_t(left);
    point.joints[0] = uint16_t(heaviestFirst[0].joint);
    return point;
}

void keepUsedJoints(const SourceMesh& mesh, SkinWeights& skin) {
    std::vector<uint32_t> renumbered(mesh.joints.size() + 1, kNone);
    for (PointWeights& point : skin.points) {
        for (size_t at = 0; at < kMaxWeights; ++at) {
            const uint16_t joint = std::exchange(point.joints[at], 0);
            if (point.weights[at] == 0) continue;
            if (renumbered[joint] == kNone) {
                renumbered[joint] = uint32_t(skin.joints.size());
                skin.joints.push_back(joint < mesh.joints.size() ? mesh.joints[joint] : SourceJoint{kNone});
            }
            point.joints[at] = uint16_t(renumbered[joint]);
            skin.needsEight |= at >= 4;
        }
    }
}

} // namespace

SkinWeights gatherWeights(const SourceMesh& mesh, Diagnostics& diagnostics) {
    std::vector<Influence> influences = mergeInfluences(mesh.influences);
    if (influences.empty()) return {};
    SkinWeights skin{std::vector(mesh.points.size(), PointWeights{{uint16_t(mesh.joints.size())}, {65535}})};
    size_t weighted = 0;
    size_t trimmed = 0;
    double mostLost = 0;
    for (size_t first = 0, end = 0; first < influences.size(); first = end, ++weighted) {
        while (end < influences.size() && influences[end].point == influences[first].point) ++end;
        const std::span<Influence> all(&influences[first], end - first);
        std::ranges::stable_sort(all, std::greater(), &Influence::weight);
        const std::span<Influence> kept = all.first(std::min(all.size(), kMaxWeights));
        trimmed += size_t(kept.size() < all.size());
        mostLost = std::max(mostLost, 1 - totalWeight(kept) / totalWeight(all));
        skin.points[all[0].point] = quantizeWeights(kept);
    }
    keepUsedJoints(mesh, skin);

    if (trimmed > 0) {
        diagnostics.add(
            Severity::Dropped, mesh.place,
            "skin weights beyond the heaviest 8 (up to {:.2g}%) on {} of mesh '{}'; set the skin's "
            "max influences to 8",
            mostLost * 100, counted(trimmed, "vertex", "vertices"), mesh.name);
    }
    if (weighted < mesh.points.size()) {
        diagnostics.add(Severity::Changed, mesh.place,
                        "{} of mesh '{}' with no skin weight will follow the mesh itself",
                        counted(mesh.points.size() - weighted, "vertex", "vertices"), mesh.name);
    }
    return skin;
}

} // namespace kiln
