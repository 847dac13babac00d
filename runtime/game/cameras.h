#pragma once

#include "runtime/world/world.h"

namespace kiln {

/// Knows which entities of the class Camera are awake.
class Cameras : public PartSystem<Part> {
public:
    explicit Cameras(World& world) : PartSystem(0, world.capacity(), world.memory()), world_(world) {}

    /// The one with the highest priority for this seat, and of those the first by id. Null if there is none.
    const LiveEntity* choose(int32_t seat) const;
    /// The same among the visible ones whose inset is this corner.
    const LiveEntity* chooseInset(std::string_view corner) const;
    bool isCamera(const LiveEntity& entity) const { return world_.isA(entity, class_); }

    void onWake(LiveEntity& entity) override {
        if (isCamera(entity)) parts.obtain(entity);
    }

private:
    template <class Suits>
    const LiveEntity* findBest(Suits suits) const;

    World& world_;
    uint32_t class_ = world_.findClass("Camera");
    Attribute<int32_t> priority_ = world_.attribute<int32_t>("Camera", "priority");
    Attribute<int32_t> player_ = world_.attribute<int32_t>("Camera", "player");
    Attribute<uint32_t> inset_ = world_.attribute("Camera", "inset", enumNumber("none"));
    Attribute<uint32_t> visible_ = world_.attribute("Entity", "visible", 1U);
};

} // namespace kiln
