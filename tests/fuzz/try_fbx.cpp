#include "tests/fuzz/targets.h"
#include "tools/modelconv/builder/model_builder.h"
#include "tools/modelconv/fbx/fbx_importer.h"
#include "tools/modelconv/source/check_source.h"

namespace kiln::fuzz {
namespace {

/// Evaluates every clip, then keeps the rest of the run short and away from the disk.
void exerciseAndTrim(SourceModel& model) {
    for (SourceClip& clip : model.clips) {
        for (const double share : {-0.5, 0.0, 0.37, 1.0, 2.5}) {
            SourcePose pose = model.restPose();
            clip.evaluate(glm::mix(clip.start, clip.end, share), pose);
        }
        clip.end = std::min(clip.end, clip.start + 2 / clip.frameRate);
    }
    model.clips.resize(std::min<size_t>(model.clips.size(), 1));
    // Image decoders run supervised in the real program, and are not Kiln's to fuzz.
    for (SourceImage& image : model.images) image = {.embeddedPixels = Image(4, 4, Pixel(200))};
}

} // namespace

bool tryFbx(Bytes input) {
    Conversion conversion;
    try {
        SourceModel model = importFbx(input, "fuzz.fbx", conversion.diagnostics);
        checkSource(model, conversion.diagnostics);
        exerciseAndTrim(model);
        buildModel(model, conversion);
        return true;
    } catch (const InputError&) {
        return false;
    } catch (const ErrorsReported&) {
        return false;
    }
}

} // namespace kiln::fuzz
