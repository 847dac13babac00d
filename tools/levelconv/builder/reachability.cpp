#include "runtime/ai/air_space.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/nav_marks.h"

namespace kiln {
namespace {

/// `whyNotAt(point)` is null if the mover can be there, and `joins(from, to)` says whether a way leads on.
template <class WhyNot, class Joins>
void checkPatrol(LevelBuild& build, size_t index, std::string_view mover, WhyNot whyNotAt, Joins joins) {
    const Path& path = build.paths[index];
    const auto placeOf = [&](uint32_t point) { return build.pathPoints[path.points.first + point].position; };
    const auto report = [&](uint32_t point, std::string_view problem) {
        const glm::vec3 at = placeOf(point);
        build.expansion.paths[index].source->points[point].line.error(
            build.diagnostics, "point {} of patrol '{}', at {:.2f} {:.2f} {:.2f}, cannot be reached by {}: {}",
            point + 1, build.expansion.nameOf(path.name), at.x, at.y, at.z, mover, problem);
    };
    std::vector<uint32_t> usable;
    bool isWhole = true;
    for (uint32_t point = 0; point < path.points.count; ++point) {
        if (const char* problem = whyNotAt(placeOf(point))) {
            report(point, problem);
            continue;
        }
        if (!usable.empty() && !joins(placeOf(usable.back()), placeOf(point))) {
            report(point, "no way leads there from the point before; move it, or open a way");
            isWhole = false;
        }
        usable.push_back(point);
    }
    // Jumps may go one way only. With a way back to the start, there is one from any point to any other.
    if (isWhole && usable.size() > 1 && !joins(placeOf(usable.back()), placeOf(usable[0])))
        report(usable[0], "no way leads back there from the last point; make a jump go both ways, or open a way");
}

void checkWalkedPatrol(LevelBuild& build, size_t path, NavMesh& mesh) {
    const auto whyNotAt = [&](glm::vec3 point) -> const char* {
        if (mesh.standAt(point)) return nullptr;
        return overlaps(build.source.navigation->bounds, {point, point})
                   ? "it is in the air, in the ground, too steep or too near an obstacle; move it onto open ground"
                   : "it is outside <navigation>; move it, or grow min and max";
    };
    checkPatrol(build, path, fmt::format("'{}'", build.expansion.nameOf(mesh.walker().name)), whyNotAt,
                [&](glm::vec3 from, glm::vec3 to) { return mesh.route(from, to).reachesGoal; });
}

void checkFlownPatrol(LevelBuild& build, size_t path, AirSpace& air) {
    const auto whyNotAt = [&](glm::vec3 point) {
        return air.route(point, point).reachesGoal
                   ? nullptr
                   : "it is not in free air; move it away from what is solid, or grow an AirVolume round it";
    };
    checkPatrol(build, path, "a flyer", whyNotAt,
                [&](glm::vec3 from, glm::vec3 to) { return air.route(from, to).reachesGoal; });
}

} // namespace

void checkPatrols(LevelBuild& build) {
    const LevelChunks<RecordSpan> level = viewNavigation(build);
    std::map<uint32_t, NavMesh> meshes;
    AirSpace air(level);
    for (size_t path = 0; path < build.paths.size(); ++path) {
        const uint32_t walker = build.paths[path].walker;
        if (walker < build.walkers.size() && build.walkers[walker].tiles.count > 0)
            checkWalkedPatrol(build, path, meshes.try_emplace(walker, level, walker).first->second);
        const bool isFlown = equalsIgnoringCase(build.expansion.paths[path].source->walker, "none");
        if (isFlown && build.paths[path].kind != PathKind::Timed && !air.empty()) checkFlownPatrol(build, path, air);
    }
}

} // namespace kiln
