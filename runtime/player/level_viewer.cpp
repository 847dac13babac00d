#include "runtime/player/level_viewer.h"

#include <fmt/format.h>

#include "runtime/core/transform_math.h"
#include "runtime/player/level_gizmos.h"
#include "runtime/world/rays.h"
#include "runtime/world/rooms.h"

namespace kiln {

LevelViewer::LevelViewer(const LevelView& level, GpuAssets& assets, ViewSettings& settings)
    : level_(level), settings_(settings), scenery_(level_, assets), motion_(level_) {
    // There would be nothing else to see.
    settings_.attachments |=
        !level.terrain() && level.placements.empty() && level.fixtures.empty() && !scenery_.hasActors();
    motion_.setTime(settings_.levelTime);
}

std::vector<PanelRow> LevelViewer::keys() const {
    return {{"drag", "look"},  {"W A S D", "fly"},   {"Q  E", "down, up"},     {"shift, wheel", "pace"},
            {"F", "overview"}, {"C", "next camera"}, {"M", "entities, paths"}, {"N", "navmesh"},
            {"R", "rooms"},    {"X", "collision"},   {"T", "triangles"},       {"space", "pause"}};
}

void LevelViewer::handle(const InputEvent& event, glm::vec2 picture) {
    settings_.flyer.handle(event);
    const bool turns = event.kind != InputEvent::Kind::Scroll && event.change != glm::vec2(0);
    const bool flies = event.kind == InputEvent::Kind::Hold && event.key != kKeyShift;
    if (turns || flies) settings_.cameraEntity.clear();
    if (event.kind != InputEvent::Kind::Key) return;
    switch (event.key) {
        case 'f': showOverview(picture.x / picture.y); break;
        case 'c': rideNextCamera(); break;
        case 'm': settings_.attachments = !settings_.attachments; break;
        case 'n':
            settings_.navmesh = settings_.navmesh + 1 < level_.walkers.size() ? settings_.navmesh + 1 : kNone;
            break;
        case 'r': settings_.rooms = !settings_.rooms; break;
        case 'x': settings_.collision = !settings_.collision; break;
        case 't': settings_.wireframe = !settings_.wireframe; break;
        case ' ': settings_.levelPaused = !settings_.levelPaused; break;
        default: break;
    }
}

void LevelViewer::advance(double seconds) {
    // Higher up it flies faster, so that one pace suits a courtyard and a mountain range.
    const float least = std::max(8.0F, level_.terrain() ? 4 * level_.terrain()->info.spacing : 0);
    // Without a limit, flying away would speed up for ever.
    const float most = glm::distance(level_.info().bounds.min, level_.info().bounds.max) / 2;
    settings_.flyer.advance(seconds, std::max(least, std::min(clearance() * 0.8F, most)));
    if (!settings_.levelPaused) motion_.setTime(settings_.levelTime += seconds);
}

bool LevelViewer::isMoving() const {
    return settings_.flyer.isMoving() ||
           (!settings_.levelPaused &&
            (motion_.hasMovers() || scenery_.playsClips() || !level_.fixtures.empty()));
}

float LevelViewer::clearance() const {
    const glm::vec3 eye = settings_.flyer.position;
    const glm::vec3 inside = glm::clamp(eye, level_.info().bounds.min, level_.info().bounds.max);
    const std::optional<Surface> ground =
        level_.terrain() ? terrainSurfaceIgnoringHoles(*level_.terrain(), {inside.x, inside.z})
                         : std::nullopt;
    return glm::distance(eye, {inside.x, ground ? ground->height : inside.y, inside.z});
}

std::vector<uint32_t> LevelViewer::entitiesOfClass(std::string_view name) const {
    const uint32_t type = findByName(level_.types, name);
    std::vector<uint32_t> found;
    for (uint32_t entity = 0; entity < level_.entities.size(); ++entity) {
        if (level_.isA(level_.entities[entity].type, type)) found.push_back(entity);
    }
    std::ranges::sort(found, {}, [&](uint32_t entity) { return level_.text(level_.entities[entity].name); });
    return found;
}

void LevelViewer::chooseFirstView(float aspect) {
    if (!settings_.cameraEntity.empty()) return;
    showOverview(aspect);
    if (settings_.startsWithOverview) return;
    rideNextCamera();
    const std::vector<uint32_t> starts = entitiesOfClass("SpawnPoint");
    if (!settings_.cameraEntity.empty() || starts.empty()) return;
    const glm::mat4 start = motion_.toWorld(starts[0]);
    settings_.flyer.position = glm::vec3(start[3]) + glm::vec3(0, 1.7F, 0);
    settings_.flyer.lookAlong(start[2]);
}

void LevelViewer::showOverview(float aspect) {
    const Bounds& box = level_.info().bounds;
    OrbitCamera orbit{.degrees = settings_.startsWithOverview ? settings_.camera.degrees : glm::vec2(0, 38),
                      .fieldOfView = FlyCamera().fieldOfView};
    orbit.frame({box.min - 1.0F, box.max + 1.0F}, aspect);
    FlyCamera& flyer = settings_.flyer;
    flyer.degrees = orbit.degrees;
    flyer.fieldOfView = orbit.fieldOfView;
    flyer.position = orbit.target - flyer.forward() * orbit.distance * 0.93F;
    // The near edge looks larger than the far one, so the picture's middle is in front of the level's.
    flyer.degrees.y += 4 * std::cos(glm::radians(orbit.degrees.y));
    settings_.cameraEntity.clear();
}

void LevelViewer::rideNextCamera() {
    const std::vector<uint32_t> cameras = entitiesOfClass("Camera");
    if (cameras.empty()) return;
    const auto current = std::ranges::find(cameras, level_.findEntity(settings_.cameraEntity));
    settings_.cameraEntity =
        level_.text(level_.entities[cameras.end() - current > 1 ? current[1] : cameras[0]].name);
}

void LevelViewer::followCamera() {
    const uint32_t index = level_.findEntity(settings_.cameraEntity);
    if (index == kNone) return;
    const Entity& camera = level_.entities[index];
    const auto target = level_.value(camera.type, camera.record, "target", kNone);
    const glm::mat4 matrix = motion_.toWorld(index);
    FlyCamera& flyer = settings_.flyer;
    flyer.position = matrix[3];
    // Looking straight down or up, only its own top says which way it is turned.
    const glm::vec3 ahead = normalizeOr(matrix[2], {0, 0, 1});
    const glm::vec3 tipped = ahead - normalizeOr(matrix[1], {0, 1, 0}) * (ahead.y * 1e-3F);
    flyer.lookAlong(target < level_.entities.size() ? glm::vec3(motion_.toWorld(target)[3] - matrix[3])
                                                    : tipped);
    flyer.fieldOfView = level_.value(camera.type, camera.record, "fieldOfView", FlyCamera().fieldOfView);
}

glm::mat4 LevelViewer::draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                            const std::string& title) {
    const glm::vec2 picture = frame.size();
    if (std::exchange(settings_.needsFraming, false)) chooseFirstView(picture.x / picture.y);
    followCamera();
    const View view = settings_.flyer.view(level_.info().bounds, picture.x / picture.y, clearance());
    scenery_.gather(motion_, settings_.levelTime);
    Environment environment = scenery_.environmentAt(view.eye);
    // Fog that suits the ground would hide all of it from high above, and shadows would not reach it.
    environment.shadowDistance *= std::max(clearance() / 25, 1.0F);
    environment.sky->fogDistance += 8 * std::max(clearance() - 30, 0.0F);
    environment.wireframe = settings_.wireframe;
    renderer.begin(frame, view);
    const size_t triangles = renderer.draw(environment, &scenery_);

    const LevelGizmos gizmos{level_, overlay, view, picture,
                             40 + 3 * clearance() + (level_.terrain() ? 0 : 200)};
    if (settings_.navmesh < level_.walkers.size()) gizmos.addNavmesh(level_.walkers[settings_.navmesh]);
    if (settings_.collision) gizmos.addCollision();
    if (settings_.rooms) gizmos.addRooms();
    if (settings_.attachments) gizmos.addPaths();
    if (settings_.attachments) gizmos.addEntities(motion_);
    if (settings_.text) addText(overlay, title, triangles);
    return view.worldToClip();
}

