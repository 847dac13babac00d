#pragma once

#include <DetourNode.h>

#include "formats/level_view.h"
#include "runtime/ai/nav_mesh.h"

namespace kiln {

/// Straight lines through free air. It is plain data, so it can be saved.
struct AirWay {
    std::array<glm::vec3, 16> corners{};
    uint32_t count = 0;
};

/// The free air of a level, with its gates all open at first.
class AirSpace {
public:
    explicit AirSpace(const LevelChunks<RecordSpan>& level,
                      std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    static size_t memoryNeeded(const LevelChunks<RecordSpan>& level);

    bool empty() const { return cells_.empty(); }
    void setGate(uint32_t gate, bool open) { shut_[gate] = uint8_t(!open); }

    /// The open cell that holds the point, or kNone. `guess` is tried first.
    uint32_t cellAt(glm::vec3 point, uint32_t guess = kNone) const;
    /// Moves the point into the nearest open cell, and returns that. kNone if there is none.
    uint32_t moveInside(glm::vec3& point) const;
    /// Whether the whole line lies in open cells.
    bool isClear(glm::vec3 from, glm::vec3 to) const;

    /// These work as NavMesh's do. The way starts where `from` enters the free air.
    void beginSearch(glm::vec3 from, glm::vec3 goal);
    bool continueSearch(uint32_t& nodes);
    WayEnd finishSearch(AirWay& way);
    Route route(glm::vec3 from, glm::vec3 to);

private:
    bool isOpen(uint32_t cell) const { return cells_[cell].gate == kNone || shut_[cells_[cell].gate] == 0; }
    void openNeighbours(dtNode& node);

    std::span<const AirCell> cells_;
    std::span<const BoxNode> tree_;
    std::span<const uint32_t> neighbours_;
    std::pmr::vector<uint8_t> shut_;
    std::pmr::vector<glm::vec3> chain_;
    std::optional<dtNodePool> nodes_;
    std::optional<dtNodeQueue> open_;
    glm::vec3 goal_{0};
    uint32_t goalCell_ = kNone;
    const dtNode* best_ = nullptr;
    float bestMiss_ = 0;
    bool ranOut_ = false;
};

} // namespace kiln
