#include "runtime/ai/lights.h"

#include "runtime/core/exact_math.h"

namespace kiln {
namespace {

class LightReader {
public:
    explicit LightReader(const World& world) : world_(world) {}

    bool holds(const LiveEntity& light, glm::vec3 point) const {
        if (!world_.isA(light, class_)) return false;
        const glm::vec3 away = point - light.position();
        const float distance = glm::length(away);
        if (distance > light.get(radius_) || light.get(visible_) == 0 || light.get(intensity_) == 0)
            return false;
        if (light.get(kind_) != enumNumber("spot")) return light.get(kind_) == enumNumber("point");
        return glm::dot(away, light.forward()) >= distance * exact::cos(light.get(angle_));
    }

private:
    const World& world_;
    uint32_t class_ = world_.findClass("Light");
    Attribute<uint32_t> kind_ = world_.attribute<uint32_t>("Light", "kind");
    Attribute<uint32_t> visible_ = world_.attribute<uint32_t>("Light", "visible");
    Attribute<float> intensity_ = world_.attribute<float>("Light", "intensity");
    Attribute<float> radius_ = world_.attribute<float>("Light", "innerRadius");
    Attribute<float> angle_ = world_.attribute<float>("Light", "innerAngle");
};

} // namespace

bool lightHolds(const World& world, const LiveEntity& light, glm::vec3 point) {
    return LightReader(world).holds(light, point);
}

const LiveEntity* findLightAt(const World& world, glm::vec3 point) {
    const LightReader reader(world);
    const auto rank = [&](const LiveEntity* light) {
        return std::pair(glm::distance(light->position(), point), light->id);
    };
    const LiveEntity* nearest = nullptr;
    for (const LiveEntity* entity : world.awake()) {
        if (reader.holds(*entity, point) && !entity->has(kLiveDead) &&
            (nearest == nullptr || rank(entity) < rank(nearest)))
            nearest = entity;
    }
    return nearest;
}

} // namespace kiln
