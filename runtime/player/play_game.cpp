#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <random>
#include <thread>

#include "runtime/core/user_folders.h"
#include "runtime/game/game_files.h"
#include "runtime/input/random_input.h"
#include "runtime/player/debug_panels.h"
#include "runtime/player/debug_shapes.h"
#include "runtime/player/network_screens.h"
#include "runtime/player/play_command.h"
#include "runtime/player/presenter.h"
#include "runtime/player/view_rays.h"
#include "runtime/player/window_input.h"
#include "runtime/render/headless_context.h"

namespace kiln {
namespace {

constexpr double kFrameSeconds = 1.0 / kStepsPerSecond;

/// A recording is written at the end, so Ctrl+C must reach that.
volatile std::sig_atomic_t isInterrupted = 0;

struct PrintingStage : Stage {
    void print(std::string_view line) override { fmt::print("{}\n", line); }
};

class Stopwatch {
public:
    /// The seconds since the last.
    double lap() {
        const Clock::time_point now = Clock::now();
        return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }
    /// So long after the last lap.
    void waitUntil(double seconds) const {
        std::this_thread::sleep_until(last_ + std::chrono::duration<double>(seconds));
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
};

/// What a picture needs.
struct Graphics {
    Graphics(SoundOutput output, const std::filesystem::path& settings) : presenter(output, settings) {}

    Renderer renderer;
    Overlay overlay;
    Presenter presenter;
    DebugPanels panels;
};

/// With neither a window nor a screenshot to make, there is none, and no need of GL.
std::unique_ptr<Graphics> makeGraphics(const PlayCommand& command, const std::string& title, bool hasWindow) {
    if (!hasWindow && command.screenshot.empty()) return nullptr;
    const auto settings = userFolder(UserFolder::Settings) / folderNameOf(title) / "settings.txt";
    auto graphics = std::make_unique<Graphics>(hasWindow ? SoundOutput::Device : SoundOutput::Silent,
                                               hasWindow ? settings : "");
    PlayerOptions& options = graphics->presenter.screens().options;
    if (command.view.quality) options.wantedQuality = command.view.quality;
    if (command.hasSize) options.wantedDisplay.reset();
    return graphics;
}

class GamePlayer : SessionListener, net::MatchListener {
public:
    GamePlayer(const PlayCommand& command, std::unique_ptr<Content> content, Window* window)
        : command_(command), window_(window), stamp_(content->stamp), content_(std::move(content)) {
        clock_.watchingSpeed = command.speed;
        debug_.shown.agents = command.showsAgents;
        if (graphics_)
            graphics_->presenter.onPrint = [this](std::string_view line) {
                debug_.console.log.add(GameLog::Kind::Print, line);
            };
    }

    int run() {
        if (const Status started =
                command_.trace.empty() ? Status() : debug_.profiler.startTrace(command_.trace);
            !started)
            return failWith(command_.trace, started.error());
        if (window_ != nullptr) followDisplay();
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
        debug_.use(*session_);
        if (!command_.load.empty() && !session_->load(command_.load)) return 1;
        if (graphics_) screens().interface.onlyWatches = session_->isReplaying();
        network_.emplace(*session_, static_cast<net::MatchListener&>(*this), command_.network);
        if (const Status entered = enterNetwork(); !entered)
            return failWith(command_.host.empty() ? "--join" : "--host", entered.error());
        if (window_ != nullptr && !session_->isReplaying())
            networkScreens_.emplace(*network_, *session_, graphics_->presenter);
        lap("loading");
        debug_.profiler.endFrame();
        window_ != nullptr ? runInWindow() : command_.isNetworked() ? runHeadlessMatch() : runHeadless();
        return finish();
    }

private:
    GameScreens& screens() { return graphics_->presenter.screens(); }
    bool isTimed() const {
        return window_ != nullptr || !command_.trace.empty() || !command_.commands.empty();
    }
    void lap(std::string_view name) {
        if (isTimed()) debug_.profiler.lap(name);
    }

    net::Match* match() { return network_ ? network_->match() : nullptr; }
    bool isInLobby() { return match() != nullptr && !match()->isUnderWay(); }
    int32_t ownSeat() {
        return session_ && session_->role() != Session::Role::Alone && match() != nullptr
                   ? std::max<int32_t>(match()->overview().ownSeat, 1)
                   : 1;
    }

