#pragma once

#include <DetourNavMeshQuery.h>

#include <glm/glm.hpp>
#include <memory_resource>
#include <vector>

namespace kiln {

/// A point on a navmesh.
struct NavPlace {
    explicit operator bool() const { return polygon != 0; }

    uint32_t polygon = 0;
    glm::vec3 point{0};
};

/// The parts of a navmesh that nothing joins, not even a shut gate or a jump that goes one way.
class NavIslands {
public:
    explicit NavIslands(std::pmr::memory_resource* memory) : firstOfTile_(memory), islands_(memory) {}

    /// `mesh` must outlive it.
    void find(const dtNavMesh& mesh);
    uint32_t of(uint32_t polygon) const { return islands_[indexOf(polygon)]; }
    /// The point of `from`'s island that is nearest to `goal`, if there is one within 64 m of that.
    NavPlace nearest(const dtNavMeshQuery& query, const dtQueryFilter& filter, const NavPlace& from,
                     glm::vec3 goal) const;

private:
    uint32_t indexOf(uint32_t polygon) const {
        return firstOfTile_[mesh_->decodePolyIdTile(polygon)] + mesh_->decodePolyIdPoly(polygon);
    }
    uint32_t rootOf(uint32_t index);

    const dtNavMesh* mesh_ = nullptr;
    std::pmr::vector<uint32_t> firstOfTile_;
    std::pmr::vector<uint32_t> islands_;
};

} // namespace kiln
