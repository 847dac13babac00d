#pragma once

#include "runtime/ai/air_space.h"
#include "runtime/ai/patrol_lap.h"
#include "runtime/ai/sight.h"
#include "tools/leveledit/model/live_bake.h"

namespace kiln::leveledit {

/// The ways that a level's paths are really walked, on the last bake's navmesh but from the scene's points,
/// and where those who follow them are at any time.
class Patrols {
public:
    struct Walk {
        /// One round of a timed path, or of a patrol at this speed.
        float seconds(float speed) const;

        PlacedPath path;
        XmlNode::Ptr owner;
        std::optional<PatrolLap> lap; ///< Unless it is timed.
        std::vector<size_t> followers;
    };

    struct Actor {
        Thing thing;
        const Walk* walk = nullptr;
        Transform rest;
        float speed = 1; ///< On a timed path, its rate.
        float start = 0; ///< How far into the lap it begins, in seconds.
        float sightRange = 0;
        float sightAngle = 0;
        float eyeHeight = 0;
    };

    /// Does nothing unless the scene or the bake has changed. `baked` may be null.
    void update(const Scene& scene, const std::shared_ptr<BakedLevel>& baked);

    const std::map<std::string, Walk>& walks() const { return walks_; }
    const std::vector<Actor>& actors() const { return actors_; }
    /// The last bake that gave a level. Null before that.
    const LevelView* level() const { return baked_ ? &*baked_->view : nullptr; }
    uint64_t revision() const { return revision_; }
    /// The time that an actor takes to come round, or 0.
    static float lapSeconds(const Actor& actor);
    float longestLap() const;

    static Transform placeAt(const Actor& actor, float seconds);
    static SightCone sightAt(const Actor& actor, float seconds);
    /// Whether nothing solid is between them.
    bool isInPlainSight(glm::vec3 eye, glm::vec3 point) const;

private:
    Route findRoute(const PlacedPath& path, glm::vec3 from, glm::vec3 to);
    void addActor(const Scene& scene, const Thing& thing);

    std::shared_ptr<BakedLevel> baked_;
    std::map<uint32_t, NavMesh> navMeshes_;
    std::optional<AirSpace> air_;
    std::map<std::string, Walk> walks_;
    std::vector<Actor> actors_;
    uint64_t seenScene_ = 0;
    uint64_t revision_ = 0;
};

} // namespace kiln::leveledit
