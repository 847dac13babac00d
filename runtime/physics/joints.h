#pragma once

#include "runtime/physics/physics.h"

class btHingeConstraint; // NOLINT(readability-identifier-naming)

namespace kiln {

struct Joint : Part {
    btHingeConstraint* hinge = nullptr;
};

/// Runs the built-in classes Hinge and Spring. It steps after Physics, for the coming step.
class Joints : public PartSystem<Joint> {
public:
    Joints(World& world, Physics& physics);
    ~Joints() override;

    void onWake(LiveEntity& entity) override;
    void onSleep(LiveEntity& entity) override;
    void onRemove(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;
    void step() override;

private:
    void untie(Joint& joint);
    void tie(Joint& joint, Solid& first, Solid* second);
    void pull(const LiveEntity& spring, Solid& first, Solid* second) const;

    World& world_;
    SolidWorld& solids_;
    uint32_t hingeClass_ = world_.findClass("Hinge");
    uint32_t springClass_ = world_.findClass("Spring");
    Attribute<uint32_t> first_ = world_.attribute("Joint", "first", kNone);
    Attribute<uint32_t> second_ = world_.attribute("Joint", "second", kNone);
    Attribute<float> leastAngle_ = world_.attribute<float>("Hinge", "leastAngle");
    Attribute<float> mostAngle_ = world_.attribute<float>("Hinge", "mostAngle");
    Attribute<float> motorSpeed_ = world_.attribute<float>("Hinge", "motorSpeed");
    Attribute<float> motorTorque_ = world_.attribute<float>("Hinge", "motorTorque");
    Attribute<float> length_ = world_.attribute<float>("Spring", "length");
    Attribute<float> stiffness_ = world_.attribute<float>("Spring", "stiffness");
    Attribute<float> damping_ = world_.attribute<float>("Spring", "damping");
};

} // namespace kiln
