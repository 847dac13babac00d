#include "runtime/game/camera_rig.h"

#include "runtime/core/exact_math.h"
#include "runtime/core/transform_math.h"
#include "runtime/world/paths.h"

namespace kiln {
namespace {

/// A target that has moved further in one frame has teleported, and the view cuts.
constexpr float kLongestTrail = 8;

float shareToCatchUp(float seconds, float lag) {
    return lag > 0 ? 1 - exact::exp(-seconds / lag) : 1;
}

/// From where a ball fills the view from top to bottom.
float distanceToFit(float radius, float fieldOfView) {
    return radius / std::sin(fieldOfView / 2);
}

glm::vec3 nearestOnPath(const LevelView& level, const Path& path, glm::vec3 point) {
    const std::span<const PathPoint> points = slice(level.pathPoints, path.points);
    glm::vec3 nearest = points[0].position;
    const auto consider = [&](glm::vec3 from, glm::vec3 to) {
        const glm::vec3 along = to - from;
        const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-12F);
        const glm::vec3 candidate = from + along * glm::clamp(share, 0.0F, 1.0F);
        if (glm::distance(candidate, point) < glm::distance(nearest, point)) nearest = candidate;
    };
    if (path.kind == PathKind::Timed) {
        forEachPathLine(path, points, std::ref(consider));
        return nearest;
    }
    for (size_t at = 1; at < points.size(); ++at) consider(points[at - 1].position, points[at].position);
    if (path.kind == PathKind::Cycle) consider(points.back().position, points[0].position);
    return nearest;
}

} // namespace

CameraRig::CameraRig(const Game& game, int32_t seat) : game_(game), seat_(seat) {
    const LevelView& level = world_.level();
    if (const uint32_t type = world_.findClass("Camera"); type != kNone)
        defaults_.values = &level.values[level.types[type].defaults];
}

const LiveEntity* CameraRig::findCamera() const {
    const LiveEntity* asked = world_.findKnown(watched_ != kNone ? watched_ : game_.views.of(seat_).camera);
    if (asked != nullptr && !asked->has(kLiveDead) && game_.cameras.isCamera(*asked)) return asked;
    return watched_ != kNone ? nullptr : game_.cameras.choose(seat_);
}

CameraChoice CameraRig::choose(float share) const {
    CameraChoice choice{findCamera(), enumNumber(watched_ != kNone ? "soft" : "orbit"), watched_};
    if (choice.camera != nullptr) {
        choice.mode = choice.camera->get(mode_);
        choice.target = world_.resolve(*choice.camera, choice.camera->get(target_));
    }
    const LiveEntity* player = game_.standIns.findPlayer(seat_);
    if (choice.target == kNone && !choice.is("fixed") && player != nullptr) choice.target = player->id;
    choice.place = placeOf(choice.target, share);
    return choice;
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
                game_.physics.castRay({focus_, glm::normalize(way), glm::length(way)}, filter))
            clear = std::min(clear, std::max(hit->distance - kClearance, 0.0F));
    }
    return clear;
}

void CameraRig::follow(const Shot& shot, CameraView& view) {
    const CameraChoice& choice = shot.choice;
    const Transform& target = *choice.place;
    const glm::vec3 offset = shot.settings.get(offset_);
    const float pitch = shot.settings.get(pitch_);
    const float lag = shot.settings.get(lag_);
    const glm::vec3 aim =
        target.translation + (choice.is("above") || choice.is("rail") ? offset : target.rotation * offset);
    const float facing = exact::headingOf(target.rotation);
    const bool cuts = glm::distance(aim, std::exchange(lastAim_, aim)) > kLongestTrail || shot.isNew;
    const auto caughtUp = [&](float seconds) { return cuts ? 1 : shareToCatchUp(shot.seconds, seconds); };
    const glm::vec2 behind(facing, choice.is("orbit") ? -pitch : 0);
    if (cuts && !shot.keepsLook) shot.look = behind;
    if (isSteered_) swingBehind(shot, behind);
    focus_ = glm::mix(focus_, aim + shot.company.offset,
                      caughtUp(choice.is("hard") || choice.is("firstPerson") ? 0 : lag));
    if (choice.is("rail")) return rideRail(shot, view);
    heading_ += exact::wrapAngle(facing - heading_) * caughtUp(4 * lag);
    if (isSteered_) view.rotation = exact::turnToLook(shot.look);
    if (choice.is("hard")) view.rotation = target.rotation * exact::turnToLook({0, -pitch});
    if (choice.is("soft")) view.rotation = exact::turnToLook({heading_, -pitch});
    float clear = choice.is("firstPerson") ? 0
                                           : std::hypot(shot.settings.get(wantedDistance_),
                                                        distanceToFit(shot.company.radius, view.fieldOfView));
    if (choice.is("orbit") || choice.is("soft")) clear = clearDistance(view.rotation, clear, choice.target);
    // It moves in at once, and eases out again.
    distance_ = std::min(clear, glm::mix(distance_, clear, caughtUp(0.3F)));
    view.eye = focus_ - view.rotation * glm::vec3(0, 0, distance_);
    if (distance_ < 0.5F) view.hidden = choice.target;
}

