#include "runtime/core/transform_math.h"
#include "tools/levelconv/builder/box_tree_builder.h"
#include "tools/levelconv/builder/entity_values.h"
#include "tools/levelconv/builder/nav_marks.h"

namespace kiln {
namespace {

constexpr size_t kMostAirCells = 2'000'000;

/// By the separating axes of the two.
bool touchesBox(const Triangle& triangle, glm::vec3 middle, glm::vec3 half) {
    const Triangle corners{triangle[0] - middle, triangle[1] - middle, triangle[2] - middle};
    const auto separates = [&](glm::vec3 axis) {
        const auto [low, high] =
            std::minmax({glm::dot(axis, corners[0]), glm::dot(axis, corners[1]), glm::dot(axis, corners[2])});
        const float reach = glm::dot(glm::abs(axis), half);
        return low > reach || high < -reach;
    };
    const glm::mat3 sides(1);
    if (separates(sides[0]) || separates(sides[1]) || separates(sides[2]) ||
        separates(glm::cross(corners[1] - corners[0], corners[2] - corners[0])))
        return false;
    for (size_t edge = 0; edge < 9; ++edge) {
        if (separates(glm::cross(corners[(edge + 1) % 3] - corners[edge % 3], sides[int(edge / 3)]))) return false;
    }
    return true;
}

/// Halves a volume until each part is free, or too small to matter.
class AirDivider {
public:
    AirDivider(LevelBuild& build, const EntityValues& volume)
        : build_(build),
          volume_(volume),
          cell_(volume.get<float>("cell")),
          clearance_(volume.get<float>("clearance")) {}

    void run(const NavMarks& marks) {
        const glm::vec3 half = volume_.get<glm::vec3>("size") / 2.0F;
        const Bounds box = transformBounds(glm::mat4(volume_.entity.toWorld), {-half, half});
        if (const glm::vec3 cells = (box.max - box.min) / cell_; !(std::max({cells.x, cells.y, cells.z}) < 16384))
            refuse();
        std::vector<NavVolume> volumes;
        std::ranges::copy_if(marks.volumes, std::back_inserter(volumes),
                             [](const NavVolume& volume) { return volume.area == 0; });
        const size_t before = build_.airCells.size();
        divide(box, solidTriangles(build_, {box.min - clearance_, box.max + clearance_}), volumes);
        if (build_.airCells.size() == before) {
            throw InputError(volume_.line.place(),
                             "there is no free air in '{}'; move or grow it, or lower its cell or clearance",
                             volume_.id());
        }
    }

private:
    [[noreturn]] void refuse() const {
        throw InputError(volume_.line.place(), "the air in '{}' needs too many cells; raise its cell, or shrink it",
                         volume_.id());
    }

    void divide(const Bounds& box, std::span<const Triangle> around, std::span<const NavVolume> volumesAround) {
        const glm::vec3 size = box.max - box.min;
        const glm::vec3 middle = (box.min + box.max) / 2.0F;
        std::vector<Triangle> solid;
        std::ranges::copy_if(around, std::back_inserter(solid), [&](const Triangle& triangle) {
            return touchesBox(triangle, middle, size / 2.0F + clearance_);
        });
        std::vector<NavVolume> volumes;
        std::ranges::copy_if(volumesAround, std::back_inserter(volumes),
                             [&](const NavVolume& volume) { return volume.reaches(middle, size / 2.0F); });
        const auto fills = [&](const NavVolume& volume) { return volume.blocks && volume.reaches(middle, size / -2.0F); };
        if (std::ranges::any_of(volumes, fills)) return;
        const int longest = size.x >= size.y && size.x >= size.z ? 0 : 2 - int(size.y > size.z);
        if (size[longest] > cell_ && !(solid.empty() && volumes.empty())) {
            Bounds low = box;
            Bounds high = box;
            low.max[longest] = high.min[longest] = middle[longest];
            if (middle[longest] <= box.min[longest] || middle[longest] >= box.max[longest]) refuse();
            divide(low, solid, volumes);
            divide(high, solid, volumes);
        } else if (solid.empty() && std::ranges::none_of(volumes, &NavVolume::blocks) && !isBuried(middle)) {
            if (build_.airCells.size() == kMostAirCells) refuse();
            build_.airCells.push_back({box, {}, volumes.empty() ? kNone : volumes.back().gate});
        }
    }

    /// Under the terrain, and in no room that is meant to be.
    bool isBuried(glm::vec3 point) const {
        const std::optional<Surface> ground = terrain_ ? terrainSurface(*terrain_, {point.x, point.z}) : std::nullopt;
        return ground && point.y < ground->height &&
               std::ranges::none_of(build_.source.rooms, [&](const SourceRoom& room) {
                   return room.underground && overlaps(room.bounds, {point, point});
               });
    }

    LevelBuild& build_;
    const EntityValues& volume_;
    float cell_;
    float clearance_;
    const std::optional<TerrainView> terrain_ = build_.terrain();
};

void linkAirCells(LevelBuild& build) {
    for (AirCell& cell : build.airCells) {
        cell.neighbours.first = uint32_t(build.airNeighbours.size());
        const auto touches = [&](const Bounds& other) { return overlaps(cell.bounds, other); };
        searchBoxTree(build.airTree, touches, [&](uint32_t index) {
            const AirCell& other = build.airCells[index];
            const Bounds shared = intersection(cell.bounds, other.bounds);
            const glm::ivec3 isWide(glm::greaterThan(shared.max, shared.min));
            if (&other != &cell && touches(other.bounds) && isWide.x + isWide.y + isWide.z >= 2)
                build.airNeighbours.push_back(index);
        });
        cell.neighbours.count = uint32_t(build.airNeighbours.size()) - cell.neighbours.first;
    }
}

} // namespace

void buildAirGraph(LevelBuild& build, const NavMarks& marks) {
    forEachEntityOfClass(build, "AirVolume", [&](const EntityValues& volume) {
        build.conversion.progress.update("Finding the free air");
        try {
            AirDivider(build, volume).run(marks);
        } catch (const InputError& error) {
            build.diagnostics.add(error);
        }
    });
    build.airTree = sortIntoBoxTree(build.airCells, &AirCell::bounds);
    linkAirCells(build);
}

} // namespace kiln