    Status enterNetwork() {
        if (!command_.join.empty()) return network_->join(command_.join);
        Status opened = command_.host.empty() ? Status() : network_->host(command_.host);
        if (opened && match() != nullptr) tell("Hosting at " + network_->address());
        return opened;
    }

    void onGameStart(Game& game, bool continues) override {
        if (!continues) clock_.gameSpeed = 1;
        if (isTimed()) debug_.watch(game);
        if (graphics_) graphics_->presenter.show(game, continues, ownSeat());
        if (networkScreens_ && !continues) networkScreens_->onGameStart();
        if (window_ == nullptr || continues || window_->isHidden()) return;
        // It shows while the first frame hands the level to the GPU.
        screens().showLoading();
        windowFrame().bind();
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        graphics_->presenter.drawScreens(*frame_);
        present();
    }
    void onGameEnd(Game&) override {
        if (graphics_) graphics_->presenter.hide();
    }
    void onProblem(const std::string& line) override {
        std::fflush(stdout);
        fmt::print(stderr, "{}{}\n", line.starts_with("error:") ? command_.file + ": " : "", line);
        debug_.console.log.add(GameLog::Kind::Problem, line);
        if (window_ != nullptr) screens().showNotice(line, true);
    }
    void onNotice(const std::string& line) override {
        if (window_ != nullptr || line.find(' ') != std::string::npos) tell(line);
        if (window_ != nullptr) screens().showNotice(line, false);
    }
    void onRemark(const net::Remark& remark) override {
        tell(fmt::format("{} {}{}{}", remark.name, net::wordingOf(remark.kind).english,
                         remark.text.empty() ? "" : ": ", remark.text));
        if (networkScreens_) networkScreens_->hear(remark);
    }
    void tell(const std::string& line) {
        fmt::print(stderr, "{}: {}\n", command_.file, line);
        debug_.console.log.add(GameLog::Kind::Notice, line);
    }

    bool goesOn() override {
        return !session_->isOver() && isInterrupted == 0 && !debug_.wantsToQuit &&
               !(graphics_ && screens().wantsToQuit) &&
               (!command_.frames || isInLobby() || session_->frames() < uint64_t(*command_.frames));
    }

    /// After the first step, in which scripts add their own.
    void runStartCommands() {
        if (std::exchange(ranStartCommands_, true)) return;
        for (const std::string& line : command_.commands) {
            const Result<std::string> answer = debug_.console.run(line);
            if (answer && !answer->empty()) fmt::print("{}\n", *answer);
            if (!answer) exitCode_ = failWith("--exec", answer.error());
        }
    }

    uint32_t localPlayers() const {
        return session_->role() == Session::Role::Alone ? session_->players() : 1;
    }

    /// Of the players at this machine, for one step.
    std::span<const Actions> takeLocalActions() {
        if (!command_.playsAtRandom)
            return graphics_ ? graphics_->presenter.takeActions() : std::span<const Actions>();
        randomActions_.clear();
        for (uint32_t player = 0; player < localPlayers(); ++player) {
            if (player == randomInputs_.size())
                randomInputs_.emplace_back(command_.seed.value_or(1), uint32_t(ownSeat() - 1) + player);
            randomActions_.push_back(randomInputs_[player].take(session_->game().names.input()));
        }
        return randomActions_;
    }

    Actions takeActions() override {
        const std::span<const Actions> actions = takeLocalActions();
        return actions.empty() ? Actions() : actions[0];
    }

    std::span<const SeatSignal> takeSignals() override {
        signals_.clear();
        signals_.swap(debug_.signals);
        if (graphics_) std::ranges::copy(screens().takeSignals(), std::back_inserter(signals_));
        return signals_;
    }

    void stepAlone() { step(takeLocalActions(), takeSignals()); }

    void step(std::span<const Actions> players, std::span<const SeatSignal> signals) override {
        const Profiler::Clock::time_point start = debug_.profiler.lastLap();
        if (graphics_) screens().confirmSignals(signals);
        debug_.console.log.seconds = double(session_->frames() + 1) * kFrameSeconds;
        session_->step(players, signals);
        lap("session");
        debug_.profiler.span("step", start);
        GameRequests& requests = session_->game().requests;
        if (requests.speed) clock_.gameSpeed = *std::exchange(requests.speed, std::nullopt);
        if (std::exchange(requests.pauses, false) && window_ != nullptr && !session_->isReplaying())
            screens().interface.open("pause");
        runStartCommands();
    }

