#include <fmt/format.h>

#include <chrono>

#include "runtime/player/play_command.h"
#include "runtime/player/viewer.h"
#include "runtime/player/window.h"
#include "runtime/render/headless_context.h"

namespace kiln {
namespace {

constexpr double kStepSeconds = 1.0 / 60;
constexpr double kLongestStepSeconds = 0.1;
constexpr double kReloadPollSeconds = 0.2;

Status findInLevel(PlayCommand& command, const ChunkFile& file) {
    ViewSettings& view = command.view;
    if (view.cameraEntity.empty() && !command.navmesh) return {};
    const Result<LevelView> level = LevelView::open(file);
    if (!level) return level.error();
    if (!view.cameraEntity.empty() && level->findEntity(view.cameraEntity) == kNone)
        return Error{fmt::format("it has no entity '{}'; chunkdump lists their ids", view.cameraEntity)};
    if (command.navmesh) view.navmesh = findByName(level->walkers, *command.navmesh);
    if (command.navmesh && view.navmesh == kNone)
        return Error{fmt::format("it has no walker '{}'; chunkdump lists them", *command.navmesh)};
    return {};
}

Status checkClips(const PlayCommand& command, const ChunkFile& file) {
    if (command.clips.empty()) return {};
    const Result<ModelView> model = ModelView::open(file);
    if (!model) return model.error();
    std::vector<std::string_view> names;
    for (const Clip& clip : model->clips) names.push_back(model->text(clip.name));
    for (const std::string& name : command.clips) {
        if (findByName(model->clips, name) != kNone) continue;
        if (names.empty()) return Error{"it has no clips; leave out --clip"};
        return Error{
            fmt::format("it has no clip named '{}'; use one of '{}'", name, fmt::join(names, "', '"))};
    }
    return {};
}

/// Goes round the clips named on the command line, until the user picks one.
class Playlist {
public:
    Playlist(const PlayCommand& command, Viewer& viewer) : command_(command), viewer_(viewer) {
        if (!command.clips.empty()) play(false);
        if (!command.time || viewer.modelViewer() == nullptr) return;
        viewer.modelViewer()->player().seek(*command.time);
        viewer.modelViewer()->player().paused = true;
    }

    void advance(double seconds) {
        viewer_.advance(seconds);
        ModelViewer* model = viewer_.modelViewer();
        if (command_.clips.size() < 2 || model == nullptr || model->player().paused ||
            model->player().clip() != playing_)
            return;
        held_ += seconds;
        if (held_ < command_.secondsPerClip) return;
        held_ = 0;
        place_ = (place_ + 1) % command_.clips.size();
        play(true);
    }

private:
    void play(bool fade) {
        playing_ = findByName(viewer_.modelViewer()->model().clips, command_.clips[place_]);
        viewer_.modelViewer()->player().select(playing_, fade);
    }

    const PlayCommand& command_;
    Viewer& viewer_;
    size_t place_ = 0;
    uint32_t playing_ = kNone;
    double held_ = 0;
};

void runInWindow(const PlayCommand& command, Window& window, Viewer& viewer, Playlist& playlist) {
    using Clock = std::chrono::steady_clock;
    std::optional<Frame> frame;
    Clock::time_point last = Clock::now();
    viewer.showsKeys = true;
    for (int drawn = 0; !window.closed() && (!command.frames || drawn < *command.frames);) {
        const bool wasMoving = viewer.isMoving() || command.frames || !frame;
        const std::span<const InputEvent> events = window.takeEvents(wasMoving ? 0 : kReloadPollSeconds);
        for (const InputEvent& event : events) {
            if (event.isKey(kKeyEscape)) return;
            viewer.handle(event, window.size());
        }
        const bool reloaded = viewer.reloadIfChanged();
        const Clock::time_point now = Clock::now();
        const double elapsed = std::chrono::duration<double>(now - std::exchange(last, now)).count();
        if (wasMoving)
            playlist.advance(command.frames ? kStepSeconds : std::min(elapsed, kLongestStepSeconds));
        const bool resized = !frame || frame->size() != window.size();
        if (!wasMoving && !reloaded && !resized && events.empty()) continue;
        if (resized) frame.emplace(window.size(), !isSoftwareRenderer());
        viewer.draw(*frame);
        frame->copyTo(0);
        window.present();
        ++drawn;
    }
}

/// With no window, it steps through the frames and draws none of them.
int view(const PlayCommand& command, Window* window, std::unique_ptr<Content> content) {
    Viewer viewer(command.request(), std::move(content), command.view);
    Playlist playlist(command, viewer);
    if (window != nullptr) runInWindow(command, *window, viewer, playlist);
    for (int step = 0; window == nullptr && step < command.frames.value_or(0); ++step)
        playlist.advance(kStepSeconds);
    if (command.screenshot.empty())
        return viewer.status() ? 0 : failWith(command.file, viewer.status().error());
    const Frame frame(window != nullptr ? window->size() : command.pictureSize(), true);
    viewer.draw(frame);
    if (!viewer.status()) return failWith(command.file, viewer.status().error());
    const Status saved = frame.savePng(command.screenshot);
    return saved ? 0 : failWith(command.screenshot, saved.error());
}

} // namespace

int previewAsset(PlayCommand& command, std::unique_ptr<Content> content) {
    Status usable = checkClips(command, content->shown);
    if (usable) usable = findInLevel(command, content->shown);
    if (!usable) return failWith(command.file, usable.error());
    if (command.headless) {
        const auto context = HeadlessContext::create();
        return context ? view(command, nullptr, std::move(content)) : failWith("kiln-play", context.error());
    }
    const auto window = Window::open(content->title + " - Kiln", command.pictureSize());
    return window ? view(command, window->get(), std::move(content)) : failWith("kiln-play", window.error());
}

} // namespace kiln
