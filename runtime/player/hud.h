#pragma once

#include "runtime/input/controls.h"
#include "runtime/render/overlay.h"
#include "runtime/world/stage.h"

namespace kiln {

/// The text that scripts put on screen. An action's name in braces shows as the first player's control for
/// it.
class Hud {
public:
    void show(TextPlace place, std::string_view text, float seconds);
    void clear();
    void advance(double seconds);
    void addTo(Overlay& overlay, glm::vec2 picture, const Controls& controls);

private:
    struct Text {
        std::string letters;
        double secondsLeft = 0;
    };

    void fillInControls(std::string_view text, const Controls& controls);

    std::array<Text, std::size(kTextPlaceNames)> texts_;
    std::string filled_;
};

} // namespace kiln
