// Plays a clip of a model in a pack, and prints where one joint is. It needs no window, GL or sound.
#include <fmt/format.h>

#include "runtime/anim/animator.h"
#include "runtime/anim/sampling.h"
#include "runtime/assets/pack.h"

namespace {

int fail(std::string_view subject, std::string_view message) {
    fmt::print(stderr, "{}: error: {}\n", subject, message);
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 5)
        return fail("animate", "give PACK MODEL CLIP JOINT, as in: game.kpack models/ranger.fbx walk head");
    kiln::Result<kiln::Pack> pack = kiln::Pack::open(argv[1]);
    const kiln::Result<kiln::ChunkFile> file = pack ? pack->find(argv[2]) : pack.error();
    const kiln::Result<kiln::ModelView> model = file ? kiln::ModelView::open(*file) : file.error();
    if (!model) return fail(argv[1], model.error().message);
    const uint32_t clip = kiln::findByName(model->clips, argv[3]);
    const uint32_t joint = kiln::findByName(model->nodes, argv[4]);
    if (clip == kiln::kNone || joint == kiln::kNone)
        return fail(argv[2], "it lacks that clip or joint; chunkdump lists them");

    kiln::Animator animator(*model);
    animator.play(clip);
    std::vector<glm::mat4> matrices(model->nodes.size());
    for (int step = 0; step < 5; ++step) {
        kiln::computeModelMatrices(model->nodes, animator.evaluate().locals, matrices);
        const glm::vec3 at = matrices[joint][3];
        fmt::print("{:.1f} s: {:.3f} {:.3f} {:.3f}\n", step * 0.1, at.x, at.y, at.z);
        animator.advance(0.1);
    }
    return 0;
}
