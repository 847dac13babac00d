#include "runtime/player/model_viewer.h"

#include <fmt/format.h>

#include "runtime/anim/root_motion.h"
#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "runtime/player/gizmos.h"

namespace kiln {
namespace {

constexpr uint32_t kMostListedClips = 14;

float diagonalOf(const Bounds& box) {
    return glm::distance(box.min, box.max);
}

} // namespace

ModelViewer::ModelViewer(const ModelView& model, GpuAssets& assets, ViewSettings& settings)
    : gpu_(model, assets), settings_(settings), player_(gpu_.model), matrices_(model.nodes.size()) {
    if (!model.clips.empty()) player_.select(0, false);
    if (!model.instances.empty()) return;
    // There would be nothing else to see.
    settings_.skeleton = true;
    settings_.attachments |=
        std::ranges::none_of(model.nodes, [](const Node& node) { return (node.flags & kNodeJoint) != 0; });
}

void ModelViewer::continueFrom(ModelViewer& other) {
    // A change of units would otherwise leave the camera inside the model, or far from it.
    const float size = diagonalOf(model().bounds[0]);
    const float oldSize = diagonalOf(other.model().bounds[0]);
    settings_.needsFraming |= size > 2 * oldSize || oldSize > 2 * size;

    ClipPlayer& old = other.player_;
    player_.paused = old.paused;
    player_.speed = old.speed;
    if (old.clip() == kNone && !other.model().clips.empty()) player_.select(kNone, false);
    if (old.clip() == kNone) return;
    const uint32_t clip = findByName(model().clips, other.model().text(other.model().clips[old.clip()].name));
    if (clip == kNone) return;
    player_.select(clip, false);
    player_.seek(old.time());
}

std::vector<PanelRow> ModelViewer::keys() const {
    return {{"drag", "orbit"},       {"right drag", "pan"}, {"wheel", "zoom"},
            {"F", "frame"},          {"up, down", "clip"},  {"left, right", "step a frame"},
            {"space", "pause"},      {"-  +", "speed"},     {"S", "skeleton"},
            {"A", "attachments"},    {"W", "wireframe"},    {"G", "ground"},
            {"L", "level of detail"}};
}

void ModelViewer::handle(const InputEvent& event, glm::vec2 picture) {
    switch (event.kind) {
        case InputEvent::Kind::Key: handleKey(event.key); break;
        case InputEvent::Kind::LeftDrag: handleLeftDrag(event, picture); break;
        case InputEvent::Kind::OtherDrag: settings_.camera.pan(event.change, picture.y); break;
        case InputEvent::Kind::Scroll: settings_.camera.zoom(event.change.y); break;
        default: break;
    }
}

void ModelViewer::handleKey(char32_t key) {
    if (key >= '0' && key <= '9' && key - '0' <= model().clips.size()) player_.select(key - '1', true);
    switch (key) {
        case kKeyDown: player_.selectNeighbour(1); break;
        case kKeyUp: player_.selectNeighbour(-1); break;
        case kKeyLeft: player_.stepFrames(-1); break;
        case kKeyRight: player_.stepFrames(1); break;
        case ' ': player_.paused = !player_.paused; break;
        case '-': player_.speed = std::max(player_.speed / 2, 1.0 / 16); break;
        case '=':
        case '+': player_.speed = std::min(player_.speed * 2, 4.0); break;
        case 'f': settings_.needsFraming = true; break;
        case 's': settings_.skeleton = !settings_.skeleton; break;
        case 'a': settings_.attachments = !settings_.attachments; break;
        case 'w': settings_.wireframe = !settings_.wireframe; break;
        case 'g': settings_.ground = !settings_.ground; break;
        case 'l':
            settings_.level = settings_.level ? *settings_.level + 1 : 0;
            if (settings_.level >= levelCount()) settings_.level.reset();
            break;
        default: break;
    }
}

void ModelViewer::handleLeftDrag(const InputEvent& event, glm::vec2 picture) {
    const TimeBar bar(picture);
    const int row = settings_.text ? clipList().rowAt(event.dragStart - clipListCorner_) : -1;
    if (settings_.text && player_.clip() != kNone && bar.contains(event.dragStart)) {
        player_.paused = true;
        player_.seek(bar.shareAt(event.position) * player_.duration());
    } else if (row < 0) {
        settings_.camera.orbit(event.change);
    } else if (event.position == event.dragStart) {
        player_.select(firstListedClip() + uint32_t(row) - 1, true);
    }
}

uint32_t ModelViewer::levelCount() const {
    uint32_t count = 1;
    for (const MeshInstance& instance : model().instances) {
        count = std::max(count, instance.lodGroup != kNone ? instance.lodLevel + 1
                                                           : model().meshes[instance.mesh].lods.count);
    }
    return count;
}

const Bounds& ModelViewer::boundsOf(uint32_t clip) {
    if (const auto known = boundsByClip_.find(clip); known != boundsByClip_.end()) return known->second;
    BoundsBuilder box;
    if (clip == kNone) box.add(model().bounds[0], glm::mat4(1));
    Pose pose(model());
    const int looks = model().vertexBytes.size() < (1 << 20) ? 12 : 3;
    for (int look = 0; look <= looks && clip != kNone; ++look) {
        const Clip& source = model().clips[clip];
        sampleClip(model(), source, model().duration(source) * float(look) / float(looks), pose);
        box.add(computePosedBounds(model(), pose), glm::mat4(1));
    }
    // A lone joint, camera or light has no size of its own.
    Bounds bounds = box.bounds();
    if (!(diagonalOf(bounds) > 1e-6F)) bounds = {bounds.min - 0.5F, bounds.max + 0.5F};
    return boundsByClip_[clip] = bounds;
}

Environment ModelViewer::environment() {
    const Bounds& box = boundsOf(player_.clip());
    const float size = diagonalOf(box);
    Environment environment{.previewed = Bounds{box.min - size * 0.1F, box.max + size * 0.1F},
                            .wireframe = settings_.wireframe};
    if (!settings_.ground) return environment;
    // A model that stands about on the origin's plane gets that plane, so that sinking feet show.
    const float height = std::abs(box.min.y) < size * 0.03F ? 0 : box.min.y;
    const float spacing = std::pow(10.0F, std::floor(std::log10(size)));
    // With root motion the model stays in view and the ground moves under it.
    environment.ground = {{(box.min.x + box.max.x) / 2, height - size * 5e-4F, (box.min.z + box.max.z) / 2},
                          size * 2,
                          toMatrix(Transform{.scale = glm::vec3(1 / spacing)}) * toMatrix(player_.travel())};
    return environment;
}

glm::mat4 ModelViewer::draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                            const std::string& title) {
    const glm::vec2 picture = frame.size();
    const Bounds& box = boundsOf(player_.clip());
    if (std::exchange(settings_.needsFraming, false)) settings_.camera.frame(box, picture.x / picture.y);
    const float size = diagonalOf(box);
    const View view = settings_.camera.view({box.min - 2 * size, box.max + 2 * size}, picture.x / picture.y);

    const Pose& pose = player_.pose();
    computeModelMatrices(model().nodes, pose.locals, matrices_);
    renderer.begin(frame, view);
    renderer.add(gpu_, matrices_, pose.channels, {.level = settings_.level});
    const size_t triangles = renderer.draw(environment());
    if (settings_.skeleton) addSkeleton(overlay, model(), matrices_, size * 0.04F);
    if (settings_.attachments) addAttachments(overlay, model(), matrices_, size * 0.04F);
    if (settings_.text) addText(overlay, picture, title, triangles);
    return view.worldToClip();
}

