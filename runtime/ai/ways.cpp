#include "runtime/ai/ways.h"

namespace kiln {
namespace {

void noteWay(Travel& travel, WayEnd end, glm::vec3 last, glm::vec3 goal) {
    travel.hasWay = true;
    travel.hasAim = false;
    // The goal may have moved on during the search.
    travel.wantsWay = goal != travel.plannedGoal;
    travel.end = end;
    travel.miss = glm::distance(last, goal);
    travel.corner = 1;
}

} // namespace

Ways::Ways(World& world, const Mailboxes& mailboxes, MemoryPool& memory)
    : world_(world),
      mailboxes_(mailboxes),
      memory_(memory),
      meshes_(world.level().walkers.size(), &memory),
      air_(world.level(), &memory),
      shut_(world.level().navGates.size(), &memory),
      queue_(&memory) {}

Ways::~Ways() {
    for (NavMesh* mesh : meshes_) {
        if (mesh != nullptr) memory_.destroy(mesh);
    }
}

NavMesh* Ways::mesh(uint32_t walker) {
    if (walker == kNone) return nullptr;
    NavMesh*& mesh = meshes_[walker];
    if (mesh != nullptr) return mesh;
    mesh = memory_.make<NavMesh>(world_.level(), walker, &memory_, world_.finder());
    for (uint32_t gate = 0; gate < shut_.size(); ++gate) {
        if (shut_[gate] != 0) mesh->setGate(gate, false);
    }
    return mesh;
}

bool Ways::isOpen(const NavGate& gate) {
    const LiveEntity* entity = world_.find(gate.entity);
    return entity == nullptr || !world_.isA(*entity, gateClass_) || entity->get(open_) != 0 ||
           mailboxes_.read(mailboxes_.address(*entity, entity->get(openWhile_))) != 0;
}

bool Ways::updateGates() {
    world_.readEvents(nextEvent_,
                      [&](const Event& event) { gatesMayDiffer_ |= event.kind == EventKind::Mail; });
    if (!std::exchange(gatesMayDiffer_, false)) return false;
    bool differs = false;
    for (uint32_t gate = 0; gate < shut_.size(); ++gate) {
        const bool open = isOpen(world_.level().navGates[gate]);
        if (open == (shut_[gate] == 0)) continue;
        shut_[gate] = uint8_t(!open);
        differs = true;
        air_.setGate(gate, open);
        for (NavMesh* mesh : meshes_) {
            if (mesh != nullptr) mesh->setGate(gate, open);
        }
    }
    if (differs) isSearching_ = false;
    // Ways that were saved were found with the gates as they start.
    return std::exchange(hasLooked_, true) && differs;
}

bool Ways::takeStraightWay(Agent& agent) {
    Travel& travel = agent.travel;
    if (agent.traits.flies) {
        if (!air_.empty() && !air_.isClear(agent.middle(), travel.plannedGoal)) return false;
        travel.airWay = {{agent.middle(), travel.plannedGoal}, 2};
    } else if (const NavMesh* mesh = meshOf(agent); mesh != nullptr && travel.corridor.count > 0) {
        if (!travel.corridor.takeStraightWay(*mesh, travel.plannedGoal)) return false;
    }
    noteWay(travel, WayEnd::Goal, travel.plannedGoal, travel.plannedGoal);
    return true;
}

void Ways::request(Agent& agent) {
    if (agent.isQueued || takeStraightWay(agent)) return;
    agent.isQueued = true;
    queue_.push_back(&agent);
}

void Ways::cancel(Agent& agent) {
    if (!std::exchange(agent.isQueued, false)) return;
    if (queue_[0] == &agent) isSearching_ = false;
    std::erase(queue_, &agent);
}

void Ways::begin(Agent& agent) {
    searchFrom_ = agent.travel.corridor.place();
    searchGoal_ = agent.travel.plannedGoal;
    if (agent.traits.flies) return air_.beginSearch(agent.middle(), searchGoal_);
    meshOf(agent)->beginSearch(searchFrom_, searchGoal_, agent.traits.abilities);
}

void Ways::finish(Agent& agent) {
    Travel& travel = agent.travel;
    if (agent.traits.flies) {
        const WayEnd end = air_.finishSearch(travel.airWay);
        if (travel.airWay.count == 0) travel.airWay = {{agent.middle(), agent.middle()}, 2};
        return noteWay(travel, end, travel.airWay.corners[travel.airWay.count - 1], searchGoal_);
    }
    const WayEnd end = travel.corridor.takeWay(*meshOf(agent), searchFrom_);
    noteWay(travel, end, travel.corridor.end, searchGoal_);
}

void Ways::search() {
    // Finding a search's two ends costs about as much as this many nodes.
    constexpr uint32_t kNodesToBegin = 16;
    uint32_t nodes = nodesPerStep_;
    size_t served = 0;
    for (; served < queue_.size() && nodes > kNodesToBegin; ++served) {
        Agent& agent = *queue_[served];
        if (!std::exchange(isSearching_, true)) {
            nodes -= kNodesToBegin;
            begin(agent);
        }
        if (!(agent.traits.flies ? air_.continueSearch(nodes) : meshOf(agent)->continueSearch(nodes))) break;
        finish(agent);
        isSearching_ = agent.isQueued = false;
    }
    queue_.erase(queue_.begin(), queue_.begin() + ptrdiff_t(served));
    nodesSpent_ = nodesPerStep_ - nodes;
}

} // namespace kiln
