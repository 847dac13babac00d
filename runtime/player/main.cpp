#include <chrono>

#include "runtime/core/command_line.h"
#include "runtime/player/viewer.h"
#include "runtime/player/window.h"
#include "runtime/render/font_data.h"
#include "runtime/render/headless_context.h"

namespace kiln {
namespace {

constexpr double kStepSeconds = 1.0 / 60;
constexpr double kLongestStepSeconds = 0.1;
constexpr double kReloadPollSeconds = 0.2;

struct PlayCommand {
    ContentRequest request() const { return {file, !headless, level, asset}; }

    std::string file;
    std::string level;
    std::string asset;
    bool headless = false;
    std::optional<int> frames;
    std::string screenshot;
    std::vector<std::string> clips;
    double secondsPerClip = 3;
    std::optional<double> time;
    std::vector<int> size{1280, 720};
    std::vector<float> angles{OrbitCamera().degrees.x, OrbitCamera().degrees.y};
    std::optional<std::string> navmesh;
    ViewSettings view;
};

void describeOptions(CLI::App& app, PlayCommand& command) {
    app.footer(
        "Examples:\n  kiln-play game.kpack\n  kiln-play hero.kmodel --headless --clip walk --time 0.5 "
        "--screenshot walk.png");
    // In a bundle the program has the game's name, and the pack lies beside it.
    std::error_code absent;
    const std::string ownPack = std::filesystem::read_symlink("/proc/self/exe", absent).native() + ".kpack";
    if (std::filesystem::exists(ownPack, absent)) command.file = ownPack;
    app.add_option("FILE", command.file, "A pack, or a baked model, texture, level or effect")
        ->required(command.file.empty());
    auto* level = app.add_option("--level", command.level, "Start this level of a pack")->type_name("NAME");
    app.add_option("--asset", command.asset, "Show this asset of a pack, by its source's path")
        ->type_name("NAME")
        ->excludes(level);
    app.add_flag("--headless", command.headless, "Use no display, and draw only the screenshot");
    app.add_option("--frames", command.frames, "Stop after this many steps of 1/60 s")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--screenshot", command.screenshot, "Save the last frame")->type_name("PNG");
    app.add_option("--clip", command.clips, "Start with this clip; repeat it to fade from one to the next")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_option("--hold", command.secondsPerClip, "Seconds on each of several clips (default: 3)")
        ->check(CLI::Range(0.02, 1e6));
    app.add_option("--time", command.time, "Start paused, this many seconds into the clip or level")
        ->check(CLI::Range(0.0, 1e9));
    app.add_option("--size", command.size, "Of the picture (default: 1280x720)")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->type_name("WxH")
        ->check(CLI::Range(1, 8192));
    app.add_option("--view", command.angles, "The camera's degrees round from the front, and up")
        ->delimiter(',')
        ->expected(2)
        ->allow_extra_args(false)
        ->type_name("YAW,PITCH")
        ->check(CLI::Range(-360.0, 360.0));
    app.add_option("--seed", command.view.seed, "For an effect's random numbers (default: 1)");
    app.add_option("--lod", command.view.level, "Show this level of detail, or this mip level");
    app.add_flag("--skeleton", command.view.skeleton, "Show the joints");
    app.add_flag("--attachments", command.view.attachments,
                 "Show sockets, collision shapes, locators, cameras and lights");
    app.add_option("--camera", command.view.cameraEntity, "In a level, look through this entity")
        ->type_name("ID");
    app.add_flag("--entities", command.view.attachments, "In a level, show entities and paths");
    app.add_option("--navmesh", command.navmesh, "In a level, show this walker's navmesh")
        ->type_name("WALKER");
    app.add_flag("--rooms", command.view.rooms, "In a level, show rooms and cells");
    app.add_flag("--collision", command.view.collision, "In a level, show collision shapes");
    app.add_flag("--wireframe", command.view.wireframe, "Show the triangles");
    app.add_flag("!--no-ground", command.view.ground, "Leave out the ground");
    app.add_flag("!--no-text", command.view.text, "Leave out the text");
    app.add_flag_callback(
        "--licences",
        [] {
            fmt::print("Kiln is under the MIT licence. Its text is drawn in DejaVu Sans:\n\n{}\n",
                       font::kLicence);
            throw CLI::Success();
        },
        "Print the licences of what is built in");
}

int fail(std::string_view subject, const Error& error) {
    fmt::print(stderr, "{}: error: {}\n", subject, error.message);
    return kExitFailure;
}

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
        const std::vector<InputEvent> events = window.takeEvents(wasMoving ? 0 : kReloadPollSeconds);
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
    if (command.screenshot.empty()) return viewer.status() ? 0 : fail(command.file, viewer.status().error());
    const Frame frame(window != nullptr ? window->size() : glm::ivec2(command.size[0], command.size[1]),
                      true);
    viewer.draw(frame);
    if (!viewer.status()) return fail(command.file, viewer.status().error());
    const Status saved = frame.savePng(command.screenshot);
    return saved ? 0 : fail(command.screenshot, saved.error());
}

int play(PlayCommand& command) {
    std::error_code absent;
    if (std::filesystem::equivalent(command.file, command.screenshot, absent)) {
        return fail(command.screenshot, {"this output is also the input; choose another name for it"});
    }
    Result<std::unique_ptr<Content>> content = Content::open(command.request());
    Status usable = content ? checkClips(command, (*content)->shown) : content.error();
    if (usable) usable = findInLevel(command, (*content)->shown);
    if (!usable) return fail(command.file, usable.error());
    if (command.headless) {
        const auto context = HeadlessContext::create();
        return context ? view(command, nullptr, std::move(*content)) : fail("kiln-play", context.error());
    }
    const std::string title = (*content)->title + " - Kiln";
    const auto window = Window::open(title, {command.size[0], command.size[1]});
    return window ? view(command, window->get(), std::move(*content)) : fail("kiln-play", window.error());
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    kiln::PlayCommand command;
    CLI::App app("Shows a baked file as a game would, and reloads it when it changes.", "kiln-play");
    describeOptions(app, command);
    if (const std::optional<int> exitCode = kiln::parseCommandLine(app, argc, argv)) return *exitCode;
    command.view.camera.degrees = {command.angles[0], command.angles[1]};
    command.view.startsWithOverview = app.count("--view") > 0;
    command.view.levelPaused = command.time.has_value();
    command.view.levelTime = command.time.value_or(0);
    return play(command);
}
