#pragma once

#include "runtime/ai/agent.h"
#include "runtime/world/mailboxes.h"

namespace kiln {

/// A level's navmeshes, air and gates, and the queue of agents that wait for a way.
class Ways {
public:
    Ways(World& world, const Mailboxes& mailboxes, MemoryPool& memory);
    Ways(const Ways&) = delete;
    Ways& operator=(const Ways&) = delete;
    ~Ways();

    /// Null for kNone. It is set up when it is first asked for.
    NavMesh* mesh(uint32_t walker);
    NavMesh* meshOf(const Agent& agent) { return mesh(agent.traits.walker); }
    AirSpace& air() { return air_; }

    void onChange(const LiveEntity& entity) { gatesMayDiffer_ |= world_.isA(entity, gateClass_); }
    /// Returns whether one has opened or shut since the last call.
    bool updateGates();

    /// For an agent that wants a way. A straight one is given at once.
    void request(Agent& agent);
    void cancel(Agent& agent);
    /// The whole way at once, outside the queue and its budget.
    Route route(uint32_t walker, glm::vec3 from, glm::vec3 to) {
        isSearching_ = false;
        return mesh(walker)->route(from, to);
    }
    /// Spends one step's nodes on the queue.
    void search();
    /// In the last step.
    uint32_t nodesSpent() const { return nodesSpent_; }

private:
    bool isOpen(const NavGate& gate);
    bool takeStraightWay(Agent& agent);
    void begin(Agent& agent);
    void finish(Agent& agent);

    World& world_;
    const Mailboxes& mailboxes_;
    MemoryPool& memory_;
    std::pmr::vector<NavMesh*> meshes_;
    AirSpace air_;
    std::pmr::vector<uint8_t> shut_;
    bool gatesMayDiffer_ = true;
    bool hasLooked_ = false;
    uint64_t nextEvent_ = 0;
    std::pmr::vector<Agent*> queue_;
    bool isSearching_ = false; ///< For the first in the queue.
    NavPlace searchFrom_;
    glm::vec3 searchGoal_{0};
    uint32_t nodesSpent_ = 0;
    uint32_t nodesPerStep_ = world_.setting("searchNodes", 2000U);
    uint32_t gateClass_ = world_.findClass("NavGate");
    Attribute<uint32_t> open_ = world_.attribute<uint32_t>("NavGate", "open");
    Attribute<uint32_t> openWhile_ = world_.attribute("NavGate", "openWhile", kNone);
};

} // namespace kiln
