#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

// The C library picks its maths by processor, and the choices differ in the last bit. These use only the four
// operations and the square root, so they give the same bits everywhere. They are within one unit in the last
// place, for angles up to a million. `Real` is float or double.
namespace kiln::exact {

template <class Real>
Real sin(Real angle);
template <class Real>
Real cos(Real angle);
template <class Real>
Real tan(Real angle);
template <class Real>
Real asin(Real sine);
template <class Real>
Real acos(Real cosine);
template <class Real>
Real atan2(Real y, Real x);
template <class Real>
Real exp(Real power);
template <class Real>
Real log(Real value);
template <class Real>
Real log(Real value, Real base);
template <class Real>
Real pow(Real base, Real power);

/// `axis` has length 1.
inline glm::quat turnAbout(glm::vec3 axis, float angle) {
    return {cos(angle / 2), axis * sin(angle / 2)};
}

/// A heading counts from +Z round to +X.
inline glm::quat turnToHeading(float heading) {
    return turnAbout({0, 1, 0}, heading);
}
inline glm::vec3 alongHeading(float heading) {
    return {sin(heading), 0, cos(heading)};
}
inline float headingOf(glm::vec3 direction) {
    return atan2(direction.x, direction.z);
}
inline float headingOf(glm::quat rotation) {
    return headingOf(rotation * glm::vec3(0, 0, 1));
}

/// Turns +Z to a heading and an angle above the horizon, with no roll.
inline glm::quat turnToLook(glm::vec2 look) {
    return turnToHeading(look.x) * turnAbout({1, 0, 0}, -look.y);
}
inline glm::vec2 lookOf(glm::vec3 direction) {
    return {headingOf(direction), atan2(direction.y, glm::length(glm::vec2(direction.x, direction.z)))};
}

/// The same direction, from -pi to pi.
inline float wrapAngle(float angle) {
    return angle - glm::two_pi<float>() * glm::round(angle / glm::two_pi<float>());
}

} // namespace kiln::exact