void LevelViewer::addText(Overlay& overlay, const std::string& title, size_t triangles) const {
    const FlyCamera& flyer = settings_.flyer;
    Panel facts{{{"", title},
                 {"",
                  fmt::format("{} entities, {} triangles in view", fmt::group_digits(level_.entities.size()),
                              fmt::group_digits(triangles)),
                  kDimColor}}};
    const auto add = [&](std::string text) { facts.rows.push_back({"", std::move(text), kDimColor}); };
    const uint32_t room = findRoom(level_.rooms, level_.roomTree, flyer.position);
    add(fmt::format("at {:.1f}  {:.1f}  {:.1f}{}{}", flyer.position.x, flyer.position.y, flyer.position.z,
                    room != kNone && level_.rooms.size() > 1
                        ? fmt::format(" in {}", level_.text(level_.rooms[room].name))
                        : "",
                    settings_.cameraEntity.empty() ? "" : ", with " + settings_.cameraEntity));
    const Ray sight{flyer.position, flyer.forward()};
    if (const std::optional<RayHit> hit = castRay(level_, sight)) {
        const glm::vec3 point = sight.at(hit->distance);
        add(fmt::format("looking at {:.1f}  {:.1f}  {:.1f}", point.x, point.y, point.z));
    }
    if (settings_.navmesh < level_.walkers.size())
        add(fmt::format("navmesh for {}", level_.text(level_.walkers[settings_.navmesh].name)));
    facts.addTo(overlay, glm::vec2(kPanelMargin));
}

} // namespace kiln
