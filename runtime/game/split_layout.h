#pragma once

#include <array>
#include <glm/glm.hpp>

namespace kiln {

/// Tiles a window with up to four views, in one or two bands of one or two cells. A view slides in from an
/// edge and out again, and the others give way. Views count from 0, and the first is always there.
class SplitLayout {
public:
    static constexpr uint32_t kMostViews = 4;
    static constexpr float kSlideSeconds = 0.6F;

    /// Gives each view its place by its number.
    void arrange(bool isStacked);
    /// Puts a view that is shut beside `parent`, toward `direction`, which is to the right and down.
    void place(uint32_t view, uint32_t parent, glm::vec2 direction);
    void slide(uint32_t view, bool opens, float seconds);

    bool shows(uint32_t view) const { return cells_[view].openness > 0; }
    /// Left, top, right and bottom, from 0 to 1. Neighbours share an edge exactly.
    glm::vec4 areaOf(uint32_t view) const;

private:
    struct Cell {
        int band = 0;
        int slot = 0;
        float openness = 0;
    };

    Cell* findIn(int band, const Cell* besides = nullptr);

    int bandAxis_ = 0;
    std::array<Cell, kMostViews> cells_{{{.openness = 1}}};
};

} // namespace kiln