uint32_t ModelViewer::firstListedClip() const {
    return (player_.clip() + 1) / kMostListedClips * kMostListedClips;
}

Panel ModelViewer::clipList() const {
    Panel list;
    const size_t end = std::min<size_t>(firstListedClip() + kMostListedClips, model().clips.size() + 1);
    for (uint32_t place = firstListedClip(); place < end && !model().clips.empty(); ++place) {
        list.rows.push_back(
            {std::to_string(place),
             place == 0 ? "saved pose" : std::string(model().text(model().clips[place - 1].name)),
             place - 1 == player_.clip() ? kAccentColor : kTextColor});
    }
    return list;
}

void ModelViewer::addText(Overlay& overlay, glm::vec2 picture, const std::string& title, size_t triangles) {
    const glm::vec3 size = model().bounds[0].max - model().bounds[0].min;
    const auto joints =
        std::ranges::count_if(model().nodes, [](const Node& node) { return (node.flags & kNodeJoint) != 0; });
    std::string level = settings_.level ? "" : " by distance";
    if (settings_.level > 0) level = fmt::format(" at level {}", *settings_.level);
    const Panel facts{
        {{"", title},
         {"", fmt::format("{} triangles{}, {} joints", fmt::group_digits(triangles), level, joints),
          kDimColor},
         {"", fmt::format("{:.3g} × {:.3g} × {:.3g} m", size.x, size.y, size.z), kDimColor}}};
    facts.addTo(overlay, glm::vec2(kPanelMargin));
    clipListCorner_ = {kPanelMargin, facts.size().y + kPanelMargin + 6};
    clipList().addTo(overlay, clipListCorner_);
    if (player_.clip() == kNone) return;

    const Clip& clip = model().clips[player_.clip()];
    std::vector<float> marks;
    for (const ClipEvent& event : slice(model().events, clip.events))
        marks.push_back(event.time / model().duration(clip));
    const std::string label =
        fmt::format("frame {:.0f} of {:.0f}    {:.2f} s{}{}    {}", player_.time() * clip.frameRate,
                    player_.duration() * clip.frameRate, player_.time(),
                    player_.speed != 1 ? fmt::format("    × {}", player_.speed) : "",
                    player_.paused ? "    paused" : "", player_.recentEvent());
    TimeBar(picture).addTo(overlay, float(player_.time() / player_.duration()), marks, label);
}

} // namespace kiln
