#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <random>

#include "runtime/core/user_folders.h"
#include "runtime/game/game_files.h"
#include "runtime/game/session.h"
#include "runtime/player/agent_overlay.h"
#include "runtime/player/glfw_pads.h"
#include "runtime/player/pause_panel.h"
#include "runtime/player/play_command.h"
#include "runtime/player/presenter.h"
#include "runtime/player/window.h"
#include "runtime/render/headless_context.h"

namespace kiln {
namespace {

constexpr double kFrameSeconds = 1.0 / kStepsPerSecond;

/// A recording is written at the end, so Ctrl+C must reach that.
volatile std::sig_atomic_t isInterrupted = 0;

struct PrintingStage : Stage {
    void print(std::string_view line) override { fmt::print("{}\n", line); }
};

/// What a picture needs.
struct Graphics {
    Graphics(SoundOutput output, const std::filesystem::path& settings, uint32_t players)
        : presenter(output, settings, players) {}

    Renderer renderer;
    Overlay overlay;
    Presenter presenter;
};

class GamePlayer : SessionListener {
public:
    /// With neither a window nor a screenshot to make, it needs no GL.
    GamePlayer(const PlayCommand& command, std::unique_ptr<Content> content, Window* window)
        : command_(command), window_(window), stamp_(content->stamp), content_(std::move(content)) {
        const auto settings =
            userFolder(UserFolder::Settings) / folderNameOf(content_->title) / "settings.txt";
        if (window != nullptr) graphics_.emplace(SoundOutput::Device, settings, command.players);
        if (window == nullptr && !command.screenshot.empty())
            graphics_.emplace(SoundOutput::Silent, "", command.players);
        clock_.isPaused = command.paused && window != nullptr;
        clock_.speed = command.speed;
    }

    int run() {
        const uint64_t seed = command_.seed.value_or(window_ != nullptr ? std::random_device()() : 1);
        auto opened = Session::open(
            *content_->pack(), {.level = command_.level,
                                .seed = seed,
                                .players = command_.players,
                                .records = !command_.record.empty(),
                                .replay = command_.replay,
                                .stage = graphics_ ? static_cast<Stage*>(&graphics_->presenter) : &printing_,
                                .listener = this});
        if (!opened) return failWith(command_.file, opened.error());
        session_ = std::move(*opened);
        if (!command_.load.empty() && !session_->load(command_.load)) return 1;
        window_ != nullptr ? runInWindow() : runHeadless();
        return finish();
    }

private:
    void onGameStart(Game& game, bool continues) override {
        if (!continues) clock_.speed = command_.speed;
        if (graphics_) graphics_->presenter.show(game, continues);
    }
    void onGameEnd(Game&) override {
        if (graphics_) graphics_->presenter.hide();
    }
    void onProblem(const std::string& line) override {
        std::fflush(stdout);
        fmt::print(stderr, "{}{}\n", line.starts_with("error:") ? command_.file + ": " : "", line);
        tell(line, kErrorColor, 10);
    }
    void onNotice(const std::string& line) override {
        if (window_ != nullptr || line.find(' ') != std::string::npos)
            fmt::print(stderr, "{}: {}\n", command_.file, line);
        tell(line, kAccentColor, 2.5);
    }

    void tell(std::string_view line, glm::vec4 color, double seconds) {
        constexpr size_t kWidestRow = 110;
        if (window_ == nullptr) return;
        notice_.rows.clear();
        while (!line.empty()) {
            const size_t cut = line.size() > kWidestRow
                                   ? std::min(line.rfind(' ', kWidestRow), kWidestRow) + 1
                                   : line.size();
            notice_.rows.push_back({"", std::string(line.substr(0, cut)), color});
            line.remove_prefix(cut);
        }
        noticeLeft_ = seconds;
    }

    bool goesOn() const {
        return !session_->isOver() && isInterrupted == 0 &&
               (!command_.frames || session_->frames() < uint64_t(*command_.frames));
    }

    void takeFrame(double seconds) {
        Presenter& presenter = graphics_->presenter;
        for (uint32_t steps = clock_.advance(seconds); steps > 0 && goesOn(); --steps) {
            session_->step(presenter.takeActions());
            GameRequests& requests = session_->game().requests;
            clock_.speed =
                std::exchange(requests.speed, std::nullopt).value_or(clock_.speed / command_.speed) *
                command_.speed;
            if (std::exchange(requests.pauses, false) && window_ != nullptr && !session_->isReplaying())
                clock_.isPaused = true;
        }
        if (session_->isReplaying())
            presenter.controls().setLook(0, session_->game().seats.ofSeat(1).now.look());
        presenter.advance(clock_, seconds);
        for (const std::string& line : std::exchange(presenter.problems, {})) onProblem(line);
    }

    void runHeadless() {
        // A script has shown nothing until its first step.
        for (bool isFirst = true; goesOn() && (command_.frames || session_->isReplaying() || isFirst);
             isFirst = false) {
            clock_.speed = command_.speed;
            graphics_ ? takeFrame(kFrameSeconds / command_.speed) : session_->step({});
        }
    }

    void handle(const InputEvent& event) {
        showsAgents_ ^= event.isKey(kKeyAgents);
        if (event.isKey(kKeySave)) session_->save("quick");
        if (event.isKey(kKeyLoad)) session_->load("quick");
        if (!clock_.isPaused) return;
        if (event.isKey('.')) clock_.stepOnce();
        if (event.isKey(',')) clock_.speed = clock_.speed > 0.2F ? clock_.speed / 2 : 1;
        quits_ |= event.isKey('q');
        pausePanel_.handle(event, graphics_->presenter.controls());
    }

