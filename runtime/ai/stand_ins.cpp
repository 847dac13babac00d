#include "runtime/ai/stand_ins.h"

#include "runtime/world/snapshot.h"

namespace kiln {

LiveEntity* StandIns::findPlayer(int32_t seat) const {
    if (LiveEntity* seated = world_.findSeated(seat)) return seated;
    const auto found = std::ranges::find(unseated_, seat, &Unseated::seat);
    return found != unseated_.end() ? world_.find(found->entity) : nullptr;
}

void StandIns::setSeat(LiveEntity& entity, int32_t seat) {
    const auto word = uint32_t(seat);
    world_.setWords(entity, seat_.word, {&word, 1});
}

void StandIns::step() {
    std::erase_if(unseated_, [&](const Unseated& each) {
        LiveEntity* entity = world_.find(each.entity);
        if (entity == nullptr || world_.seatOf(*entity) != 0) return true;
        if (isVacant(each.seat)) return false;
        return setSeat(*entity, each.seat), true;
    });
    if (roster_.absent == 0) return;
    // Losing its seat takes an entity off the list of wakers.
    const size_t known = unseated_.size();
    for (LiveEntity* entity : world_.wakers()) {
        if (isVacant(world_.seatOf(*entity)) && !entity->has(kLiveDead) &&
            characters_.find(*entity) != nullptr)
            unseated_.push_back({entity->id, world_.seatOf(*entity)});
    }
    for (const Unseated& each : std::span(unseated_).subspan(known)) setSeat(*world_.find(each.entity), 0);
}

void StandIns::saveShared(PlainWriter& out) {
    for (const Unseated& each : unseated_) out.write(savedId(world_, each.entity), each.seat);
}

void StandIns::loadShared(PlainReader& in) {
    while (in.hasMore()) {
        const Unseated each{readSavedId(world_, in), in.read<int32_t>()};
        if (in.require(uint32_t(each.seat - 1) < kMaxSeats)) unseated_.push_back(each);
    }
}

} // namespace kiln