    void takeSteps(double seconds) {
        if (net::Host* host = network_->asHost()) host->isFrozen = debug_.isFrozen;
        const bool wasInLobby = isInLobby();
        network_->advance(clock_, seconds);
        if (wasInLobby && !isInLobby()) tell("The game has started");
        if (match() != nullptr) lap("network");
        if (network_->holdsGame()) return;
        clock_.isStarved = false;
        for (uint32_t steps = clock_.advance(seconds); steps > 0 && goesOn(); --steps) stepAlone();
    }

    void takeFrame(double seconds) {
        Presenter& presenter = graphics_->presenter;
        takeSteps(seconds);
        if (networkScreens_) networkScreens_->advance(seconds);
        Seats& seats = session_->game().seats;
        for (uint32_t player = 0; player < std::min(localPlayers(), kLocalSeats); ++player) {
            const int32_t seat = ownSeat() + int32_t(player);
            if (session_->isReplaying() || command_.playsAtRandom || seats.driven(seat))
                presenter.controls().setLook(player, seats.ofSeat(seat).now.look());
        }
        presenter.advance(clock_, seconds);
        for (const std::string& line : std::exchange(presenter.problems, {})) onProblem(line);
        lap("effects, sound");
    }

    void endFrame() {
        if (!isTimed()) return;
        debug_.profiler.count("draw calls", stats_.drawCalls);
        debug_.profiler.count("entities awake", double(session_->game().world.awake().size()));
        size_t used = 0;
        for (const MemoryPool* pool : session_->game().memory.all()) used += pool->use().used;
        debug_.profiler.count("bytes in pools", double(used));
        debug_.profiler.endFrame();
    }

    void runHeadless() {
        // A script has shown nothing until its first step.
        for (bool isFirst = true;
             goesOn() && (command_.frames || session_->isReplaying() || isFirst || !debug_.signals.empty());
             isFirst = false) {
            clock_.isPaused = false;
            clock_.gameSpeed = 1;
            graphics_ ? takeFrame(kFrameSeconds / clock_.speed()) : stepAlone();
            endFrame();
        }
    }

    /// In real time, since others play too.
    void runHeadlessMatch() {
        for (Stopwatch watch; goesOn() && !match()->ending();) {
            watch.waitUntil(kFrameSeconds);
            graphics_ ? takeFrame(watch.lap()) : takeSteps(watch.lap());
            std::fflush(stdout);
            endFrame();
        }
        const std::optional<net::Farewell>& ending = match()->ending();
        exitCode_ |= int(match()->hadMismatch());
        if (!ending) return;
        const std::string line = fmt::format("{}{}{}", net::wordingOf(ending->reason).english,
                                             ending->detail.empty() ? "" : " ", ending->detail);
        if (net::isGameOver(ending->reason) && match()->isUnderWay()) return tell(line);
        exitCode_ = failWith(network_->address(), {line});
    }

    void followDisplay() {
        PlayerOptions& options = screens().options;
        if (const std::optional<DisplayChoice> wanted = std::exchange(options.wantedDisplay, std::nullopt)) {
            window_->setDisplay(wanted->size, wanted->isFullScreen);
            display_ = {};
        }
        const DisplayChoice current{window_->chosenSize(), window_->isFullScreen()};
        if (!window_->isHidden() && std::exchange(display_, current) != current)
            options.showDisplay(Window::listSizes(), current);
    }

    void reloadIfChanged() {
        // All must keep the same pack.
        if (match() != nullptr || network_->holdsGame()) return;
        const ContentStamp stamp = request_.stamp();
        if (std::exchange(stamp_, stamp) == stamp || session_->isReplaying()) return;
        Result<std::unique_ptr<Content>> content = Content::open(request_);
        if (content && (*content)->pack() == nullptr)
            content = Error{"it is no longer a pack; bake it again"};
        const Status reloaded = content ? session_->reload(*(*content)->pack()) : content.error();
        if (!reloaded) return onProblem("error: " + reloaded.error().message);
        content_ = std::move(*content);
    }

    const Frame& windowFrame() {
        if (!frame_ || frame_->size() != window_->size())
            frame_.emplace(window_->size(), !isSoftwareRenderer());
        return *frame_;
    }

    void present() {
        frame_->copyTo(0);
        window_->present();
    }

