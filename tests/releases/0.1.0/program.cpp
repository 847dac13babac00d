// Written against the public C++ interface of 0.1.0. Usage: kiln-first-program PACK MODEL
#include <fmt/format.h>

#include "formats/verify.h"
#include "runtime/anim/animator.h"
#include "runtime/anim/sampling.h"
#include "runtime/assets/pack.h"
#include "runtime/audio/sound_stream.h"
#include "runtime/game/session.h"
#include "runtime/particles/effect_player.h"

namespace {

void animate(const kiln::ModelView& model) {
    kiln::Animator animator(model, 2);
    const kiln::BlendPoint gaits[] = {{kiln::findByName(model.clips, "idle"), 0.0F},
                                      {kiln::findByName(model.clips, "walk"), 1.0F}};
    animator.playBlend(gaits, {.fadeSeconds = 0.01F});
    animator.setMask(1, kiln::kNone, 0);
    animator.setParameter(0, 0.5F);
    animator.advance(0.05);
    std::vector<glm::mat4> matrices(model.nodes.size());
    kiln::computeModelMatrices(model.nodes, animator.evaluate().locals, matrices);
    const glm::vec3 head = matrices[kiln::findByName(model.nodes, "head")][3];
    fmt::print("head at height {:.2f}\n", head.y);
}

void listen(kiln::Pack& pack) {
    const kiln::SoundBankView bank = *kiln::SoundBankView::open(*pack.find("bank.xml"));
    const kiln::Cue* cue = bank.findCue(kiln::hashName("step"));
    kiln::SoundStream stream(*kiln::SoundView::open(*pack.find("click.wav")));
    std::vector<float> samples(1000);
    stream.seek(10);
    fmt::print("{} variations, {} frames left\n", cue->variations.count, stream.read(samples));
}

void sparkle(kiln::Pack& pack) {
    kiln::EffectPlayer player(*kiln::EffectView::open(*pack.find("effect.xml")), 7);
    player.setTransform(glm::mat4(1));
    player.advance(0.5);
    player.stop();
    fmt::print("finished at once: {}", player.isFinished());
    for (int second = 0; second < 5; ++second) player.advance(1);
    fmt::print(", later: {}\n", player.isFinished());
}

void play(kiln::Pack& pack) {
    const kiln::LevelView level = *kiln::LevelView::open(*pack.findLevel("level1"));
    const kiln::Entity& sentry = level.entities[level.findEntity("sentry")];
    fmt::print("the sentry has {} health\n", level.value<int32_t>(sentry.type, sentry.record, "health"));

    kiln::GameMemory memory(level.info().budgets);
    kiln::Game game(level, &pack, memory, {.seed = 7});
    game.start();
    kiln::Actions actions;
    actions.set(kiln::kMoveForward, 1);
    game.step({&actions, 1});
    fmt::print("{} problems\n", game.world.problems.size());

    const auto session = kiln::Session::open(pack, {.saveFolder = "saves"});
    (*session)->step({&actions, 1});
    fmt::print("{} saved and loaded: {}\n", (*session)->levelName(),
               (*session)->save("a") && (*session)->load("a"));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    kiln::Result<kiln::Pack> pack = kiln::Pack::open(argv[1]);
    kiln::Result<kiln::AssetFile> file = kiln::AssetFile::openVerified(argv[2]);
    if (!pack || !file || !kiln::verify(pack->chunks())) return 1;
    animate(*file->model());
    listen(*pack);
    sparkle(*pack);
    play(*pack);
    return 0;
}
