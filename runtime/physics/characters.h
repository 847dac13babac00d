#pragma once

#include "runtime/physics/capsule_mover.h"
#include "runtime/world/seats.h"

namespace kiln {

enum class CharacterMode : uint32_t { Air, Ground, Water, Flight, Ladder, Ledge };

constexpr std::string_view kCharacterModeNames[] = {"air", "ground", "water", "flight", "ladder", "ledge"};

/// In metres, and in seconds.
constexpr float kLongestSlide = 100;

struct Character : Part {
    static constexpr float kDry = -1e9F;

    CharacterMode mode = CharacterMode::Air;
    glm::vec3 velocity{0}; ///< Without that of what it rides on.
    glm::vec3 drift{0};    ///< The velocity of what it rides on, or jumped off.
    glm::vec3 groundNormal{0, 1, 0};
    glm::vec3 wall{0};       ///< The level normal of what stopped it in the last step, or 0.
    EntityId ground = kNone; ///< What it stands on or hangs from.
    Transform groundPlace;   ///< Where that was.
    float lift = 1e3F;       ///< How far its capsule starts above its feet, up to its step height.
    glm::vec3 slide{0};      ///< What is left of a lunge, roll or shove.

    // These count down, in steps.
    uint32_t slides = 0;
    uint32_t mayJump = 0;   ///< It lasts a moment beyond an edge.
    uint32_t wantsJump = 0; ///< It lasts a moment, so a press just before landing counts.
    uint32_t stunned = 0;
    uint32_t letGo = 0;   ///< It catches no ladder or ledge meanwhile.
    uint32_t settles = 0; ///< It does not pull itself up a ledge meanwhile.

    // Other systems set these for the coming step.
    glm::vec3 wind{0};   ///< A change of velocity.
    glm::vec3 stride{0}; ///< A move on top of its velocity's.
    float waterSurface = kDry;
    EntityId ladder = kNone;
};

/// The attributes of the class Character.
struct CharacterFields {
    explicit CharacterFields(const World& level) : world(level) {}

    Attribute<float> number(std::string_view name) const { return world.attribute<float>("Character", name); }
    Attribute<uint32_t> flag(std::string_view name) const {
        return world.attribute<uint32_t>("Character", name);
    }

    const World& world;
    float gravity = world.setting("gravity", 10.0F);
    Attribute<float> radius = number("radius");
    Attribute<float> height = number("height");
    Attribute<float> mass = number("mass");
    Attribute<float> speed = number("speed");
    Attribute<float> acceleration = number("acceleration");
    Attribute<float> turnRate = number("turnRate");
    Attribute<float> stepHeight = number("stepHeight");
    Attribute<float> slopeLimit = number("slopeLimit");
    Attribute<float> jumpHeight = number("jumpHeight");
    Attribute<float> airControl = number("airControl");
    Attribute<float> gravityScale = number("gravityScale");
    Attribute<float> ledgeReach = number("ledgeReach");
    Attribute<float> climbSpeed = number("climbSpeed");
    Attribute<float> swimSpeed = number("swimSpeed");
    Attribute<float> flySpeed = number("flySpeed");
    Attribute<float> leastSpeed = number("leastSpeed");
    Attribute<glm::vec3> ladderSize = world.attribute<glm::vec3>("Trigger", "size");
    Attribute<uint32_t> facesLook = flag("facesLook");
    Attribute<uint32_t> avoidsDrops = flag("avoidsDrops");
    Attribute<uint32_t> flies = flag("flies");
};

/// Runs the built-in class Character, as its actions ask. It steps before Physics.
class Characters : public PartSystem<Character> {
public:
    Characters(World& world, Physics& physics, const Seats& seats, MemoryPool& memory);

    /// Null for an entity of another class.
    Character* find(LiveEntity& entity) {
        return world_.isA(entity, class_) ? &parts.obtain(entity) : nullptr;
    }
    /// It lets go of whatever it holds, and leaves the ground if the velocity is upward. For `stunSeconds` it
    /// ignores its actions.
    static void launch(Character& character, glm::vec3 velocity, float stunSeconds = 0);
    const CharacterFields& fields() const { return fields_; }

    void onWake(LiveEntity& entity) override { find(entity); }
    void onTeleport(LiveEntity& entity) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    friend class CharacterStep;

    World& world_;
    Physics& physics_;
    const Seats& seats_;
    CapsuleMover mover_;
    std::pmr::vector<LiveEntity*> neighbours_;
    CharacterFields fields_{world_};
    uint32_t class_ = world_.findClass("Character");
};

} // namespace kiln
