#pragma once

#include "runtime/input/controls.h"
#include "runtime/player/input_event.h"
#include "runtime/player/panels.h"

namespace kiln {

/// What shows while a game is paused: kiln-play's own keys, and the first player's controls, which it can
/// rebind.
class PausePanel {
public:
    void handle(const InputEvent& event, Controls& controls);
    void addTo(Overlay& overlay, glm::vec2 picture, const Controls& controls, float speed) const;

private:
    static std::vector<BindingSlot> slotsOf(const Controls& controls);

    size_t chosen_ = 0;
};

} // namespace kiln
