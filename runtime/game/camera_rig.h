#pragma once

#include "runtime/game/game.h"

namespace kiln {

struct CameraView {
    glm::vec3 eye{0};
    glm::quat rotation{1, 0, 0, 0}; ///< It looks along its +Z.
    float fieldOfView = 0.87F;
    EntityId hidden = kNone; ///< The one that it is inside.
    glm::vec3 tint{1};
    glm::vec4 fade{0}; ///< Its colour is multiplied by its alpha.
};

/// What a rig is looking through, and at.
struct CameraChoice {
    bool is(std::string_view name) const { return mode == enumNumber(name); }
    /// Whether both give the same picture wherever their players are.
    bool matches(const CameraChoice& other) const {
        return camera == other.camera && (target == other.target || is("group"));
    }

    const LiveEntity* camera = nullptr; ///< With none, the class's defaults hold.
    uint32_t mode = 0;
    EntityId target = kNone;
    std::optional<Transform> place; ///< The target's.
};

/// The other players in a shared view.
struct Company {
    glm::vec3 offset{0}; ///< From the target to the middle of them all.
    float radius = 0;
};

/// One view. It only reads the world, so it can follow the frame rate and never changes a game.
class CameraRig {
public:
    /// `seat` counts from 1.
    CameraRig(const Game& game, int32_t seat);

    /// Makes it an inset's rig, which looks through this camera or from behind any other entity.
    void watch(EntityId entity) { watched_ = entity; }
    /// `share` is how far into the last step to look.
    CameraChoice choose(float share) const;
    /// `look` is the player's heading and pitch. The rig sets it when it takes over, and whenever the player
    /// cannot steer it, so that "forward" is always into the picture.
    CameraView update(float seconds, float share, glm::vec2& look, const Company& company = {});
    /// Whether the player's look turns it.
    bool isSteered() const { return isSteered_; }

private:
    struct Shot {
        CameraChoice choice;
        const LiveEntity& settings;
        float seconds;
        float share;
        bool isNew;
        bool keepsLook; ///< The player steered the view before this one too.
        glm::vec2& look;
        Company company;
    };

    const LiveEntity* findCamera() const;
    std::optional<Transform> placeOf(EntityId id, float share) const;
    CameraView frame(const Shot& shot);
    void follow(const Shot& shot, CameraView& view);
    void swingBehind(const Shot& shot, glm::vec2 behind);
    void rideRail(const Shot& shot, CameraView& view);
    void frameGroup(const Shot& shot, CameraView& view);
    CameraView overview() const;
    float clearDistance(glm::quat rotation, float wanted, EntityId target) const;
    void blendFromLast(const Shot& shot, CameraView& view);
    void obeyOrders(const Shot& shot, CameraView& view);

    const Game& game_;
    const World& world_ = game_.world;
    int32_t seat_;
    EntityId watched_ = kNone;
    LiveEntity defaults_{};
    Attribute<uint32_t> mode_ = world_.attribute("Camera", "mode", enumNumber("fixed"));
    Attribute<uint32_t> target_ = world_.attribute("Camera", "target", kNone);
    Attribute<uint32_t> rail_ = world_.attribute("Camera", "rail", kNone);
    Attribute<glm::vec3> offset_ = world_.attribute<glm::vec3>("Camera", "offset");
    Attribute<glm::vec4> viewTint_ = world_.attribute("Camera", "viewTint", glm::vec4(1));
    Attribute<float> fieldOfView_ = world_.attribute("Camera", "fieldOfView", CameraView().fieldOfView);
    Attribute<float> wantedDistance_ = world_.attribute<float>("Camera", "distance");
    Attribute<float> pitch_ = world_.attribute<float>("Camera", "pitch");
    Attribute<float> lag_ = world_.attribute<float>("Camera", "lag");
    Attribute<float> swingsBehind_ = world_.attribute<float>("Camera", "swingsBehind");
    Attribute<float> blendTime_ = world_.attribute<float>("Camera", "blendTime");
    Attribute<float> weight_ = world_.attribute<float>("Entity", "cameraWeight");

    std::optional<std::array<uint32_t, 4>>
        chosen_; ///< The camera, its mode, its target and the ordered camera.
    glm::vec3 focus_{0};
    glm::vec3 lastAim_{0};
    glm::vec3 onRail_{0};
    glm::vec2 lastLook_{0};
    float untouchedFor_ = 0; ///< Seconds since the player turned the view.
    uint32_t recentrings_ = 0;
    bool isRecentring_ = false;
    float heading_ = 0;
    float distance_ = 0;
    bool isSteered_ = false;
    CameraView last_;
    CameraView blendStart_;
    float blendSeconds_ = 0;
    float blendLeft_ = 0;
    double shakeClock_ = 0;
};

} // namespace kiln
