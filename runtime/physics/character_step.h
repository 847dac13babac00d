#pragma once

#include "runtime/physics/characters.h"

namespace kiln {

/// One step of one character. character_steering.cpp decides its mode and velocity, and character_moves.cpp
/// moves it.
class CharacterStep {
public:
    CharacterStep(Characters& all, Character& character);

    void run();

private:
    static glm::vec3 level(glm::vec3 vector) { return {vector.x, 0, vector.z}; }
    float get(const Attribute<float>& field) const { return entity_.get(field); }
    bool is(CharacterMode mode) const { return mode_ == mode; }

    void chooseMode();
    void steer();
    void walk();
    void fall();
    void swim();
    void fly();
    void climb();
    void hang();
    void jump(float height);
    void accelerateToward(glm::vec3 velocity, float share);
    void turnToward(glm::vec3 direction);
    float floatingHeight() const { return its_.waterSurface - 0.64F * get(fields_.height); }

    void ride();
    void gather(glm::vec3 motion);
    glm::vec3 jostle();
    void move(glm::vec3 motion);
    bool pushOut();
    void meet(const Contact& contact, glm::vec3 normal);
    void keepToGround(glm::vec3 before);
    void land(float above, float below);
    void standOn(const Contact& ground);
    void catchLedge(float fallen);
    void weighDown();

    World& world_;
    Physics& physics_;
    CapsuleMover& mover_;
    std::pmr::vector<LiveEntity*>& neighbours_;
    const CharacterFields& fields_;
    Character& its_;
    LiveEntity& entity_;
    const HeldActions& actions_;
    CharacterMode mode_ = its_.mode;
    glm::vec3 feet_ = entity_.position();
    float heading_;
    float pitch_ = 0;
    float gravity_ = fields_.gravity * get(fields_.gravityScale);
    float stepHeight_ = get(fields_.stepHeight);
    glm::vec3 wish_{0}; ///< Level, and at most 1 long.
    float rise_ = 0;
    float fallSpeed_ = 0;
};

} // namespace kiln
