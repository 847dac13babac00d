#include "tools/particleedit/effect_preview.h"

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/modelconv/convert_model.h"
#include "tools/particleconv/convert_effect.h"

namespace kiln {
namespace {

ByteVector bakeModel(const std::string& path) {
    Conversion conversion;
    ByteVector baked;
    recordFailures(path, conversion.diagnostics, [&] { baked = convertModel(path, {}, conversion); });
    for (const Diagnostic& said : conversion.diagnostics.all()) {
        if (said.severity == Severity::Error) throw InputError(said.place, "{}", said.message);
    }
    requireUsable(baked, path);
    return baked;
}

} // namespace

Backdrop::Backdrop(const std::string& path)
    : baked_(bakeModel(path)),
      gpu_(*ModelView::open(*ChunkFile::open(baked_)), assets_),
      pose_(gpu_.model),
      matrices_(gpu_.model.nodes.size()) {}

void Backdrop::pose(double seconds) const {
    pose_.resetToRest(model());
    if (clip != kNone) {
        const double duration = model().duration(model().clips[clip]);
        sampleClip(model(), model().clips[clip], float(glm::fract(seconds / duration) * duration), pose_);
    }
    computeModelMatrices(model().nodes, pose_.locals, matrices_);
}

void Backdrop::addTo(Renderer& renderer, double seconds) const {
    pose(seconds);
    renderer.add(gpu_, matrices_, pose_.channels);
}

Transform Backdrop::at(double seconds) const {
    pose(seconds);
    Transform place =
        toTransform(matrices_[model().sockets[socket].node] * toMatrix(model().sockets[socket].offset));
    // A skeleton in centimetres must not scale the effect.
    place.scale = glm::vec3(1);
    return place;
}

EffectPreview::Baked::Baked(ByteVector file)
    : bytes(std::move(file)),
      effect(*EffectView::open(*ChunkFile::open(bytes))),
      motion(effect.info().preview),
      player(effect) {}

bool EffectPreview::assetsChanged() const {
    return std::ranges::any_of(assetStamps_,
                               [](const auto& entry) { return FileStamp::of(entry.first) != entry.second; });
}

std::vector<Diagnostic> EffectPreview::bake() {
    if (!baker_ || assetsChanged()) {
        assetStamps_.clear();
        baker_.emplace(makeEmbeddingBaker(file_.path(), conversion_));
    }
    conversion_ = {};
    recordFailures(file_.path(), conversion_.diagnostics, [&] {
        ByteVector bytes =
            convertEffect(asBytes(file_.document()->tree().bytes()), file_.path(), *baker_, conversion_);
        conversion_.diagnostics.stopIfErrors();
        requireUsable(bytes, file_.path());
        baked_ = std::make_unique<Baked>(std::move(bytes));
        replay();
    });
    for (const auto* paths : {&conversion_.files.filesRead(), &conversion_.files.filesNotFound()}) {
        for (const std::filesystem::path& path : *paths) assetStamps_.try_emplace(path, FileStamp::of(path));
    }
    std::vector<Diagnostic> said = conversion_.diagnostics.all();
    std::erase_if(said, [](const Diagnostic& one) { return one.severity == Severity::Changed; });
    return said;
}

void EffectPreview::replay() {
    if (!baked_) return;
    baked_->player.restart(seed);
    baked_->player.setMotion(
        backdrop && backdrop->socket != kNone ? static_cast<EffectMotion*>(backdrop.get()) : &baked_->motion);
    baked_->player.setQuality(quality);
}

double EffectPreview::length() const {
    if (!baked_) return 1;
    const EffectInfo& info = baked_->effect.info();
    return info.loops() ? info.duration : std::max(info.duration + info.settling - info.prewarm, kEffectStep);
}

Bounds EffectPreview::bounds() const {
    BoundsBuilder box;
    const bool isCarried = backdrop && backdrop->socket != kNone;
    box.add(baked_ ? baked_->player.framingBounds() : Bounds{{-1, 0, -1}, {1, 2, 1}},
            isCarried ? toMatrix(backdrop->at(time)) : glm::mat4(1));
    if (backdrop) box.add(backdrop->model().bounds[0], glm::mat4(1));
    return box.bounds();
}

Environment EffectPreview::environment() const {
    const Bounds box = bounds();
    Environment environment{.previewed = box};
    environment.background = isDay ? glm::vec3(0.32F, 0.42F, 0.58F) : environment.background * 0.2F;
    if (showsGround)
        environment.ground = {{0, -1e-3F, 0},
                              std::max(3.0F, 1.5F * glm::distance(box.min, box.max)),
                              glm::mat4(1),
                              isDay ? 1 : 0.13F};
    return environment;
}

template <class Use>
auto EffectPreview::withScene(const View& view, double seconds, Use use) {
    baked_->player.setHidden(hidden);
    baked_->player.seek(baked_->effect.info().loops() ? seconds : std::fmod(seconds, length()));
    const EffectPlayer* const players[] = {&baked_->player};
    return use(ParticleScene{players, view, environment(), baked_->assets});
}

void EffectPreview::render(const Frame& frame, const View& view) {
    renderer_.begin(frame, view);
    if (backdrop) backdrop->addTo(renderer_, baked_ && !baked_->effect.info().loops() ? timeShown() : time);
    renderer_.draw(environment());
    if (!baked_) return;
    withScene(view, time, [&](const ParticleScene& scene) {
        if (showsOverdraw) particles_.drawOverdraw(frame, scene);
        if (!showsOverdraw) particles_.draw(frame, scene);
    });
}

Overdraw EffectPreview::measureOverdraw(const View& view, float aspect) {
    constexpr int kRows = 120;
    if (!baked_) return {};
    return withScene(view, time, [&](const ParticleScene& scene) {
        return particles_.measureOverdraw({std::max(kRows * aspect, 1.0F), kRows}, scene);
    });
}

Image EffectPreview::exportFrames(const View& view, int pixels, glm::ivec2 grid, double first, double end) {
    Image sheet(pixels * grid.x, pixels * grid.y);
    for (int index = 0; index < grid.x * grid.y; ++index) {
        const double seconds = glm::mix(first, end, double(index) / (grid.x * grid.y));
        const std::vector<Pixel> frame = withScene(view, seconds, [&](const ParticleScene& scene) {
            return particles_.readRgba(glm::ivec2(pixels), scene);
        });
        for (int row = 0; row < pixels; ++row)
            std::copy_n(&frame[size_t(row) * size_t(pixels)], pixels,
                        &sheet.at(index % grid.x * pixels, index / grid.x * pixels + row));
    }
    return sheet;
}

} // namespace kiln
