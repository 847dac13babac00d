#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/level_build.h"

namespace kiln {
namespace {

uint32_t findWalker(const LevelBuild& build, const SourcePath& path) {
    if (path.kind == PathKind::Timed || equalsIgnoringCase(path.walker, "none")) return kNone;
    if (!build.source.navigation) {
        path.line.report(
            build.diagnostics, Severity::Warning,
            R"(patrol '{}' has no navmesh to walk on; add <navigation min="..." max="..."/>, or walker="none" for a flyer)",
            path.id);
        return kNone;
    }
    const std::vector<SourceWalker>& walkers = build.source.navigation->walkers;
    const auto found =
        path.walker.empty() ? walkers.begin() : std::ranges::find(walkers, path.walker, &SourceWalker::name);
    if (found != walkers.end()) return uint32_t(found - walkers.begin());
    path.line.error(build.diagnostics, "there is no walker '{}'; {}", path.walker,
                    suggest(path.walker, namesOf(walkers)));
    return kNone;
}

} // namespace

void buildPaths(LevelBuild& build) {
    for (const PathInstance& instance : build.expansion.paths) {
        const SourcePath& source = *instance.source;
        const glm::mat4 toWorld =
            instance.scope != kNone ? glm::mat4(build.instanceMatrices[instance.scope]) : glm::mat4(1);
        const glm::quat turn = toTransform(toWorld).rotation;
        build.paths.push_back({instance.name,
                               source.kind,
                               source.repeat,
                               source.smooth ? kPathSmooth : 0U,
                               findWalker(build, source),
                               {uint32_t(build.pathPoints.size()), uint32_t(source.points.size())}});
        for (const SourcePathPoint& point : source.points) {
            if (!point.action.empty()) build.paths.back().flags |= kPathHasActions;
            const Transform local = point.placing.transform();
            build.pathPoints.push_back(
                {build.table.names.add(point.action), turn * local.rotation,
                 build.settle(transformPoint(toWorld, local.translation), point.placing, point.line),
                 point.seconds, point.placing.rotation ? kPointHasRotation : 0U});
        }
    }
}

} // namespace kiln
