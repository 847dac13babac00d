#pragma once

#include "runtime/particles/preview_motion.h"
#include "runtime/player/subject.h"
#include "runtime/render/particle_renderer.h"

namespace kiln {

/// Plays an effect over and over, on its preview path.
class EffectViewer : public Subject {
public:
    /// The file that `effect` refers to, and `assets`, must outlive the viewer.
    EffectViewer(const EffectView& effect, GpuAssets& assets, ViewSettings& settings);

    void handle(const InputEvent& event, glm::vec2 picture) override;
    void advance(double seconds) override;
    bool isMoving() const override { return !settings_.levelPaused; }
    glm::mat4 draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                   const std::string& title) override;
    std::vector<PanelRow> keys() const override;

private:
    void handleKey(char32_t key);
    /// Of the time bar. An effect that does not loop starts again after it.
    double length() const;
    void catchUp();
    Environment environment() const;
    void addText(Overlay& overlay, glm::vec2 picture, const std::string& title,
                 const std::optional<Overdraw>& overdraw) const;

    GpuAssets& assets_;
    ViewSettings& settings_;
    PreviewMotion motion_;
    EffectPlayer player_;
    ParticleRenderer particles_;
    bool showsOverdraw_ = false;
    bool isDay_ = false;
};

} // namespace kiln
