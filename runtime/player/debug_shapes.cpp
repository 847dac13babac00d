#include "runtime/player/debug_shapes.h"

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"
#include "runtime/player/agent_overlay.h"
#include "runtime/player/level_gizmos.h"
#include "runtime/player/panels.h"
#include "runtime/player/view_rays.h"

namespace kiln {
namespace {

constexpr float kDebugReach = 45;
constexpr glm::vec4 kMoverColor(0.1F, 0.8F, 1, 0.9F);
constexpr glm::vec4 kSensorColor(1, 0.15F, 0.8F, 0.9F);
constexpr glm::vec4 kBladeColor(1, 0.08F, 0.05F, 1);

/// The shapes of entities as they are now, which the level's own tables do not know.
class LiveShapes {
public:
    LiveShapes(const World& world, Overlay& overlay) : world_(world), overlay_(overlay) {}

    /// With `color`, also that of one that never moves.
    void addCollider(const LiveEntity& entity, std::optional<glm::vec4> color = {}) const {
        const glm::mat4 toWorld = toMatrix(entity.place);
        const glm::mat4 unscaled = toMatrix({entity.place.rotation, entity.position()});
        if (isA(entity, "Character")) {
            const auto height = field<float>(entity, "height");
            addCapsule(glm::translate(glm::mat4(1), entity.position() + glm::vec3(0, height / 2, 0)),
                       field<float>(entity, "radius"), height, color.value_or(kMoverColor));
            return;
        }
        if (isA(entity, "HitShape")) {
            const auto radius = field<float>(entity, "radius");
            const auto length = field<float>(entity, "length");
            addCapsule(glm::translate(unscaled, {0, length / 2, 0}), radius, length + 2 * radius,
                       color.value_or(field<uint32_t>(entity, "active") != 0 ? kBladeColor : kDimColor));
        }
        if (const glm::vec3 half = field<glm::vec3>(entity, "size") / 2.0F; isA(entity, "Trigger"))
            addWireBox(overlay_, toWorld, {-half, half}, color.value_or(kSensorColor));
        if (color || entity.has(kLiveMoves)) addSolid(entity, toWorld, color.value_or(kMoverColor));
    }

    void addLight(const LiveEntity& light) const {
        if (!isA(light, "Light")) return;
        const glm::mat4 toWorld = toMatrix({light.place.rotation, light.position()});
        const glm::vec4 color(glm::vec3(field<glm::vec4>(light, "color")),
                              field<uint32_t>(light, "visible") != 0 ? 1 : 0.25F);
        const auto kind = field<uint32_t>(light, "kind");
        addSphere(toWorld, 0.12F, color);
        if (kind == enumNumber("directional"))
            return overlay_.line(light.position(), light.position() + 3.0F * light.forward(), color);
        for (const auto& [radius, angle, alpha] :
             {std::tuple("innerRadius", "innerAngle", 0.35F), {"outerRadius", "outerAngle", 0.9F}}) {
            const glm::vec4 faded = color * glm::vec4(1, 1, 1, alpha);
            kind == enumNumber("spot")
                ? addCone(toWorld, field<float>(light, radius), field<float>(light, angle), faded)
                : addSphere(toWorld, field<float>(light, radius), faded);
        }
    }

private:
    bool isA(const LiveEntity& entity, std::string_view type) const {
        return world_.isA(entity, world_.findClass(type));
    }
    template <class T>
    T field(const LiveEntity& entity, std::string_view name) const {
        const Field* found = world_.level().findField(entity.type, name);
        return found != nullptr && !found->isList() && wordCount(found->type) * 4 == sizeof(T)
                   ? entity.load<T>(found->offset)
                   : T{};
    }

    /// From `first` toward `second`, for this share of a turn.
    void addArc(const glm::mat4& toWorld, glm::vec3 centre, glm::vec3 first, glm::vec3 second, float turns,
                glm::vec4 color) const {
        const int sides = int(32 * turns);
        const auto point = [&](int side) {
            const float angle = glm::two_pi<float>() * turns * float(side) / float(sides);
            return transformPoint(toWorld, centre + first * std::cos(angle) + second * std::sin(angle));
        };
        for (int side = 0; side < sides; ++side) overlay_.line(point(side), point(side + 1), color);
    }

    void addSphere(const glm::mat4& toWorld, float radius, glm::vec4 color) const {
        const glm::mat3 axes(radius);
        for (int axis = 0; axis < 3; ++axis)
            addArc(toWorld, glm::vec3(0), axes[axis], axes[(axis + 1) % 3], 1, color);
    }

