#pragma once

#include "runtime/particles/preview_motion.h"
#include "runtime/render/particle_renderer.h"
#include "tools/common/asset_collector.h"
#include "tools/editor/model/open_file.h"
#include "tools/editor/viewport.h"
#include "tools/textureconv/image.h"

namespace kiln {

/// A model to see an effect against, which can carry it on a socket.
class Backdrop : public EffectMotion {
public:
    /// Throws InputError.
    explicit Backdrop(const std::string& path);

    const ModelView& model() const { return gpu_.model; }
    void addTo(Renderer& renderer, double seconds) const;
    Transform at(double seconds) const override;

    uint32_t clip = kNone;
    uint32_t socket = kNone;

private:
    void pose(double seconds) const;

    ByteVector baked_;
    GpuAssets assets_;
    GpuModel gpu_;
    mutable Pose pose_;
    mutable std::vector<glm::mat4> matrices_;
};

/// Plays the document through the runtime, from freshly baked bytes.
class EffectPreview {
public:
    explicit EffectPreview(OpenFile& file) : file_(file) {}

    /// Returns what the converter said. After an error the last good version plays on.
    std::vector<Diagnostic> bake();
    /// Whether a texture or model that it uses has changed on disk.
    bool assetsChanged() const;
    /// Call it after changing the seed, quality, backdrop or anything else that changes the past.
    void replay();

    /// Null until a bake has succeeded.
    const EffectPlayer* player() const { return baked_ ? &baked_->player : nullptr; }
    double length() const;
    /// Within one round.
    double timeShown() const { return glm::fract(time / length()) * length(); }
    Bounds bounds() const;

    void render(const Frame& frame, const View& view);
    Overdraw measureOverdraw(const View& view, float aspect);
    /// Frames from `first` to just before `end`, in reading order, on a clear background.
    Image exportFrames(const View& view, int pixels, glm::ivec2 grid, double first, double end);

    double time = 0;
    uint64_t seed = 1;
    float quality = 1;
    uint64_t hidden = 0;
    bool isDay = false;
    bool showsGround = true;
    bool showsOverdraw = false;
    std::unique_ptr<Backdrop> backdrop;

private:
    struct Baked {
        explicit Baked(ByteVector file);

        ByteVector bytes;
        EffectView effect;
        PreviewMotion motion;
        EffectPlayer player;
        GpuAssets assets;
    };

    Environment environment() const;
    template <class Use>
    auto withScene(const View& view, double seconds, Use use);

    OpenFile& file_;
    Conversion conversion_;
    std::optional<EmbeddingBaker> baker_; ///< It lasts, so that a drag does not convert textures again.
    std::map<std::filesystem::path, std::optional<FileStamp>> assetStamps_;
    std::unique_ptr<Baked> baked_;
    Renderer renderer_;
    ParticleRenderer particles_;
};

} // namespace kiln