void CameraRig::swingBehind(const Shot& shot, glm::vec2 behind) {
    constexpr float kPatience = 1;
    constexpr float kRecentringLag = 0.06F;
    constexpr float kNoticedTurn = 1e-3F;
    const auto turnBetween = [](glm::vec2 from, glm::vec2 to) {
        return glm::vec2(exact::wrapAngle(to.x - from.x), to.y - from.y);
    };
    const bool isTurned = glm::length(turnBetween(lastLook_, shot.look)) > kNoticedTurn;
    untouchedFor_ = isTurned ? 0 : untouchedFor_ + shot.seconds;
    const uint32_t asked = game_.views.of(seat_).recentrings;
    const glm::vec2 turn = turnBetween(shot.look, behind);
    isRecentring_ = std::exchange(recentrings_, asked) != asked ||
                    (isRecentring_ && !isTurned && glm::length(turn) > 10 * kNoticedTurn);
    const float lag = isRecentring_ ? kRecentringLag
                      : untouchedFor_ > kPatience && shot.choice.is("orbit")
                          ? shot.settings.get(swingsBehind_)
                          : 0;
    if (lag > 0) shot.look += turn * shareToCatchUp(shot.seconds, lag);
    lastLook_ = shot.look;
}

void CameraRig::rideRail(const Shot& shot, CameraView& view) {
    const LevelView& level = world_.level();
    if (const uint32_t rail = shot.settings.get(rail_); rail < level.paths.size()) {
        // Inside a bend the nearest point leaps, so the camera trails that too.
        onRail_ = glm::mix(onRail_, nearestOnPath(level, level.paths[rail], focus_),
                           shot.isNew ? 1 : shareToCatchUp(shot.seconds, 2 * shot.settings.get(lag_)));
        view.eye = onRail_;
    }
    view.rotation = exact::turnToLook(exact::lookOf(focus_ - view.eye));
}

void CameraRig::frameGroup(const Shot& shot, CameraView& view) {
    const auto forEachMember = [&](auto visit) {
        for (const LiveEntity* entity : world_.awake()) {
            const bool isNamed = world_.seatOf(*entity) != 0 || entity->id == shot.choice.target;
            const float weight = entity->get(weight_) > 0 ? entity->get(weight_) : float(isNamed);
            if (weight > 0) visit(world_.placeWithinStep(*entity, shot.share).translation, weight);
        }
    };
    glm::dvec4 sum(0);
    forEachMember([&](glm::vec3 place, double weight) { sum += glm::dvec4(place, 1) * weight; });
    if (sum.w <= 0) return;
    const glm::vec3 middle(sum / sum.w);
    float radius = 0;
    // One that weighs less than 1 may leave the picture, so a weight can fade in and out.
    forEachMember([&](glm::vec3 place, float weight) {
        radius = std::max(radius, glm::distance(place, middle) * std::min(weight, 1.0F));
    });
    const glm::vec3 offset = shot.settings.get(offset_);
    const float wanted = std::max(shot.settings.get(wantedDistance_),
                                  distanceToFit(radius + glm::length(offset), view.fieldOfView));
    const float caughtUp = shot.isNew ? 1 : shareToCatchUp(shot.seconds, shot.settings.get(lag_));
    focus_ = glm::mix(focus_, middle + offset, caughtUp);
    distance_ = glm::mix(distance_, wanted, caughtUp);
    view.eye = focus_ - view.rotation * glm::vec3(0, 0, distance_);
}