    void addCone(const glm::mat4& toWorld, float length, float angle, glm::vec4 color) const {
        const glm::vec3 centre(0, 0, length * std::cos(angle));
        const glm::mat3 axes(length * std::sin(angle));
        addArc(toWorld, centre, axes[0], axes[1], 1, color);
        for (const glm::vec3 side : {axes[0], axes[1], -axes[0], -axes[1]})
            overlay_.line(toWorld[3], transformPoint(toWorld, centre + side), color);
    }

    void addCapsule(const glm::mat4& toWorld, float radius, float height, glm::vec4 color) const {
        const glm::mat3 axes(radius);
        const glm::vec3 top(0, std::max(height / 2 - radius, 0.0F), 0);
        for (const float way : {-1.0F, 1.0F}) {
            addArc(toWorld, top * way, axes[0], axes[2], 1, color);
            for (const glm::vec3 side : {axes[0], axes[2]}) {
                addArc(toWorld, top * way, side, axes[1] * way, 0.5F, color);
                overlay_.line(transformPoint(toWorld, side * way + top),
                              transformPoint(toWorld, side * way - top), color);
            }
        }
    }

    void addSolid(const LiveEntity& entity, const glm::mat4& toWorld, glm::vec4 color) const {
        const LevelView& level = world_.level();
        const Entity& baked = world_.baked(entity);
        for (const Shape& shape :
             slice(level.shapes,
                   baked.placement != kNone ? level.placements[baked.placement].shapes : baked.shapes)) {
            const auto point = [&](uint32_t corner) {
                return transformPoint(toWorld, level.shapePoints[shape.points.first + corner]);
            };
            for (const glm::uvec3& corners : slice(level.shapeTriangles, shape.triangles)) {
                for (int edge = 0; edge < 3; ++edge)
                    overlay_.surfaceLine(point(corners[edge]), point(corners[(edge + 1) % 3]), color);
            }
        }
    }

    const World& world_;
    Overlay& overlay_;
};

} // namespace

void drawDebugShapes(const DebugTools& tools, Game& game, const ScreenView& view, const Frame& frame,
                     Overlay& overlay) {
    const DebugSwitches& shown = tools.shown;
    const World& world = game.world;
    const LiveEntity* inspected = world.findKnown(tools.pinned != kNone ? tools.pinned
                                                  : shown.inspect       ? tools.pointedAt
                                                                        : kNone);
    if (!shown.colliders && !shown.lights && !shown.rooms && !shown.paths && !shown.agents &&
        inspected == nullptr)
        return;
    const LevelGizmos gizmos{world.level(), overlay, view.view, view.size, kDebugReach};
    const LiveShapes shapes(world, overlay);
    if (shown.colliders) gizmos.addCollision();
    if (shown.rooms) gizmos.addRooms();
    if (shown.paths) gizmos.addPaths();
    if (shown.paths && !world.level().walkers.empty()) gizmos.addNavmesh(world.level().walkers[0]);
    world.forEachNear(view.view.eye, 2 * kDebugReach, [&](const LiveEntity& entity) {
        if (shown.colliders) shapes.addCollider(entity);
        if (shown.lights || &entity == inspected) shapes.addLight(entity);
    });
    if (inspected != nullptr) shapes.addCollider(*inspected, kAccentColor);
    if (shown.agents)
        addAgentOverlay(game.agents, view.view.eye, view.view.worldToClip(), view.size, overlay);
    overlay.draw(frame, view.view.worldToClip(), view.corner, view.size);
}

EntityId findEntityAt(Game& game, const ScreenView& view, glm::vec2 pixel) {
    Ray ray = rayThrough(view, pixel);
    ray.reach = 1000;
    const std::optional<Contact> solid = game.physics.castRay(ray);
    EntityId found = solid ? solid->entity : kNone;
    float nearest = float(view.size.y) / 40;
    game.world.forEachNear(ray.origin, solid ? solid->distance + 0.5F : ray.reach,
                           [&](const LiveEntity& entity) {
                               const std::optional<glm::vec2> at = pixelOf(view, entity.position());
                               if (!at || glm::distance(*at, pixel) >= nearest) return;
                               nearest = glm::distance(*at, pixel);
                               found = entity.id;
                           });
    return found;
}

} // namespace kiln
