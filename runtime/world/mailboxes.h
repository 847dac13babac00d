#pragma once

#include "runtime/world/world.h"

namespace kiln {

struct MailAddress {
    EntityId owner = kNone; ///< kNone for a global mailbox.
    std::string_view name;  ///< Empty for no mailbox, which reads as 0 and ignores what it is sent.
};

struct MailSlots : Part {
    struct Slot {
        uint64_t hash;
        std::string_view name;
        double value;
    };

    explicit MailSlots(MemoryPool& memory) : slots(&memory) {}

    std::pmr::vector<Slot> slots; ///< Sorted by hash.
};

/// Named numbers, which start at 0. They belong to the level or to an entity, awake or not.
class Mailboxes : public PartSystem<MailSlots> {
public:
    explicit Mailboxes(World& world);

    /// The one that a field of this entity names. `stored` is the field's word.
    MailAddress address(const LiveEntity& entity, uint32_t stored) const;

    double read(MailAddress address) const;
    /// Sets it, and posts an event even if it had that value.
    void send(MailAddress address, double value, EntityId sender);
    void add(MailAddress address, double amount, EntityId sender) {
        send(address, read(address) + amount, sender);
    }

    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;
    void saveShared(PlainWriter& out) override;
    void loadShared(PlainReader& in) override;

private:
    MailSlots::Slot& slotIn(MailSlots& slots, std::string_view name);
    void loadSlots(MailSlots& slots, PlainReader& in);

    World& world_;
    MailSlots global_;
};

} // namespace kiln
