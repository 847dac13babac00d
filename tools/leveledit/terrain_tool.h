#pragma once

#include "tools/editor/property_sheet.h"
#include "tools/leveledit/model/stroke.h"
#include "tools/leveledit/pointer_tool.h"

namespace kiln::leveledit {

/// Makes, sculpts and paints the terrain.
class TerrainTool {
public:
    explicit TerrainTool(Workbench& bench)
        : bench_(bench), sheet_(bench.services.file, bench.services.picker) {}

    void drawPanel();
    void use(const Pointer& pointer, const Sketch& sketch, float seconds);

private:
    void drawCreation();
    void drawBrushes();
    void drawLayers();
    void drawScatters();
    /// Returns the one that is chosen, or null.
    XmlNode* drawChoices(const char* element, const char* shownAttribute);
    void paint(glm::vec3 point, float seconds);

    Workbench& bench_;
    PropertySheet sheet_;
    Brush brush_;
    std::optional<Stroke> stroke_;
    glm::vec3 lastPoint_{0};
    int samples_ = 129;
    float spacing_ = 1;
    float height_ = 60;
};

} // namespace kiln::leveledit
