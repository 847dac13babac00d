#include "tools/modelconv/builder/model_builder.h"
#include "tools/modelconv/fbx/fbx_importer.h"
#include "tools/modelconv/source/check_source.h"

namespace {

using namespace kiln;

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

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    Conversion conversion;
    try {
        SourceModel model =
            importFbx(std::as_bytes(std::span(data, size)), "fuzz.fbx", conversion.diagnostics);
        checkSource(model, conversion.diagnostics);
        exerciseAndTrim(model);
        buildModel(model, conversion);
    } catch (const InputError&) {
        return 0;
    } catch (const ErrorsReported&) {
        return 0;
    }
    return 0;
}
