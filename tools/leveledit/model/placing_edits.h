#pragma once

#include "tools/leveledit/model/picking.h"

// Each of these reads the scene as it was at its last update, so one edit's things do not disturb each other.
namespace kiln::leveledit {

/// Of something on the ground, y is its lift, and x and z still pass through its parent.
glm::vec3 localPosition(const glm::mat4& parent, glm::vec3 world, std::optional<float> lift);

/// The element that holds a thing's values. A part's <override> is added if need be.
XmlNode& obtainValues(Scene& scene, const Thing& thing);
void setValue(Scene& scene, const Thing& thing, const std::string& field, const std::string& text);

glm::quat rotationOf(const Scene& scene, const Thing& thing);
/// Leaves out those that another of them carries along.
std::vector<Thing> outermostOf(const Scene& scene, std::span<const Thing> things);

/// With `followsGround`, something on the ground keeps its height above it.
void moveThing(Scene& scene, const Thing& thing, glm::vec3 to, bool followsGround);
/// Puts it on the terrain for good, or at a fixed height on a model.
void landThing(Scene& scene, const Thing& thing, const Landing& landing);
/// To a rotation in the world. A patrol's point takes only the heading.
void turnThing(Scene& scene, const Thing& thing, glm::quat rotation);
/// To a scale of its own. Only entities have one.
void scaleThing(Scene& scene, const Thing& thing, glm::vec3 scale);

/// Gives all the first one's place along an axis.
void alignThings(Scene& scene, std::span<const Thing> things, int axis);
/// Spaces them evenly between the two that are farthest apart.
void spreadThings(Scene& scene, std::span<const Thing> things);

/// Writes an entity's position, rotation and scale into `node`, as they would be under another parent.
void writePlaceUnder(const Scene& scene, const Thing& thing, const glm::mat4& parentToWorld,
                     Document& document, XmlNode& node);

/// Several things as they were when a drag began. Each call gives the whole change since then.
class Gesture {
public:
    /// There must be a thing.
    Gesture(Scene& scene, std::span<const Thing> things);

    static glm::vec3 pivotOf(const Scene& scene, std::span<const Thing> things);
    glm::vec3 pivot() const { return pivot_; }
    void move(glm::vec3 by, bool followsGround) const;
    void turn(glm::quat by) const;
    void scale(glm::vec3 by) const;

private:
    struct Start {
        Thing thing;
        Transform place; ///< In the world, but for its scale.
    };

    Scene& scene_;
    std::vector<Start> starts_;
    glm::vec3 pivot_;
};

} // namespace kiln::leveledit
