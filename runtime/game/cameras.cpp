#include "runtime/game/cameras.h"

#include "runtime/core/exact_math.h"
#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// A target that has moved further in one frame has teleported, and the view cuts.
constexpr float kLongestTrail = 8;

float shareToCatchUp(float seconds, float lag) {
    return lag > 0 ? 1 - exact::exp(-seconds / lag) : 1;
}

} // namespace

const LiveEntity* Cameras::choose(int32_t seat) const {
    const LiveEntity* best = nullptr;
    const auto rank = [&](const LiveEntity& camera) {
        return std::pair(camera.get(priority_), camera.get(player_));
    };
    parts.forEachAwake([&](const Part& part) {
        const LiveEntity& camera = *part.entity;
        if (camera.get(player_) != 0 && camera.get(player_) != seat) return;
        if (best == nullptr || rank(camera) > rank(*best) ||
            (rank(camera) == rank(*best) && world_.nameOf(camera) < world_.nameOf(*best)))
            best = &camera;
    });
    return best;
}

CameraRig::CameraRig(const World& world, const Cameras& cameras, const Physics& physics, int32_t seat)
    : world_(world), cameras_(cameras), physics_(physics), seat_(seat) {}

CameraRig::Settings CameraRig::settingsOf(const LiveEntity* camera) const {
    const LevelView& level = world_.level();
    const LiveEntity defaults{.values = &level.values[level.types[world_.findClass("Camera")].defaults]};
    const LiveEntity& source = camera != nullptr ? *camera : defaults;
    const auto number = [&](std::string_view name) {
        return source.get(world_.attribute<float>("Camera", name));
    };
    Settings settings{
        camera != nullptr ? source.get(world_.attribute<uint32_t>("Camera", "mode")) : enumNumber("orbit"),
        number("fieldOfView"),
        world_.resolve(source, source.get(world_.attribute("Camera", "target", kNone))),
        source.get(world_.attribute<glm::vec3>("Camera", "offset")),
        number("distance"),
        number("pitch"),
        number("lag")};
    const LiveEntity* player = world_.findSeated(seat_);
    if (settings.target == kNone && settings.mode != enumNumber("fixed") && player != nullptr)
        settings.target = player->id;
    return settings;
}

std::optional<Transform> CameraRig::placeOf(EntityId id, float share) const {
    if (const LiveEntity* entity = world_.findKnown(id)) return world_.placeWithinStep(*entity, share);
    if (id < world_.level().entities.size()) return toTransform(world_.level().entities[id].toWorld);
    return std::nullopt;
}

CameraView CameraRig::overview() const {
    const Bounds& box = world_.level().info().bounds;
    const glm::quat rotation = exact::turnToLook({glm::pi<float>(), -0.6F});
    return {(box.min + box.max) / 2.0F - rotation * glm::vec3(0, 0, glm::distance(box.min, box.max) + 4),
            rotation};
}

/// Rays to the corners of a small square, so that no wall cuts into the picture's edge.
float CameraRig::clearDistance(glm::quat rotation, float wanted, EntityId target) const {
    constexpr float kClearance = 0.25F;
    const Filter filter{.asker = world_.findKnown(target),
                        .other = target,
                        .layers = "seeThrough",
                        .characters = true,
                        .bodies = true};
    float clear = wanted;
    for (const glm::vec2 corner : {glm::vec2(0, 0), {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const glm::vec3 way = rotation * glm::vec3(corner * kClearance, -wanted - kClearance);
        if (const std::optional<Contact> hit =
                physics_.castRay({focus_, glm::normalize(way), glm::length(way)}, filter))
            clear = std::min(clear, std::max(hit->distance - kClearance, 0.0F));
    }
    return clear;
}

void CameraRig::follow(const Settings& settings, const Transform& target, Shot shot, CameraView& view) {
    const auto is = [&](std::string_view mode) { return settings.mode == enumNumber(mode); };
    const glm::vec3 aim =
        target.translation + (is("above") ? settings.offset : target.rotation * settings.offset);
    const float facing = exact::headingOf(target.rotation);
    const bool cuts = glm::distance(aim, std::exchange(lastAim_, aim)) > kLongestTrail || shot.isNew;
    const auto caughtUp = [&](float lag) { return cuts ? 1 : shareToCatchUp(shot.seconds, lag); };
    if (cuts) shot.look = {facing, is("orbit") ? -settings.pitch : 0};
    focus_ = glm::mix(focus_, aim, caughtUp(is("hard") || is("firstPerson") ? 0 : settings.lag));
    heading_ += exact::wrapAngle(facing - heading_) * caughtUp(4 * settings.lag);
    if (isSteered_) view.rotation = exact::turnToLook(shot.look);
    if (is("hard")) view.rotation = target.rotation * exact::turnToLook({0, -settings.pitch});
    if (is("soft")) view.rotation = exact::turnToLook({heading_, -settings.pitch});
    float clear = is("firstPerson") ? 0 : settings.distance;
    if (is("orbit") || is("soft")) clear = clearDistance(view.rotation, clear, settings.target);
    // It moves in at once, and eases out again.
    distance_ = std::min(clear, glm::mix(distance_, clear, caughtUp(0.3F)));
    view.eye = focus_ - view.rotation * glm::vec3(0, 0, distance_);
    if (distance_ < 0.5F) view.hidden = settings.target;
}

CameraView CameraRig::update(float seconds, float share, glm::vec2& look) {
    const LiveEntity* camera = cameras_.choose(seat_);
    const Settings settings = settingsOf(camera);
    const bool isFixed = settings.mode == enumNumber("fixed");
    const std::optional<Transform> target = placeOf(settings.target, share);
    const Transform own = camera != nullptr ? world_.placeWithinStep(*camera, share) : Transform();
    CameraView view{own.translation, own.rotation, settings.fieldOfView};
    isSteered_ =
        target && (settings.mode == enumNumber("orbit") || settings.mode == enumNumber("firstPerson"));
    if (!target && camera == nullptr) view = overview();
    if (target && isFixed) view.rotation = exact::turnToLook(exact::lookOf(target->translation - view.eye));
    const std::array<uint32_t, 3> choice{camera != nullptr ? camera->id : kNone, settings.mode,
                                         settings.target};
    const bool isNew = std::exchange(choice_, choice) != choice;
    if (target && !isFixed) follow(settings, *target, {seconds, isNew, look}, view);
    // Looking straight down, only its top says which way it is turned.
    if (!isSteered_)
        look = {exact::headingOf(view.rotation *
                                 glm::vec3(0, (view.rotation * glm::vec3(0, 0, 1)).y * -0.01F, 1)),
                0};
    return view;
}

} // namespace kiln
