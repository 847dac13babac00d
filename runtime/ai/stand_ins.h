#pragma once

#include "runtime/physics/characters.h"
#include "runtime/world/roster.h"

namespace kiln {

/// Takes the seat from each character whose player is absent, so that its agent, its lent role or its script
/// runs it, and gives the seat back on that player's return. A seat that scripts drive is left to them.
class StandIns : public System {
public:
    StandIns(World& world, const Roster& roster, Seats& seats, Characters& characters)
        : System(fourCc("AWAY")), world_(world), roster_(roster), seats_(seats), characters_(characters) {}

    /// The first that has this seat, or that will get it back.
    LiveEntity* findPlayer(int32_t seat) const;

    void step() override;
    void saveShared(PlainWriter& out) override;
    void loadShared(PlainReader& in) override;

private:
    struct Unseated {
        EntityId entity;
        int32_t seat;
    };

    bool isVacant(int32_t seat) const { return roster_.isAbsent(seat) && !seats_.driven(seat); }
    void setSeat(LiveEntity& entity, int32_t seat);

    World& world_;
    const Roster& roster_;
    Seats& seats_;
    Characters& characters_;
    std::pmr::vector<Unseated> unseated_{&world_.memory()};
    Attribute<int32_t> seat_ = world_.attribute<int32_t>("Entity", "seat");
};

} // namespace kiln
