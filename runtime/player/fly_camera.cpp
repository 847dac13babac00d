#include "runtime/player/fly_camera.h"

namespace kiln {
namespace {

glm::quat orientationOf(glm::vec2 degrees) {
    return {glm::radians(glm::vec3(-degrees.y, degrees.x, 0))};
}

} // namespace

void FlyCamera::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::Hold || event.kind == Kind::Release) std::erase(held, event.key);
    if (event.kind == Kind::Hold) held += event.key;
    if (event.kind == Kind::Scroll) pace = std::clamp(pace * std::pow(1.25F, event.change.y), 0.02F, 100.0F);
    if (event.kind != Kind::LeftDrag && event.kind != Kind::OtherDrag) return;
    degrees = {degrees.x - event.change.x * 0.2F,
               std::clamp(degrees.y + event.change.y * 0.2F, -90.0F, 90.0F)};
}

void FlyCamera::advance(double seconds, float metresASecond) {
    const auto isHeld = [&](char32_t key) { return float(held.find(key) != std::u32string::npos); };
    const glm::vec3 move =
        orientationOf(degrees) * glm::vec3(isHeld('d') - isHeld('a'), 0, isHeld('s') - isHeld('w')) +
        glm::vec3(0, isHeld('e') - isHeld('q'), 0);
    position += move * (float(seconds) * metresASecond * pace * (1 + 3 * isHeld(kKeyShift)));
}

void FlyCamera::lookAlong(glm::vec3 direction) {
    degrees = glm::degrees(glm::vec2(std::atan2(-direction.x, -direction.z),
                                     std::atan2(-direction.y, std::hypot(direction.x, direction.z))));
}

glm::vec3 FlyCamera::forward() const {
    return orientationOf(degrees) * glm::vec3(0, 0, -1);
}

View FlyCamera::view(const Bounds& scene, float aspect, float clearance) const {
    return perspectiveView(position, orientationOf(degrees) * glm::quat(0, 0, 1, 0), fieldOfView, aspect,
                           scene, clearance);
}

} // namespace kiln
