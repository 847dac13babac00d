#pragma once

#include "runtime/player/level_motion.h"
#include "runtime/player/subject.h"
#include "runtime/render/level_renderer.h"

namespace kiln {

/// Flies through a level. Timed paths run and clips play; nothing else is simulated.
class LevelViewer : public Subject {
public:
    /// The level's file and `assets` must outlive the viewer.
    LevelViewer(const LevelView& level, GpuAssets& assets, ViewSettings& settings);

    void handle(const InputEvent& event, glm::vec2 picture) override;
    void advance(double seconds) override;
    bool isMoving() const override;
    glm::mat4 draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                   const std::string& title) override;
    std::vector<PanelRow> keys() const override;

private:
    /// An entity whose model moves or plays a clip.
    struct Actor {
        uint32_t entity;
        uint32_t model;
        uint32_t clip;
    };

    std::vector<uint32_t> entitiesOfClass(std::string_view name) const;
    void chooseFirstView(float aspect);
    void showOverview(float aspect);
    void rideNextCamera();
    void followCamera();
    float clearance() const;
    void addActors(Renderer& renderer);
    void addText(Overlay& overlay, const std::string& title, size_t triangles) const;

    LevelView level_;
    ViewSettings& settings_;
    LevelRenderer scenery_;
    LevelMotion motion_;
    std::vector<Actor> actors_;
    Pose pose_;
};

} // namespace kiln
