#pragma once

#include "runtime/physics/physics.h"

namespace kiln {

/// Knows which entities of the class Camera are awake.
class Cameras : public PartSystem<Part> {
public:
    explicit Cameras(World& world) : PartSystem(0, world.capacity(), world.memory()), world_(world) {}

    /// The one with the highest priority for this seat, and of those the first by id. Null if there is none.
    const LiveEntity* choose(int32_t seat) const;

    void onWake(LiveEntity& entity) override {
        if (world_.isA(entity, class_)) parts.obtain(entity);
    }

private:
    World& world_;
    uint32_t class_ = world_.findClass("Camera");
    Attribute<int32_t> priority_ = world_.attribute<int32_t>("Camera", "priority");
    Attribute<int32_t> player_ = world_.attribute<int32_t>("Camera", "player");
};

struct CameraView {
    glm::vec3 eye{0};
    glm::quat rotation{1, 0, 0, 0}; ///< It looks along its +Z.
    float fieldOfView = 0.87F;
    EntityId hidden = kNone; ///< The one that it is inside.
};

/// One player's view. It only reads the world, so it can follow the frame rate and never changes a game.
class CameraRig {
public:
    /// `seat` counts from 1.
    CameraRig(const World& world, const Cameras& cameras, const Physics& physics, int32_t seat);

    /// `share` is how far into the last step to look. `look` is the player's heading and pitch. The rig sets
    /// it when it takes over, and whenever the player cannot steer it, so that "forward" is always into the
    /// picture.
    CameraView update(float seconds, float share, glm::vec2& look);
    /// Whether the player's look turns it.
    bool isSteered() const { return isSteered_; }

private:
    /// A Camera's attributes. With no camera, the class's defaults in an orbit.
    struct Settings {
        uint32_t mode;
        float fieldOfView;
        EntityId target;
        glm::vec3 offset;
        float distance;
        float pitch;
        float lag;
    };

    struct Shot {
        float seconds;
        bool isNew;
        glm::vec2& look;
    };

    void follow(const Settings& settings, const Transform& target, Shot shot, CameraView& view);
    Settings settingsOf(const LiveEntity* camera) const;
    std::optional<Transform> placeOf(EntityId id, float share) const;
    CameraView overview() const;
    float clearDistance(glm::quat rotation, float wanted, EntityId target) const;

    const World& world_;
    const Cameras& cameras_;
    const Physics& physics_;
    int32_t seat_;
    std::optional<std::array<uint32_t, 3>> choice_; ///< The camera, its mode and its target.
    glm::vec3 focus_{0};
    glm::vec3 lastAim_{0};
    float heading_ = 0;
    float distance_ = 0;
    bool isSteered_ = false;
};

} // namespace kiln