    void takeInput(double seconds) {
        Controls& controls = graphics_->presenter.controls();
        const bool wasCapturing = controls.capturing();
        window_->holdPointer(graphics_->presenter.wantsMouse() && !clock_.isPaused &&
                             !session_->isReplaying());
        const std::span<const InputEvent> events = window_->takeEvents(clock_.isPaused ? 0.05 : 0, &controls);
        pads_.poll(controls);
        controls.turnLooks(clock_.isPaused ? 0 : float(seconds));
        if (controls.takePause()) {
            clock_.isPaused = !clock_.isPaused;
            controls.dropPresses();
        }
        for (const InputEvent& event : events) {
            if (!wasCapturing) handle(event);
        }
    }

    void reloadIfChanged() {
        const ContentStamp stamp = command_.request().stamp();
        if (std::exchange(stamp_, stamp) == stamp || session_->isReplaying()) return;
        Result<std::unique_ptr<Content>> content = Content::open(command_.request());
        if (content && (*content)->pack() == nullptr)
            content = Error{"it is no longer a pack; bake it again"};
        const Status reloaded = content ? session_->reload(*(*content)->pack()) : content.error();
        if (!reloaded) return onProblem("error: " + reloaded.error().message);
        content_ = std::move(*content);
    }

    void runInWindow() {
        using Clock = std::chrono::steady_clock;
        constexpr double kReloadPeriod = 0.2;
        std::optional<Frame> frame;
        double sinceReload = 0;
        for (Clock::time_point last = Clock::now(); goesOn() && !quits_ && !window_->closed();) {
            const Clock::time_point now = Clock::now();
            const double seconds =
                command_.frames ? kFrameSeconds
                                : std::chrono::duration<double>(now - std::exchange(last, now)).count();
            takeInput(std::min(seconds, 0.1));
            sinceReload += seconds;
            if (sinceReload > kReloadPeriod) reloadIfChanged();
            if (sinceReload > kReloadPeriod) sinceReload = 0;
            takeFrame(seconds);
            noticeLeft_ -= seconds;
            if (!frame || frame->size() != window_->size())
                frame.emplace(window_->size(), !isSoftwareRenderer());
            draw(*frame);
            frame->copyTo(0);
            window_->present();
        }
    }

    void draw(const Frame& frame) {
        auto& [renderer, overlay, presenter] = *graphics_;
        const glm::vec2 picture = frame.size();
        const glm::mat4 worldToClip = presenter.draw(frame, renderer, overlay, command_.view.text);
        if (showsAgents_)
            addAgentOverlay(session_->game().agents, presenter.eye(), worldToClip, picture, overlay);
        if (clock_.isPaused) pausePanel_.addTo(overlay, picture, presenter.controls(), clock_.speed);
        if (noticeLeft_ > 0)
            notice_.addTo(overlay, {(picture.x - notice_.size().x) / 2, picture.y - notice_.size().y - 80});
        overlay.draw(frame, worldToClip);
        if (!presenter.drawStatus() && !std::exchange(lackedAsset_, true))
            onProblem("error: " + presenter.drawStatus().error().message);
    }

    int finish() {
        int exitCode = 0;
        const auto check = [&](const std::string& file, const Status& status) {
            exitCode |= status ? 0 : failWith(file, status.error());
        };
        if (!command_.record.empty()) check(command_.record, session_->writeRecording(command_.record));
        if (!command_.save.empty() && !session_->save(command_.save)) exitCode = 1;
        if (!command_.screenshot.empty()) {
            const Frame frame(window_ != nullptr ? window_->size() : command_.pictureSize(), true);
            draw(frame);
            if (!lackedAsset_) check(command_.screenshot, frame.savePng(command_.screenshot));
        }
        if (graphics_) graphics_->presenter.saveSettings();
        const uint64_t hash = command_.printsHash ? session_->game().stateHash() : 0;
        session_->passOnProblems();
        // In a window the player has seen each problem, and has played on.
        const bool hasFailed = session_->hadProblems() && (window_ == nullptr || session_->isReplaying());
        if (command_.printsMemory) fmt::print("{}", session_->finishWithMemoryReport());
        if (command_.printsHash) fmt::print("{:016x}\n", hash);
        return exitCode | int(hasFailed || lackedAsset_);
    }

    const PlayCommand& command_;
    Window* window_;
    ContentStamp stamp_;
    std::unique_ptr<Content> content_;
    PrintingStage printing_;
    std::optional<Graphics> graphics_;
    GameClock clock_;
    GlfwPads pads_;
    PausePanel pausePanel_;
    Panel notice_;
    double noticeLeft_ = 0;
    bool showsAgents_ = command_.showsAgents;
    bool quits_ = false;
    bool lackedAsset_ = false;
    std::unique_ptr<Session> session_;
};

} // namespace

int playGame(const PlayCommand& command, std::unique_ptr<Content> content) {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { isInterrupted = 1; });
    if (command.headless && command.screenshot.empty())
        return GamePlayer(command, std::move(content), nullptr).run();
    if (command.headless) {
        const auto context = HeadlessContext::create();
        return context ? GamePlayer(command, std::move(content), nullptr).run()
                       : failWith("kiln-play", context.error());
    }
    const auto window = Window::open(content->title, command.pictureSize());
    return window ? GamePlayer(command, std::move(content), window->get()).run()
                  : failWith("kiln-play", window.error());
}

} // namespace kiln
