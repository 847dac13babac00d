#pragma once

#include "tools/leveledit/marks.h"
#include "tools/leveledit/model/path_edits.h"

namespace kiln::leveledit {

/// What the left button does in a view.
struct Pointer {
    glm::vec2 pixel{0};
    bool isOver = false;
    bool isPressed = false; ///< In this frame.
    bool isHeld = false;
    bool isReleased = false;
};

/// Selects, drags things over the ground, puts down what the palette holds, and draws paths.
class PointerTool {
public:
    explicit PointerTool(Workbench& bench) : bench_(bench) {}

    void use(const Pointer& pointer, const Sketch& sketch, std::span<const Spot> spots);

    PathUse newPaths = PathUse::Patrol;

private:
    /// A change to a prefab reads the whole level again, so it waits for the release.
    struct CarriedPoint {
        Thing use;
        PrefabPoint which;
        std::optional<glm::vec3> to;
    };

    std::optional<Thing> thingUnder(const Pointer& pointer, const Sketch& sketch,
                                    std::span<const Spot> spots) const;
    void putDown(const Pointer& pointer, const Sketch& sketch);
    void press(const Pointer& pointer, const Sketch& sketch, std::span<const Spot> spots);
    void pressThing(const Thing& thing, const Pointer& pointer, const Sketch& sketch);
    void drawPath(const std::optional<Thing>& under, const Sketch& sketch);
    void beginDrag(const Pointer& pointer, const Sketch& sketch);
    void drag(const Pointer& pointer, const Sketch& sketch);
    void dragPrefabPoint(const Pointer& pointer, const Sketch& sketch);
    void release(const Pointer& pointer, const Sketch& sketch);
    void selectInBox(glm::vec2 low, glm::vec2 high, const Sketch& sketch);

    Workbench& bench_;
    std::optional<Gesture> gesture_;
    std::optional<Thing> clicked_; ///< It was selected already, so what a click does waits for the release.
    std::optional<CarriedPoint> carried_;
    std::optional<glm::vec2> boxStart_;
    glm::vec2 grabOffset_{0};
    float lift_ = 0;
    bool hasDragged_ = false;
};

} // namespace kiln::leveledit
