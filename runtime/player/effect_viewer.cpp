#include "runtime/player/effect_viewer.h"

#include <fmt/format.h>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr uint32_t kMostListedEmitters = 12;

PanelRow describeEmitter(const EffectPlayer& player, uint32_t emitter) {
    const EffectEmitter& source = player.effect().emitters[emitter];
    const uint64_t dropped = player.droppedCount(emitter);
    return {std::to_string(emitter + 1),
            fmt::format("{}: {} of {}{}{}", player.effect().text(source.name),
                        fmt::group_digits(player.liveCount(emitter)), fmt::group_digits(source.capacity),
                        source.has(kEmitterStateless) ? ", stateless" : "",
                        dropped > 0 ? fmt::format(", {} dropped", fmt::group_digits(dropped)) : ""),
            player.isHidden(emitter) ? kDimColor : kTextColor};
}

} // namespace

EffectViewer::EffectViewer(const EffectView& effect, GpuAssets& assets, ViewSettings& settings)
    : assets_(assets), settings_(settings), motion_(effect.info().preview), player_(effect, settings.seed) {
    player_.setMotion(&motion_);
}

std::vector<PanelRow> EffectViewer::keys() const {
    return {{"drag", "orbit"},     {"right drag", "pan"}, {"wheel", "zoom"},
            {"F", "frame"},        {"space", "pause"},    {"left, right", "step a frame"},
            {"R", "restart"},      {"N", "next seed"},    {"M", "motion"},
            {"Q", "quality"},      {"O", "overdraw"},     {"1 to 9", "hide an emitter"},
            {"B", "night or day"}, {"G", "ground"}};
}

void EffectViewer::handle(const InputEvent& event, glm::vec2 picture) {
    const TimeBar bar(picture);
    if (event.kind == InputEvent::Kind::Key) handleKey(event.key);
    if (event.kind == InputEvent::Kind::OtherDrag) settings_.camera.pan(event.change, picture.y);
    if (event.kind == InputEvent::Kind::Scroll) settings_.camera.zoom(event.change.y);
    if (event.kind != InputEvent::Kind::LeftDrag) return;
    if (!settings_.text || !bar.contains(event.dragStart)) return settings_.camera.orbit(event.change);
    settings_.levelPaused = true;
    settings_.levelTime = std::min(bar.shareAt(event.position) * length(), length() - 1e-3);
}

void EffectViewer::handleKey(char32_t key) {
    if (key >= '1' && key <= '9') player_.setHidden(player_.hiddenMask() ^ uint64_t(1) << (key - '1'));
    switch (key) {
        case kKeyLeft:
        case kKeyRight:
            settings_.levelPaused = true;
            settings_.levelTime = std::max(settings_.levelTime + clockOfStep(key == kKeyLeft ? -1 : 1), 0.0);
            return;
        case ' ': settings_.levelPaused = !settings_.levelPaused; return;
        case 'f': settings_.needsFraming = true; return;
        case 'g': settings_.ground = !settings_.ground; return;
        case 'b': isDay_ = !isDay_; return;
        case 'o': showsOverdraw_ = !showsOverdraw_; return;
        case 'r': settings_.levelTime = 0; break;
        case 'n': ++settings_.seed; break;
        case 'q': player_.setQuality(player_.quality() > 0.2F ? player_.quality() / 2 : 1); break;
        case 'm':
            motion_.path = PreviewPath((size_t(motion_.path) + 1) % std::size(kPreviewPathNames));
            break;
        default: return;
    }
    // These change the past too.
    player_.restart(settings_.seed);
}

double EffectViewer::length() const {
    const EffectInfo& info = player_.effect().info();
    return info.loops() ? info.duration : std::max(info.duration + info.settling - info.prewarm, kEffectStep);
}

void EffectViewer::advance(double seconds) {
    if (!settings_.levelPaused) settings_.levelTime += seconds;
}

void EffectViewer::catchUp() {
    const bool loops = player_.effect().info().loops();
    player_.seek(loops ? settings_.levelTime : std::fmod(settings_.levelTime, length()));
}

Environment EffectViewer::environment() const {
    const Bounds& box = player_.framingBounds();
    const float size = std::max(glm::distance(box.min, box.max), 0.01F);
    Environment environment{.previewed = box};
    if (isDay_) {
        environment.background = {0.32F, 0.42F, 0.58F};
    } else {
        environment.background *= 0.2F;
    }
    if (!settings_.ground) return environment;
    // An effect that is built around its origin, and not on it, would be cut in half.
    const float height = box.min.y < -0.3F * (box.max.y - box.min.y) ? box.min.y : 0;
    const float spacing = std::pow(10.0F, std::floor(std::log10(size)));
    environment.ground = {{(box.min.x + box.max.x) / 2, height - size * 5e-4F, (box.min.z + box.max.z) / 2},
                          size * 1.5F,
                          toMatrix(Transform{.scale = glm::vec3(1 / spacing)}),
                          isDay_ ? 1 : 0.13F};
    return environment;
}

glm::mat4 EffectViewer::draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                             const std::string& title) {
    catchUp();
    const glm::vec2 picture = frame.size();
    const Bounds& box = player_.framingBounds();
    if (std::exchange(settings_.needsFraming, false)) {
        settings_.camera.frame(box, picture.x / picture.y);
        // Effects are round, so the corners of their box are empty.
        settings_.camera.zoom(1.3F);
    }
    const float reach = 2 * glm::distance(box.min, box.max) + 2;
    const View view = settings_.camera.view({box.min - reach, box.max + reach}, picture.x / picture.y);
    const Environment surroundings = environment();
    renderer.begin(frame, view);
    renderer.draw(surroundings);

    const EffectPlayer* const players[] = {&player_};
    const ParticleScene scene{players, view, surroundings, assets_};
    std::optional<Overdraw> overdraw;
    if (showsOverdraw_) {
        overdraw = particles_.drawOverdraw(frame, scene);
    } else {
        particles_.draw(frame, scene);
    }
    if (settings_.text) addText(overlay, picture, title, overdraw);
    return view.worldToClip();
}

void EffectViewer::addText(Overlay& overlay, glm::vec2 picture, const std::string& title,
                           const std::optional<Overdraw>& overdraw) const {
    Panel facts{{{"", title},
                 {"",
                  fmt::format("{:.1f} KB, seed {}, quality {}, {}", double(player_.memoryBytes()) / 1000,
                              settings_.seed, player_.quality(), kPreviewPathNames[size_t(motion_.path)]),
                  kDimColor}}};
    if (overdraw) {
        facts.rows.push_back(
            {"", fmt::format("{:.2f} layers a pixel, {} at most", overdraw->mean, overdraw->peak),
             kAccentColor});
    }
    facts.addTo(overlay, glm::vec2(kPanelMargin));
    Panel list;
    for (uint32_t emitter = 0;
         emitter < std::min<size_t>(player_.effect().emitters.size(), kMostListedEmitters); ++emitter)
        list.rows.push_back(describeEmitter(player_, emitter));
    list.addTo(overlay, {kPanelMargin, facts.size().y + kPanelMargin + 6});
    TimeBar(picture).addTo(
        overlay, float(glm::fract(player_.time() / length())), {},
        fmt::format("{:.2f} s{}", player_.time(), settings_.levelPaused ? "    paused" : ""));
}

} // namespace kiln
