#include "runtime/world/mailboxes.h"

namespace kiln {
namespace {

void saveSlots(const MailSlots& slots, PlainWriter& out) {
    for (const MailSlots::Slot& slot : slots.slots) {
        out.text(slot.name);
        out.write(slot.value);
    }
}

} // namespace

Mailboxes::Mailboxes(World& world)
    : PartSystem(fourCc("MAIL"), world.capacity(), world.memory()), world_(world), global_(world.memory()) {}

MailAddress Mailboxes::address(const LiveEntity& entity, uint32_t stored) const {
    if (stored == kNone) return {};
    const Mailbox& box = world_.level().mailboxes[stored];
    return {box.owner == kOwnMailbox ? entity.id : world_.resolve(entity, box.owner),
            world_.level().text(box.name)};
}

double Mailboxes::read(MailAddress address) const {
    const LiveEntity* owner = world_.findKnown(address.owner);
    const MailSlots* slots = owner != nullptr ? parts.find(*owner) : nullptr;
    if (address.owner == kNone) slots = &global_;
    if (slots == nullptr) return 0;
    const uint64_t hash = hashName(address.name);
    const auto slot = std::ranges::lower_bound(slots->slots, hash, {}, &MailSlots::Slot::hash);
    return slot != slots->slots.end() && slot->hash == hash ? slot->value : 0;
}

MailSlots::Slot& Mailboxes::slotIn(MailSlots& slots, std::string_view name) {
    const uint64_t hash = hashName(name);
    const auto slot = std::ranges::lower_bound(slots.slots, hash, {}, &MailSlots::Slot::hash);
    if (slot != slots.slots.end() && slot->hash == hash) return *slot;
    return *slots.slots.insert(slot, {hash, world_.intern(name), 0});
}

void Mailboxes::send(MailAddress address, double value, EntityId sender) {
    LiveEntity* owner = world_.find(address.owner);
    if (address.name.empty() || (owner == nullptr && address.owner != kNone)) return;
    MailSlots::Slot& slot =
        slotIn(owner != nullptr ? parts.obtain(*owner, world_.memory()) : global_, address.name);
    slot.value = value;
    world_.post({EventKind::Mail, address.owner, sender, slot.name, value});
}

void Mailboxes::save(const LiveEntity& entity, PlainWriter& out) {
    if (const MailSlots* slots = parts.find(entity)) saveSlots(*slots, out);
}

void Mailboxes::saveShared(PlainWriter& out) {
    saveSlots(global_, out);
}

void Mailboxes::loadSlots(MailSlots& slots, PlainReader& in) {
    while (in.hasMore()) {
        MailSlots::Slot& slot = slotIn(slots, in.text());
        slot.value = in.read<double>();
    }
}

void Mailboxes::load(LiveEntity& entity, PlainReader& in) {
    loadSlots(parts.obtain(entity, world_.memory()), in);
}

void Mailboxes::loadShared(PlainReader& in) {
    loadSlots(global_, in);
}

} // namespace kiln
