#include "tests/fuzz/play_asset.h"

#include "runtime/ai/agent_debug.h"
#include "runtime/anim/animator.h"
#include "runtime/audio/sound_stream.h"
#include "runtime/game/game.h"
#include "runtime/input/controls.h"
#include "runtime/input/random_input.h"
#include "runtime/ui/interface.h"
#include "tests/particles/play_effect.h"
#include "tools/chunkdump/describe.h"
#include "tools/chunkdump/obj_export.h"

namespace kiln::fuzz {
namespace {

void playModel(const ModelView& model) {
    exportObj(PosedModel(model));
    for (uint32_t clip = 0; clip < model.clips.size(); ++clip) {
        exportObj(PosedModel(model, model.clips[clip], 0.04F));
        Animator animator(model);
        animator.play(clip);
        animator.advance(0.7);
        animator.evaluate();
    }
}

void playSound(const SoundView& sound) {
    std::vector<float> block(size_t{9000} * sound.info.channelCount);
    SoundStream stream(sound);
    stream.read(block);
    stream.seek(sound.info.frameCount - 1);
    stream.read(block);
}

void playEffect(const EffectView& effect) {
    // Millions of particles are allowed, and would only slow the search.
    if (std::ranges::any_of(effect.emitters, [](const EffectEmitter& one) { return one.capacity > 5000; }))
        return;
    if (!test::playsSafely(effect)) throw std::logic_error("a pool of particles has overflowed");
}

void playBrain(const BrainView& brain) {
    struct : Senses {
        float sense(Sense) override { return float(random.below(4)); }
        Random random{1};
    } senses;
    Mind mind(brain, 1);
    for (int step = 0; step < 60; ++step) {
        mind.tick();
        mind.think(senses);
    }
    describeDecisions(mind);
}

void playInput(const InputView& input) {
    Controls controls(input);
    controls.onMouseMotion({3, 4});
    controls.turnLooks(1);
    controls.take(0);
    controls.load(Settings(""));
}

void playScreens(const UiView& ui) {
    struct : UiHost {
        UiValue find(std::string_view, ScreenOwner) const override { return UiValue::ofNumber(2); }
        uint32_t language() const override { return 0; }
        std::optional<Transform> placeOf(EntityId) const override { return Transform(); }
        void onUse(const SeatSignal&, std::string_view) override {}
        void onFocusMove() override {}
    } host;
    Interface interface(host);
    interface.setScreens(ui);
    DrawList list;
    for (uint32_t screen = 0; screen < ui.screens.size(); ++screen) {
        interface.follow(std::array{OpenScreen{screen}});
        for (const MenuKey key : {MenuKey::Right, MenuKey::Down, MenuKey::Right, MenuKey::Accept})
            interface.handle({MenuInput::Kind::Key, 1, key});
        interface.advance(1);
        list.begin({960, 720});
        interface.paint(list);
    }
}

void playLevel(const LevelView& level, AssetFinder* finder) {
    // A pool costs only what is used of it, but the sanitizer keeps a shadow of the whole.
    Budgets budgets = level.info().budgets;
    for (const auto& pool : kPoolBudgets)
        budgets.*pool.second = std::min<uint64_t>(budgets.*pool.second, 64 << 20);
    GameMemory memory(budgets);
    Game game(level, finder, memory);
    game.start();
    RandomInput player(1, 0);
    for (int step = 0; step < 15; ++step) game.step(std::array{player.take(game.names.input())});
    game.stateHash();
}

} // namespace

void playAsset(const ChunkFile& file, AssetFinder* finder) {
    // A level's description is mostly the built-in classes, and takes longer than playing it.
    if (const Result<LevelView> level = LevelView::open(file)) return playLevel(*level, finder);
    describeFile(file);
    if (const Result<ModelView> model = ModelView::open(file)) playModel(*model);
    if (const Result<TextureView> texture = TextureView::open(file)) exportImage(*texture, 0);
    if (const Result<SoundView> sound = SoundView::open(file)) playSound(*sound);
    if (const Result<EffectView> effect = EffectView::open(file)) playEffect(*effect);
    if (const Result<BrainView> brain = BrainView::open(file)) playBrain(*brain);
    if (const Result<InputView> input = InputView::open(file)) playInput(*input);
    if (const Result<UiView> ui = UiView::open(file)) playScreens(*ui);
}

} // namespace kiln::fuzz