CameraView CameraRig::frame(const Shot& shot) {
    const CameraChoice& choice = shot.choice;
    if (!choice.place && choice.camera == nullptr) return overview();
    const Transform own =
        choice.camera != nullptr ? world_.placeWithinStep(*choice.camera, shot.share) : Transform();
    CameraView view{own.translation, own.rotation, shot.settings.get(fieldOfView_)};
    view.tint = shot.settings.get(viewTint_);
    if (choice.is("group")) {
        frameGroup(shot, view);
    } else if (choice.place && choice.is("fixed")) {
        view.rotation = exact::turnToLook(exact::lookOf(choice.place->translation - view.eye));
    } else if (choice.place) {
        follow(shot, view);
    }
    return view;
}

void CameraRig::blendFromLast(const Shot& shot, CameraView& view) {
    blendLeft_ = std::max(blendLeft_ - shot.seconds, 0.0F);
    if (blendLeft_ > 0) {
        const float share = glm::smoothstep(0.0F, 1.0F, 1 - blendLeft_ / blendSeconds_);
        const glm::vec3 goal = view.eye;
        view.eye = glm::mix(blendStart_.eye, goal, share);
        view.rotation = glm::slerp(blendStart_.rotation, view.rotation, share);
        view.fieldOfView = glm::mix(blendStart_.fieldOfView, view.fieldOfView, share);
        view.tint = glm::mix(blendStart_.tint, view.tint, share);
        if (glm::distance(view.eye, goal) > 0.5F) view.hidden = kNone;
    }
    last_ = view;
}

void CameraRig::obeyOrders(const Shot& shot, CameraView& view) {
    const ViewOrders& orders = game_.views.of(seat_);
    view.tint *= glm::vec3(orders.tint.at(shot.share));
    view.fade = orders.fade.at(shot.share);
    const float strength = orders.shake.at(shot.share).x;
    shakeClock_ = strength > 0 ? shakeClock_ + shot.seconds : 0;
    // Turning, unlike moving, cannot take the eye into a wall. Two rates an axis never repeat.
    const glm::dvec3 wobble = glm::sin(shakeClock_ * glm::dvec3(61, 47, 37) + 1.0) +
                              0.6 * glm::sin(shakeClock_ * glm::dvec3(23.3, 83.7, 53.9));
    if (strength > 0) view.rotation *= glm::quat(glm::vec3(wobble) * (0.018F * strength));
}

CameraView CameraRig::update(float seconds, float share, glm::vec2& look, const Company& company) {
    const CameraChoice choice = choose(share);
    const ViewOrders& orders = game_.views.of(seat_);
    const std::array chosen{choice.camera != nullptr ? choice.camera->id : kNone, choice.mode, choice.target,
                            orders.camera};
    const std::optional<std::array<uint32_t, 4>> before = std::exchange(chosen_, chosen);
    const bool isNew = !before || !std::equal(chosen.begin(), chosen.end() - 1, before->begin());
    const bool keepsLook = isNew && isSteered_ && before && (*before)[2] == choice.target;
    const Shot shot{
        choice, choice.camera != nullptr ? *choice.camera : defaults_, seconds, share, isNew, keepsLook, look,
        company};
    if (isNew && before && watched_ == kNone) {
        const bool isOrdered = before->back() != orders.camera && orders.blendSeconds >= 0;
        blendLeft_ = blendSeconds_ = isOrdered ? orders.blendSeconds : shot.settings.get(blendTime_);
        blendStart_ = last_;
    }
    isSteered_ = choice.place && (choice.is("orbit") || choice.is("firstPerson"));
    CameraView view = frame(shot);
    // Looking straight down, only its top says which way it is turned.
    if (!isSteered_)
        look = {exact::headingOf(view.rotation *
                                 glm::vec3(0, (view.rotation * glm::vec3(0, 0, 1)).y * -0.01F, 1)),
                0};
    blendFromLast(shot, view);
    if (watched_ == kNone) obeyOrders(shot, view);
    return view;
}

} // namespace kiln
