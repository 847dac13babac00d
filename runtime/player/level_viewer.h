#pragma once

#include "runtime/player/level_scenery.h"
#include "runtime/player/subject.h"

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
    std::vector<uint32_t> entitiesOfClass(std::string_view name) const;
    void chooseFirstView(float aspect);
    void showOverview(float aspect);
    void rideNextCamera();
    void followCamera();
    float clearance() const;
    void addText(Overlay& overlay, const std::string& title, size_t triangles) const;

    LevelView level_;
    ViewSettings& settings_;
    LevelScenery scenery_;
    LevelMotion motion_;
};

} // namespace kiln
