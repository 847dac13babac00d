#include "tools/leveledit/play_mode.h"

#include "runtime/ai/agent_debug.h"
#include "runtime/core/transform_math.h"
#include "runtime/player/glfw_pads.h"
#include "runtime/player/presenter.h"
#include "tools/editor/ui_context.h"
#include "tools/leveledit/model/catch_up_stage.h"
#include "tools/leveledit/model/play_run.h"
#include "tools/leveledit/views.h"

namespace kiln::leveledit {
namespace {

constexpr int kPlayKey = kUiF1 + 4;
constexpr int kPauseKey = kUiF1 + 5;
constexpr int kStepKey = kUiF1 + 6;

} // namespace

struct PlayMode::Running {
    Running() {
        currentUi().overhear = [this](const UiEvent& event) { hear(event); };
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    ~Running() {
        currentUi().overhear = nullptr;
        currentUi().holdsPointer = false;
        presenter.hide();
    }

    Game& game() const { return run->game; }
    LiveEntity* chosenEntity() const { return game().world.find(chosen); }

    void hear(const UiEvent& event) {
        Controls& controls = presenter.controls();
        const std::optional<glm::vec2> before =
            event.kind == UiEvent::Kind::Pointer ? std::exchange(pointer, event.amount) : std::nullopt;
        if (clock.isPaused &&
            (event.down || event.kind == UiEvent::Kind::Pointer || event.kind == UiEvent::Kind::Wheel))
            return;
        const glm::vec2 inPicture =
            pointer && !currentUi().holdsPointer ? *pointer - pictureCorner : glm::vec2(-1);
        GameScreens& screens = presenter.screens();
        if (event.kind == UiEvent::Kind::Key)
            screens.handle({DeviceEvent::Kind::Key, event.place != 0 ? event.place : event.code, event.down});
        if (event.kind == UiEvent::Kind::Letter) screens.handle({DeviceEvent::Kind::Letter, event.code});
        if (event.kind == UiEvent::Kind::Pointer)
            screens.handle({DeviceEvent::Kind::Pointer, 0, false, inPicture});
        if (event.kind == UiEvent::Kind::Button && (isPointerOver || !event.down))
            screens.handle({DeviceEvent::Kind::Button, event.code, event.down, inPicture});
        if (event.kind == UiEvent::Kind::Wheel && isPointerOver)
            screens.handle({DeviceEvent::Kind::Wheel, 0, false, event.amount});
        // Taking hold of the pointer may make it jump.
        if (before && currentUi().holdsPointer && glm::distance(*before, event.amount) < 300)
            controls.onMouseMotion(event.amount - *before);
    }

    // The presenter reads the level's bytes to the last.
    std::unique_ptr<PlayRun> run;
    CatchUpStage<Presenter> presenter{SoundOutput::Device, ""};
    Renderer renderer;
    Overlay overlay;
    GameClock clock;
    GlfwPads pads;
    glm::vec2 pictureCorner{0};
    /// While it runs on a draft, each step so far, to take again on the whole level.
    std::optional<std::vector<Actions>> draftSteps;
    const BakedLevel* offered = nullptr; ///< The newest bake that it has looked at.
    OrbitCamera camera;                  ///< While it is paused.
    EntityId chosen = kNone;
    uint64_t seenSelection = 0;
    uint64_t changes = 0;
    std::optional<glm::vec2> pointer;
    std::optional<glm::vec2> grabOffset;
    bool isPointerOver = false;
};

PlayMode::PlayMode(Workbench& bench) : bench_(bench) {}

PlayMode::~PlayMode() = default;

bool PlayMode::isPaused() const {
    return running_ && running_->clock.isPaused;
}

void PlayMode::request(std::optional<glm::vec3> start) {
    start_ = start;
    // The player faces the way that the designer was looking.
    startHeading_ = glm::radians(bench_.camera.degrees.x + 180);
    isRequested_ = true;
    hasTriedDraft_ = false;
}

bool PlayMode::followBake() {
    const std::shared_ptr<BakedLevel>& baked = bench_.bake.latest();
    if (isRequested_ && !bench_.bake.isCurrent() && !std::exchange(hasTriedDraft_, true)) {
        const std::shared_ptr<BakedLevel> draft = bench_.bake.draft(start_);
        isRequested_ = !draft;
        if (draft) bench_.services.attempt([&] { begin(draft); });
        if (running_) running_->draftSteps.emplace();
    }
    if (running_ && running_->draftSteps && !ImGui::IsMouseDown(0)) bench_.bake.advance();
    if (!bench_.bake.isCurrent()) return true;
    const bool isSound = baked->errorCount == 0 && baked->view;
    if (std::exchange(isRequested_, false)) {
        if (isSound) bench_.services.attempt([&] { begin(baked); });
        return isSound;
    }
    if (running_ && running_->draftSteps) {
        isSound ? void(bench_.services.attempt([&] { replaceDraft(); })) : stop();
        return isSound;
    }
    if (!running_ || std::exchange(running_->offered, baked.get()) == baked.get()) return true;
    if (isSound) bench_.services.attempt([&] { reload(true); });
    if (!isSound) bench_.services.announce("The level now has errors, so the game goes on as it was.");
    return true;
}

std::unique_ptr<PlayRun> PlayMode::startRun(std::shared_ptr<BakedLevel> baked, Stage& stage) const {
    auto run = std::make_unique<PlayRun>(std::move(baked), GameOptions{.start = start_, .stage = &stage});
    run->game.start();
    if (LiveEntity* player = start_ ? run->game.world.findSeated(1) : nullptr;
        player != nullptr && player->has(kLiveMoves))
        run->game.world.teleport(*player,
                                 {glm::quat(glm::vec3(0, startHeading_, 0)), *start_, player->place.scale});
    return run;
}

/// The game is then just what it would be had it begun on the whole level.
void PlayMode::replaceDraft() {
    const std::vector<Actions> steps = *std::exchange(running_->draftSteps, std::nullopt);
    std::unique_ptr<PlayRun> whole = startRun(bench_.bake.latest(), running_->presenter);
    // Out of sight, so that no effect plays twice and the camera need not chase the player from the start.
    running_->presenter.hide();
    running_->presenter.hold();
    for (const Actions& actions : steps) {
        whole->game.step({&actions, 1});
        running_->presenter.age(kSimulationStep);
    }
    running_->presenter.show(whole->game, true);
    running_->presenter.release();
    running_->run = std::move(whole);
    running_->offered = bench_.bake.latest().get();
    running_->chosen = kNone;
    running_->seenSelection = 0;
    ++running_->changes;
}

void PlayMode::begin(std::shared_ptr<BakedLevel> baked) {
    // A crash in the game must find the copy for recovery complete.
    bench_.scene.document.finishStep();
    if (const Status kept = bench_.services.file.protect(); !kept)
        bench_.services.announce("No copy could be kept for crashes: " + kept.error().message);
    stateBefore_ = bench_.scene.document.state();
    problems.clear();
    auto running = std::make_unique<Running>();
    running->offered = baked.get();
    running->run = startRun(std::move(baked), running->presenter);
    running->presenter.show(running->game());
    running_ = std::move(running);
    bench_.held.reset();
    bench_.request.reset();
    if (running_->game().world.findSeated(1) == nullptr)
        bench_.services.announce("Nobody is the player. Add a SpawnPoint, and set its prefab.");
}

void PlayMode::reload(bool continues) {
    auto next = std::make_unique<PlayRun>(continues ? bench_.bake.latest() : running_->run->baked,
                                          GameOptions{.start = start_, .stage = &running_->presenter});
    PlainWriter saved;
    std::set<std::string> notes;
    if (continues) running_->game().save(saved);
    if (!continues) next->game.start();
    if (const Status resumed = continues ? next->game.resume(saved.bytes(), notes) : Status(); !resumed)
        return bench_.services.announce("The game goes on as it was: " + resumed.error().message);
    running_->presenter.hide();
    running_->presenter.show(next->game, continues);
    running_->run = std::move(next);
    running_->seenSelection = 0;
    ++running_->changes;
}

void PlayMode::stop() {
    isRequested_ = false;
    if (!std::exchange(running_, nullptr)) return;
    bench_.held.reset();
    Document& document = bench_.scene.document;
    document.finishStep();
    if (document.state() <= stateBefore_) return;
    const auto undo = [&document, before = stateBefore_] {
        while (document.state() > before) document.undo();
    };
    bench_.services.ask({"Changes made in play",
                         "The level is as it was, but for what you changed by hand while playing.",
                         {{"Keep them", [] {}}, {"Undo them", undo}}});
}

void PlayMode::setPaused(bool isPaused) {
    if (std::exchange(running_->clock.isPaused, isPaused) == isPaused) return;
    running_->presenter.controls().dropPresses();
    ++running_->changes;
    if (!isPaused) return;
    const CameraView& seen = running_->presenter.camera();
    const glm::vec3 ahead = seen.rotation * glm::vec3(0, 0, 1);
    const LiveEntity* player = running_->game().world.findSeated(1);
    const float distance =
        std::max(player != nullptr ? glm::distance(seen.eye, player->position()) : 20, 4.0F);
    running_->camera = cameraLookingAlong(seen.eye, ahead, distance, seen.fieldOfView);
}

void PlayMode::takeKeys() {
    const auto isPressed = [](int key) {
        return ImGui::IsKeyPressed(key, key == kStepKey) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    };
    if (isPressed(kPlayKey) && (running_ || isRequested_)) return stop();
    if (isPressed(kPlayKey))
        request(bench_.cursor && !ImGui::GetIO().KeyShift
                    ? std::optional(bench_.cursor->point + glm::vec3(0, 0.05F, 0))
                    : std::nullopt);
    if (!running_) return;
    const bool gamePauses = running_->presenter.controls().takePause();
    if (isPressed(kPauseKey) || gamePauses || (isPressed(kUiEscape) && !ImGui::IsAnyItemActive()))
        setPaused(!isPaused());
    if (isPaused() && ui::shortcut('F') && running_->chosenEntity() != nullptr)
        running_->camera.target = running_->chosenEntity()->position();
    if (!isPressed(kStepKey)) return;
    setPaused(true);
    running_->clock.stepOnce();
}

void PlayMode::drawButtons() {
    if (!running_ && !isRequested_) {
        if (ui::button("▶ Play", "F5 plays from the ground under the pointer, and Shift+F5 from the start"))
            request(std::nullopt);
        return;
    }
    if (ui::toggle("■ Stop", true, "F5")) stop();
    if (!running_) return;
    ImGui::SameLine();
    if (ui::toggle("Pause", isPaused(), "F6 or Esc")) setPaused(!isPaused());
    ImGui::SameLine();
    if (ui::button("Step", "F7")) {
        setPaused(true);
        running_->clock.stepOnce();
    }
    ImGui::SameLine();
    ui::text(fmt::format("{:.2f} s    {}", float(running_->game().world.stepCount()) * kSimulationStep,
                         isPaused() ? "Click anything to inspect it, and drag to move it."
                                    : "Esc pauses and frees the pointer. F5 stops."),
             ui::kDim);
    if (!running_->draftSteps) return;
    ImGui::SameLine();
    ui::text("A draft: what is far away is still baking.", ui::kCaution);
    markControl("draft");
}

void PlayMode::advance(float seconds) {
    Running& running = *running_;
    Presenter& presenter = running.presenter;
    const bool wasCapturing = presenter.controls().capturing();
    running.pads.poll(presenter.controls());
    presenter.screens().router.followPads(presenter.controls(), wasCapturing, seconds);
    presenter.controls().turnLooks(isPaused() ? 0 : std::min(seconds, 0.1F));
    for (uint32_t steps = running.clock.advance(seconds); steps > 0; --steps) {
        const Actions actions = presenter.takeActions()[0];
        if (running.draftSteps) running.draftSteps->push_back(actions);
        // A signal may name an entity by its number, which differs in a draft, so signals wait.
        running.game().step({&actions, 1}, running.draftSteps ? std::span<const SeatSignal>()
                                                              : presenter.screens().takeSignals());
        ++running.changes;
    }
    presenter.advance(running.clock, isPaused() ? 0 : seconds);
    // A script may only be missing what the draft has left out. What is true comes up again on the whole
    // level.
    if (running.draftSteps) return;
    for (std::vector<std::string>* lines : {&running.game().world.problems, &presenter.problems}) {
        for (const std::string& line : std::exchange(*lines, {})) {
            const size_t mark = line.find("error: ");
            const std::string place =
                mark != std::string::npos && mark >= 2 ? line.substr(0, mark - 2) : "in play";
            problems.push_back(
                {Severity::Error, {place}, mark != std::string::npos ? line.substr(mark + 7) : line});
            bench_.services.announce(line);
        }
    }
    const GameRequests requests = std::exchange(running.game().requests, {});
    running.clock.gameSpeed = requests.speed.value_or(running.clock.gameSpeed);
    if (requests.pauses || requests.quits) setPaused(true);
    if (requests.level == "") return reload(false);
    if (std::exchange(presenter.screens().wantsToQuit, false) || requests.quits || requests.level ||
        requests.load)
        bench_.services.announce("The game would leave this level here.");
}

void PlayMode::pick(const Sketch& sketch) {
    World& world = running_->game().world;
    Ray ray = sketch.pointerRay();
    running_->chosen = kNone;
    for (const LiveEntity* entity : world.awake()) {
        const uint32_t asset = entity->get(world.attribute("Entity", "model", kNone));
        if (!entity->has(kLiveMoves) || asset == kNone) continue;
        const LoadedModel* model = bench_.scene.catalog().model(
            bench_.scene.assets->root, world.level().text(world.level().assets[asset].name));
        const std::optional<float> distance =
            enterBox(ray, transformBounds(toMatrix(entity->place), model->bounds));
        if (distance > 0) std::tie(ray.reach, running_->chosen) = std::pair(*distance, entity->id);
    }
    const auto standsStill = [&](const Item& item) {
        const LiveEntity* entity = running_->run->find(item.id);
        return entity != nullptr && !entity->has(kLiveMoves);
    };
    std::optional<Thing> thing = pickThing(bench_.scene, ray, standsStill);
    const LiveEntity* still = thing ? running_->run->find(bench_.scene.idOf(*thing)) : nullptr;
    if (still != nullptr && !still->has(kLiveMoves)) running_->chosen = still->id;
    const LiveEntity* chosen = running_->chosenEntity();
    thing = chosen != nullptr ? bench_.scene.find(world.nameOf(*chosen)) : std::nullopt;
    bench_.select(thing ? std::vector{*thing} : std::vector<Thing>());
    running_->seenSelection = bench_.selectionRevision();
}

/// What moves in the game goes at once. What does not follows with the next bake.
void PlayMode::dragChosen(const Sketch& sketch) {
    LiveEntity& entity = *running_->chosenEntity();
    const bool moves = entity.has(kLiveMoves);
    if (!moves && bench_.selection().empty()) return;
    const glm::vec3 from = moves ? entity.position() : bench_.scene.positionOf(bench_.selection()[0]);
    const float lift = std::max(from.y - bench_.scene.ground.heightAt(from).value_or(0), 0.0F);
    Ray ray = sketch.rayAt(toGlm(ImGui::GetMousePos()) + *running_->grabOffset);
    ray.origin.y -= lift;
    const std::optional<Landing> landing = pickGround(bench_.scene, ray);
    if (!landing) return;
    const glm::vec3 to = landing->point + glm::vec3(0, lift, 0);
    if (moves) running_->game().world.teleport(entity, {entity.place.rotation, to, entity.place.scale});
    if (!bench_.selection().empty())
        bench_.edit("moving", [&] { moveThing(bench_.scene, bench_.selection()[0], to, true); });
    ++running_->changes;
}

void PlayMode::usePointer(const Sketch& sketch, float seconds) {
    Running& running = *running_;
    const Pointer pointer = steerCamera(running.camera, sketch, bench_.scene, false, seconds);
    if (pointer.isPressed) {
        pick(sketch);
        const LiveEntity* chosen = running.chosenEntity();
        running.grabOffset = chosen != nullptr ? sketch.viewport.toScreen(chosen->position()) : std::nullopt;
        if (running.grabOffset) *running.grabOffset -= pointer.pixel;
    }
    if (pointer.isHeld && running.grabOffset && running.chosenEntity() != nullptr &&
        ImGui::IsMouseDragging(0))
        dragChosen(sketch);
}

void PlayMode::drawView(float seconds) {
    Running& running = *running_;
    advance(seconds);
    if (std::exchange(running.seenSelection, bench_.selectionRevision()) != bench_.selectionRevision() &&
        !bench_.selection().empty()) {
        const LiveEntity* entity = running.run->find(bench_.scene.idOf(bench_.selection()[0]));
        running.chosen = entity != nullptr ? entity->id : kNone;
    }
    viewport_.camera = running.camera;
    const auto render = [&](const Frame& frame, const View& view) {
        const glm::mat4 worldToClip =
            running.presenter.draw(frame, running.renderer, true, isPaused() ? &view : nullptr);
        running.overlay.draw(frame, worldToClip);
    };
    viewport_.draw(bench_.scene.bounds(), render, isPaused() ? std::optional(running.changes) : std::nullopt);
    currentUi().holdsPointer = !isPaused() && running.presenter.wantsMouse();
    running.pictureCorner = viewport_.corner();
    running.isPointerOver = currentUi().holdsPointer || ImGui::IsWindowHovered();
    if (!isPaused()) return;
    const Sketch sketch{viewport_};
    running.game().agents.forEachAwake([&](const Agent& agent) {
        drawAgent(running.game().agents, agent, [&](glm::vec3 from, glm::vec3 to, glm::vec4 color) {
            sketch.line(from, to, ImColor(color.r, color.g, color.b));
        });
    });
    if (const LiveEntity* chosen = running.chosenEntity()) {
        const bool waits = !chosen->has(kLiveMoves) && !bench_.selection().empty();
        if (waits) sketch.box(glm::mat4(1), bench_.scene.boundsOf(bench_.selection()[0]), ui::kAccent);
        if (!waits) viewport_.circle(chosen->position(), {0, 1, 0}, 0.6F, ui::kAccent);
    }
    usePointer(sketch, seconds);
}

void PlayMode::drawValues() {
    Game& game = running_->game();
    LiveEntity* entity = running_->chosen == kNone && bench_.selection().empty() ? game.world.findSeated(1)
                                                                                 : running_->chosenEntity();
    if (entity == nullptr)
        return ui::wrappedText("Pause and click an entity, or choose one in the outliner.", ui::kDim);
    const LevelView& level = game.world.level();
    ui::text(game.world.nameOf(*entity), ui::kAccent);
    markControl(fmt::format("live {}", game.world.nameOf(*entity)));
    ImGui::SameLine();
    ui::text(
        fmt::format("{}{}", level.text(level.types[entity->type].name), entity->isAwake() ? "" : ", asleep"),
        ui::kDim);
    ImGui::BeginChild("live");
    if (const Agent* agent = game.agents.find(*entity)) {
        for (const std::string& line : describeAgent(game.world, *agent)) ui::wrappedText(line, ui::kCaution);
        ImGui::Separator();
    }
    for (const auto& [name, value] : running_->run->describeValues(*entity)) {
        ui::text(name, ui::kDim);
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x * 0.38F);
        ui::wrappedText(value);
        markControl(fmt::format("{}: {}", name, value));
    }
    ImGui::EndChild();
}

} // namespace kiln::leveledit