    void runInWindow() {
        constexpr double kReloadPeriod = 0.2;
        double sinceReload = 0;
        WindowInput input(*window_, graphics_->presenter, *session_, *network_, clock_, debug_,
                          command_.debugs);
        if (command_.paused) screens().interface.open("pause"), runStartCommands();
        for (Stopwatch watch; goesOn() && !window_->closed();) {
            const double passed = watch.lap();
            const double seconds = command_.frames && match() == nullptr ? kFrameSeconds : passed;
            input.take(std::min(seconds, 0.1), networkScreens_ ? &*networkScreens_ : nullptr);
            followDisplay();
            sinceReload += seconds;
            if (sinceReload > kReloadPeriod) reloadIfChanged();
            if (sinceReload > kReloadPeriod) sinceReload = 0;
            lap("input");
            takeFrame(seconds);
            if (!window_->isHidden()) draw(windowFrame()), present();
            lap("GPU, display");
            endFrame();
        }
    }

    void draw(const Frame& frame) {
        auto& [renderer, overlay, presenter, panels] = *graphics_;
        Game& game = session_->game();
        presenter.draw(frame, renderer, false);
        stats_ = renderer.takeStats();
        lap("drawing");
        const glm::vec2 pointer = debug_.pointer.value_or(glm::vec2(frame.size()) / 2.0F);
        const ScreenView* pointed = debug_.shown.inspect ? findViewAt(presenter.views(), pointer) : nullptr;
        debug_.pointedAt = pointed != nullptr ? findEntityAt(game, *pointed, pointer) : kNone;
        for (const ScreenView& view : presenter.views()) {
            if (view.seats != 0) drawDebugShapes(debug_, game, view, frame, overlay);
        }
        lap("debugging");
        if (command_.view.text) stats_.drawCalls += presenter.drawScreens(frame, window_ == nullptr);
        lap("screens");
        panels.draw(frame, debug_, game, presenter.views(), stats_);
        lap("debugging");
        if (!presenter.drawStatus() && !std::exchange(lackedAsset_, true))
            onProblem("error: " + presenter.drawStatus().error().message);
    }

    int finish() {
        const auto check = [&](const std::string& file, const Status& status) {
            exitCode_ |= status ? 0 : failWith(file, status.error());
        };
        runStartCommands();
        if (!command_.record.empty()) check(command_.record, session_->writeRecording(command_.record));
        if (!command_.save.empty() && !session_->save(command_.save)) exitCode_ = 1;
        if (!command_.screenshot.empty()) {
            const Frame frame(window_ != nullptr ? window_->size() : command_.pictureSize(), true);
            draw(frame);
            if (!lackedAsset_) check(command_.screenshot, frame.savePng(command_.screenshot));
        }
        check(command_.trace.empty() ? "the trace" : command_.trace, debug_.profiler.endTrace());
        if (graphics_) graphics_->presenter.saveSettings();
        const uint64_t hash = command_.printsHash ? session_->game().stateHash() : 0;
        session_->passOnProblems();
        // In a window the player has seen each problem, and has played on.
        const bool hasFailed = session_->hadProblems() && (window_ == nullptr || session_->isReplaying());
        if (command_.printsTraffic) fmt::print("{}", network_->trafficReport());
        if (command_.printsMemory) fmt::print("{}", session_->finishWithMemoryReport());
        if (command_.printsHash) fmt::print("{:016x}\n", hash);
        return exitCode_ | int(hasFailed || lackedAsset_);
    }

    const PlayCommand& command_;
    Window* window_;
    ContentRequest request_ = command_.request();
    ContentStamp stamp_;
    std::unique_ptr<Content> content_;
    PrintingStage printing_;
    std::unique_ptr<Graphics> graphics_ = makeGraphics(command_, content_->title, window_ != nullptr);
    std::optional<Frame> frame_;
    DisplayChoice display_;
    RenderStats stats_;
    GameClock clock_;
    DebugTools debug_{clock_, graphics_ ? &graphics_->presenter.screens() : nullptr};
    std::vector<SeatSignal> signals_;
    std::vector<RandomInput> randomInputs_;
    std::vector<Actions> randomActions_;
    bool ranStartCommands_ = false;
    bool lackedAsset_ = false;
    int exitCode_ = 0;
    std::unique_ptr<Session> session_;
    std::optional<net::NetworkGame> network_;
    std::optional<NetworkScreens> networkScreens_;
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
